import type { Calendar, CalendarEvent } from '@/lib/documents/calendar/calendar';
import { addDays, weekdayOf } from './days';
import { describeShortfall } from './describe-terms';
import { timeLabel } from './labels';
import type { Schedule } from './schedule';
import { words } from './words';

function clockTime(day: string, minutes: number): string {
  return new Date(Date.parse(day) + minutes * 60_000).toISOString().slice(0, 16);
}

/** An event for each sitting, and one for the deadline. The same `key` gives the same UIDs, so a second import adds nothing. */
export function planCalendar(schedule: Schedule, key: string, stamp: string): Calendar {
  const { title, goal, sessions, tasks, terms, language, isExam, shortfall } = schedule;
  const said = words[language];
  const labelled = (label: string, text: string): string => label + { en: ': ', zh: '：' }[language] + text;
  const wholeDay = (day: string) => ({ start: day, end: addDays(day, 1) });
  const [short = '', ...remedies] = describeShortfall(schedule);
  const warning = shortfall ? [said.overrun, short, said.remedies, ...remedies] : [];

  const used = new Map<string, number>();
  const events = sessions.map(({ day, task, minutes }): CalendarEvent => {
    const { title: name = '', phase = '' } = tasks[task] ?? {};
    const [opens, earlier = 0] = [terms.times[weekdayOf(day)], used.get(day)];
    used.set(day, earlier + minutes);
    return {
      uid: `${key}-${task + 1}-${day}@octavo`,
      ...(opens === undefined
        ? wholeDay(day)
        : { start: clockTime(day, opens + earlier), end: clockTime(day, opens + earlier + minutes) }),
      summary: `${name} · ${timeLabel(minutes, language)}`,
      description: [labelled(said.phase, phase), labelled(said.goal, goal), ...warning].join('\n'),
    };
  });
  const closing = terms.deadline && {
    uid: `${key}-deadline@octavo`,
    ...wholeDay(terms.deadline),
    summary: labelled(isExam ? said.exam : said.deadline, title),
    description: [goal, ...warning].join('\n'),
  };
  return { name: title, stamp, events: closing ? [...events, closing] : events };
}
