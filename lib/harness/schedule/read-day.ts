import { OctavoError } from '@/lib/core/errors';
import { readNumber } from '@/lib/core/number-words';
import { monthNumber } from '@/lib/tables/periods';
import { addDays, dayOf, partsOf, type Span, weekdayOf } from './days';

export type Groups = Partial<Record<string, string>>;

const monthName =
  '\\b(?<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\b';
const year = '(?<year>20\\d\\d)';
const ordinal = (name: string): string => `(?<${name}>[0-3]?\\d)(?:st|nd|rd|th)?\\b`;
const smallZh = '[0-3]?\\d|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九]';
const yearZh = `(?:(?:${year} ?|(?<whichYear>[今明]))年 ?)?`;
const yearEn = `(?:,? ${year}| (?:of )?(?<whichYear>this|next) year\\b)?`;
const noAmount = '(?![\\d:%]|\\.\\d|[ -]?(?:h\\b|hours?|hrs?|min|days?|weeks?|months?|[ap]m\\b|个|小时))';

export const through = ' ?(?:[-–—~至到]|\\.\\.|to|through|until|till) ?';
export const weekdayEn = '\\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)';
export const weekZh = '(?:周|星期|礼拜)';
/** 每周三天 counts days, and 每周一小时 hours. */
export const weekdayZh = '[一二三四五六日天](?![天次]|个?半?(?:小时|钟))';

export function weekdayNumber(name: string): number {
  const english = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'].indexOf(name.slice(0, 3).toLowerCase());
  return english >= 0 ? english : Math.min(6, '一二三四五六日天'.indexOf(name));
}

/** A date with no year is the next one, unless it has only just passed: "20 December", said on the 25th. */
function yearFor(groups: Groups, month: number, date: number, today: string, daysPast = 30): number {
  const now = partsOf(today).year;
  if (groups.year) return Number(groups.year);
  if (groups.whichYear) return now + stepsOf(groups.whichYear);
  return [now - 1, now].find((each) => dayOf(each, month, date) >= addDays(today, -daysPast)) ?? now + 1;
}

function monthOf({ name, month = '' }: Groups): number {
  return name ? monthNumber(name) : readNumber(month);
}

function dated(groups: Groups, today: string, text: string): Span {
  const [first, second] = [monthOf(groups), readNumber(groups.date ?? '')];
  // 15/3 can only be the day first.
  const [month, date] = groups.slash && first > 12 ? [second, first] : [first, second];
  const inYear = yearFor(groups, month, date, today);
  const from = dayOf(inYear, month, date);
  if (partsOf(from).month !== month) throw new OctavoError('invalid_input', `“${text}” is not a day of the calendar.`);
  const last = groups.last ? readNumber(groups.last) : date;
  return { from, to: dayOf(inYear, month + Number(last < date), last) };
}

const only = (day: string): Span => ({ from: day, to: day });
const stepsOf = (word = ''): number => (/next/i.test(word) ? 1 : (word.match(/[下明]/g)?.length ?? 0));

/** Day 0 of the next month is the last of this one. */
function dayIn(inYear: number, month: number, part = ''): string {
  if (/start|beginning|early|初|上旬/i.test(part)) return dayOf(inYear, month, 1);
  return /mid|中/i.test(part) ? dayOf(inYear, month, 15) : dayOf(inYear, month + 1, 0);
}

function inMonth(groups: Groups, today: string): Span {
  const month = monthOf(groups);
  const inYear = yearFor(groups, month, 28, today, 4);
  if (groups.part) return only(dayIn(inYear, month, groups.part));
  return { from: dayOf(inYear, month, 1), to: dayIn(inYear, month) };
}

/** "The 20th" is the next one, and 下个月15号 that of next month. */
function dayOfMonth({ which, date = '' }: Groups, today: string, text: string): Span {
  const now = partsOf(today);
  const steps = which ? stepsOf(which) : Number(readNumber(date) < now.date);
  const { year, month } = partsOf(dayOf(now.year, now.month + steps, 1));
  return dated({ year: String(year), month: String(month), date }, today, text);
}

function inPeriod({ unit = '', which, part }: Groups, today: string): Span {
  const { year, month } = partsOf(today);
  const steps = stepsOf(which);
  const monday = addDays(today, 7 * steps - weekdayOf(today));
  const quarter = 3 * (Math.ceil(month / 3) + steps);
  const whole = /week|周/i.test(unit)
    ? { from: monday, to: addDays(monday, 6) }
    : /month|月/i.test(unit)
      ? { from: dayOf(year, month + steps, 1), to: dayIn(year, month + steps) }
      : /quarter|季/i.test(unit)
        ? { from: dayOf(year, quarter - 2, 1), to: dayIn(year, quarter) }
        : { from: dayOf(year + steps, 1, 1), to: dayOf(year + steps, 12, 31) };
  return part ? only(part === '初' ? whole.from : whole.to) : whole;
}

/** The next such day after today. With "this" or "next", the one in that week, which runs from Monday. */
export function comingDay(weekday: number, today: string, which?: string): string {
  const inWeek = addDays(today, weekday - weekdayOf(today) + 7 * stepsOf(which));
  return inWeek > today || (which && inWeek === today) ? inWeek : addDays(inWeek, 7);
}

function inWeek({ which, weekday = '' }: Groups, today: string): Span {
  return only(comingDay(weekdayNumber(weekday), today, which));
}

function nearToday(_: Groups, today: string, text: string): Span {
  const ahead = /大后/.test(text) ? 3 : /after|后/i.test(text) ? 2 : /tomorrow|明/i.test(text) ? 1 : 0;
  return only(addDays(today, ahead));
}

/** The ways to name a day or a stretch of days, longest first. */
export const dayForms: [pattern: string, read: (groups: Groups, today: string, text: string) => Span][] = [
  [`${year}[-/.](?<month>[01]?\\d)[-/.](?<date>[0-3]?\\d)(?!\\d)`, dated],
  [
    `${yearZh}(?<month>${smallZh}) ?月 ?(?<date>${smallZh}) ?(?:[日号]?${through}(?<last>${smallZh}) ?)?(?:[日号]|(?=[前考截开]))`,
    dated,
  ],
  [`${ordinal('date')}(?:${through}${ordinal('last')})? (?:of )?${monthName}${yearEn}`, dated],
  [
    `${monthName}\\.? (?:the )?${ordinal('date')}(?:${through}${ordinal('last')}(?! ${monthName.replace('<name>', ':')}))?${noAmount}${yearEn}`,
    dated,
  ],
  [`(?<month>[0-3]?\\d)(?<slash>/)(?<date>[0-3]?\\d)/${year}`, dated],
  [
    `(?<=\\b(?:by|on|due|deadline:?|from|until|starting) )(?<month>[0-3]?\\d)(?<slash>/)(?<date>[0-3]?\\d)${noAmount}`,
    dated,
  ],
  [`(?<which>[本这]|下{1,2})个?月 ?(?<date>${smallZh}) ?[日号]`, dayOfMonth],
  [`(?<![\\d第])(?<date>${smallZh}) ?号(?=[之以]?前|考|截|开始|交|上线)`, dayOfMonth],
  [
    '(?<=\\b(?:on|by|before|until|from|due|starting) )the (?<date>[0-3]?\\d)(?:st|nd|rd|th)(?: of (?<which>this|next) month)?(?=$|[,.;!?]| (?:and|at|with|to)\\b)',
    dayOfMonth,
  ],
  [`${yearZh}(?<month>1[0-2]|0?[1-9]|十[一二]?|[一二三四五六七八九]) ?月份?(?<part>[底末初]|[上中下]旬|中)?`, inMonth],
  [`\\b(?<part>end|start|beginning|middle|mid|early|late)(?: of |[ -])${monthName}${yearEn}`, inMonth],
  [`(?<=\\b(?:by|in|until|till|before|from|for|to|starting) )${monthName}${yearEn}`, inMonth],
  [`\\b(?<which>this|next)(?: coming)? (?<weekday>${weekdayEn})\\b`, inWeek],
  [`(?<which>[本这]|(?<!一)下{1,2})个?${weekZh}(?<weekday>${weekdayZh})`, inWeek],
  ['\\b(?<part>end) of (?:the |this |(?<which>next) )?(?<unit>week|month|quarter|year)\\b', inPeriod],
  ['\\b(?<unit>month|year)[ -](?<part>end)\\b', inPeriod],
  ['(?<which>[本这下今明])?个?(?<unit>月|年|季度)年?(?<part>[底末]|(?<=[下明]个?.)初)', inPeriod],
  ['\\b(?<which>this|next) (?<unit>week|month|quarter)\\b', inPeriod],
  ['(?<which>[本这]|(?<!一)下{1,2})个?(?<unit>周(?!末)|月|季度)', inPeriod],
  ['\\b(?:(?:the )?day after tomorrow|tomorrow|today|tonight)\\b|大?后天|明[天日]|今[天日晚]', nearToday],
];
