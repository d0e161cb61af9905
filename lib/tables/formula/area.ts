import type { Range } from './address';
import { attempt, refuse } from './coerce';
import type { Place, Value } from './value';

/** What a formula may ask of its workbook. A sheet is named as the formula spells it, in any case. */
export interface Book {
  valueAt(place: Place): Value;
  /** The last row and column that hold anything. */
  extent(sheet: string): { rows: number; columns: number };
  /** What a defined name stands for, as a formula. */
  named?(name: string): string | undefined;
  date1904: boolean;
  /** SUBTOTAL needs both of these, as it skips hidden rows and other subtotals. */
  isHidden?(sheet: string, row: number): boolean;
  formulaAt?(place: Place): string | undefined;
}

/** A range of cells, or an array of values. `at` counts from 0. */
export interface Area {
  rows: number;
  columns: number;
  /** Beyond this there are only blanks. */
  used: { rows: number; columns: number };
  at(row: number, column: number): Value;
  /** The first cell of a range. */
  origin?: Place;
}

export type Operand = Value | Area;

export function isArea(operand: Operand): operand is Area {
  return typeof operand === 'object' && operand !== null && 'at' in operand;
}

export function cellsOf(book: Book, sheet: string, { top, left, bottom, right }: Range): Area {
  const [rows, columns] = [bottom - top + 1, right - left + 1];
  const extent = rows * columns === 1 ? { rows: top, columns: left } : book.extent(sheet);
  const used = { rows: Math.min(rows, extent.rows - top + 1), columns: Math.min(columns, extent.columns - left + 1) };
  return {
    rows,
    columns,
    used: { rows: Math.max(0, used.rows), columns: Math.max(0, used.columns) },
    at: (row, column) =>
      row < used.rows && column < used.columns ? book.valueAt({ sheet, row: top + row, column: left + column }) : null,
    origin: { sheet, row: top, column: left },
  };
}

export function arrayOf(rows: number, columns: number, at: Area['at']): Area {
  if (rows * columns > 2_000_000) refuse('an array of more than two million values');
  return { rows, columns, used: { rows, columns }, at };
}

export function toArea(operand: Operand): Area {
  return isArea(operand) ? operand : arrayOf(1, 1, () => operand);
}

export function partOf(area: Area, top: number, left: number, rows: number, columns: number): Area {
  const within = (count: number, used: number) => Math.max(0, Math.min(count, used));
  return {
    rows,
    columns,
    used: { rows: within(rows, area.used.rows - top), columns: within(columns, area.used.columns - left) },
    at: (row, column) => area.at(top + row, left + column),
    origin: area.origin && { ...area.origin, row: area.origin.row + top, column: area.origin.column + left },
  };
}

/** Row by row, as far as the area is used. */
export function valuesIn({ used, at }: Area): Value[] {
  const values: Value[] = [];
  for (let row = 0; row < used.rows; row++) {
    for (let column = 0; column < used.columns; column++) values.push(at(row, column));
  }
  return values;
}

export function isSingle(operand: Operand): boolean {
  return !isArea(operand) || operand.rows * operand.columns === 1;
}

export function single(operand: Operand): Value {
  // An older Excel takes the cell in line with the formula, and a newer one spills.
  if (!isSingle(operand)) refuse('a range or an array where one value belongs');
  return isArea(operand) ? operand.at(0, 0) : operand;
}

/** Calculates once for each place in the arrays. A single row or column is repeated to fit the others. */
export function elementwise(operands: readonly Operand[], calculate: (values: Value[]) => Value): Area {
  const areas = operands.map(toArea);
  const rows = Math.max(...areas.map((area) => area.rows));
  const columns = Math.max(...areas.map((area) => area.columns));
  if (areas.some((area) => ![1, rows].includes(area.rows) || ![1, columns].includes(area.columns))) {
    refuse('arrays of different sizes');
  }
  return arrayOf(rows, columns, (row, column) =>
    attempt(() => calculate(areas.map((area) => area.at(row % area.rows, column % area.columns)))),
  );
}
