import { fold } from '@/lib/core/text';
import { remember } from '@/lib/tables/read/remember';
import type { Cell as TableCell } from '@/lib/tables/table';
import { type Book, notify, placeOf, quoted, refuse, sameValue } from '../book/book';
import { meaningOf, meaningOfText, shownText } from '../book/shown';
import { type Editing, type EditOf, findColumn, listNearest } from './editing';
import { columnReader, type Layout } from './layout';

type Test = EditOf<'filter'>['where'][number];

const accepts = {
  above: (order: number) => order > 0,
  at_least: (order: number) => order >= 0,
  below: (order: number) => order < 0,
  at_most: (order: number) => order <= 0,
};

/** Orders a cell against the value: negative, zero or positive, or NaN when they cannot be compared. */
function comparer(value: string): (cell: TableCell) => number {
  const wanted = meaningOfText(value);
  const day = /^\d{4}(?:-\d\d){0,2}$/.test(value) ? value : wanted?.type === 'date' ? wanted.value : undefined;
  return (cell) => {
    if (cell.type === 'date' && day) return cell.value.slice(0, day.length).localeCompare(day);
    if (cell.type !== 'number' || wanted?.type !== 'number') return Number.NaN;
    return sameValue(cell.value, wanted.value) ? 0 : cell.value - wanted.value;
  };
}

function cellTest(book: Book, { column, test, value }: Test): (cell: TableCell) => boolean {
  if (test === 'blank') return (cell) => cell.type === 'blank';
  const name = quoted(book, column);
  if (value === undefined)
    refuse(book, `the test "${test}" on ${name} needs a value`, `${name}列的条件 ${test} 缺少 value`);
  const [text, compare, folded] = [fold(String(value)), comparer(String(value)), remember(fold)];
  if (test === 'contains') return (cell) => folded(cell.text).includes(text);
  if (test === 'is' || test === 'is_not')
    return (cell) => (folded(cell.text) === text || compare(cell) === 0) === (test === 'is');
  if (!meaningOfText(String(value))) {
    const given = quoted(book, String(value));
    refuse(
      book,
      `the test "${test}" on ${name} needs a number or a date such as 2025-03-31, not ${given}`,
      `${name}列的条件 ${test} 需要数字或日期（如 2025-03-31），而不是${given}`,
    );
  }
  return (cell) => accepts[test](compare(cell));
}

/** The records that pass the tests. It refuses when there are none, as that is nearly always a wrong word. */
export function selectRows(editing: Editing, layout: Layout, where: readonly Test[]): number[] {
  const { book, sheet, records } = layout;
  const tests = where.map((test) => {
    const column = findColumn(editing, layout, test.column);
    const [read, passes] = [columnReader(layout, column.column), cellTest(book, test)];
    const holdsFor = (row: number) => {
      const cell = read(row);
      if (cell && cell.value === undefined) refuseUnknown(layout, row, column.column);
      return passes(meaningOf(book, cell));
    };
    return { test, column, read, holdsFor };
  });
  const clauses = new Map<unknown, typeof tests>();
  for (const each of tests) {
    const key = each.test.test === 'is' ? each.column : each;
    clauses.set(key, [...(clauses.get(key) ?? []), each]);
  }
  const all = [...clauses.values()];
  const rows = records.filter((row) => all.every((anyOf) => anyOf.some(({ holdsFor }) => holdsFor(row))));
  const idle = tests.find(({ holdsFor }) => !records.some(holdsFor));
  const [name, value] = [quoted(book, idle?.column.name ?? ''), String(idle?.test.value ?? '')];
  const known = () => listNearest(book, value, records.map((row) => shownText(book, idle?.read(row))).filter(Boolean));
  if (rows.length > 0) {
    if (idle?.test.test === 'is')
      notify(
        book,
        'no_match',
        `No row has ${quoted(book, value)} in ${name}.`,
        `${name}列中没有${quoted(book, value)}。`,
      );
    return rows;
  }
  if (!idle)
    refuse(
      book,
      `no record of ${sheet.name} passes all the tests at once`,
      `${sheet.name} 中没有同时满足全部条件的记录`,
    );
  const test = `${idle.test.test} ${value}`.trim();
  refuse(
    book,
    `no record of ${sheet.name} passes "${test}" on ${name}, which holds ${known()}`,
    `${sheet.name} 中没有记录满足${name}列的条件 ${test}，该列有：${known()}`,
  );
}

export function refuseUnknown({ book, sheet }: Layout, row: number, column: number): never {
  const place = placeOf(sheet, row, column);
  refuse(
    book,
    `${place} is a formula without a result, which Octavo cannot calculate. Open the file in Excel and save it first`,
    `${place} 的公式没有结果，Octavo 也无法计算，请先用 Excel 打开并保存`,
  );
}
