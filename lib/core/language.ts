import { z } from 'zod';

export const languageSchema = z.enum(['zh', 'en']);
export type Language = z.infer<typeof languageSchema>;

/** One wording in both languages; index it with a `Language`. */
export type Phrase = Record<Language, string>;

/** Counts Han characters and Latin words, the units in which each language measures length. */
export function countScripts(text: string): { han: number; words: number } {
  return {
    han: text.match(/\p{Script=Han}/gu)?.length ?? 0,
    words: text.match(/\p{Script=Latin}[\p{Script=Latin}'’-]*/gu)?.length ?? 0,
  };
}

/** The language that most of the text is in, or null when it has no words. */
export function detectLanguage(text: string): Language | null {
  const { han, words } = countScripts(text);
  if (han + words === 0) return null;
  // A Chinese word is about one and a half characters long.
  return han / 1.5 >= words ? 'zh' : 'en';
}

export function joinList(items: readonly string[], language: Language): string {
  return language === 'zh' ? items.join('、') : new Intl.ListFormat('en-GB').format(items);
}
