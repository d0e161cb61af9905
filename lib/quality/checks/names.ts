import { countScripts } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { fold } from '@/lib/core/text';
import { decide, type Expectations, problemIn } from '../check';
import { findChineseNames } from '../names/find-chinese-names';
import { findEnglishNames } from '../names/find-english-names';
import type { Passage } from '../passages';

const invitesInvention =
  /\b(?:story|fiction(?:al)?|poem|dialogue|role-?play|(?:sample|dummy|mock|fake|made-up) \w+|case stud(?:y|ies)|exercises?|quiz|personas?|make up|invent)\b|故事|小说|虚构|示例|样例|案例|模拟|对话|剧本|[试习]题|编[一几]/i;

/** A person or firm must be one that the user named. There is no check where the text names none. */
export function checkNames(passages: readonly Passage[], expectations: Expectations): Check[] {
  const { request, sources, labels, language, generalKnowledge } = expectations;
  if (generalKnowledge || invitesInvention.test(request)) return [];
  const material = [request, ...sources, ...labels].join('\n');
  const { han, words } = countScripts(material);
  // A name that was carried over from the other script cannot be matched by its letters.
  const finders = [...(han < 8 ? [findEnglishNames] : []), ...(han >= words ? [findChineseNames] : [])];
  const found = passages.flatMap(({ text, section }) =>
    finders.flatMap((find) => find(text.replaceAll(' | ', ': '))).map((name) => ({ name, where: section })),
  );
  if (found.length === 0) return [];

  const given = fold(material);
  const expected = {
    en: 'Every person and firm that it names comes from a source.',
    zh: '文中的人名和单位名称均有出处。',
  };
  const fix = { en: 'Use the name that the source gives, or leave a blank.', zh: '请改用材料中的名称，或留空待填。' };
  const distinct = new Map(found.map((each) => [`${each.where} ${each.name.text}`, each]));
  const problems = [...distinct.values()].flatMap(({ name, where }) =>
    name.isIn(given) ? [] : problemIn(language, { expected, found: name.text, where, fix }),
  );
  const fail = { en: 'Names that no source gives', zh: '以下名称没有出处' };
  return [decide({ id: 'names', dimension: 'accuracy', required: true, pass: expected, fail }, problems, language)];
}
