import { chineseNumber } from '@/lib/core/number-words';

// Dates, times, lengths, names and the numbers of a list are no data.
const notData = new RegExp(
  [
    '\\d{4}[-/.]\\d{1,2}[-/.]\\d{1,2}|\\d{1,2}:\\d\\d|^ ?\\d{1,2}[.)、](?!\\d)',
    '\\b(?:in|for|of|since|from|FY) ?(?:19|20)\\d\\d\\b|\\b20[1-3]\\d\\b(?! ?[元万件个人])',
    '\\b(?:[QHv]|top |last |past |first |next |slide |page |section |week |grade )\\d{1,3}\\b|(?:[第前近]|过去) ?\\d{1,3}',
    '(?<!\\d)\\d{1,6}[ -]?(?:(?:words?|slides?|pages?|[ap]m|st|nd|rd|th)\\b|[年月日号页字点]|季度)',
  ].join('|'),
  'gim',
);
const figure = new RegExp(
  `\\d+(?:,\\d{3})*(?:\\.\\d+)?|(?<![零一二两三四五六七八九十百千])${chineseNumber}(?=[万元块])`,
  'g',
);
const labelled =
  /(?<=[\p{L}_] ?[:：=]? ?[$€£¥]?)\d[\d,.]{0,15}[%km万元分人件个]{0,2}(?=[,，、;；。\n]|\.?$|\. | and | - )/giu;

const dataOf = (wording: string): string => wording.replace(notData, '_');

/** How many figures are typed in the request itself. */
export function countFigures(wording: string): number {
  return dataOf(wording).match(figure)?.length ?? 0;
}

/** How many of them are set out as data: each after its label, or all after a colon. "For 3 days and 2 adults" has none. */
export function countListed(wording: string): number {
  const start = wording.search(/[:：\n]/);
  return Math.max(dataOf(wording).match(labelled)?.length ?? 0, start < 0 ? 0 : countFigures(wording.slice(start)));
}
