import { columnLetters } from '@/lib/tables/formula/address';
import { addressOf, limits, numbersIn, within } from '../book/area';
import {
  type Cell,
  cellAt,
  eachCell,
  isFilled,
  listSome,
  quoted,
  type Row,
  refuse,
  say,
  writeCell,
} from '../book/book';
import { mergesOf } from '../book/list-objects';
import { type Move, moveArea, movePosition, reorder } from '../follow/move';
import { type Editing, type EditOf, findColumn, listColumns } from '../records/editing';
import { type Column, columnSpan, type Layout, lastTableRow, moveTable } from '../records/layout';
import { pinyinOrder } from '../records/order-rows';
import { refuseLoss } from './move-rows';

export function deleteColumns(editing: Editing, layout: Layout, edit: EditOf<'delete_columns'>): string {
  const { book, sheet, header, totals } = layout;
  const gone = [...new Set(edit.columns.map((name) => findColumn(editing, layout, name)))].sort(
    (a, b) => a.column - b.column,
  );
  if (gone.length === layout.columns.length)
    refuse(book, `no column of ${sheet.name} would be left`, `${sheet.name} 将不剩任何列`);
  const move: Move = { axis: 'column', kind: 'delete', numbers: gone.map(({ column }) => column) };
  const surviving = mergesOf(sheet).filter((area) => moveArea(move, area).length > 0);
  const [inTable, isTotal] = [new Set([...numbersIn(header), ...layout.records]), new Set(totals)];

  // A title, a note or a total's label only happens to stand in the column, so it moves to the next.
  const rescued = new Map<string, { row: number; column: number; cell: Cell }>();
  eachCell(sheet, (cell, row, from) => {
    if (inTable.has(row) || !move.numbers.includes(from) || !isFilled(cell)) return;
    if (surviving.some(({ top, left }) => top === row && left === from)) return;
    const isLabel = typeof cell.value === 'string' && !cell.formula;
    if (isTotal.has(row) && !isLabel) return;
    const next = numbersIn([from, from + gone.length]).find((each) => !move.numbers.includes(each)) ?? from;
    const column = movePosition(move, from);
    const isFree = !isFilled(cellAt(sheet, row, next)) && !rescued.has(addressOf(row, column));
    if (isLabel && isFree && (!isTotal.has(row) || next <= columnSpan(layout)[1]))
      rescued.set(addressOf(row, column), { row, column, cell });
    else if (!isTotal.has(row)) refuseLoss(layout, row, from);
  });
  moveTable(layout, move);
  for (const { row, column, cell } of rescued.values()) writeCell(sheet, row, column, cell);
  const names = listSome(
    book,
    gone.map(({ name, column }) => `${quoted(book, name)} (${columnLetters(column)})`),
    12,
  );
  return say(
    book,
    `Deleted ${gone.length === 1 ? 'column' : 'columns'} ${names} of ${sheet.name}.`,
    `删除了 ${sheet.name} 的列：${names}。`,
  );
}

function reorderColumns(layout: Layout, order: readonly Column[]): void {
  const { sheet, header, columns } = layout;
  // Totals above the headings belong to their columns, as titles do not.
  const sumsOwnColumn = (row: number) =>
    columns.some(({ column }) =>
      new RegExp(`\\(\\$?${columnLetters(column)}\\$?\\d*:|,\\$?${columnLetters(column)}\\$?\\d+:`).test(
        cellAt(sheet, row, column)?.formula?.text ?? '',
      ),
    );
  const top = sumsOwnColumn(header[0] - 1) ? header[0] - 1 : header[0];
  const isBelow = (line: Row | undefined, row: number) =>
    row > lastTableRow(layout) &&
    line?.cells.some((cell, column) => isFilled(cell) && within(columnSpan(layout), column));
  const next = sheet.grid.rows.findIndex(isBelow);
  const pairs = order.map(({ column }, at) => [column, columns[at]?.column ?? column] as const);
  moveTable(layout, reorder('column', pairs, [top, next < 0 ? limits.row : next - 1]));
}

export function swapColumns(editing: Editing, layout: Layout, edit: EditOf<'swap_columns'>): string {
  const { book, sheet, columns } = layout;
  const [a, b] = edit.columns.map((name) => findColumn(editing, layout, name));
  if (!a || !b || a === b) refuse(book, 'it needs two different columns', '需要两个不同的列');
  reorderColumns(
    layout,
    columns.map((each) => (each === a ? b : each === b ? a : each)),
  );
  const names = listColumns(book, [a, b]);
  return say(book, `Swapped the columns ${names} of ${sheet.name}.`, `交换了 ${sheet.name} 的${names}两列。`);
}

export function sortColumns(editing: Editing, layout: Layout, edit: EditOf<'sort_columns'>): string {
  const { book, sheet, columns } = layout;
  const compare = pinyinOrder();
  const first =
    edit.order?.map((name) => findColumn(editing, layout, name)) ?? columns.toSorted((a, b) => compare(a.name, b.name));
  reorderColumns(layout, [...new Set([...first, ...columns])]);
  const names = listColumns(book, layout.columns);
  return say(
    book,
    `Put the columns of ${sheet.name} in the order ${names}.`,
    `${sheet.name} 的列顺序调整为：${names}。`,
  );
}
