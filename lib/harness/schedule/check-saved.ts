import { messageOf } from '@/lib/core/errors';
import type { Check } from '@/lib/core/quality';
import { sum } from '@/lib/core/sum';
import type { Calendar, CalendarEvent } from '@/lib/documents/calendar/calendar';
import { readCalendar } from '@/lib/documents/calendar/read-calendar';
import { decideFound } from '@/lib/quality/check';
import { describeShortfall } from './describe-terms';
import { fullDay, spanLabel, timeLabel } from './labels';
import { type Saved, savedInCalendar } from './read-saved';
import type { Schedule } from './schedule';
import { minutesIn } from './terms';

const report = { en: 'Try another format, and report this fault.', zh: '请换一种格式，并反馈此问题。' };

/** Holds what a saved file states to the hours, the needs and the deadline. */
export function checkSaved({ periods, tasks }: Saved, schedule: Schedule): Check[] {
  const { terms, language } = schedule;
  const time = (minutes: number): string => timeLabel(minutes, language);
  const end = fullDay(terms.to, language);

  const overfull = periods
    .filter((period) => period.minutes > minutesIn(period, terms))
    .map((period) => `${spanLabel(period, language)}: ${time(period.minutes)} > ${time(minutesIn(period, terms))}`);
  const early = schedule.tasks.flatMap(({ title, needs }, at) => {
    const task = tasks[at];
    const waits = (need: number): boolean =>
      task?.needs.includes(need) === true && (!task.start || (tasks[need]?.end ?? '9999') <= task.start);
    return needs.every(waits) ? [] : title;
  });
  const inTime = sum(periods.map(({ from, to, minutes }) => (from >= terms.from && to <= terms.to ? minutes : 0)));
  const needed = sum(schedule.tasks.map(({ minutes }) => minutes));
  const [short, ...remedies] = describeShortfall(schedule);
  const counted = {
    en: `it holds ${time(inTime)} of ${time(needed)} by ${end}`,
    zh: `到 ${end}只安排了 ${time(inTime)}，应为 ${time(needed)}`,
  };

  const spec = { dimension: 'accuracy', required: true } as const;
  return [
    decideFound(
      {
        ...spec,
        id: 'daily_hours',
        pass: {
          en: 'No day has more than its hours, and rest days are free.',
          zh: '每天的安排都未超时，休息日没有任务。',
        },
        fail: { en: 'More work than the hours allow', zh: '安排超出了可用时间' },
      },
      overfull,
      report,
      language,
    ),
    decideFound(
      {
        ...spec,
        id: 'dependencies',
        pass: { en: 'No task starts before those that it needs are finished.', zh: '每项任务都排在其前置任务之后。' },
        fail: { en: 'These start before what they need', zh: '以下任务早于其前置任务' },
      },
      early,
      report,
      language,
    ),
    decideFound(
      {
        ...spec,
        id: 'deadline',
        pass: {
          en: `All ${time(needed)} of work is done by ${end}.`,
          zh: `全部 ${time(needed)}的任务在 ${end}前（含当天）完成。`,
        },
        fail: { en: 'The work does not fit', zh: '任务无法按期完成' },
      },
      inTime === needed ? [] : [short ?? counted[language]],
      short ? { en: `Do one of these. ${remedies.join(' ')}`, zh: `请任选一项：${remedies.join('')}` } : report,
      language,
    ),
  ];
}

/** Reopens the calendar, compares each event with the schedule's, and holds it to the same rules as a document. */
export function checkCalendar(bytes: Uint8Array, expected: Calendar, schedule: Schedule): Check[] {
  const pass = {
    en: `The calendar reopens with all ${expected.events.length} events.`,
    zh: `日历可以重新打开，${expected.events.length} 个日程齐全。`,
  };
  const fail = { en: 'The calendar differs from the plan', zh: '日历与计划不一致' };
  const decide = (found: string[]): Check =>
    decideFound(
      { id: 'calendar', dimension: 'structure', required: true, pass, fail },
      found,
      report,
      schedule.language,
    );
  let events: CalendarEvent[];
  try {
    events = readCalendar(bytes);
  } catch (error) {
    return [decide([messageOf(error)])];
  }
  const linesOf = (some: readonly CalendarEvent[]) =>
    new Set(some.map(({ start, end, summary }) => `${start} – ${end} ${summary}`));
  const [saved, wanted] = [linesOf(events), linesOf(expected.events)];
  const odd = [...saved, ...wanted].filter((line) => !saved.has(line) || !wanted.has(line));
  return [decide(odd), ...checkSaved(savedInCalendar(events, schedule), schedule)];
}
