import { messageOf } from '@/lib/core/errors';
import { searchPages } from './search-pages';

/** Null when the PDF opens and shows every value. Otherwise a clause that says what is wrong. */
export async function verifyPdf(bytes: Uint8Array, values: readonly string[]): Promise<string | null> {
  const { readLines } = await import('./read-lines');
  let pages: string[][];
  try {
    pages = await readLines(bytes);
  } catch (error) {
    return `the PDF does not open (${messageOf(error).replace(/\.$/, '')})`;
  }
  const shows = searchPages(pages);
  const missing = [...new Set(values)].filter((value) => !shows(value));
  if (missing.length === 0) return null;
  const more = missing.length > 3 ? ` and ${missing.length - 3} more` : '';
  return `the PDF does not show ${missing.slice(0, 3).map(quote).join(', ')}${more}`;
}

function quote(value: string): string {
  const characters = [...value.trim().replace(/\s+/g, ' ')];
  return `"${characters.slice(0, 40).join('')}${characters.length > 40 ? '…' : ''}"`;
}
