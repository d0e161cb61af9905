import type { Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import type { Requirement } from '@/lib/core/requirement';
import { lettersOf, namesTopic } from '@/lib/core/text';
import type { Reading } from '@/lib/documents/reading';
import { decideFound } from '../check';
import { findDates } from '../figures/find-dates';
import { findFigures } from '../figures/find-figures';
import { isTotalRow, shown } from './table-totals';

type Order = Extract<Requirement, { kind: 'order' }>;

/** Things as they stand in the file, each with its place in the order. */
type Ranked = { text: string; rank: number }[];

const isTotal = (row: readonly string[]): boolean => isTotalRow(row) || /^(?:others?|其他)/i.test(row[0] ?? '');
const byTime = /^(?:time|date|时间|日期)$/i;

function timeOf(text: string): number {
  const { dates, rest } = findDates(text.normalize('NFKC'));
  const [, hour, minute = 0] =
    /(?<!\d)([0-2]?\d):([0-5]\d)(?! ?[ap]\.?m)/i.exec(/[上下]午|[ap]\.?m\b/i.test(rest) ? '' : rest) ?? [];
  const [date] = dates;
  // Without a year, January may follow December.
  const day = date ? (date.year ?? 0) * 400 + (date.month ?? 0) * 32 + (date.day ?? 0) : 0;
  return date || hour ? day * 1440 + Number(hour ?? 0) * 60 + Number(minute) : Number.NaN;
}

function rankCells(cells: readonly string[], { quote }: Order): Ranked[] {
  const collator = new Intl.Collator('en', { sensitivity: 'base', numeric: true });
  const sorted = cells.toSorted(collator.compare);
  // People are filed by either name, and Chinese by several readings.
  const isAlphabetical =
    /alphabet|\b[az] to [az]\b/i.test(quote) && !/name/i.test(quote) && !/\p{Script=Han}/u.test(cells.join(''));
  const ways = [
    (cell: string) => shown(cell.replace(/^\+|%$/g, '')),
    timeOf,
    (cell: string) => (isAlphabetical ? sorted.findIndex((other) => collator.compare(cell, other) === 0) : Number.NaN),
  ];
  const ranked = ways.map((rankOf) => cells.map((text) => ({ text, rank: rankOf(text) })));
  const whole = ranked.find((each) => each.length > 1 && each.every(({ rank }) => !Number.isNaN(rank)));
  const turnsYear = whole === ranked[1] && /Dec|12 ?月/.test(cells.join()) && !/\d{4}/.test(cells.join());
  return whole && !turnsYear ? [whole] : [];
}

function inTables(order: Order, { parts }: Reading): Ranked[] {
  const wanted = lettersOf(order.value);
  return parts.flatMap((part) => {
    const [headings = [], ...all] = part.type === 'table' && wanted ? part.rows : [];
    const rows = all.filter((row) => !isTotal(row));
    // A timetable's first column is its time, under whatever heading.
    if (byTime.test(wanted) && rows.every(([first = '']) => !Number.isNaN(timeOf(first)))) {
      const times = rows.map((row) =>
        row
          .slice(0, 2)
          .filter((cell) => !Number.isNaN(timeOf(cell)))
          .join(' '),
      );
      return rankCells(times, order);
    }
    const exact = headings.findIndex((heading) => lettersOf(heading) === wanted);
    const names = headings.map((heading) => lettersOf(heading.replace(/[(（].*/, '')));
    const holding = names.findIndex((name) => name.includes(wanted));
    // "2025 repairs" is the column headed 2025, when it can be no other.
    const held = names.flatMap((name, at) => (at > 0 && name.length > 1 && wanted.includes(name) ? at : []));
    const column = [exact, holding, held.length === 1 ? held[0] : -1].find((at = -1) => at >= 0) ?? -1;
    return rankCells(
      rows.flatMap((row) => row[column] || []),
      order,
    );
  });
}

/** A list in which each item gives the figure: after the word for it, or as its only one. */
function inLists({ value }: Order, { parts }: Reading): Ranked[] {
  const lists: string[][] = [[]];
  for (const part of parts) {
    if (part.type !== 'item') lists.push([]);
    else if (!part.isNested) lists.at(-1)?.push(part.text);
  }
  const word =
    value
      .toLowerCase()
      .split(' ')
      .at(-1)
      ?.replace(/^\p{Script=Han}+(?=\p{Script=Han}{2}$)/u, '') ?? '';
  const rankOf = (item: string): number => {
    const text = item.normalize('NFKC').toLowerCase();
    if (byTime.test(value)) return timeOf(text.slice(0, 24));
    const figures = findFigures(findDates(text).rest);
    const at = text.indexOf(word);
    const after = figures.find(({ index }) => at >= 0 && index >= at + word.length && index <= at + word.length + 5);
    return (after ?? (at >= 0 && figures.length === 1 ? figures[0] : undefined))?.value ?? Number.NaN;
  };
  return lists
    .map((items) => items.map((text) => ({ text, rank: rankOf(text) })))
    .filter((items) => items.length > 2 && items.every(({ rank }) => !Number.isNaN(rank)));
}

function inHeadings(sections: readonly string[], { parts }: Reading): Ranked[] {
  // Steps may be items that open with their names.
  const headings = parts.flatMap((part) =>
    part.type === 'heading'
      ? part
      : part.type === 'item'
        ? { text: part.text.split(/[.:。：]/)[0] ?? '', level: 9 }
        : [],
  );
  const found = sections.flatMap((topic, rank) => {
    const own = headings.filter(({ text }) => namesTopic(text, topic));
    const top = Math.min(...own.map(({ level }) => level));
    const likely = own.filter(({ level }) => level === top);
    const heading = likely.find(({ text }) => lettersOf(text).startsWith(lettersOf(topic))) ?? likely[0];
    return heading ? { text: heading.text, rank, at: headings.indexOf(heading) } : [];
  });
  return found.length === sections.length ? [found.sort((a, b) => a.at - b.at)] : [];
}

/** Where the first pair is out of order, or null. */
function breakIn(ranked: Ranked, descending: boolean): string | null {
  const at = ranked.findIndex(
    ({ rank }, index) => (rank - (ranked[index - 1]?.rank ?? rank)) * (descending ? 1 : -1) > 0,
  );
  return at < 0 ? null : `${ranked[at - 1]?.text} → ${ranked[at]?.text}`;
}

/** Code decides an order of sections, numbers, times or letters. Any other is left to the judge, and has no check here. */
export function checkOrder(order: Order, reading: Reading, language: Language): Check[] {
  const { value, descending, quote, sections } = order;
  const tables = sections ? inHeadings(sections, reading) : inTables(order, reading);
  const directions = descending === null ? [false, true] : [descending];
  const breaks = (tables.length > 0 || sections ? tables : inLists(order, reading)).flatMap((ranked) =>
    directions.map((direction) => breakIn(ranked, direction)),
  );
  if (breaks.length === 0) return [];
  const pass = { en: `The order fits “${quote}”.`, zh: `顺序符合“${quote}”。` };
  const fail = { en: `The order does not fit “${quote}”`, zh: `顺序不符合“${quote}”` };
  const fix = sections
    ? {
        en: `Put the sections in this order: ${sections.join(', ')}.`,
        zh: `请按此顺序排列各部分：${sections.join('、')}。`,
      }
    : { en: `Sort the rows by ${value}.`, zh: `请按${value}排序。` };
  const found = breaks.includes(null) ? [] : breaks.slice(0, 1).flatMap((each) => each ?? []);
  return [
    decideFound({ id: `order:${value}`, dimension: 'structure', required: true, pass, fail }, found, fix, language),
  ];
}
