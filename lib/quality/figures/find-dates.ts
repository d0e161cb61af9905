export interface DateMention {
  text: string;
  index: number;
  year?: number;
  month?: number;
  day?: number;
}

const months = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const month =
  '(?<name>Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b';
const year = '(?<year>(?:19|20)\\d\\d)';
const day = '(?<day>[0-3]?\\d)(?:st|nd|rd|th)?';
const notInNumber = '(?![\\d%]|[.,:]\\d)';

// Longest forms first: each stretch of text is read once.
const forms = [
  `${year}[-/.](?<month>[01]?\\d)[-/.](?<day>[0-3]?\\d)`,
  `(?<day>[0-3]?\\d)[/.](?<month>[0-3]?\\d)[/.]${year}`,
  `(?:${year} ?年 ?)?(?<month>[01]?\\d) ?月(?: ?(?<day>[0-3]?\\d) ?[日号])?`,
  `${day} (?:of )?${month}(?:,? ${year})?`,
  `${month} ${day}${notInNumber}(?:,? ${year})?`,
  `${month},? ${year}`,
  `${year}-(?<month>[01]\\d)(?!\\d)`,
  `${year} ?年`,
  `(?<=\\b(?:[Ii]n|[Ss]ince|[Bb]y|[Oo]f|for|from|until|to|and|Q[1-4]|H[12]|FY) )${year}${notInNumber}(?! ?(?:[a-z]+s\\b|[万亿元]))`,
];

/** Finds dates in Chinese and English, and gives back the text with them blanked out. */
export function findDates(text: string): { dates: DateMention[]; rest: string } {
  const dates: DateMention[] = [];
  let rest = text;
  for (const form of forms) {
    for (const match of [...rest.matchAll(new RegExp(`(?<![\\d$€£¥]|\\d[.,])${form}`, 'g'))]) {
      const { year, month, day, name } = match.groups ?? {};
      const numberOf = (part: string | undefined): number | undefined => (part ? Number(part) : undefined);
      dates.push({
        text: match[0],
        index: match.index,
        year: numberOf(year),
        month: name ? months.indexOf(name.slice(0, 3).toLowerCase()) + 1 : numberOf(month),
        day: numberOf(day),
      });
      rest = rest.slice(0, match.index) + '·'.repeat(match[0].length) + rest.slice(match.index + match[0].length);
    }
  }
  return { dates, rest };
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
    const swapped = /\d[/.]\d+[/.]\d{4}/.test(other.text) && other.month === day && other.day === month;
    return swapped || (other.month === month && (day === undefined || other.day === day));
  });
}
