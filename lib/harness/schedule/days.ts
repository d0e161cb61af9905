// A day is an ISO date. Arithmetic is in UTC, where every day has 24 hours, so no time zone can shift one.

/** A month or day beyond its range rolls over: day 0 is the last of the month before. */
export function dayOf(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

export function partsOf(day: string): { year: number; month: number; date: number } {
  return { year: Number(day.slice(0, 4)), month: Number(day.slice(5, 7)), date: Number(day.slice(8, 10)) };
}

/** The day that a moment falls on in this machine's time zone. */
export function localDay(moment: Date): string {
  return dayOf(moment.getFullYear(), moment.getMonth() + 1, moment.getDate());
}

export function addDays(day: string, count: number): string {
  const { year, month, date } = partsOf(day);
  return dayOf(year, month, date + count);
}

/** A month after 31 January is the last day of February. */
export function addMonths(day: string, count: number): string {
  const { year, month, date } = partsOf(day);
  const last = partsOf(dayOf(year, month + count + 1, 0));
  return dayOf(last.year, last.month, Math.min(date, last.date));
}

/** Monday is 0. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export const everyWeekday: readonly number[] = [0, 1, 2, 3, 4, 5, 6];

/** Both ends are included. */
export interface Span {
  from: string;
  to: string;
}

export function daysIn({ from, to }: Span): string[] {
  const days: string[] = [];
  for (let day = from; day <= to; day = addDays(day, 1)) days.push(day);
  return days;
}
