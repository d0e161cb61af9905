import { countScripts, detectLanguage } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { anyPhrase, clip, lettersOf, splitSentences } from '@/lib/core/text';
import type { Reading } from '@/lib/documents/reading';
import { decide, type Expectations, problemIn } from '../check';
import { isProse, type Passage, sectionsOf, textOf } from '../passages';
import { placeholderPattern } from '../placeholders';
import { lengthOf } from './requirements';

export function checkContent(
  reading: Reading,
  passages: readonly Passage[],
  { language }: Expectations,
  mayBeBrief = false,
): Check {
  const expected = { en: 'Text under every heading', zh: '每个标题下都有内容' };
  const fix = { en: 'Write this part in full.', zh: '请完整写出这一部分。' };
  const problems = sectionsOf(reading)
    .filter(({ heading, body }) => lettersOf(body) === '' && !/^(?:Thank you|谢谢)$/.test(heading))
    .map(({ heading, top }) => problemIn(language, { expected, found: heading, where: top, fix }));
  const body = passages.filter(({ type }) => type !== 'title' && type !== 'heading');
  if (mayBeBrief ? lettersOf(textOf(passages)) === '' : lengthOf(textOf(body)) < 5) {
    problems.push(problemIn(language, { expected, found: { en: 'the whole file', zh: '全文' }, where: null, fix }));
  }
  const pass = { en: 'No part is empty.', zh: '没有空白的部分。' };
  const fail = { en: 'Nothing is written under', zh: '以下部分没有内容' };
  return decide({ id: 'content', dimension: 'completeness', pass, fail }, problems, language);
}

export function checkLanguage(passages: readonly Passage[], { language, labels }: Expectations): Check {
  const ownWords = anyPhrase(labels, 'i');
  const prose = passages.filter((passage) => isProse(passage) || passage.type === 'heading');
  const name = language === 'zh' ? { en: 'Chinese', zh: '中文' } : { en: 'English', zh: '英文' };
  const problems = [...new Set(prose.map(({ section }) => section))].flatMap((where) => {
    const original = textOf(prose.filter(({ section }) => section === where));
    const text = original.replace(ownWords, ' ');
    if (lengthOf(text) < 8 || detectLanguage(text) === language) return [];
    const fix = { en: `Write it in ${name.en}.`, zh: `请用${name.zh}撰写。` };
    return [problemIn(language, { expected: name, found: clip(original, 60), where, fix })];
  });
  const pass = { en: `It is written in ${name.en}.`, zh: `全文使用${name.zh}。` };
  const fail = { en: `Text that is not in ${name.en}`, zh: `以下内容不是${name.zh}` };
  return decide({ id: 'language', dimension: 'relevance', required: true, pass, fail }, problems, language);
}

const markup = /\*\*|```|^#{1,6} |\|\s*:?-{3,}|<\/?(?:p|div|b|ul|li|h\d|request|material|previous_text)>/gm;
const chatter =
  /^(?:(?:Sure|Certainly|Of course)[,!]|Here(?:'s| is) (?:the|a|an|your) (?:\w+ ){0,3}(?:section|version|draft|text|response)\b|As an AI|I(?:'m| am) sorry, but|I (?:cannot|can't) (?:help|assist|write)|好的[，！]|以下是(?:为您|根据您|修改后)|作为(?:一个)?(?:AI|人工智能)|抱歉，我无法).{0,40}/g;

const closingChatter =
  /\b(?:[Ll]et me know if you(?:'d| would)? (?:like|want|need) (?:me to|any) (?:adjust|revis|chang|edit|modif|shorten|expand)|I hope this (?:helps|draft))|如需(?:进一步)?(?:修改|调整)[^。]{0,16}请(?:随时)?告诉我/g;

/** Finds a pattern wherever it is not the user's own text. */
function strays(pattern: RegExp, passages: readonly Passage[], { request, sources, labels }: Expectations) {
  const own = [request, ...sources, ...labels].join('\n');
  return passages.flatMap(({ text, section }) =>
    (text.match(pattern) ?? [])
      .filter((found) => !own.includes(found))
      .map((found) => ({ found, text, where: section })),
  );
}

export function checkPlaceholders(passages: readonly Passage[], expectations: Expectations): Check {
  const { language } = expectations;
  const expected = { en: 'No placeholder is left.', zh: '没有遗留的占位符。' };
  const fix = { en: 'Reword it so that it needs no placeholder.', zh: '请改写，不要留下占位符。' };
  const problems = strays(placeholderPattern(), passages, expectations).map(({ found, where }) =>
    problemIn(language, { expected, found, where, fix }),
  );
  const fail = { en: 'Placeholders are left', zh: '遗留了占位符' };
  return decide({ id: 'placeholders', dimension: 'accuracy', pass: expected, fail }, problems, language);
}

export function checkLeftovers(passages: readonly Passage[], expectations: Expectations): Check {
  const { language } = expectations;
  const expected = { en: 'No markup or chat remarks are left.', zh: '没有遗留的标记符号或对话用语。' };
  const fix = {
    en: 'Give only the document’s text, in well-formed Markdown.',
    zh: '只写正文，并使用正确的 Markdown。',
  };
  const problems = [markup, chatter, closingChatter]
    .flatMap((pattern) => strays(pattern, passages, expectations))
    .map(({ text, where }) => problemIn(language, { expected, found: clip(text, 60), where, fix }));
  const fail = { en: 'Markup or chat remarks are left', zh: '遗留了标记符号或对话用语' };
  return decide({ id: 'leftovers', dimension: 'structure', pass: expected, fail }, problems, language);
}

/** A short sentence may well recur. */
export function isWorthSayingOnce(sentence: string): boolean {
  const { han, words } = countScripts(sentence);
  return han / 2 + words >= 8;
}

/** `exempt` is text that code wrote, such as a summary that restates each finding on purpose. */
export function checkRepeats(passages: readonly Passage[], exempt: string, { language }: Expectations): Check {
  const expected = { en: 'Nothing is said twice.', zh: '没有重复的内容。' };
  const fix = { en: 'Say it once.', zh: '请删去重复的内容。' };
  const byCode = lettersOf(exempt);
  const seen = new Set<string>();
  const problems = passages.filter(isProse).flatMap(({ text, section }) =>
    splitSentences(text).flatMap((sentence) => {
      const key = lettersOf(sentence);
      const repeated = seen.has(key) && isWorthSayingOnce(sentence) && !byCode.includes(key);
      seen.add(key);
      return repeated ? [problemIn(language, { expected, found: clip(sentence, 60), where: section, fix })] : [];
    }),
  );
  const fail = { en: 'Repeated text', zh: '以下内容重复' };
  return decide({ id: 'repeats', dimension: 'structure', pass: expected, fail }, problems, language);
}
