import { counted } from '@/lib/core/text';
import { columnLetters } from '@/lib/tables/formula/address';
import { countBelow, limits, numbersIn, type Span, within } from '../book/area';
import { cellAt, isFilled, listSome, notify, placeOf, quoted, refuse, say, sheetNamed } from '../book/book';
import { describeCell } from '../book/shown';
import { reorder } from '../follow/move';
import { findMissingResults } from '../formulas/recalculate';
import { type Editing, type EditOf, findColumn, listRows, rowNow } from '../records/editing';
import { columnSpan, type Layout, moveTable } from '../records/layout';
import { orderRows, stripesOf } from '../records/order-rows';
import { refuseUnknown, selectRows } from '../records/select-rows';

export function deleteRows(editing: Editing, layout: Layout, edit: EditOf<'delete_rows'>): string {
  const { book, sheet, header } = layout;
  if (!edit.rows === !edit.where) refuse(book, 'it needs either "rows" or "where"', '需要给出 rows 或 where 之一');
  const last = sheet.grid.rows.length - 1;
  const named = (edit.rows ?? []).map((given) => {
    const row = rowNow(editing, sheet, given);
    if (within(header, row))
      refuse(
        book,
        `row ${given} is the header. The records are in ${listRows(book, layout.records)}`,
        `第 ${given} 行是表头，数据在${listRows(book, layout.records)}`,
      );
    if (row > last)
      refuse(
        book,
        `${sheet.name} has no row ${given}. It ends at row ${last}`,
        `${sheet.name} 没有第 ${given} 行，最后一行是第 ${last} 行`,
      );
    return row;
  });
  const numbers = edit.where ? selectRows(editing, layout, edit.where) : [...new Set(named)].sort((a, b) => a - b);
  for (const column of layout.beside) {
    const row = numbers.find((each) => isFilled(cellAt(sheet, each, column)));
    if (row) refuseLoss(layout, row, column);
  }
  const labels = numbers.slice(0, 3).map((row) =>
    describeCell(
      book,
      sheet.grid.rows[row]?.cells.find((cell) => isFilled(cell) && !cell.formula),
    ),
  );
  const stripe = stripesOf(layout);
  moveTable(layout, { axis: 'row', kind: 'delete', numbers });
  stripe(sheet, layout.records);
  const [where, which] = [
    listRows(book, numbers),
    labels.join(say(book, ', ', '、')) + (numbers.length > 3 ? '…' : ''),
  ];
  return say(
    book,
    `Deleted ${counted(numbers.length, 'row')} of ${sheet.name}: ${where} (${which}).`,
    `删除了 ${sheet.name} 的 ${numbers.length} 行：${where}（${which}）。`,
  );
}

export function refuseLoss({ book, sheet }: Layout, row: number, column: number): never {
  const [place, content] = [placeOf(sheet, row, column), describeCell(book, cellAt(sheet, row, column))];
  refuse(
    book,
    `${place} (${content}) is not part of the table, and would be deleted with it. Move or empty it first`,
    `${place}（${content}）不属于这张表，却会被一并删除，请先移走或清空它`,
  );
}

function reorderRows(layout: Layout, pairs: readonly (readonly [number, number])[]): void {
  const { book, sheet, beside } = layout;
  const [left, right] = columnSpan(layout);
  const reach: Span = [
    beside.some((column) => column < left) ? left : 1,
    beside.some((column) => column > right) ? right : limits.column,
  ];
  const stripe = stripesOf(layout);
  moveTable(layout, reorder('row', pairs, reach));
  stripe(sheet, layout.records);
  const letters = listSome(book, beside.map(columnLetters));
  if (letters)
    notify(
      book,
      'beside_table',
      `What stands beside the table of ${sheet.name}, in ${letters}, was left where it was.`,
      `${sheet.name} 中表格旁边的内容（${letters} 列）保持原位。`,
    );
}

export function swapRows(editing: Editing, layout: Layout, edit: EditOf<'swap_rows'>): string {
  const { book, sheet, records, totals } = layout;
  const [a = 0, b = 0] = edit.rows.map((given) => {
    const row = rowNow(editing, sheet, given);
    if (records.includes(row)) return row;
    return refuse(
      book,
      `row ${given} is not a record. The records are in ${listRows(book, records)}`,
      `第 ${given} 行不是数据行，数据在${listRows(book, records)}`,
    );
  });
  if (a === b) refuse(book, 'it needs two different rows', '需要两个不同的行');
  if (countBelow(totals, a) !== countBelow(totals, b)) {
    refuse(book, `rows ${a} and ${b} belong to different subtotals`, `第 ${a} 行和第 ${b} 行属于不同的小计`);
  }
  reorderRows(layout, [
    [a, b],
    [b, a],
  ]);
  return say(book, `Swapped rows ${a} and ${b} of ${sheet.name}.`, `交换了 ${sheet.name} 的第 ${a} 行和第 ${b} 行。`);
}

export function sortRows(editing: Editing, layout: Layout, edit: EditOf<'sort_rows'>): string {
  const { book, sheet, records, columns } = layout;
  const by = edit.by.map(({ column, descending }) => ({ ...findColumn(editing, layout, column), descending }));
  const isRecord = new Set(records);
  const between = numbersIn([records[0] ?? 1, records.at(-1) ?? 0]).filter(
    (row) => !isRecord.has(row) && columns.some(({ column }) => isFilled(cellAt(sheet, row, column))),
  );
  if (between.length > 0) {
    const where = listRows(book, between);
    refuse(
      book,
      `${sheet.name} has subtotals or headings among its records, in ${where}, and sorting would mix up their groups`,
      `${sheet.name} 的数据中间有小计或小标题（${where}），排序会打乱分组`,
    );
  }
  for (const { column } of by) {
    const row = records.find(
      (each) => cellAt(sheet, each, column)?.formula && cellAt(sheet, each, column)?.value === undefined,
    );
    if (row) refuseUnknown(layout, row, column);
  }
  const pairs = orderRows(book, sheet, records, by).map((row, at) => [row, records[at] ?? row] as const);
  const isByPlace = by.some(({ column }) => /ROW\(/i.test(cellAt(sheet, records[0] ?? 0, column)?.formula?.text ?? ''));
  reorderRows(layout, pairs);
  const steps = sheet.steps.length;
  editing.checks.push((saved) => {
    const sorted = sheetNamed(saved, sheet.name);
    if (!sorted || isByPlace || sheet.steps.length > steps) return [];
    // A formula that was given without a result, and did not move, still has none.
    findMissingResults(saved);
    const stray = orderRows(saved, sorted, records, by).find((row, at) => row !== records[at]);
    return stray
      ? [say(saved, `Row ${stray} of ${sheet.name} is out of order.`, `${sheet.name} 第 ${stray} 行的顺序不对。`)]
      : [];
  });
  const keys = by.map(
    ({ name, descending }) =>
      quoted(book, name) + (descending ? say(book, ' descending', '降序') : say(book, ' ascending', '升序')),
  );
  const moved = pairs.filter(([from, to]) => from !== to).length;
  return say(
    book,
    `Sorted the ${counted(records.length, 'record')} of ${sheet.name} by ${keys.join(', then ')}; ${moved} changed places.`,
    `按${keys.join('、')}排列了 ${sheet.name} 的 ${records.length} 条记录，其中 ${moved} 条位置改变。`,
  );
}
