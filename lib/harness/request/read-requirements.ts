import type { CountRequirement, Requirement } from '@/lib/core/requirement';
import { parseChineseNumber } from '@/lib/quality/figures/chinese-number';

const englishList =
  /\b(?:covering|(?:that|which|should|must|to) covers?|(?:with|including|include|has|have) (?:\w+ )?sections? (?:on|for|about|covering)|sections:) ([^.;:\n]+)/i;
const chineseList =
  /(?<![不无]要?)(?:包含|包括|涵盖|覆盖|分为|分成)[:：]?([^。；;\n]+?)(?:等?([两二三四五六七八九十\d]+)[个大]?(?:部分|方面|章节?|板块|节|项内容)|等|[。；;\n]|，(?![^，。、]{1,8}[，、和])|$)/;

function isTopic(item: string): boolean {
  const short = /\p{Script=Han}/u.test(item) ? item.length <= 12 : item.split(' ').length <= 5;
  return item !== '' && short && !/\d|\b(?:tables?|charts?)\b|表格|图表|一[张个份]/i.test(item);
}

function englishTopics(list: string): string[] {
  // The list ends with the item after its last "and"; what follows is another clause.
  const parts = list.split(/, */);
  const end = parts.findLastIndex((part) => /(?:^| )and /.test(part) && !/\b(?:it|them|please)\b/.test(part));
  if (end < 0) return parts.length > 2 ? parts : [];
  const last = (parts[end] ?? '').replace(/ (?:for|in|as|under|within|with|at|using) .*/, '');
  // With a comma before "and", an "and" inside the last item is part of its name.
  const closing = last.startsWith('and ') ? [last.slice(4)] : last.split(/ and (?!.* and )/);
  return [...parts.slice(0, end), ...closing].map((item) => item.replace(/^(?:the|an?|our) /i, ''));
}

function chineseTopics(list: string, stated: string | undefined): string[] {
  const parts = list.split(/[、，,]/);
  if (stated && parts.length === (Number(stated) || parseChineseNumber(stated))) return parts;
  const items = [...parts.slice(0, -1), ...(parts.at(-1) ?? '').split(/(?<=..)(?:以及|[和与及])(?=..)/)];
  return items.map((item) => item.replace(/的[^的]*$/, (tail) => (item === items.at(-1) && !stated ? '' : tail)));
}

function readTopics(wording: string): Requirement[] {
  const english = englishList.exec(wording);
  const chinese = chineseList.exec(wording);
  const match = english ?? chinese;
  const items = english ? englishTopics(english[1] ?? '') : chineseTopics(chinese?.[1] ?? '', chinese?.[2]);
  const topics = items.map((item) => item.replace(/["“”'‘’「」]/g, '').trim()).filter(isTopic);
  if (!match || topics.length < 2) return [];
  return topics.map((value) => ({ kind: 'section', value, quote: match[0].replace(/[。；;，\n]$/, '') }));
}

const atMost =
  'under|at most|no more than|not more than|less than|fewer than|up to|within|max(?:imum)?(?: of)?|不超过|不多于|最多|少于';
const atLeast = 'at least|over|more than|no less than|no fewer than|min(?:imum)?(?: of)?|不少于|不低于|至少|超过';
const smallNumbers = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const amount = `\\d[\\d,]*|[一两二三四五六七八九十][零一二三四五六七八九十百千]*|\\b(?:${smallNumbers.join('|')})`;

function readCount(wording: string, unit: CountRequirement['unit'], unitWords: string): Requirement[] {
  const pattern = `(?:(?<most>${atMost})|(?<least>${atLeast}))? ?(?<![第\\d])(?<low>${amount})(?: ?(?:[-–~到至]|to) ?(?<high>${amount}))?[ -]?(?:${unitWords})(?:(?<within>以内|以下|之内| or (?:less|fewer))|(?<beyond>以上| or more))?`;
  const match = new RegExp(pattern, 'i').exec(wording);
  // "Each section in 100 words" is no limit on the whole.
  if (!match?.groups || /(?:each|every|per|每)[^,.，。]{0,16}$/i.test(wording.slice(0, match.index))) return [];
  const { most, least, low = '', high, within, beyond } = match.groups;
  const read = (text: string): number =>
    Number(text.replaceAll(',', '')) || smallNumbers.indexOf(text.toLowerCase()) + 1 || parseChineseNumber(text);
  const count = read(low);
  // Nobody who asks for 500 words counts them; a number of slides is meant exactly.
  const slack = unit === 'words' ? 0.2 : 0;
  let [min, max]: (number | null)[] = [Math.floor(count * (1 - slack)), Math.ceil(count * (1 + slack))];
  if (high) [min, max] = [count, read(high)];
  else if (most || within) [min, max] = [null, count];
  else if (least || beyond) [min, max] = [count, null];
  return [{ kind: 'count', unit, min: min ?? null, max: max ?? null, quote: match[0].trim() }];
}

function readTable(wording: string): Requirement[] {
  const match =
    /\b(?:with|includ\w+|add|and|as|in) an? (?:\w+ )?table\b(?! of contents)|(?:用|附|加|包含|包括)(?:上|一[张个份])?表格|表格形式/i.exec(
      wording,
    );
  return match && !/(?:不要?|无需)$/.test(wording.slice(0, match.index))
    ? [{ kind: 'table', value: '', quote: match[0] }]
    : [];
}

/** The requirements that plain rules can read from a request. */
export function readRequirements(wording: string): Requirement[] {
  return [
    ...readTopics(wording),
    ...readCount(wording, 'words', 'words?\\b|个?字(?![段母符])'),
    ...readCount(wording, 'slides', 'slides?\\b|[页张](?= ?的?(?:PPT|幻灯片|演示|以|左右|[，。]|$))'),
    ...readTable(wording),
  ];
}
