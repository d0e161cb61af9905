import { readNumber } from '@/lib/core/number-words';
import { monthNumber } from '@/lib/tables/periods';

export interface DateMention {
  text: string;
  index: number;
  year?: number;
  month?: number;
  day?: number;
}

const month =
  '(?<name>Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b';
const year = '(?<year>(?:19|20)\\d\\d)';
const dayNumber = '[0-3]?\\d';
const day = `(?<day>${dayNumber})(?:st|nd|rd|th)?`;
const lastDay = `(?<last>${dayNumber})(?:st|nd|rd|th)?`;
const through = ' ?(?:[-–—~至到、]|to|and) ?';
const notInNumber = '(?![\\d%]|[.,:]\\d)';
const inChinese = `${dayNumber}|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九]`;

// Longest forms first: each stretch of text is read once.
const forms = [
  `${year}[-/.](?<month>[01]?\\d)[-/.](?<day>${dayNumber})`,
  `(?<day>${dayNumber})[/.](?<month>${dayNumber})[/.]${year}`,
  `(?:${year} ?年 ?)?(?<month>${inChinese}) ?月 ?(?<day>${inChinese}) ?(?:[日号]?${through}(?<last>${inChinese}) ?)?[日号]`,
  `(?:${year} ?年 ?)?(?<month>[01]?\\d) ?月`,
  `${day}(?:${through}${lastDay})? (?:of )?${month}(?:,? ${year})?`,
  `${month} ${day}(?:${through}${lastDay})?${notInNumber}(?:,? ${year})?`,
  `${month},? ${year}`,
  `${year}-(?<month>[01]\\d)(?!\\d)`,
  `${year} ?年`,
  `(?<=\\b(?:[Ii]n|[Ss]ince|[Bb]y|[Oo]f|for|from|until|to|and|Q[1-4]|H[12]|FY) )${year}${notInNumber}(?! ?(?:[a-z]+s\\b|[万亿元]))`,
];

function toMentions(match: RegExpExecArray): DateMention[] {
  const { year, month, day, last, name } = match.groups ?? {};
  const numberOf = (part: string | undefined): number | undefined => (part ? readNumber(part) : undefined);
  return (last ? [day, last] : [day]).map((end) => ({
    text: match[0],
    index: match.index,
    year: numberOf(year),
    month: name ? monthNumber(name) : numberOf(month),
    day: numberOf(end),
  }));
}

/**
 * Finds dates in Chinese and English, and gives back the text with them blanked out.
 * `asTyped` is for the user's own text, which may say "march 3", "12/24" or "10.1".
 */
export function findDates(text: string, asTyped = false): { dates: DateMention[]; rest: string } {
  const dates: DateMention[] = [];
  let rest = text;
  for (const form of forms) {
    const pattern = new RegExp(`(?<![\\d$€£¥]|\\d[.,])${form}`, asTyped ? 'gi' : 'g');
    for (const match of rest.matchAll(pattern)) dates.push(...toMentions(match));
    rest = rest.replace(pattern, (found) => '·'.repeat(found.length));
  }
  // These may as well be decimals or fractions, so they stay in the text.
  const short = /(?<![\d.])(?<month>[0-3]?\d)[/.](?<day>[0-3]?\d)(?![\d%])/g;
  return { dates: asTyped ? dates.concat([...rest.matchAll(short)].flatMap(toMentions)) : dates, rest };
}

/** Whether a date says nothing beyond the known ones. Its year may come from any of them. */
export function isKnownDate(
  { year, month, day }: DateMention,
  known: readonly DateMention[],
  years: Set<number>,
): boolean {
  if (year !== undefined && !years.has(year)) return false;
  if (month === undefined) return true;
  return known.some((other) => {
    if (year !== undefined && other.year !== undefined && other.year !== year) return false;
    // 03/04/2025 is read either way round.
    const swapped = /^\d\d?[/.]/.test(other.text) && other.month === day && other.day === month;
    return swapped || (other.month === month && (day === undefined || other.day === day));
  });
}
