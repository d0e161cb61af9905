import { isOctavoError } from '@/lib/core/errors';
import { isError, refuse } from '@/lib/tables/formula/coerce';
import { type Book, evaluate } from '@/lib/tables/formula/evaluate';
import type { Value } from '@/lib/tables/formula/value';
import type { Cell, Sheet } from '../../write/xlsx/workbook';
import type { LoadedSheet } from './load-sheets';
import type { SheetLosses } from './losses';

/** Puts back each formula that is shown to give its stored result. Any other stays a value, as it may be misread. */
export function keepFormulas(
  loaded: readonly LoadedSheet[],
  sheets: readonly Sheet[],
  date1904: boolean,
  losses: SheetLosses,
): void {
  const byName = new Map(
    sheets.map(({ name, rows }) => {
      const columns = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
      return [name.toLowerCase(), { rows, extent: { rows: rows.length, columns } }];
    }),
  );
  const sheetNamed = (name: string) => byName.get(name.toLowerCase()) ?? refuse(`the sheet ${name}`);
  const book: Book = {
    date1904,
    extent: (sheet) => sheetNamed(sheet).extent,
    valueAt: ({ sheet, row, column }) => valueIn(sheetNamed(sheet).rows[row - 1]?.cells[column - 1]),
  };
  const changes: [Cell, Cell['value']][] = [];
  for (const { name, stored } of loaded) {
    for (const { row, column, formula, value } of stored) {
      const cell = formula === undefined ? undefined : sheetNamed(name).rows[row - 1]?.cells[column];
      if (!cell || formula === undefined) continue;
      let result: Value | undefined;
      try {
        result = evaluate(formula, { sheet: name, row, column: column + 1 }, book);
      } catch (error) {
        if (!isOctavoError(error)) throw error;
      }
      if (result !== undefined && (value === undefined || isSame(result, valueIn(cell))))
        changes.push([cell, { formula }]);
      else {
        losses.add(value === undefined ? 'uncomputed' : 'formulas', name);
        if (value === undefined) changes.push([cell, `=${formula}`]);
      }
    }
  }
  for (const [cell, value] of changes) cell.value = value;
}

function valueIn(cell: Cell | null | undefined): Value {
  const value = cell?.value ?? null;
  return typeof value !== 'object' || isError(value) ? value : null;
}

function isSame(result: Value, stored: Value): boolean {
  if (typeof result === 'number' && typeof stored === 'number')
    return Math.abs(result - stored) <= Math.abs(stored) * 1e-13;
  return isError(result) && isError(stored) ? result.error === stored.error : result === (stored ?? '');
}
