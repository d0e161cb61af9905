import { joinList } from '@/lib/core/language';

export const namedAtMost = 8;

export function listSome(items: readonly (string | number)[]): string {
  const named = items.slice(0, namedAtMost).map(String);
  return joinList(items.length > namedAtMost ? [...named, `${items.length - namedAtMost} more`] : named, 'en');
}

/** "row 3", or "rows 3, 5 and 9". */
export function listRows(rows: readonly { number: number }[]): string {
  return `${rows.length === 1 ? 'row' : 'rows'} ${listSome(rows.map((row) => row.number))}`;
}

export function quote(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return `"${line.length > 60 ? `${line.slice(0, 59).toWellFormed()}…` : line}"`;
}
