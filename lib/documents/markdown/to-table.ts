import type * as Md from 'mdast';
import { refuseSparseTable } from '@/lib/tables/read/sheet-gauge';
import type { Table } from '../tree';

const numeric = /^[(（]?[-+−±]?(?:[¥￥$€£]|[A-Z]{3} ?)?[-+−]?\d[\d,]*(?:\.\d+)? ?(?:[%‰kKMB]|[万亿千]?元?)[)）]?$/;
const noValue = /^(?:[-–—/]*|_+|n\/a)$/i;

export function isFigure(text: string): boolean {
  return numeric.test(text);
}

export function isTotalLabel(text: string): boolean {
  return /^(?:合\s*计|总\s*计|(?:grand )?total)[:：]?$/i.test(text);
}

/** Rows of text, the first being the header. Columns of numbers go to the right unless they are centred. */
export function toTable(cells: readonly string[][], align: readonly Md.AlignType[] = []): Table {
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0);
  refuseSparseTable('The text', cells.length, width);
  const [header = [], ...rows] = cells.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ''));
  const columns = header.map((title, column): Table['columns'][number] => {
    if (align[column] === 'center') return { title, align: 'center' };
    const values = rows.map((row) => row[column] ?? '').filter((value) => !noValue.test(value));
    const numbers = values.length > 0 && values.every(isFigure);
    // Years and serial numbers in the first column name their rows.
    const names = column === 0 && width > 1 && values.every((value) => /^\d{1,4}$/.test(value));
    return { title, align: align[column] === 'right' || (numbers && !names) ? 'right' : 'left' };
  });
  const total = rows.length > 1 && isTotalLabel(rows.at(-1)?.[0] ?? '') ? rows.pop() : undefined;
  return { type: 'table', columns, rows, ...(total && { total }) };
}
