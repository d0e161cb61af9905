import type { OutputFormat } from '@/lib/core/formats';
import type { Language } from '@/lib/core/language';
import { sum } from '@/lib/core/sum';
import type { Table } from '@/lib/documents/tree';
import { periodStart } from '@/lib/tables/periods';
import { daysIn, type Span } from './days';
import { dayLabel, hoursOf, shortDay, spanLabel, timeLabel } from './labels';
import type { Placed, Schedule } from './schedule';
import { minutesIn } from './terms';
import { words } from './words';

type Column = Table['columns'][number];
type Grain = 'day' | 'week' | 'month';

const box = '☐';
const left = (title: string): Column => ({ title, align: 'left' });
const centred = (title: string): Column => ({ title, align: 'center' });

/** Twenty minutes is no tidy number of hours. */
function amounts({ sessions, tasks, language }: Schedule): { column: Column; show(minutes: number): string } {
  const inHours = [...sessions, ...tasks].every(({ minutes }) => minutes % 15 === 0);
  return {
    column: { title: words[language][inHours ? 'hours' : 'minutes'], align: 'right' },
    show: inHours ? hoursOf : String,
  };
}

/** Work that is begun but cannot be finished has no end. */
function datesOf({ span, isWhole }: Omit<Placed, 'minutes'>, language: Language, label: typeof dayLabel): string {
  const { noRoom } = words[language];
  if (!span) return noRoom;
  return isWhole ? spanLabel(span, language, label) : `${label(span.from, language)} – ${noRoom}`;
}

export function phaseTable(schedule: Schedule): Table {
  const { phases, language } = schedule;
  const said = words[language];
  const { column, show } = amounts(schedule);
  return {
    type: 'table',
    columns: [left(said.phase), left(said.dates), left(said.milestone), column],
    rows: phases.map(({ name, span, isWhole, milestone, minutes }) => [
      name,
      datesOf({ span, isWhole }, language, shortDay),
      milestone,
      show(minutes),
    ]),
    total: [said.total, '', '', show(sum(phases.map(({ minutes }) => minutes)))],
  };
}

/** A workbook can hold every day, a page a month of them, and a deck a few rows. */
export function grainOf({ terms }: Schedule, format: OutputFormat): Grain {
  const days = daysIn(terms).length;
  if (format === 'pptx') return days <= 14 ? 'day' : days <= 98 ? 'week' : 'month';
  return days <= 31 || format === 'xlsx' ? 'day' : days <= 371 ? 'week' : 'month';
}

function periodsOf(span: Span, grain: Grain): Span[] {
  const periods = new Map<string, Span>();
  for (const [at, day] of daysIn(span).entries()) {
    // Weeks count from the first day, so that eight weeks are eight rows.
    const key = grain === 'week' ? String(Math.floor(at / 7)) : periodStart(day, grain);
    periods.set(key, { from: periods.get(key)?.from ?? day, to: day });
  }
  return [...periods.values()];
}

export function periodTable(schedule: Schedule, format: OutputFormat): Table {
  const { terms, sessions, tasks, language, isExam } = schedule;
  const said = words[language];
  const grain = grainOf(schedule, format);
  const { column, show } = amounts(schedule);
  const isOneLine = format === 'md' || format === 'txt' || format === 'pptx';

  const rows = periodsOf(terms, grain).map((period, at) => {
    const own = sessions.filter(({ day }) => period.from <= day && day <= period.to);
    const places = [...new Set(own.map(({ task }) => task))];
    const isNamed = format === 'pptx' && grain !== 'day';
    const lines = places.map((place) => {
      const time = timeLabel(sum(own.map(({ task, minutes }) => (task === place ? minutes : 0))), language);
      const { title = '', phase = '' } = tasks[place] ?? {};
      if (isNamed) return grain === 'month' ? phase : title;
      return places.length === 1 ? title : { en: `${title} (${time})`, zh: `${title}（${time}）` }[language];
    });
    const work = [...new Set(lines)].join(isOneLine ? { en: '; ', zh: '；' }[language] : '\n');
    return [
      ...(grain === 'week' ? [String(at + 1)] : []),
      spanLabel(period, language, dayLabel),
      work || (minutesIn(period, terms) > 0 ? said.spare : said.rest),
      work ? show(sum(own.map(({ minutes }) => minutes))) : '',
      ...(format === 'pptx' ? [] : [work && box]),
    ];
  });
  const dated =
    grain === 'day' ? [left(said.date)] : [...(grain === 'week' ? [centred(said.weekNumber)] : []), left(said.dates)];
  const columns = [...dated, left(said.work), column, ...(format === 'pptx' ? [] : [centred(said.done)])];
  if (!terms.deadline || terms.deadline <= terms.to) return { type: 'table', columns, rows };
  const closing = [
    ...(grain === 'week' ? [''] : []),
    dayLabel(terms.deadline, language),
    isExam ? said.exam : said.deadline,
  ];
  return { type: 'table', columns, rows, total: columns.map((_, at) => closing[at] ?? '') };
}

export function checklistTable(schedule: Schedule, format: OutputFormat): Table {
  const { tasks, language } = schedule;
  const said = words[language];
  const { column, show } = amounts(schedule);
  const ticks = <T>(cell: T): T[] => (format === 'pptx' ? [] : [cell]);
  return {
    type: 'table',
    columns: [
      centred(said.number),
      left(said.task),
      centred(said.needs),
      left(said.dates),
      column,
      ...ticks(centred(said.done)),
    ],
    rows: tasks.map(({ title, needs, span, minutes, isWhole }, at) => [
      String(at + 1),
      title,
      needs.map((need) => need + 1).join({ en: ', ', zh: '、' }[language]),
      datesOf({ span, isWhole }, language, dayLabel),
      show(minutes),
      ...ticks(box),
    ]),
  };
}
