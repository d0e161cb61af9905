import type { Inline, Picture } from '../../../tree';

/** In points, from the top left of the page as it is read. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Glyphs of one style with no gap between them. Its box leaves out the spaces at its ends. */
export interface Run extends Box, Pick<Inline, 'text' | 'bold' | 'italic' | 'code' | 'link'> {
  page: number;
  baseline: number;
  size: number;
  font: string;
  /** Quarter turns from upright, when it does not run across the page. */
  turn?: number;
  /** The gap before it is a space that was stretched to justify the line. */
  isJustified?: boolean;
  /** The tags say that a cell starts here, though not in which column. */
  opensCell?: boolean;
  isArtifact?: boolean;
  /** Unseen, as the text that OCR lays over a scan. */
  isHidden?: boolean;
}

export interface Placed extends Box {
  page: number;
  /** PDF.js's name for its pixels. It has none when PDF.js was told to leave them out. */
  source?: string;
  isArtifact?: boolean;
  picture?: Picture;
}

/** What a structure element points at. */
export interface Mark {
  tag: string;
  runs: Run[];
  pictures: Placed[];
}

export interface Page {
  number: number;
  width: number;
  height: number;
  runs: Run[];
  pictures: Placed[];
  marks: Map<number, Mark>;
  /** Level and upright lines. */
  rules: Box[];
  /** Rectangles of a strong colour, such as a chart's bars. */
  bars: Box[];
  /** Curves and slanted lines. */
  shapes: Box[];
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const middleOf = (box: Box): number => (box.top + box.bottom) / 2;
export const centreOf = (box: Box): number => (box.left + box.right) / 2;
export const hasInk = (run: Run): boolean => run.text.trim() !== '';

export function boxAround(boxes: readonly Box[]): Box {
  const around = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const box of boxes) {
    around.left = Math.min(around.left, box.left);
    around.right = Math.max(around.right, box.right);
    around.top = Math.min(around.top, box.top);
    around.bottom = Math.max(around.bottom, box.bottom);
  }
  return around;
}

export function holds(outer: Box, inner: Box): boolean {
  const [x, y] = [centreOf(inner), middleOf(inner)];
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

export function touches(a: Box, b: Box, reach: number): boolean {
  return (
    a.left - reach <= b.right && b.left - reach <= a.right && a.top - reach <= b.bottom && b.top - reach <= a.bottom
  );
}

/** The sets of boxes that touch one another, directly or through others. */
export function clusters<T extends Box>(boxes: readonly T[], reach: number): T[][] {
  const groups: T[][] = [];
  let rest = [...boxes];
  for (let seed = rest.pop(); seed; seed = rest.pop()) {
    const group = [seed];
    for (const member of group) {
      rest = rest.filter((box) => !(touches(member, box, reach) && group.push(box)));
    }
    groups.push(group);
  }
  return groups;
}

export function inkOf(runs: readonly Run[]): number {
  return runs.reduce((sum, run) => sum + run.text.trim().length, 0);
}

/** The value with the greatest weight. */
export function commonest<T, V>(items: Iterable<T>, of: (item: T) => V, weigh = (_: T) => 1): V | undefined {
  const weights = new Map<V, number>();
  for (const item of items) weights.set(of(item), (weights.get(of(item)) ?? 0) + weigh(item));
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The size that most of the text has, to half a point. */
export function sizeOf(runs: readonly Run[]): number {
  const rounded = (run: Run) => Math.round(run.size * 2) / 2;
  return commonest(runs, rounded, (run) => run.text.trim().length) || 10;
}
