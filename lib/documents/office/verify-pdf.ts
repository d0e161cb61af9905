import { messageOf } from '@/lib/core/errors';
import type { DrawnText } from './read-lines';
import { searchPages } from './search-pages';

/** Null when the PDF opens and shows every value. Otherwise a clause that says what is wrong. */
export async function verifyPdf(bytes: Uint8Array, values: readonly string[]): Promise<string | null> {
  const { readLines } = await import('./read-lines');
  let drawn: DrawnText;
  try {
    drawn = await readLines(bytes);
  } catch (error) {
    return `the PDF does not open (${messageOf(error).replace(/\.$/, '')})`;
  }
  const missing = findMissing([...new Set(values)], drawn);
  if (missing.length === 0) return null;
  const more = missing.length > 3 ? ` and ${missing.length - 3} more` : '';
  return `the PDF does not show ${missing.slice(0, 3).map(quote).join(', ')}${more}`;
}

function findMissing(values: readonly string[], { pages, late }: DrawnText): string[] {
  const shows = searchPages(pages);
  const missing = values.filter((value) => !shows(value));
  // These are known to be there, but out of order. Every font has ASCII.
  const outOfOrder = new Set(late.match(/\P{ASCII}/gu));
  if (missing.length === 0 || outOfOrder.size === 0) return missing;
  const without = (text: string) => [...text].filter((character) => !outOfOrder.has(character)).join('');
  const showsRest = searchPages(pages.map((lines) => lines.map(without)));
  return missing.filter((value) => !showsRest(without(value)) && !showsRest(without(value.toUpperCase())));
}

function quote(value: string): string {
  const characters = [...value.trim().replace(/\s+/g, ' ')];
  return `"${characters.slice(0, 40).join('')}${characters.length > 40 ? '…' : ''}"`;
}
