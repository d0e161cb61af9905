import { chineseNumber } from '@/lib/core/number-words';

// Dates, times, lengths, names and the numbers of a list are no data.
const notData = new RegExp(
  [
    '\\d{4}[-/.]\\d{1,2}[-/.]\\d{1,2}|\\d{1,2}:\\d\\d|^ ?\\d{1,2}[.)、](?!\\d)',
    '(?:\\b(?:in|for|of|since|from|to|and|FY) ?)(?:19|20)\\d\\d\\b|\\b20[1-3]\\d\\b(?! ?[元万件个人])',
    '\\b(?:[QH]|top |last |past |first |next |slide |page |section |week )\\d{1,3}\\b|(?:[第前近]|过去) ?\\d{1,3}',
    '(?<!\\d)\\d{1,6}[ -]?(?:(?:words?|slides?|pages?|[ap]m|st|nd|rd|th)\\b|[年月日号页字点]|季度)',
  ].join('|'),
  'gim',
);
const figure = new RegExp(
  `\\d+(?:,\\d{3})*(?:\\.\\d+)?|(?<![一二两三四五六七八九十])${chineseNumber}(?=[万元块])`,
  'g',
);

/** How many figures are typed in the request itself. */
export function countFigures(wording: string): number {
  return wording.replace(notData, ' ').match(figure)?.length ?? 0;
}
