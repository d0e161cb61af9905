import type { Check } from '@/lib/core/quality';
import { fold } from '@/lib/core/text';
import { decide, type Expectations, problemIn } from '../check';
import type { Passage } from '../passages';

const address = /(?<![\w.+-])[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|\bhttps?:\/\/[\w./?=&%#~:-]*[\w/]/g;

/** An email or web address must be one that a source gives. There is no check where the text has none. */
export function checkContacts(passages: readonly Passage[], { request, sources, language }: Expectations): Check[] {
  const found = passages.flatMap(({ text, section }) =>
    (text.match(address) ?? []).map((each) => ({ found: each, where: section })),
  );
  if (found.length === 0) return [];
  const given = new Set([request, ...sources].flatMap((text) => text.match(address) ?? []).map(fold));
  const expected = { en: 'Every email and web address comes from a source.', zh: '邮箱和网址均有出处。' };
  const fix = { en: 'Use the source’s address, or leave a blank.', zh: '请改用材料中的地址，或留空待填。' };
  const problems = found.flatMap((each) =>
    given.has(fold(each.found)) ? [] : problemIn(language, { ...each, expected, fix }),
  );
  const fail = { en: 'Addresses that no source gives', zh: '以下地址没有出处' };
  return [decide({ id: 'contacts', dimension: 'accuracy', required: true, pass: expected, fail }, problems, language)];
}
