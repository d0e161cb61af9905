import { isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import { formatCell } from '@/lib/tables/formula/address';
import { refuse } from '@/lib/tables/formula/coerce';
import { type Book, evaluate } from '@/lib/tables/formula/evaluate';
import { parseFormula } from '@/lib/tables/formula/parse-formula';
import type { Place, Value } from '@/lib/tables/formula/value';
import { daysFrom1900To1904, serialOfIso } from '@/lib/tables/read/calendar-day';
import { plainText } from '../../tree';
import type { Cell, Content, Workbook } from './workbook';

export interface Calculated {
  /** Null for a formula whose result is not known. */
  valueIn(cell: Cell): Value;
  /** Where those stand, each with its reason. */
  unknown: { place: string; reason: string }[];
}

/** Calculates every formula. One that Excel could not even open is an error. */
export function calculateCells({ sheets, date1904 = false }: Workbook): Calculated {
  const results = new Map<Cell, Value | OctavoError>();
  const byName = new Map(
    sheets.toReversed().map(({ name, rows }) => {
      const columns = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
      return [name.toLowerCase(), { rows, extent: { rows: rows.length, columns } }];
    }),
  );
  const sheetNamed = (name: string) =>
    byName.get(name.toLowerCase()) ?? refuse(`a reference to "${name}", which is no sheet`);
  const cellAt = ({ sheet, row, column }: Place) => sheetNamed(sheet).rows[row - 1]?.cells[column - 1];
  const circle = new OctavoError('unsupported', 'Octavo cannot calculate a formula that depends on itself.');
  let depth = 0;

  function resultOf(cell: Cell, formula: string, place: Place): Value | OctavoError {
    const known = results.get(cell);
    if (known !== undefined) return known;
    results.set(cell, circle);
    let result: Value | OctavoError;
    try {
      if (++depth > 200) refuse('so long a chain of formulas');
      result = evaluate(formula, place, book);
    } catch (error) {
      if (!isOctavoError(error)) throw error;
      result = error;
    }
    depth--;
    results.set(cell, result);
    return result;
  }

  const book: Book = {
    date1904,
    extent: (sheet) => sheetNamed(sheet).extent,
    isHidden: (sheet, row) => Boolean(sheetNamed(sheet).rows[row - 1]?.hidden),
    formulaAt: (place) => formulaOf(cellAt(place)),
    valueAt(place) {
      const cell = cellAt(place);
      const formula = formulaOf(cell);
      if (!cell || formula === undefined) return constantOf(cell?.value ?? null, date1904);
      const result = resultOf(cell, formula, place);
      if (isOctavoError(result)) throw result;
      return result;
    },
  };

  const unknown: Calculated['unknown'] = [];
  for (const { name, rows } of sheets) {
    rows.forEach(({ cells }, row) => {
      cells.forEach((cell, column) => {
        const formula = formulaOf(cell);
        if (!cell || formula === undefined) return;
        const here = { sheet: name, row: row + 1, column: column + 1 };
        const result = resultOf(cell, formula, here);
        if (!isOctavoError(result)) return;
        const place = `${name}!${formatCell(here)}`;
        checkSyntax(formula, place);
        unknown.push({ place, reason: result.message });
      });
    });
  }
  return {
    unknown,
    valueIn(cell) {
      if (typeof cell.value !== 'object') return constantOf(cell.value, date1904);
      const result = results.get(cell) ?? constantOf(cell.value, date1904);
      return isOctavoError(result) ? null : result;
    },
  };
}

export function formulaOf(cell: Cell | null | undefined): string | undefined {
  const value = cell?.value;
  return typeof value === 'object' && value && 'formula' in value ? value.formula : undefined;
}

function constantOf(content: Content, date1904: boolean): Value {
  if (typeof content === 'number') return Number.isFinite(content) ? content : { error: '#NUM!' };
  if (typeof content !== 'object' || content === null || 'error' in content) return content;
  if ('runs' in content) return plainText(content.runs);
  if ('formula' in content) return null;
  const serial = serialOfIso(content.date) - (date1904 ? daysFrom1900To1904 : 0);
  // Excel has no number for a day before its first.
  return serial >= 0 ? serial : content.date;
}

function checkSyntax(formula: string, place: string): void {
  try {
    parseFormula(formula);
  } catch (cause) {
    throw new OctavoError('invalid_input', `The formula in ${place} cannot be written. ${messageOf(cause)}`, { cause });
  }
}
