import { OctavoError } from '@/lib/core/errors';
import { fold } from '@/lib/core/text';
import { periodPosition } from './periods';
import type { ColumnProfile, Sheet } from './profile';
import { columnOf, type Filter } from './query';
import { blank } from './read/grid';
import { shiftDecimal } from './read/parse-number';
import { type Cell, numberIn, type Row } from './table';

/** Under a heading such as "Margin (%)", 12.5% is mostly written 12.5, but may be 0.125. */
function countsInPercent({ table }: Sheet, column: ColumnProfile): boolean {
  if (column.unit !== '%' || column.units.includes('%')) return false;
  const numbers = table.rows.flatMap((row) => numberIn(row, column) || []);
  return numbers.filter((number) => Math.abs(number) > 1).length > numbers.length / 2;
}

/** Orders a cell against the filter's value: negative, zero or positive, or NaN when they cannot be compared. */
function comparer(sheet: Sheet, column: ColumnProfile, { value, test }: Filter): (cell: Cell) => number {
  const refuse = (kind: string): OctavoError =>
    new OctavoError('invalid_input', `The filter on "${column.heading}" needs ${kind}, not "${value}".`);
  if (column.role === 'date') {
    if (!/^\d{4}(-\d\d){0,2}$/.test(value)) throw refuse('a date such as 2025-03-31');
    return (cell) => (cell.type === 'date' ? cell.value.slice(0, value.length).localeCompare(value) : Number.NaN);
  }
  if (column.role === 'measure') {
    const typed = Number.parseFloat(value.replaceAll(',', ''));
    if (!/^-?[\d,.]+%?$/.test(value) || Number.isNaN(typed)) throw refuse('a number');
    const number = value.endsWith('%') && !countsInPercent(sheet, column) ? shiftDecimal(String(typed), -2) : typed;
    return (cell) => (cell.type === 'number' ? cell.value - number : Number.NaN);
  }
  if (test === 'is' || test === 'is_not') return (cell) => (fold(cell.text) === fold(value) ? 0 : 1);
  const position = (text: string): number => periodPosition(text) ?? Number(text || Number.NaN);
  return (cell) => position(cell.text) - position(value);
}

const holds = {
  is: (order) => order === 0,
  is_not: (order) => order !== 0,
  above: (order) => order > 0,
  at_least: (order) => order >= 0,
  below: (order) => order < 0,
  at_most: (order) => order <= 0,
} satisfies Record<string, (order: number) => boolean>;

function rowTest(sheet: Sheet, filter: Filter): (row: Row) => boolean {
  const column = columnOf(sheet, filter.column);
  const { test, value } = filter;
  if (test === 'contains') return (row) => fold(row.cells[column.index]?.text ?? '').includes(fold(value));
  const compare = comparer(sheet, column, filter);
  return (row) => holds[test](compare(row.cells[column.index] ?? blank));
}

export function filterRows(sheet: Sheet, filters: readonly Filter[]): Row[] {
  const clauses = new Map<unknown, ((row: Row) => boolean)[]>();
  for (const filter of filters) {
    const key = filter.test === 'is' ? filter.column : filter;
    clauses.set(key, [...(clauses.get(key) ?? []), rowTest(sheet, filter)]);
  }
  const all = [...clauses.values()];
  return sheet.table.rows.filter((row) => all.every((anyOf) => anyOf.some((test) => test(row))));
}
