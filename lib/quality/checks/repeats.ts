import { countScripts } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { clip, lettersOf, splitSentences } from '@/lib/core/text';
import { decide, type Expectations, problemIn } from '../check';
import { isProse, type Passage } from '../passages';

/** What has been said so far: in the whole text, and under the present heading. */
export interface Said {
  anywhere: Set<string>;
  here: Set<string>;
}

/** Notes a sentence, and tells whether it was said before. A short one may well recur, above all under another heading. */
export function isRepeat(sentence: string, { anywhere, here }: Said): boolean {
  const key = lettersOf(sentence);
  const { han, words } = countScripts(sentence);
  const isRepeated = anywhere.has(key) && han / 2 + words >= (here.has(key) && !sentence.includes('___') ? 5 : 8);
  anywhere.add(key);
  here.add(key);
  return isRepeated;
}

/** `exempt` is text that code wrote, such as a summary that restates each finding on purpose. */
export function checkRepeats(passages: readonly Passage[], exempt: string, { language }: Expectations): Check {
  const expected = { en: 'Nothing is said twice.', zh: '没有重复的内容。' };
  const fix = { en: 'Say it once.', zh: '请删去重复的内容。' };
  const byCode = lettersOf(exempt);
  const said: Said = { anywhere: new Set(), here: new Set() };
  const problems = passages.flatMap((passage) => {
    if (passage.type === 'heading') said.here.clear();
    return (isProse(passage) ? splitSentences(passage.text) : [])
      .filter((sentence) => isRepeat(sentence, said) && !byCode.includes(lettersOf(sentence)))
      .map((sentence) => problemIn(language, { expected, found: clip(sentence, 60), where: passage.section, fix }));
  });
  const fail = { en: 'Repeated text', zh: '以下内容重复' };
  return decide({ id: 'repeats', dimension: 'structure', pass: expected, fail }, problems, language);
}
