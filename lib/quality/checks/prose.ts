import type { Check } from '@/lib/core/quality';
import { clip, lettersOf } from '@/lib/core/text';
import type { Reading } from '@/lib/documents/reading';
import { decide, type Expectations, problemIn } from '../check';
import { isStub, type Passage, sectionsOf, textOf } from '../passages';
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
    .filter(({ heading, body }) => (lettersOf(body) === '' || isStub(body)) && !/^(?:Thank you|谢谢)$/.test(heading))
    .map(({ heading, top }) => problemIn(language, { expected, found: heading, where: top, fix }));
  const body = passages.filter(({ type }) => type !== 'title' && type !== 'heading');
  if (mayBeBrief ? lettersOf(textOf(passages)) === '' : lengthOf(textOf(body)) < 5) {
    problems.push(problemIn(language, { expected, found: { en: 'the whole file', zh: '全文' }, where: null, fix }));
  }
  const pass = { en: 'No part is empty.', zh: '没有空白的部分。' };
  const fail = { en: 'Nothing is written under', zh: '以下部分没有内容' };
  return decide({ id: 'content', dimension: 'completeness', pass, fail }, problems, language);
}

const markup =
  /\*\*|```|^#{1,6} (?!of\b)|\|\s*:?-{3,}|<\/?(?:p|div|b|i|u|br ?\/?|strong|em|span|ul|ol|li|table|tr|td|h\d|think|request|material|previous_text)>|&(?:nbsp|amp|lt|gt|quot);|(?<![_\w])__\p{L}[^_\n]{0,60}__(?!_)|\]\((?:http|mailto)|[.。]\\n/gmu;
const chatter =
  /^(?:(?:Sure|Certainly|Of course)[,!]|Here(?:'s| is) (?:the|a|an|your) (?:\w+ ){0,3}(?:section|version|draft|text|response|\w+ you (?:asked for|requested))\b|As an AI|I(?:'m| am) sorry, but|I (?:cannot|can't) (?:help|assist|write)|好的[，！]|以下是(?:为您|根据您|修改后)|作为(?:一个)?(?:AI|人工智能)|抱歉，我无法).{0,40}/g;

const closingChatter =
  /\b(?:[Ll]et me know if you(?:'d| would)? (?:like|want|need) (?:me to|any) (?:adjust|revis|chang|edit|modif|shorten|expand|add|tweak|rewrit|make (?:this|it))|(?:Would you like|Do you want) me to (?:adjust|revis|add|make|shorten|expand|turn)|I hope this (?:helps|draft|meets|\w+ (?:helps|meets)))|如(?:果您?)?需要?(?:我|进一步)?(?:修改|调整|补充|润色)[^。]{0,20}(?:告诉我|我可以)(?!们)|希望(?:以上|这份|这个)[^。]{0,12}对[您你]有所?帮助|需要我(?:再|帮)/g;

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

/** What stands where a character had no glyph, or was read in the wrong encoding. */
const garbled = /[\uFFFD\0]+|锟斤拷|â€[™œ“”˜¦\x9d]|\p{Ll}Ã[\xa0-\xbf]|(?<=\p{L})[\uE000-\uEFFF]+/gu;

export function checkGlyphs(passages: readonly Passage[], { language }: Expectations): Check {
  const expected = { en: 'No character is missing or garbled.', zh: '没有缺字或乱码。' };
  const fix = { en: 'Write the words again in ordinary characters.', zh: '请用常规字符重写此处。' };
  const problems = passages.flatMap(({ text, section }) => {
    // Boxes to tick open their words, as in 性别：□男□女.
    const box = /(?:^|[\s:：(（])□/.test(text) ? -1 : text.search(/(?<=\p{L})(?:□{2,}|□(?=\p{L})(?!.*□))/u);
    const at = Math.max(box, text.search(garbled));
    const found = clip(text.slice(Math.max(0, at - 20)).replaceAll('\0', '\uFFFD'), 50);
    return at < 0 ? [] : problemIn(language, { expected, found, where: section, fix });
  });
  const fail = { en: 'Characters are missing or garbled', zh: '以下内容有缺字或乱码' };
  return decide({ id: 'glyphs', dimension: 'structure', pass: expected, fail }, problems, language);
}
