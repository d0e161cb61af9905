import { clip } from '@/lib/core/text';
import { blank, errorCell, textCell } from '@/lib/tables/read/grid';
import { numberDisplay } from '@/lib/tables/read/number-display';
import { parseDate } from '@/lib/tables/read/parse-date';
import { parseNumber } from '@/lib/tables/read/parse-number';
import { remember } from '@/lib/tables/read/remember';
import type { Cell as TableCell } from '@/lib/tables/table';
import { type Book, type Cell, isFilled, quoted, say } from './book';

const displays = remember((key: string) =>
  numberDisplay(key.slice(2), { chinese: key[0] === '1', date1904: key[1] === '1' }),
);

/** A cell as the spreadsheet shows it. */
export function shown(book: Book, cell: Cell | undefined): TableCell {
  const value = cell?.value ?? null;
  if (!cell || value === null) return blank;
  if (typeof value === 'object') return errorCell(value.error);
  if (typeof value !== 'number') return textCell(typeof value === 'boolean' ? String(value).toUpperCase() : value);
  return displays(`${Number(book.language === 'zh')}${Number(book.date1904)}${book.styles.formatOf(cell.style)}`)(
    value,
  );
}

export const shownText = (book: Book, cell: Cell | undefined) => shown(book, cell).text;

export const isDateStyle = (book: Book, style: number) => shown(book, { style, value: 40_000 }).type === 'date';

/** A cell as a sentence or an outline gives it. */
export function describeCell(book: Book, cell: Cell | undefined): string {
  if (cell?.formula) return `=${clip(cell.formula.text, 60)}`;
  if (!isFilled(cell)) return say(book, 'blank', '空');
  return typeof cell.value === 'string' ? quoted(book, cell.value) : shownText(book, cell);
}

/** Like `shown`, but a number or a date that is stored as text counts as what it says. */
export function meaningOf(book: Book, cell: Cell | undefined): TableCell {
  const seen = shown(book, cell);
  if (typeof cell?.value === 'number')
    return seen.type === 'date' ? seen : { ...seen, type: 'number', value: cell.value };
  return meaningOfText(seen.text) ?? seen;
}

export function meaningOfText(text: string): TableCell | undefined {
  const number = /^0\d/.test(text) ? undefined : parseNumber(text)?.point;
  const dates = number ? undefined : parseDate(text);
  return number ?? dates?.ymd ?? dates?.mdy ?? dates?.dmy;
}
