import type { Range } from '@/lib/tables/formula/address';
import {
  type Axis,
  across,
  countBelow,
  countWithin,
  joinSpans,
  limits,
  numbersIn,
  runsOf,
  type Span,
  spanOf,
  withSpan,
} from '../book/area';

/** How the rows or the columns of one sheet change places. */
export type Move = { axis: Axis } & (
  | {
      kind: 'insert';
      /** The number of the first new one. */
      at: number;
      count: number;
      /** The records or columns that the new ones join. What covers them grows, even at its edge. */
      block: Span;
    }
  | { kind: 'delete'; numbers: readonly number[] }
  | {
      kind: 'reorder';
      /** Only those that change places. */
      places: ReadonlyMap<number, number>;
      moved: readonly number[];
      /** How far across the sheet it reaches. Titles and notes beside the table stay where they are. */
      reach: Span;
    }
);

export function reorder(axis: Axis, pairs: readonly (readonly [from: number, to: number])[], reach: Span): Move {
  const places = new Map(pairs.filter(([from, to]) => from !== to));
  return { axis, kind: 'reorder', places, moved: [...places.keys()].sort((a, b) => a - b), reach };
}

/** Where a row or column goes. Undefined when it is deleted. */
export function movePoint(move: Move, number: number): number | undefined {
  switch (move.kind) {
    case 'insert':
      return number < move.at ? number : number + move.count;
    case 'delete': {
      const before = countBelow(move.numbers, number);
      return move.numbers[before] === number ? undefined : number - before;
    }
    case 'reorder':
      return move.places.get(number) ?? number;
  }
}

/** Where what is pinned to a position goes, such as a frozen pane or a page break. */
export function movePosition(move: Move, number: number): number {
  if (move.kind === 'delete') return number - countBelow(move.numbers, number);
  return move.kind === 'insert' && number >= move.at ? Math.min(number + move.count, limits[move.axis]) : number;
}

export function reaches(move: Move, area: Range): boolean {
  if (move.kind !== 'reorder') return true;
  const [from, to] = spanOf(area, across(move.axis));
  return from <= move.reach[1] && to >= move.reach[0];
}

/** Whether the move changes the order of what the area holds. */
export function shuffles(move: Move, area: Range): boolean {
  const [from, to] = spanOf(area, move.axis);
  if (move.kind !== 'reorder' || from === to || !reaches(move, area)) return false;
  return countWithin(move.moved, [from, to]) > 0;
}

function moveSpan(move: Move, [from, to]: Span, grows: boolean): Span[] {
  const last = limits[move.axis];
  if (from === 1 && to === last) return [[from, to]];
  switch (move.kind) {
    case 'insert': {
      const covers = grows && from <= move.block[0] && to >= move.block[1];
      const start = covers && from === move.at ? from : movePosition(move, from);
      return [[start, covers && to === move.at - 1 ? to + move.count : movePosition(move, to)]];
    }
    case 'delete': {
      const [start, end] = [movePosition(move, from), movePosition(move, to + 1) - 1];
      return end < start ? [] : [[start, to === last ? last : end]];
    }
    case 'reorder': {
      const [first = 0, final = 0] = [move.moved[0], move.moved.at(-1)];
      if ((from <= first && to >= final) || to < first || from > final) return [[from, to]];
      const inner = numbersIn([Math.max(from, first), Math.min(to, final)]).map(
        (each) => move.places.get(each) ?? each,
      );
      const runs = runsOf(inner.sort((a, b) => a - b));
      const all: Span[] = [[from, first - 1], ...runs, [final + 1, to]];
      return joinSpans(all.filter(([start, end]) => start <= end));
    }
  }
}

/** What becomes of an area: nothing when it is deleted, and several pieces when it is torn apart. */
export function moveArea<T extends Range>(move: Move, area: T, grows = false): T[] {
  if (!reaches(move, area)) return [area];
  return moveSpan(move, spanOf(area, move.axis), grows).map((span) => withSpan(area, move.axis, span));
}

/** Whether any of the area's cells would stand elsewhere, or be gone. */
export function disturbs(move: Move, area: Range): boolean {
  const [from, to] = spanOf(area, move.axis);
  if (move.kind === 'insert') return to >= move.at;
  if (move.kind === 'delete') return to >= (move.numbers[0] ?? Infinity);
  return reaches(move, area) && countWithin(move.moved, [from, to]) > 0;
}

/** Moves the items of a list that is indexed by row or column. */
export function moveItems<T>(move: Move, items: readonly (T | undefined)[]): (T | undefined)[] {
  const moved: (T | undefined)[] = [];
  items.forEach((item, number) => {
    const to = item === undefined ? undefined : movePoint(move, number);
    if (to !== undefined) moved[to] = item;
  });
  return moved;
}
