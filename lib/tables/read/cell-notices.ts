import type { Notice } from '@/lib/core/notice';
import type { Cell, Flaw, Row } from '../table';
import { isWording } from './cell-kinds';
import { cellAt, flawOf, type Grid } from './grid';
import type { TypedColumn } from './type-columns';
import { listRows, listSome, quote } from './wording';

/** What a reader of the records should know: what is hidden, and which cells hold no usable value. */
export function cellNotices(records: readonly Row[], columns: readonly TypedColumn[], grid: Grid): Notice[] {
  const notices: Notice[] = [];
  const hiddenRows = records.filter((row) => row.hidden);
  if (hiddenRows.length > 0) {
    notices.push({
      code: 'hidden_rows',
      message: `The sheet hides ${listRows(hiddenRows)}. Hidden rows were read too.`,
    });
  }
  const hiddenColumns = columns.filter(({ index }) => grid.hiddenColumns.has(index)).map(({ name }) => quote(name));
  if (hiddenColumns.length > 0) {
    const message = `The sheet hides column ${listSome(hiddenColumns)}. Hidden columns were read too.`;
    notices.push({ code: 'hidden_columns', message });
  }

  const flawed = records.filter((row) => row.cells.some(flawOf));
  for (const [place, { name, kind }] of columns.entries()) {
    const withFlaw = (flaw: Flaw) => flawed.filter((row) => flawOf(cellAt(row, place)) === flaw);
    const report = (code: string, rows: readonly Row[], what: string, outcome: string) => {
      if (!rows[0]) return;
      const example = quote(cellAt(rows[0], place).text);
      notices.push({
        code,
        message: `Column ${quote(name)} has ${what} in ${listRows(rows)} (${example}). ${outcome}`,
      });
    };
    report('error_cells', withFlaw('error'), 'an error', 'Such cells have no value; correct them in the sheet.');
    report(
      'uncomputed_formulas',
      withFlaw('uncomputed'),
      'a formula with no stored result',
      'Such cells have no value; open the file in a spreadsheet program, recalculate and save it.',
    );
    if (kind === 'number' || kind === 'date') {
      const isStray = (cell: Cell) => cell.type !== kind && ('value' in cell || isWording(cell));
      const strays = records.filter((row) => isStray(cellAt(row, place)));
      report('mixed_column', strays, `something other than a ${kind}`, `Such cells do not count as ${kind}s.`);
    }
    const units = kind === 'number' ? unitsIn(records, place) : [];
    if (units.length > 1) {
      const message = `Column ${quote(name)} mixes ${listSome(units)}, which cannot be added up or compared as they are.`;
      notices.push({ code: 'mixed_units', message });
    }
  }
  return notices;
}

/** A plain number among amounts is in their currency, but a plain 15 among percentages is not 15%. */
function unitsIn(records: readonly Row[], place: number): string[] {
  const firstOf = new Map<string, string>();
  for (const row of records) {
    const cell = cellAt(row, place);
    if (cell.type !== 'number' || (!cell.unit && Math.abs(cell.value) <= 1)) continue;
    if (!firstOf.has(cell.unit ?? '')) firstOf.set(cell.unit ?? '', `${quote(cell.text)} (row ${row.number})`);
  }
  if (!firstOf.has('%')) firstOf.delete('');
  return [...firstOf.values()];
}
