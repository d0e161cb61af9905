import type { Cell } from '../table';
import { calendarDay } from './calendar-day';

export type DateOrder = 'mdy' | 'dmy' | 'ymd';
type Part = string | number | undefined;
type Readings = Partial<Record<DateOrder, Cell>>;

const months = 'january february march april may june july august september october november december'.split(' ');
const chineseDigits = '〇一二三四五六七八九';

const timeOfDay =
  /(?:(?:,? (?:at )?|t|(?<=日))(?:[上下]午 ?)?\d{1,2}(?::\d\d(?::\d\d(?:[.,]\d+)?)?|[时点](?:\d\d?分(?:\d\d?秒)?)?) ?(?:[ap]m|[上下]午)? ?(?:z|utc|gmt)?(?:[-+]\d\d(?::?\d\d)?)?)$/;
const weekday = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? | ?\(?(?:星期|周|週)[一二三四五六日天]\)?/;
const dateOpening =
  /^(?:\d{1,4}(?![\d,]|\.\d+$)|[０-９(（星周週]|[〇○零一二三四五六七八九十].*年|(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun).*[\d０-９]|[Ａ-ｚ])/i;

/**
 * The day that the text means in each order of day, month and year that it fits; undefined where it is no date.
 * A time is dropped rather than converted: the day is the one that is written.
 */
export function parseDate(text: string, chinese = false): Readings | undefined {
  if (!mayBeDate(text)) return undefined;
  const date = /^[\d/年月日-]+$/.test(text) ? text : simplify(text);
  const cell = (year: Part, month: Part, day: Part): Cell | undefined => {
    const value = calendarDay(fullYear(String(year)), Number(month), Number(day));
    return value === undefined ? undefined : { type: 'date', text, value };
  };

  const plain = plainParts(date);
  if (plain) {
    const only = cell(...plain);
    return only && { mdy: only, dmy: only, ymd: only };
  }
  const [, first, mark, second, third = ''] = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d\d|(?:19|20)\d\d)$/.exec(date) ?? [];
  const isShort = third.length === 2;
  // 1.2.10 is a version and 3-2-12 a flat.
  if (!mark || (isShort && mark !== '/' && date.length < 8)) return undefined;
  const [mdy, dmy] = [cell(third, first, second), cell(third, second, first)];
  const mayLeadWithYear = isShort && first?.length === 2 && (chinese || mark === '-');
  const ymd = mayLeadWithYear ? cell(first, second, third) : undefined;
  return mdy || dmy || ymd ? { mdy, dmy, ymd } : undefined;
}

/** Turns away most names, addresses, codes and amounts at little cost. */
export function mayBeDate(text: string): boolean {
  return text.length >= 5 && text.length <= 48 && dateOpening.test(text);
}

/** 20240315, 202403 and 2024.03, which are numbers unless their column says that it holds dates. */
export function parseCompactDate(text: string): Cell | undefined {
  const [, year, month, day = '1'] = /^((?:19|20)\d\d)\.?(\d\d)(\d\d)?$/.exec(text) ?? [];
  const value = year && calendarDay(Number(year), Number(month), Number(day));
  return value ? { type: 'date', text, value } : undefined;
}

function simplify(text: string): string {
  const plain = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace(weekday, '').replace(timeOfDay, '');
  return plain.includes('年') ? plain.replace(/[〇○零一二三四五六七八九十]+/g, fromChinese).replaceAll(' ', '') : plain;
}

function fromChinese(numeral: string): string {
  const digits = numeral.replace(/[○零]/g, '〇').replace(/^十/, '一十').replace(/十$/, '〇').replace('十', '');
  return [...digits].map((digit) => chineseDigits.indexOf(digit)).join('');
}

/** Year, month and day of the spellings that can be read in one way only. */
function plainParts(date: string): [Part, Part, Part] | undefined {
  const yearFirst =
    /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/.exec(date) ??
    /^((?:19|20)\d\d)([-/])(\d\d?)$/.exec(date) ??
    /^(\d{4}|\d\d)(年)(\d\d?)月(?:份|(\d\d?)[日号號]?)?$/.exec(date);
  if (yearFirst) return [yearFirst[1], yearFirst[3], yearFirst[4] ?? 1];
  const monthOnly = /^(\d\d?)[-/]((?:19|20)\d\d)$/.exec(date);
  if (monthOnly) return [monthOnly[2], monthOnly[1], 1];

  const dayFirst = /^(\d\d?)(?:st|nd|rd|th|\.)?(?: of |[-/ ])?([a-z]{3,9})\.?,?[-/ ]?(\d{4}|\d\d)$/.exec(date);
  if (dayFirst) return [dayFirst[3], monthNamed(dayFirst[2]), dayFirst[1]];
  const monthFirst = /^([a-z]{3,9})\.?[-/ ](\d\d?)(?:st|nd|rd|th)?(?:, ?|[-/ ])(\d{4}|\d\d)$/.exec(date);
  if (monthFirst) return [monthFirst[3], monthNamed(monthFirst[1]), monthFirst[2]];
  // Mar-24 is how Excel writes a month; "Mar 24" is a day with no year.
  const namedMonth = /^([a-z]{3,9})\.?(?:,?[-/ ](\d{4})|-(\d\d))$/.exec(date);
  if (namedMonth) return [namedMonth[2] ?? namedMonth[3], monthNamed(namedMonth[1]), 1];
  const yearThenName = /^(\d{4})[-/ ]([a-z]{3,9})(?:[-/ ](\d\d?))?$/.exec(date);
  return yearThenName ? [yearThenName[1], monthNamed(yearThenName[2]), yearThenName[3] ?? 1] : undefined;
}

function monthNamed(name = ''): number {
  return months.findIndex((month) => month.startsWith(name)) + 1;
}

/** Excel's own rule for two digits, as Windows has had it since 2019: up to 49 is this century. */
function fullYear(year: string): number {
  const value = Number(year);
  if (year.length > 2) return value;
  return value + (value < 50 ? 2000 : 1900);
}
