import type { Language } from '@/lib/core/language';
import { dateOf, datesOf, dayNumber, dayText, monthText } from '../timeline-text';
import type { Timeline } from '../tree';

/** Its two edges, from the left of the plot. */
export interface Stretch {
  from: number;
  to: number;
}

/** What makes a timeline look the same in every format: a column of labels, one of dates, and the plot. */
export interface TimelineLayout {
  widths: { label: number; dates: number; plot: number };
  /** Each is named at its start. The first has a year, and so has each that opens another. */
  periods: (Stretch & { name: string; year: string })[];
  /** `dates` may be two lines. */
  bars: (Stretch & { label: string; dates: string })[];
}

interface Room {
  width: number;
  /** That of the labels. The axis is set at `axisShare` of it. */
  size: number;
  emsOf: (text: string) => number;
  /** Where columns can only be multiples of a width. */
  unit?: number;
}

export const axisShare = 0.88;

/** The first and the last day of all the bars. */
export function spanOf({ bars }: Timeline): [first: number, last: number] {
  return [Math.min(...bars.map(({ start }) => dayNumber(start))), Math.max(...bars.map(({ end }) => dayNumber(end)))];
}

/** The days on which periods start, and the day after the last: the finest steps whose names have room. */
function edgesOf([first, last]: [number, number], most: (isMonthly: boolean) => number) {
  const length = last + 1 - first;
  const days = [1, 2, 7, 14].find((step) => Math.ceil(length / step) <= most(false));
  if (days) {
    const edges = Array.from({ length: Math.ceil(length / days) + 1 }, (_, at) => first + at * days);
    return { edges, isMonthly: false };
  }
  const monthOf = (day: number) => dateOf(day).getUTCFullYear() * 12 + dateOf(day).getUTCMonth();
  const countAt = (step: number) => Math.floor(monthOf(last) / step) - Math.floor(monthOf(first) / step) + 1;
  let step = [1, 2, 3, 6].find((each) => countAt(each) <= most(true)) ?? 12;
  while (countAt(step) > most(true)) step += 12;
  const start = Math.floor(monthOf(first) / step) * step;
  const dayOf = (month: number) => dayNumber(new Date(Date.UTC(1970, month - 1970 * 12)).toISOString());
  return { edges: Array.from({ length: countAt(step) + 1 }, (_, at) => dayOf(start + at * step)), isMonthly: true };
}

export function layTimeline(timeline: Timeline, language: Language, room: Room): TimelineLayout {
  const { width, size, emsOf, unit = 1 } = room;
  const whole = (points: number) => Math.ceil(points / unit) * unit;
  const [first, last] = spanOf(timeline);
  const widest = (texts: string[]) => (Math.max(...texts.map(emsOf)) + 1) * size;
  // Within a year, the axis says enough.
  const dates = timeline.bars.map((bar) => datesOf(bar, language, last - first > 300));
  const joint = widest(dates.map((parts) => parts.join(' '))) > width * 0.28 ? '\n' : ' ';
  const dateTexts = dates.map((parts) => parts.join(joint));
  const label = whole(Math.min(width * 0.28, Math.max(4 * size, widest(timeline.bars.map((bar) => bar.label)))));
  const dateWidth = whole(Math.max(5 * size, widest(dateTexts.flatMap((text) => text.split('\n')))));
  const plot = width - label - dateWidth;

  const longest = { day: dayText(new Date('2000-12-28'), language), month: language === 'zh' ? '2000年' : '2000' };
  const { edges, isMonthly } = edgesOf([first, last], (isMonthly) =>
    Math.max(2, Math.floor(plot / ((emsOf(longest[isMonthly ? 'month' : 'day']) + 0.6) * size * axisShare))),
  );
  const [origin = first, end = last + 1] = [edges[0], edges.at(-1)];
  const xOf = (day: number) => ((day - origin) / (end - origin)) * plot;
  const periods = edges.slice(0, -1).map((day, at) => {
    const [date, before] = [dateOf(day), edges[at - 1]];
    const year = date.getUTCFullYear();
    const opensYear = before === undefined || dateOf(before).getUTCFullYear() !== year;
    return {
      from: xOf(day),
      to: xOf(edges[at + 1] ?? end),
      name: (isMonthly ? monthText : dayText)(date, language),
      year: opensYear ? { en: `${year}`, zh: `${year}年` }[language] : '',
    };
  });
  // One day in two years must still be seen.
  const thinnest = size * 0.3;
  const bars = timeline.bars.map((bar, at) => {
    const from = Math.min(xOf(dayNumber(bar.start)), plot - thinnest);
    const to = Math.max(xOf(dayNumber(bar.end) + 1), from + thinnest);
    return { label: bar.label, dates: dateTexts[at] ?? '', from, to };
  });
  return { widths: { label, dates: dateWidth, plot }, periods, bars };
}
