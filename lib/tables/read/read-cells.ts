import type { Cell, Row } from '../table';
import { blank, columnLetter, type Grid, isFilled } from './grid';
import { refuseWideMerges } from './merged-cells';
import { numberDisplay, textDisplay, type WorkbookLocale } from './number-display';
import { remember } from './remember';
import type { SheetGauge } from './sheet-gauge';
import type { StoredCell, StoredSheet } from './stored-workbook';

/** Every cell of a sheet, as it is displayed. */
export async function readCells(
  sheet: StoredSheet,
  locale: WorkbookLocale,
  recalculates: boolean,
  gauge: SheetGauge,
): Promise<Pick<Grid, 'rows' | 'summingRows' | 'merges' | 'hiddenColumns'>> {
  if (sheet.measure) gauge.check(await sheet.measure(gauge));
  const displayOf = remember((code: string) => ({
    number: remember(numberDisplay(code, locale)),
    text: textDisplay(code),
  }));
  const { put, finish } = rowCollector(gauge);
  const summingRows = new Set<number>();
  // Some libraries store 0 for every formula, and ask Excel to calculate the real results on opening.
  let dummies: StoredCell[] | undefined = recalculates ? [] : undefined;

  const { merges, hiddenRows, hiddenColumns, struckRows } = await sheet.scan((stored) => {
    const { row, column, value, format, formula } = stored;
    if (formula !== undefined) {
      if (sumsOwnColumn(formula, column)) summingRows.add(row);
      if (value === undefined) put(row, column, uncomputed(formula));
      else if (value === 0) dummies?.push(stored);
      else dummies = undefined;
    }
    if (typeof value === 'number') put(row, column, displayOf(format).number(value));
    else if (value && isFilled(value)) put(row, column, format === 'General' ? value : displayOf(format).text(value));
    return true;
  });
  for (const { row, column, formula = '' } of dummies ?? []) put(row, column, uncomputed(formula));

  const rows = finish();
  refuseWideMerges(merges, rows, gauge.filename);
  if (hiddenRows.size > 0) for (const row of rows) if (hiddenRows.has(row.number)) row.hidden = true;
  if (struckRows.size > 0) for (const row of rows) if (struckRows.has(row.number)) row.struck = true;
  return { rows, summingRows, merges, hiddenColumns };
}

function uncomputed(formula: string): Cell {
  return { type: 'text', text: `=${formula}`, flaw: 'uncomputed' };
}

function sumsOwnColumn(formula: string, column: number): boolean {
  const range = /^(?:ROUND\()?(?:SUM\(|SUBTOTAL\((?:10)?9,)\s*\$?([A-Z]+)\$?\d+[:,]\$?\1\$?\d+/i.exec(formula);
  return range?.[1]?.toUpperCase() === columnLetter(column);
}

/** Cells may come in any order. */
function rowCollector(gauge: SheetGauge) {
  const rows = new Map<number, Row>();
  let current: Row | undefined;
  let [count, characters] = [0, 0];
  // An array that has grown keeps room to spare, and its copy does not.
  const trim = () => {
    if (current) current.cells = current.cells.slice();
  };
  return {
    put(number: number, column: number, cell: Cell): void {
      if (current?.number !== number) {
        trim();
        gauge.check({ rows: rows.size, cells: count, characters });
        current = rows.get(number) ?? { number, cells: [] };
        rows.set(number, current);
      }
      const { cells } = current;
      if (column >= cells.length) count += column + 1 - cells.length;
      characters += cell.text.length;
      while (cells.length < column) cells.push(blank);
      cells[column] = cell;
    },
    finish(): Row[] {
      trim();
      gauge.add({ rows: rows.size, cells: count, characters });
      return [...rows.values()].sort((a, b) => a.number - b.number);
    },
  };
}
