import { z } from 'zod';
import { dayMs } from '@/lib/core/day-ms';
import type { Language } from '@/lib/core/language';
import { readNumber } from '@/lib/core/number-words';

export const grainSchema = z.enum(['day', 'week', 'month', 'quarter', 'year']);
export type Grain = z.infer<typeof grainSchema>;

const monthsIn = { month: 1, quarter: 3, year: 12 };
const monthNames = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

function toDay(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** 3 for "March" or "mar". */
export function monthNumber(name: string): number {
  return 1 + monthNames.findIndex((month) => month.toLowerCase() === name.slice(0, 3).toLowerCase());
}

function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / dayMs;
}

/** The first day of the period that holds `day`, or of the one `ahead` periods later. Weeks start on Monday. */
export function periodStart(day: string, grain: Grain, ahead = 0): string {
  const date = new Date(day);
  if (grain === 'day') return toDay(date.getTime() + ahead * dayMs);
  if (grain === 'week') return toDay(date.getTime() + (ahead * 7 - ((date.getUTCDay() + 6) % 7)) * dayMs);
  const size = monthsIn[grain];
  return toDay(Date.UTC(date.getUTCFullYear(), (Math.floor(date.getUTCMonth() / size) + ahead) * size, 1));
}

export function periodLabel(start: string, grain: Grain, language: Language, withYear = true): string {
  const [year = 0, month = 1, day = 1] = start.split('-').map(Number);
  const quarter = Math.ceil(month / 3);
  if (language === 'zh') {
    const date = `${month}月${day}日`;
    const rest = { day: date, week: `${date}当周`, month: `${month}月`, quarter: `第${quarter}季度`, year: '' }[grain];
    return withYear || grain === 'year' ? `${year}年${rest}` : rest;
  }
  const name = monthNames[month - 1];
  const rest = { day: `${day} ${name}`, week: `w/c ${day} ${name}`, month: name, quarter: `Q${quarter}`, year: '' }[
    grain
  ];
  return `${rest} ${withYear || grain === 'year' ? year : ''}`.trim();
}

function gapsIn(sortedDays: readonly string[]): number[] {
  return sortedDays.slice(1).map((day, index) => daysBetween(sortedDays[index] ?? day, day));
}

/** The finest grain that the days support and that still gives a readable number of points. */
export function grainFor(sortedDays: readonly string[]): Grain {
  const span = daysBetween(sortedDays[0] ?? '', sortedDays.at(-1) ?? '');
  const gap = span / Math.max(1, sortedDays.length - 1);
  if (span <= 31 && gap < 5) return 'day';
  if (span <= 100 && gap < 10) return 'week';
  // A month holds four weekly figures or five, which would pass for a rise or a fall.
  if (gap < 15 && gapsIn(sortedDays).every((days) => days % 7 === 0)) return span <= 400 ? 'week' : 'quarter';
  if (span <= 740 && gap < 80) return 'month';
  return span <= 1500 && gap < 300 ? 'quarter' : 'year';
}

/** The first and last periods, where the days cover only part of them. Their totals cannot be compared. */
export function partialPeriods(sortedDays: readonly string[], grain: Grain): string[] {
  const [first, last] = [sortedDays[0], sortedDays.at(-1)];
  if (!first || !last || grain === 'day') return [];
  const length = daysBetween(periodStart(first, grain), periodStart(first, grain, 1));
  const gap = daysBetween(first, last) / Math.max(1, sortedDays.length - 1);
  // A date that stands for a whole period, such as each month's first day, covers all of it.
  if (gap > length * 0.8) return [];
  // Days with no rows at either end are no sign of missing data if the sheet has such runs elsewhere.
  const longestRun = gapsIn(sortedDays).reduce((a, b) => Math.max(a, b), 1) - 1;
  const slack = Math.min(longestRun, Math.max(2 * gap, 0.1 * length));
  return [
    ...(daysBetween(periodStart(first, grain), first) > slack ? [periodStart(first, grain)] : []),
    ...(daysBetween(last, periodStart(last, grain, 1)) - 1 > slack ? [periodStart(last, grain)] : []),
  ];
}

const monthWord =
  /^(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?$/i;

/** A sortable position for a period written as text (3月, Q2 2025, March, 第三季度); null for other text. */
export function periodPosition(label: string): number | null {
  const year = /(?:FY)?((?:19|20)\d\d)(?:年度?)?/i.exec(label);
  const rest = label.replace(year?.[0] ?? '', '').replace(/^[\s/-]+|[\s/-]+$/g, '');
  const base = Number(year?.[1] ?? 0) * 100;
  if (rest === '') return year ? base : null;
  if (monthWord.test(rest)) {
    return base + monthNumber(rest);
  }
  const match =
    /^(?:Q(?=[1-4]$)|H(?=[12]$)|W|week\s*)(\d{1,2})$|^第?(\d{1,2}|[一二三四五六七八九]|[一二三四五]?十[一二三四五六七八九]?)(?:月份?|季度|周)$/i.exec(
      rest,
    );
  const count = match?.[1] ?? match?.[2] ?? (year && /^\d\d?$/.test(rest) ? rest : undefined);
  return count === undefined ? null : base + readNumber(count);
}

/** How many such periods a year has. Of bare numbers, only the highest tells. */
function periodsInYear(label: string, highest: number): number {
  if (/^\d+$/.test(label)) return [4, 12].find((count) => highest <= count) ?? 52;
  return /^H/i.test(label) ? 2 : /^Q|季/i.test(label) ? 4 : /^W|周/i.test(label) ? 52 : 12;
}

/** Puts period labels in time order. A run through the year's end, as a fiscal year is, keeps its order. */
export function inTimeOrder(labels: readonly string[]): string[] {
  const position = (label: string): number => periodPosition(label) ?? Number(label);
  const sorted = labels.toSorted((a, b) => position(a) - position(b));
  const start = sorted.indexOf(labels[0] ?? '');
  const turnsYear = position(labels[0] ?? '') >= 12 && position(labels[1] ?? '') === 1;
  const wraps =
    (labels.length > 2 || turnsYear) &&
    labels.every((label, index) => position(label) < 100 && label === sorted[(start + index) % sorted.length]);
  if (!wraps) return sorted;
  const [lowest = 0, highest = 0, first = 0, last = 0] = [sorted[0], sorted.at(-1), labels[0], labels.at(-1)].map(
    (label = '') => position(label),
  );
  const inYear = periodsInYear(labels[0] ?? '', highest);
  // Mar, Jan, Feb would leap ten months to the next year, where sorting leaves no gap at all.
  const leap = lowest + inYear - highest;
  return leap <= Math.max(first - last, inYear / 4) ? [...labels] : sorted;
}
