import { OctavoError } from '@/lib/core/errors';
import type { Language, Phrase } from '@/lib/core/language';
import { sum } from '@/lib/core/sum';
import { addDays, addMonths, daysIn, everyWeekday, type Span, weekdayOf } from './days';
import type { Length } from './find-mentions';
import { fullDay, hoursOf } from './labels';
import type { Said } from './read-terms';

/** The calendar that a plan keeps to. Its span is the days on which work may be done. */
export interface Terms extends Span {
  /** The exam or due date, when one was named. It is `to` or the day after, unless a given length ends sooner. */
  deadline: string | null;
  /** The most minutes of work on each weekday, from Monday. */
  minutes: number[];
  restDays: Span[];
  /** When work starts on each weekday, in minutes after midnight. */
  times: (number | undefined)[];
  /** What the request did not say. */
  assumed: ('start' | 'late_start' | 'length' | 'hours' | 'weekends')[];
}

export const longestDays = 3 * 366;

export function minutesOn(day: string, { minutes, restDays }: Pick<Terms, 'minutes' | 'restDays'>): number {
  return restDays.some(({ from, to }) => from <= day && day <= to) ? 0 : (minutes[weekdayOf(day)] ?? 0);
}

export function minutesIn(span: Span, terms: Terms): number {
  return sum(daysIn(span).map((day) => minutesOn(day, terms)));
}

function after(day: string, { count, unit }: Length): string {
  // Anything longer is refused, and must not overflow a date first.
  const bounded = Math.min(count, 10_000);
  if (unit !== 'month') return addDays(day, Math.ceil(bounded * (unit === 'week' ? 7 : 1)));
  return addDays(addMonths(day, Math.floor(bounded)), Math.round((bounded % 1) * 30));
}

function spaced(weekdays: readonly number[], count: number): number[] {
  return weekdays.filter((_, at) => (at * count) % weekdays.length < count);
}

/** A project stops at weekends, unless the request speaks of them. */
function assumesWeekends({ restWeekdays, byWeekday, daysAWeek = 0 }: Said, isStudy: boolean): boolean {
  return !isStudy && !restWeekdays && !byWeekday && daysAWeek <= 5;
}

function minutesByWeekday(said: Said, isStudy: boolean): number[] {
  const { daily, weekly, byWeekday, daysAWeek = 7 } = said;
  const rest = said.restWeekdays ?? (assumesWeekends(said, isStudy) ? [5, 6] : []);
  const open = everyWeekday.filter((day) => !rest.includes(day));
  const days = spaced(open, daysAWeek);
  const usual = daily ?? (isStudy ? 120 : 360);
  const most = everyWeekday.map((day) => (days.includes(day) ? (byWeekday?.[day] ?? usual) : 0));
  if (weekly === undefined) return most;

  // Three hours a week are three sittings of an hour, not seven scraps.
  const isCapped = daily !== undefined || byWeekday !== undefined;
  const sittings = isCapped || said.daysAWeek ? days : spaced(days, Math.max(1, Math.floor(weekly / 60)));
  const minutes = everyWeekday.map(() => 0);
  for (let left = weekly; left > 0; ) {
    const room = (day: number) => (isCapped ? (most[day] ?? 0) : 1440) - (minutes[day] ?? 0);
    const [day] = sittings.filter((each) => room(each) > 0).sort((a, b) => (minutes[a] ?? 0) - (minutes[b] ?? 0));
    if (day === undefined) break;
    const piece = Math.min(30, left, room(day));
    minutes[day] = (minutes[day] ?? 0) + piece;
    left -= piece;
  }
  return minutes;
}

export interface Setting {
  today: string;
  isStudy: boolean;
  language: Language;
}

/** Turns what was said into dates and hours, and assumes the rest. Throws when they leave no time to work. */
export function settleTerms(said: Said, { today, isStudy, language }: Setting): Terms {
  const refuse = (message: Phrase): never => {
    throw new OctavoError('invalid_input', message[language]);
  };
  const show = (day: string): string => fullDay(day, language);
  const deadline = typeof said.deadline === 'object' ? after(today, said.deadline) : (said.deadline ?? null);
  if (deadline && deadline < today) {
    refuse({
      en: `The deadline, ${show(deadline)}, has passed: today is ${show(today)}. Give a later date, with its year.`,
      zh: `截止日期 ${show(deadline)} 已过，今天是 ${show(today)}。请给出之后的日期，并写明年份。`,
    });
  }
  // With two weeks or less to go, today is too dear to lose.
  const usualStart = deadline && deadline <= addDays(today, 14) ? today : addDays(today, 1);
  const from = said.start ? (said.start < today ? today : said.start) : usualStart;
  const byLength = addDays(after(said.start ?? from, said.length ?? { count: 4, unit: 'week' }), -1);
  const byDeadline = deadline && addDays(deadline, said.endsBefore ? -1 : 0);
  const to = byDeadline && !(said.length && said.start && byLength < byDeadline) ? byDeadline : byLength;
  if (to.length !== 10 || to.startsWith('+') || to >= addDays(from, longestDays)) {
    refuse({ en: 'A plan covers three years at most. Plan its first part.', zh: '计划最长为三年，请先规划第一段。' });
  }

  const minutes = minutesByWeekday(said, isStudy);
  if (Math.max(...minutes) > 1440) {
    const hours = hoursOf(Math.max(...minutes));
    refuse({ en: `A day does not have ${hours} hours. Give fewer.`, zh: `一天没有 ${hours} 小时，请减少每天的时长。` });
  }
  const assumed = [
    !said.start && ('start' as const),
    said.start !== undefined && said.start < today && ('late_start' as const),
    !deadline && !said.length && ('length' as const),
    [said.daily, said.weekly, said.byWeekday].every((term) => term === undefined) && ('hours' as const),
    assumesWeekends(said, isStudy) && ('weekends' as const),
  ].filter((name) => name !== false);
  const terms = { from, to, deadline, minutes, restDays: said.restDays ?? [], times: said.times ?? [], assumed };
  if (minutesIn(terms, terms) === 0) {
    refuse({
      en: `There is no time to work between the start, ${show(from)}, and the end, ${show(deadline ?? to)}. Change the dates, the hours or the rest days.`,
      zh: `从 ${show(from)} 开始到 ${show(deadline ?? to)} 结束，没有可用的时间。请调整日期、时长或休息日。`,
    });
  }
  return terms;
}
