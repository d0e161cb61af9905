import { messageOf } from '@/lib/core/errors';
import type { Language } from '@/lib/core/language';
import type { DrawnText } from './read-lines';
import { searchPages } from './search-pages';

/** Null when the PDF opens and shows every value. Otherwise a clause that says what is wrong. */
export async function verifyPdf(
  bytes: Uint8Array,
  values: readonly string[],
  language: Language = 'en',
): Promise<string | null> {
  const { readLines } = await import('./read-lines');
  let drawn: DrawnText;
  try {
    drawn = await readLines(bytes);
  } catch (error) {
    const cause = messageOf(error).replace(/\.$/, '');
    return { en: `the PDF does not open (${cause})`, zh: `PDF 无法打开（${cause}）` }[language];
  }
  const missing = findMissing([...new Set(values)], drawn);
  if (missing.length === 0) return null;
  const [shown, more] = [missing.slice(0, 3).map(quote), missing.length - 3];
  return {
    en: `the PDF does not show ${shown.join(', ')}${more > 0 ? ` and ${more} more` : ''}`,
    zh: `PDF 中未显示 ${shown.join('、')}${more > 0 ? ` 等 ${missing.length} 处` : ''}`,
  }[language];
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
