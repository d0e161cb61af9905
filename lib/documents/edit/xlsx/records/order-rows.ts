import { periodPosition } from '@/lib/tables/periods';
import { daysFrom1900To1904, serialOfIso } from '@/lib/tables/read/calendar-day';
import { type Book, type Cell, cellAt, placeCell, restyled, type Sheet } from '../book/book';
import { meaningOf } from '../book/shown';
import type { Layout } from './layout';

export const pinyinOrder = () => new Intl.Collator('zh-u-co-pinyin', { numeric: true, sensitivity: 'accent' }).compare;

/** Numbers and dates come before texts, as in Excel. Undefined for a blank. */
type Key = readonly [kind: number, rank: number] | undefined;

function keysOf(book: Book, cells: readonly (Cell | undefined)[]): Key[] {
  const meanings = cells.map((cell) => (typeof cell?.value === 'number' ? cell.value : meaningOf(book, cell)));
  const texts = [
    ...new Set(meanings.flatMap((each) => (typeof each !== 'number' && each.type === 'text' ? [each.text] : []))),
  ];
  const isPeriods = texts.every((text) => periodPosition(text) !== null);
  const compare = isPeriods
    ? (a: string, b: string) => (periodPosition(a) ?? 0) - (periodPosition(b) ?? 0)
    : pinyinOrder();
  const ranks = new Map<string, number>();
  texts.sort(compare).forEach((text, at) => {
    const before = texts[at - 1];
    ranks.set(text, before !== undefined && compare(before, text) === 0 ? (ranks.get(before) ?? at) : at);
  });
  return meanings.map((each): Key => {
    if (typeof each === 'number') return [0, each];
    if (each.type === 'number') return [0, each.value];
    if (each.type === 'date') return [0, serialOfDay(book, each.value)];
    return each.type === 'blank' ? undefined : [each.flaw ? 2 : 1, ranks.get(each.text) ?? 0];
  });
}

export const serialOfDay = ({ date1904 }: Book, day: string) => serialOfIso(day) - (date1904 ? daysFrom1900To1904 : 0);

/** The rows in their sorted order. It is stable, and blanks come last either way. */
export function orderRows(
  book: Book,
  sheet: Sheet,
  rows: readonly number[],
  by: readonly { column: number; descending?: boolean }[],
): number[] {
  const sorts = by.map(({ column, descending }) => ({
    keys: keysOf(
      book,
      rows.map((row) => cellAt(sheet, row, column)),
    ),
    sign: descending ? -1 : 1,
  }));
  const compare = (one: number, other: number) => {
    for (const { keys, sign } of sorts) {
      const [a, b] = [keys[one], keys[other]];
      const order = a && b ? a[0] - b[0] || sign * (a[1] - b[1]) : Number(!a) - Number(!b);
      if (order !== 0) return order;
    }
    return 0;
  };
  return [...rows.keys()].sort(compare).map((at) => rows[at] ?? 0);
}

/** Gives a way to stripe rows as the records are striped now, where they are. */
export function stripesOf({ book, sheet, records, columns }: Layout): (target: Sheet, rows: readonly number[]) => void {
  const striped = columns.flatMap(({ column }) => {
    const styleAt = (at: number) => cellAt(sheet, records[at] ?? 0, column)?.style ?? 0;
    const isStriped =
      records.length > 3 && styleAt(0) !== styleAt(1) && records.every((_, at) => styleAt(at) === styleAt(at % 2));
    return isStriped ? [{ column, styles: [styleAt(0), styleAt(1)] }] : [];
  });
  // In one column alone, two styles by turns may be two kinds of figure.
  const stripes =
    striped.length > columns.length / 2
      ? striped.filter(({ styles }) => new Set(styles.map(book.styles.formatOf)).size === 1)
      : [];
  return (target, rows) => {
    for (const { column, styles } of stripes) {
      for (const [at, row] of rows.entries()) {
        placeCell(
          target,
          row,
          column,
          restyled(cellAt(target, row, column) ?? { style: 0, value: null }, styles[at % 2] ?? 0),
        );
      }
    }
  };
}
