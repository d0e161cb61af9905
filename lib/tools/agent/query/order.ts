import { fold } from '@/lib/core/text';
import { pinyinOrder } from '@/lib/documents/edit/xlsx/records/order-rows';
import type { Value } from '@/lib/tables/formula/value';
import { periodPosition } from '@/lib/tables/periods';
import { remember } from '@/lib/tables/read/remember';
import { type Series, textAt } from './series';

export type Compare = (a: number, b: number) => number;

/** Dates, or labels such as 3月 and 2025. */
export function isTime({ shape, values }: Series): boolean {
  const isPeriod = (value: Value) => value === null || periodPosition(String(value)) !== null;
  return (
    shape.type === 'date' ||
    (shape.type === 'text' ? values.every(isPeriod) : shape.kind === 'label' && values.every(isPeriod))
  );
}

/** What makes two values one group: "East", "east" and "East " are alike, and so are 1,200 and 1200. */
export function keysOf(series: Series): string[] {
  const folded = remember(fold);
  return series.values.map((value, at) => (typeof value === 'number' ? String(value) : folded(textAt(series, at))));
}

const byCalendar = (labels: readonly string[]): string[] =>
  labels.toSorted((a, b) => (periodPosition(a) ?? 0) - (periodPosition(b) ?? 0));

/** Orders rows by their places. Numbers come before texts, and blanks last, in either direction. */
export function comparer(series: Series, isDescending = false, orderPeriods = byCalendar): Compare {
  const texts = [...new Set(series.values.filter((value) => typeof value === 'string'))].filter(Boolean);
  const collate = pinyinOrder();
  const sorted = series.shape.type === 'text' && isTime(series) ? orderPeriods(texts) : texts.sort(collate);
  const ranks = new Map<Value, number>();
  for (const [at, text] of sorted.entries()) {
    const before = sorted[at - 1];
    ranks.set(text, before !== undefined && collate(before, text) === 0 ? (ranks.get(before) ?? at) : at);
  }
  const tiers = series.values.map((value) =>
    typeof value === 'number' || typeof value === 'boolean' ? 0 : ranks.has(value) ? 1 : 2,
  );
  const keys = series.values.map((value, at) => (tiers[at] === 0 ? Number(value) : (ranks.get(value) ?? 0)));
  const sign = isDescending ? -1 : 1;
  return (a, b) => (tiers[a] ?? 0) - (tiers[b] ?? 0) || sign * ((keys[a] ?? 0) - (keys[b] ?? 0));
}

export function inTurn(comparers: readonly Compare[]): Compare {
  return (a, b) => {
    for (const compare of comparers) {
      const order = compare(a, b);
      if (order !== 0) return order;
    }
    return 0;
  };
}

/** The places of the rows that are alike in all of these columns, in the order in which each group first appears. */
export function groupsOf(columns: readonly Series[], size: number): number[][] {
  const keys = columns.map(keysOf);
  const groups = new Map<string, number[]>();
  for (let at = 0; at < size; at++) {
    const key = keys.map((each) => each[at]).join('\n');
    const group = groups.get(key);
    if (group) group.push(at);
    else groups.set(key, [at]);
  }
  return [...groups.values()];
}
