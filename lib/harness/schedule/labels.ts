import { joinList, type Language } from '@/lib/core/language';
import { dayText } from '@/lib/documents/timeline-text';
import { partsOf, type Span, weekdayOf } from './days';

const weekdays = { en: 'Mon Tue Wed Thu Fri Sat Sun'.split(' '), zh: [...'一二三四五六日'].map((name) => `周${name}`) };

export function shortDay(day: string, language: Language): string {
  return dayText(new Date(day), language);
}

/** With its weekday, which tells it from the same date in any other year of a plan. */
export function dayLabel(day: string, language: Language): string {
  const [weekday, date] = [weekdays[language][weekdayOf(day)], shortDay(day, language)];
  return { en: `${weekday} ${date}`, zh: `${date} ${weekday}` }[language];
}

export function fullDay(day: string, language: Language): string {
  const [{ year }, date] = [partsOf(day), shortDay(day, language)];
  return { en: `${date} ${year}`, zh: `${year}年${date}` }[language];
}

export function spanLabel({ from, to }: Span, language: Language, label = shortDay): string {
  return from === to ? label(from, language) : `${label(from, language)} – ${label(to, language)}`;
}

export function weekdaysLabel(days: readonly number[], language: Language): string {
  if (days.join('') === '01234') return { en: 'weekdays', zh: '工作日' }[language];
  if (days.join('') === '56') return { en: 'weekends', zh: '周末' }[language];
  const [first = 0, last = 0] = [days[0], days.at(-1)];
  if (days.length > 2 && last - first === days.length - 1) {
    return [first, last].map((day) => weekdays[language][day]).join({ en: ' to ', zh: '至' }[language]);
  }
  return joinList(
    days.flatMap((day) => weekdays[language][day] ?? []),
    language,
  );
}

export function hoursOf(minutes: number): string {
  return String(Math.round((minutes / 60) * 100) / 100);
}

/** In hours where they come out exactly: 1.5 h, but 20 min. */
export function timeLabel(minutes: number, language: Language): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (minutes % 30 === 0) return `${hoursOf(minutes)} ${{ en: 'h', zh: '小时' }[language]}`;
  const part = `${rest} ${{ en: 'min', zh: '分钟' }[language]}`;
  return hours > 0 ? `${timeLabel(hours * 60, language)} ${part}` : part;
}

export function readTime(label: string): number {
  const amount = (pattern: RegExp): number => Number(pattern.exec(label)?.[1] ?? 0);
  return amount(/([\d.]+) ?(?:h|小时)/) * 60 + amount(/(\d+) ?(?:min|分钟)/);
}
