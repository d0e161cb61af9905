import type { Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import type { Requirement } from '@/lib/core/requirement';
import { lettersOf } from '@/lib/core/text';
import type { Reading } from '@/lib/documents/reading';
import { decideFound } from '../check';
import { shown } from './table-totals';

type Order = Extract<Requirement, { kind: 'order' }>;

const isTotal = (row: readonly string[]): boolean =>
  /^(?:(?:grand )?total|average|others?|[合总小]计|平均|其他)/i.test(row.find(Boolean) ?? '');
const rankOf = (cell: string): number =>
  /^\d{4}-\d\d-\d\d$/.test(cell) ? Date.parse(cell) : shown(cell.replace(/%$/, ''));

/** The cells of each column that the words name, where all of them are numbers or dates. */
function columnsNamed(value: string, { parts }: Reading): string[][] {
  const wanted = lettersOf(value);
  return parts.flatMap((part) => {
    const [headings = [], ...rows] = part.type === 'table' ? part.rows : [];
    const exact = headings.findIndex((heading) => lettersOf(heading) === wanted);
    const column = exact >= 0 ? exact : headings.findIndex((heading) => lettersOf(heading).includes(wanted));
    const cells = rows.flatMap((row) => (!isTotal(row) && row[column]) || []);
    return wanted && cells.length > 1 && cells.every((cell) => !Number.isNaN(rankOf(cell))) ? [cells] : [];
  });
}

/** Where the first pair is out of order, or null. */
function breakIn(cells: readonly string[], descending: boolean): string | null {
  const ranks = cells.map(rankOf);
  const at = ranks.findIndex((rank, index) => (rank - (ranks[index - 1] ?? rank)) * (descending ? 1 : -1) > 0);
  return at < 0 ? null : `${cells[at - 1]} → ${cells[at]}`;
}

/** Code decides an order of numbers or dates. Any other is left to the judge, and has no check here. */
export function checkOrder({ value, descending, quote }: Order, reading: Reading, language: Language): Check[] {
  const directions = descending === null ? [false, true] : [descending];
  const breaks = columnsNamed(value, reading).flatMap((cells) =>
    directions.map((direction) => breakIn(cells, direction)),
  );
  if (breaks.length === 0) return [];
  const pass = { en: `The table’s order fits “${quote}”.`, zh: `表格顺序符合“${quote}”。` };
  const fail = { en: `The table’s order does not fit “${quote}”`, zh: `表格顺序不符合“${quote}”` };
  const fix = { en: `Sort the rows by ${value}.`, zh: `请按${value}排序。` };
  const found = breaks.includes(null) ? [] : breaks.slice(0, 1).flatMap((each) => each ?? []);
  return [
    decideFound({ id: `order:${value}`, dimension: 'structure', required: true, pass, fail }, found, fix, language),
  ];
}
