import { readNumber } from '@/lib/core/number-words';
import type { Requirement } from '@/lib/core/requirement';

const englishList =
  /\b(?<!(?:\bnot|n['’]t|\bnever|\bwithout) )(?:covering|(?:that|which|should|must|to) covers?|(?:with|including|include|has|have) (?:\w+ )?sections? (?:on|for|about|covering)|sections:) ([^.;:\n]+)/i;
const listVerb = '(?:包含|包括|涵盖|覆盖|分为|分成)[:：]?';
// 奖品包括手机和耳机 lists no sections: the list must be counted in parts, or be said of the document.
const countedList = new RegExp(
  `(?<![不无]要?)${listVerb}([^。；;\\n]+?)等?([两二三四五六七八九十\\d]+)[个大]?(?:部分|方面|章节?|板块|节|项内容)`,
);
const plainList = new RegExp(
  `(?<=^|[，,。；;\\s])(?:内容|其中|全文)?(?:主要|需要?|要求?|应该?|必须|至少)?${listVerb}([^。；;\\n]+)`,
);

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
  // Only the first "and" divides: a second is part of a name, as in "health and safety".
  const closing = /^(.*?) ?\band (.*)/.exec(last)?.slice(1) ?? [last];
  return [...parts.slice(0, end), ...closing].map((item) => item.replace(/^(?:the|an?|our) /i, ''));
}

function chineseTopics(list: string, stated: string | undefined): string[] {
  const ended = stated ? list : (list.split(/[，,]/)[0] ?? '').replace(/等(?:内容|方面|部分)?$|的[^的、]*$/, '');
  const parts = ended.split(/[、，,]/);
  if (stated && parts.length === readNumber(stated)) return parts;
  return [...parts.slice(0, -1), ...(parts.at(-1) ?? '').split(/(?<=..)(?:以及|[和与及])(?=..)/)];
}

/** The sections that a request lists. */
export function readTopics(wording: string): Requirement[] {
  const english = englishList.exec(wording);
  const match = english ?? countedList.exec(wording) ?? plainList.exec(wording);
  if (!match) return [];
  const [quote, whole = '', stated] = match;
  // What stands in brackets belongs inside a section.
  const list = whole.replace(/ ?[(（][^()（）]*(?:[)）]|$)/g, '');
  const items = english ? englishTopics(list) : chineseTopics(list, stated);
  const topics = items.map((item) => item.replace(/["“”'‘’「」]/g, '').trim()).filter(isTopic);
  return topics.length < 2
    ? []
    : topics.map((value) => ({
        kind: 'section',
        value,
        quote: english || stated ? quote : (quote.split(/[，,]/)[0] ?? ''),
      }));
}
