import { clip } from '@/lib/core/text';
import type { Element } from '../../package/xml-tree';
import type { Story } from './story';

/** Elements whose text is an instruction, a deleted word or a measure. */
const notWords =
  /^(?:w:(?:instrText|delText|delInstrText|fldData|binData|del|moveFrom)$|wp\d*:(?:pos|align|pct)|[ox]:)/;

/**
 * The net under the reader: each letter and digit of the file must be in what was read, as often,
 * unless it was passed over on purpose.
 */
export function countUnread(roots: readonly Element[], read: string, { passed, losses }: Story): void {
  const spare = new Int32Array(0x10000);
  const kept = comparable(read);
  for (let at = 0; at < kept.length; at++) spare[kept.charCodeAt(at)] = (spare[kept.charCodeAt(at)] ?? 0) + 1;
  const texts: string[] = [];
  const visit = (element: Element) => {
    if (passed.has(element)) return;
    for (const child of element.children) {
      if (child.kind === 'text') texts.push(child.text);
      else if (child.kind === 'element' && child.children.length > 0 && !notWords.test(child.name)) visit(child);
    }
  };
  roots.forEach(visit);

  const written = comparable(texts.join(''));
  let missing = '';
  for (let at = 0; at < written.length; at++) {
    const code = written.charCodeAt(at);
    const left = spare[code] ?? 0;
    if (left > 0) spare[code] = left - 1;
    else missing += written[at];
  }
  const letters = missing.match(/[\p{L}\p{N}]/gu) ?? [];
  if (letters.length === 0) return;
  const lacking = new Set(letters);
  const suspects = texts.filter((text) => [...comparable(text)].some((letter) => lacking.has(letter))).slice(0, 2000);
  const example = suspects.find((text) => !kept.includes(comparable(text.trim()))) ?? letters.join('');
  losses.add('unread_text', clip(example, 40), letters.length);
}

/** A raised digit or a capital is still the same letter. */
function comparable(text: string): string {
  return text.normalize('NFKD').toUpperCase();
}
