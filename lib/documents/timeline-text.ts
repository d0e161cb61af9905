import { dayMs } from '@/lib/core/day-ms';
import type { Language } from '@/lib/core/language';
import type { Timeline } from './tree';

// Spelt out, since Intl's short forms differ from one version of Node to the next.
const months = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export const timelineColumns = { en: ['Stage', 'Dates'], zh: ['阶段', '起止日期'] } as const;

/** Days since 1970. */
export const dayNumber = (iso: string): number => Date.parse(iso) / dayMs;
export const dateOf = (day: number): Date => new Date(day * dayMs);

export function isDay(iso: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(iso) && dateOf(dayNumber(iso)).toJSON()?.startsWith(iso) === true;
}

export function monthText(date: Date, language: Language): string {
  return { en: months[date.getUTCMonth()] ?? '', zh: `${date.getUTCMonth() + 1}月` }[language];
}

export function dayText(date: Date, language: Language, hasYear = false): string {
  const [year, month, day] = [date.getUTCFullYear(), monthText(date, language), date.getUTCDate()];
  if (language === 'zh') return hasYear ? `${year}/${date.getUTCMonth() + 1}/${day}` : `${month}${day}日`;
  return `${day} ${month}${hasYear ? ` ${year}` : ''}`;
}

/** A bar's first day with its dash, and its last. A line may break only between the two. */
export function datesOf({ start, end }: Timeline['bars'][number], language: Language, hasYear: boolean): string[] {
  const [from = '', to = ''] = [start, end].map((iso) => dayText(new Date(iso), language, hasYear));
  return start === end ? [from] : [`${from} –`, to];
}
