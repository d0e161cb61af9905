import { type Inline, plainText } from '../tree';

/** "As follows:" and a bold line belong with what comes after them, as a heading does. */
export function leadsIn(content: readonly Inline[]): boolean {
  const text = plainText(content);
  return text.length < 160 && (/[:：]$/.test(text) || content.every((inline) => inline.bold));
}
