import { fold } from '@/lib/core/text';
import type { CalendarEvent } from '@/lib/documents/calendar/calendar';
import type { Reading } from '@/lib/documents/reading';
import { addDays, daysIn, type Span } from './days';
import { dayLabel, readTime } from './labels';
import type { Schedule } from './schedule';
import { words } from './words';

/** A plan as a saved file states it. */
export interface Saved {
  periods: (Span & { minutes: number })[];
  /** In order. A task with no end found no room. */
  tasks: { start?: string; end?: string; needs: number[] }[];
}

export function savedInDocument({ parts }: Reading, { terms, language }: Schedule): Saved {
  const said = words[language];
  const near = daysIn({ from: addDays(terms.from, -200), to: addDays(terms.to, 200) });
  const known = new Map(near.map((day) => [fold(dayLabel(day, language)), day]));

  // A table that runs over pages or slides comes back in several parts.
  const rowsUnder = (title: string) =>
    parts.flatMap((part) => {
      const [header = [], ...rows] = part.type === 'table' ? part.rows : [];
      return (header.includes(title) ? rows : []).map((row) => {
        const cell = (name: string): string => row[header.indexOf(name)] ?? '';
        const days = (cell(said.date) || cell(said.dates)).split('–').map((label) => known.get(fold(label)));
        const amount = (name: string): number => Number(cell(name).replaceAll(',', ''));
        const minutes = Math.round(amount(said.hours) * 60 + amount(said.minutes));
        return {
          start: days[0],
          end: days.at(-1),
          minutes,
          needs: (cell(said.needs).match(/\d+/g) ?? []).map((need) => Number(need) - 1),
        };
      });
    });
  return {
    periods: rowsUnder(said.work).flatMap(({ start, end, minutes }) =>
      start && end && minutes > 0 ? { from: start, to: end, minutes } : [],
    ),
    tasks: rowsUnder(said.task),
  };
}

export function savedInCalendar(events: readonly CalendarEvent[], { tasks }: Schedule): Saved {
  const sittings = events.flatMap(({ uid, summary, start, end }) => {
    // Work that runs past midnight belongs to the day in its UID.
    const [, task, begun] = /-(\d+)-(\d{4}-\d\d-\d\d)@/.exec(uid) ?? [];
    if (!begun) return [];
    const isTimed = start.includes('T');
    const minutes = isTimed
      ? (Date.parse(`${end}Z`) - Date.parse(`${start}Z`)) / 60_000
      : readTime(summary.split('·').at(-1) ?? '');
    return {
      task: Number(task) - 1,
      day: isTimed && start.startsWith(addDays(begun, 1)) ? begun : start.slice(0, 10),
      minutes,
    };
  });
  const byDay = new Map<string, number>();
  for (const { day, minutes } of sittings) byDay.set(day, (byDay.get(day) ?? 0) + minutes);
  return {
    periods: [...byDay].map(([day, minutes]) => ({ from: day, to: day, minutes })),
    tasks: tasks.map(({ needs }, at) => {
      const days = sittings.flatMap(({ task, day }) => (task === at ? day : [])).sort();
      return { start: days[0], end: days.at(-1), needs };
    }),
  };
}
