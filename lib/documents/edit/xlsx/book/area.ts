import { formatCell, lastColumn, lastRow, parseRange, type Range } from '@/lib/tables/formula/address';

export type Axis = 'row' | 'column';
export type Span = readonly [from: number, to: number];

export const limits = { row: lastRow, column: lastColumn };

export const addressOf = (row: number, column: number) => formatCell({ row, column });
export const cellArea = (row: number, column: number): Range => ({
  top: row,
  left: column,
  bottom: row,
  right: column,
});
export const across = (axis: Axis): Axis => (axis === 'row' ? 'column' : 'row');
export const spanOf = (area: Range, axis: Axis): Span =>
  axis === 'row' ? [area.top, area.bottom] : [area.left, area.right];
export const within = ([from, to]: Span, number: number) => from <= number && number <= to;
export const numbersIn = ([from, to]: Span) => Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);
export const parseAreas = (list: string) => list.split(/\s+/).flatMap((text) => parseRange(text) ?? []);

export function withSpan<T extends Range>(area: T, axis: Axis, [from, to]: Span): T {
  return axis === 'row' ? { ...area, top: from, bottom: to } : { ...area, left: from, right: to };
}

export function holds(area: Range, row: number, column: number): boolean {
  return area.top <= row && row <= area.bottom && area.left <= column && column <= area.right;
}

export function overlaps(a: Range, b: Range): boolean {
  return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

/** Sorted numbers as runs without gaps. */
export function runsOf(numbers: readonly number[]): Span[] {
  return joinSpans(numbers.map((number) => [number, number]));
}

export function joinSpans(spans: readonly Span[]): Span[] {
  const joined: [number, number][] = [];
  for (const [from, to] of spans) {
    const last = joined.at(-1);
    if (last?.[1] === from - 1) last[1] = to;
    else joined.push([from, to]);
  }
  return joined;
}

/** How many of the sorted numbers are less than this one. */
export function countBelow(sorted: readonly number[], number: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? number) < number) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const countWithin = (sorted: readonly number[], [from, to]: Span) =>
  countBelow(sorted, to + 1) - countBelow(sorted, from);
