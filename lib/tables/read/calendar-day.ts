import { dayMs } from '@/lib/core/day-ms';

export const daysFrom1900To1904 = 1462;

/** `YYYY-MM-DD`, or undefined where the calendar has no such day. */
export function calendarDay(year: number, month: number, day: number): string | undefined {
  if (year < 1800 || month < 1 || month > 12 || day < 1) return undefined;
  if (day > 28 && Date.UTC(year, month - 1, day) >= Date.UTC(year, month, 1)) return undefined;
  return `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
}

/** Whether a number that has no date format could be the serial of a day from 1954 to 2064. */
export function isDayNumber(text: string): boolean {
  return /^[2-5]\d{4}(?:\.\d+)?$/.test(text);
}

/** The day of a serial number in Excel's 1900 system, which counts a 29 February 1900 that never was. */
export function dayOfSerial(serial: number): string | undefined {
  const days = Math.floor(Math.round(serial * 86_400) / 86_400);
  if (!(days >= 1 && days <= 2_958_465)) return undefined;
  const date = new Date(Date.UTC(1899, 11, days < 60 ? 31 : 30) + days * dayMs);
  return calendarDay(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate());
}

/** The serial number of an ISO date or time as it is written, whatever zone it names; NaN where it is neither. */
export function serialOfIso(text: string): number {
  const [, day, time] = /^(\d{4}-\d\d-\d\d)?T?(\d\d:\d\d(?::[\d.]+)?)?(?:Z|[-+][\d:]+)?$/.exec(text) ?? [];
  if (!day && !time) return Number.NaN;
  const days = (Date.parse(`${day ?? '1899-12-30'}T${time ?? '00:00'}Z`) - Date.UTC(1899, 11, 30)) / dayMs;
  return days >= 1 && days < 61 ? days - 1 : days;
}
