import { chineseNumber, englishNumber, readNumber } from '@/lib/core/number-words';
import { everyWeekday, type Span } from './days';
import { dayForms, type Groups, through, weekdayEn, weekdayNumber, weekdayZh, weekZh } from './read-day';

export interface Length {
  count: number;
  unit: 'day' | 'week' | 'month';
}

type Meaning =
  | { kind: 'days'; span: Span }
  | { kind: 'weekdays'; weekdays: number[] }
  | { kind: 'frequency'; daysAWeek: number }
  /** Minutes after midnight. */
  | { kind: 'clock'; from: number; to: number | null }
  | { kind: 'duration'; minutes: number }
  | { kind: 'length'; length: Length };

/** Words about time, with the text on either side as far as the next such words or the end of the clause. */
export type Mention = Meaning & { text: string; before: string; after: string; clause: number };

interface Found {
  meaning: Meaning;
  from: number;
  to: number;
}

/** Stands in for what has been read, so that nothing is read twice. */
const blank = '·';
const number = `\\d+(?:\\.\\d+)?|${englishNumber}|${chineseNumber}`;
// Of "2-3 hours" only the 2 can be counted on.
const amount = `(?<![第\\d])(?<count>${number}|\\ban?\\b|\\b(?:a )?couple of)(?:${through}(?:${number}))?`;
const andAHalf = '(?: and a half)';

function countOf({ count, half, halfAfter }: Groups): number {
  const whole = !count ? 0 : /couple/i.test(count) ? 2 : /^an?$/i.test(count) ? 1 : readNumber(count);
  return whole + (half || halfAfter ? 0.5 : 0);
}

function duration(groups: Groups): Meaning {
  const minutes = groups.minutes ? countOf(groups) : countOf(groups) * 60 + Number(groups.more ?? 0);
  return { kind: 'duration', minutes: Math.round(minutes) };
}

function length(groups: Groups): Meaning {
  const { unit = '' } = groups;
  const times = /year|年/i.test(unit) ? 12 : /fortnight/i.test(unit) ? 2 : 1;
  const kind = /day|[天日]/i.test(unit) ? 'day' : /month|year|[月年]/i.test(unit) ? 'month' : 'week';
  return { kind: 'length', length: { count: countOf(groups) * times, unit: kind } };
}

function weekdays(_: Groups, text: string): Meaning {
  if (/weekend|周末|双休/i.test(text)) return { kind: 'weekdays', weekdays: [5, 6] };
  if (/week(?:day|night)|work|工作日|平[时日]/i.test(text)) return { kind: 'weekdays', weekdays: [0, 1, 2, 3, 4] };
  const named = (text.match(new RegExp(`${weekdayEn}|[一二三四五六日天]`, 'gi')) ?? []).map(weekdayNumber);
  const [first = 0, last = 0] = named;
  if (named.length !== 2 || !new RegExp(through, 'i').test(text)) return { kind: 'weekdays', weekdays: named };
  return { kind: 'weekdays', weekdays: everyWeekday.filter((day) => (day - first + 7) % 7 <= (last - first + 7) % 7) };
}

function clock({ hour = '', minute, half, end, endMinute, endHalf }: Groups, text: string): Meaning {
  const read = (hours: string, minutes?: string): number =>
    readNumber(hours) * 60 + (minutes === '半' ? 30 : Number(minutes ?? 0));
  const [said = '', saidOfEnd = said] = text.match(/[ap]\.?m|[上中下]午|[早晚]|凌晨/gi) ?? [];
  const inDay = (time: number, word: string): number =>
    word === '' || time >= 780 || (word === '中午' && time >= 660)
      ? time
      : (time % 720) + (/p|[中下]午|晚/i.test(word) ? 720 : 0);
  const from = inDay(read(hour, half ?? minute), said) % 1440;
  if (!end) return { kind: 'clock', from, to: null };
  const to = inDay(read(end, endHalf ?? endMinute), saidOfEnd);
  // In "11-1pm" the afternoon is said of the end alone.
  if (to <= from && /^[\d:]+ ?[-–t].*pm$/i.test(text)) return { kind: 'clock', from: from - 720, to };
  return { kind: 'clock', from, to: to > from ? to : to + (to + 720 > from ? 720 : 1440) };
}

const hourZh = '[0-2]?\\d|十[一二]?|[一二两三四五六七八九]';
const partOfDay = '(?:[上中下]午|[早晚][上间晨]?|凌晨) ?';
const meridiem = ' ?[ap]\\.?m\\b';
const dayList = `${weekdayEn}s?\\b(?:(?:${through}|,? (?:and|or|&) |, ?|/)${weekdayEn}s?\\b)*`;

const forms: [pattern: string, read: (groups: Groups, text: string) => Meaning][] = [
  [
    `(?<count>${number}) (?:days|times|evenings|nights|sessions) (?:a|per|each|every) week|(?:每|一)个?${weekZh}[^，。,\\d一二两三四五六七]{0,3}(?<times>[1-7一二两三四五六七]) ?[天次]`,
    ({ count, times }) => ({ kind: 'frequency', daysAWeek: readNumber(count ?? times ?? '') }),
  ],
  [
    `(?:${partOfDay}(?<hour>${hourZh}) ?(?:[点:](?:(?<half>半)|(?<minute>[0-5]\\d)分?)?|(?=[-到至])))(?:${through}(?:${partOfDay})?(?<end>${hourZh}) ?[点:](?:(?<endHalf>半)|(?<endMinute>[0-5]\\d)分?)?)?`,
    clock,
  ],
  [
    `(?<hour>[0-2]?\\d)(?::(?<minute>[0-5]\\d))?(?:${meridiem}|点)?${through}(?<end>[0-2]?\\d)(?=:\\d\\d|${meridiem}|点)(?::(?<endMinute>[0-5]\\d))?(?:${meridiem}|点)?`,
    clock,
  ],
  [`(?<hour>[0-2]?\\d)(?=:\\d\\d|${meridiem}|点开始)(?::(?<minute>[0-5]\\d))?(?:${meridiem}|点)?`, clock],
  ['(?<half>\\bhalf an? hour\\b|(?<![个\\d])半个?(?:小时|钟头))', duration],
  [
    `${amount}(?<half>${andAHalf}|个半)?[ -]?个?(?:hours?\\b|hrs?\\b|h(?![a-z])|小时|钟头)(?:(?<halfAfter>${andAHalf}|半)| ?(?:and )?(?<more>[0-5]?\\d) ?(?:min(?:ute)?s?\\b|分钟?))?`,
    duration,
  ],
  [`${amount}[ -]?(?<minutes>min(?:ute)?s?\\b|分钟)`, duration],
  [`(?<=\\b(?:and|but) |, ?)(?<count>${number})(?= (?:on|at) (?:the )?(?:week|${weekdayEn}))`, duration],
  [
    `\\b(?:week(?:end|day|night)|work(?:ing )?day)s?\\b(?<!\\d \\w+ ?\\w*)|周末|双休日?|(?<![\\d个算])工作日|平[时日]|${dayList}`,
    weekdays,
  ],
  [
    `(?<![\\d一两二三四五六七八九十])${weekZh}${weekdayZh}(?:(?:${through}|[、和与及]|)${weekZh}${weekdayZh}|、?${weekdayZh}(?!十))*`,
    weekdays,
  ],
  ['\\b(?<half>half) an? (?<unit>year|month)\\b', length],
  ['(?<![个上下一两\\d])(?<half>半)个?(?<unit>[年月])', length],
  [
    `(?!(?<!\\b(?:in|for|over|within|have|of|about|only|just|is) |^)an? )${amount}(?<half>${andAHalf}|个半)?[ -]?(?<unit>(?:day|week|fortnight|month|year)s?\\b|个?(?:天|周|星期|礼拜)|(?<=半)月|个多?月|(?<!\\d{4} ?)年(?![级度]))(?<halfAfter>${andAHalf}|半(?!个?小时))?`,
    length,
  ],
];

const clauseEnd = /[,;!?。\n()]|\.(?!\d)/g;

const bareItem = /[,、] ?(?:and )?[^\d,、·.;:。()\n]{2,40}?(\d+(?:\.\d+)?)(?=[,、;。\n]|\.(?!\d)|$)/gy;

/** In "algebra 6 hours, geometry 12, calculus 8" the unit is said once. A single such number may be anything. */
function bareHours(rest: string, start: number): Found[] {
  const items = [...rest.slice(start).matchAll(bareItem)];
  return (items.length > 1 ? items : []).map(({ 0: item, 1: count = '', index }) => {
    const to = start + index + item.length;
    return { meaning: duration({ count }), from: to - count.length, to };
  });
}

/** Every mention of time in a request, in order. */
export function findMentions(wording: string, today: string): Mention[] {
  let rest = wording.normalize('NFKC').replaceAll(blank, ' ');
  const source = rest;
  const found: Found[] = [];
  const take = (pattern: string, read: (groups: Groups, text: string) => Meaning): void => {
    const notInNumber = '(?!(?<=\\d\\.?)\\d)';
    for (const { 0: text, index, groups = {} } of rest.matchAll(new RegExp(`${notInNumber}(?:${pattern})`, 'gi'))) {
      found.push({ meaning: read(groups, text), from: index, to: index + text.length });
      rest = rest.slice(0, index) + blank.repeat(text.length) + rest.slice(index + text.length);
    }
  };
  for (const [pattern, read] of dayForms)
    take(pattern, (groups, text) => ({ kind: 'days', span: read(groups, today, text) }));
  for (const [pattern, read] of forms) take(pattern, read);
  const hours = found.filter(
    ({ meaning, from, to }) => meaning.kind === 'duration' && !/min|分/i.test(source.slice(from, to)),
  );
  found.push(...hours.flatMap(({ to }) => bareHours(rest, to)));

  const joined: Found[] = [];
  for (const next of found.sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    const gap = rest.slice(last?.to, next.from);
    if (last?.meaning.kind === 'days' && next.meaning.kind === 'days' && new RegExp(`^${through}$`, 'i').test(gap)) {
      last.meaning.span = { from: last.meaning.span.from, to: next.meaning.span.to };
      last.to = next.to;
    } else if (
      last?.meaning.kind === 'weekdays' &&
      next.meaning.kind === 'days' &&
      /^,? (?:the )?$/.test(gap) &&
      /day$|^\w{3}$/i.test(source.slice(last.from, last.to))
    ) {
      // The Friday of "Friday 15 March" adds nothing.
      Object.assign(last, { meaning: next.meaning, to: next.to });
    } else if (
      last?.meaning.kind === 'days' &&
      next.meaning.kind === 'weekdays' &&
      /^ ?\($/.test(gap) &&
      rest[next.to] === ')'
    ) {
      // Nor does that of 3月15日（周五）.
      last.to = next.to + 1;
    } else joined.push(next);
  }
  return joined.map(({ meaning, from, to }, at) => ({
    ...meaning,
    text: source.slice(from, to),
    before:
      rest
        .slice(joined[at - 1]?.to ?? 0, from)
        .split(clauseEnd)
        .at(-1) ?? '',
    after: rest.slice(to, joined[at + 1]?.from).split(clauseEnd)[0] ?? '',
    clause: rest.slice(0, from).split(clauseEnd).length,
  }));
}
