import { OctavoError } from '@/lib/core/errors';
import type { OutputFormat } from '@/lib/core/formats';
import type { Language } from '@/lib/core/language';
import { type ScheduleOptions, scheduleOptionsSchema } from '@/lib/core/schedule-options';
import type { TaskRequest } from '@/lib/core/task';
import { affirmed } from '../request/main-object';
import { asksSchedule, isStudy } from './asks-schedule';
import { everyWeekday, localDay } from './days';
import { findMentions, type Mention } from './find-mentions';
import { comingDay } from './read-day';
import { examWords, readTerms, type Said } from './read-terms';
import { settleTerms } from './terms';

export interface ScheduleInput {
  /** When the task was made, as an ISO time, and the day that was. A resumed task keeps its dates. */
  stamp: string;
  today: string;
  fields: ScheduleOptions;
}

/** Null unless the task is a plan. `mayBe` is false where the files or an earlier task call for other work. */
export function readScheduleInput(
  { request, createdAt }: { request: TaskRequest; createdAt: Date },
  wording: string,
  mayBe: boolean,
): ScheduleInput | null {
  const input = {
    stamp: createdAt.toISOString(),
    today: localDay(createdAt),
    fields: scheduleOptionsSchema.parse(request),
  };
  const hasFields = Object.values(input.fields).some((value) => value !== undefined && value !== 'none');
  if (request.intent) return request.intent === 'schedule' ? input : null;
  return hasFields || (mayBe && asksSchedule(wording, input.today)) ? input : null;
}

function mentionsOf(field: string, text: string, today: string): [Mention, ...Mention[]] {
  const [first, ...others] = findMentions(text, today);
  if (first && [first, ...others].every(({ kind }) => kind === 'days' || kind === 'weekdays'))
    return [first, ...others];
  throw new OctavoError(
    'invalid_input',
    `${field}: “${text}” names no day. Give a date, as in ${today}, or a weekday.`,
  );
}

function dayIn(field: 'start' | 'deadline', text: string, today: string): string {
  const [mention] = mentionsOf(field, text, today);
  if (mention.kind === 'days') return field === 'start' ? mention.span.from : mention.span.to;
  return comingDay((mention.kind === 'weekdays' && mention.weekdays[0]) || 0, today);
}

/** The calendar by the fields, else by the request's words. */
function termsSaid({ today, fields }: ScheduleInput, wording: string): Said {
  const said = readTerms(wording, today);
  const { start, deadline, hours_per_day, rest_days } = fields;
  const rest = rest_days?.flatMap((text) => (text === 'none' ? [] : mentionsOf('rest_days', text, today)));
  return {
    ...said,
    ...(start && { start: dayIn('start', start, today) }),
    ...(deadline && { deadline: dayIn('deadline', deadline, today), endsBefore: examWords.test(wording) }),
    ...(hours_per_day && { daily: Math.floor(hours_per_day * 60 + 1e-9), byWeekday: undefined }),
    ...(rest && {
      restWeekdays: everyWeekday.filter((day) =>
        rest.some((each) => each.kind === 'weekdays' && each.weekdays.includes(day)),
      ),
      restDays: rest.flatMap((each) => (each.kind === 'days' ? each.span : [])),
    }),
  };
}

/** The calendar that the plan keeps to. Throws if it leaves no time to work. */
export function termsOf(input: ScheduleInput, wording: string, language: Language) {
  const setting = { today: input.today, isStudy: isStudy(wording), language };
  const said = termsSaid(input, wording);
  return { setting, said, terms: settleTerms(said, setting) };
}

const namesCalendar = /\b(?:i?calendar|ics|ical|outlook)\b|日历/i;
const asCalendar =
  /\bas (?:an? )?(?:i?calendar|\.?ics)\b|\b(?:only|just) (?:the|an?) (?:calendar|\.?ics)\b|(?:[成为]|只要|输出|导出|生成) ?(?:日历|\.?ics)/i;

/** `formats` are those that were named. Markdown and plain text are read in place, so no calendar comes unasked. */
export function calendarFor(
  { fields }: ScheduleInput,
  wording: string,
  formats: readonly OutputFormat[],
): 'beside' | 'only' | 'none' {
  if (fields.calendar) return fields.calendar;
  const said = affirmed(wording);
  if (namesCalendar.test(wording) && !namesCalendar.test(said)) return 'none';
  if (formats.length === 0)
    return asCalendar.test(said) && !/\b(?:also|too)\b|同时|另外/i.test(said) ? 'only' : 'beside';
  return namesCalendar.test(said) || formats.some((format) => format !== 'md' && format !== 'txt') ? 'beside' : 'none';
}
