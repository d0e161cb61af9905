import type { Face } from '../../themes/theme';
import type { Block, Chart, Image, Inline, Paragraph, Table } from '../../tree';

/** In points, on a slide of 960 by 540. */
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export const contentBox: Box = { x: 56, y: 126, w: 848, h: 364 };

/** `count` boxes side by side. */
export function across(box: Box, count: number, gap: number): Box[] {
  const w = (box.w - gap * (count - 1)) / count;
  return Array.from({ length: count }, (_, at) => ({ ...box, x: box.x + at * (w + gap), w }));
}

export function inset({ x, y, w, h }: Box, sides: number, ends = sides): Box {
  return { x: x + sides, y: y + ends, w: w - 2 * sides, h: h - 2 * ends };
}

export type Bullet =
  | { kind: 'dot' | 'dash' }
  /** `start` is the first number that the list shows in this box; the viewer counts on from it. */
  | { kind: 'number'; scheme: string; start: number }
  /** A number that PowerPoint cannot count, such as 第三条. */
  | { kind: 'typed'; label: string };

export interface SlideParagraph {
  content: Inline[];
  face: Face;
  size: number;
  /** The line height. It is exact, so that the measured height holds in any font. */
  line: number;
  color: string;
  /** Bold by design, whatever its runs say. All paragraphs of a shape agree in this. */
  strong?: boolean;
  align?: Paragraph['align'];
  above?: number;
  /** Without a bullet, it keeps the margin of an item that began on the slide before. */
  item?: { depth: number; margin: number; hang: number; bullet?: Bullet };
}

export type Anchor = 'top' | 'middle' | 'bottom';

/** Which of its layout's placeholders a shape fills. */
export type SlotName =
  'title' | 'text' | 'body' | 'second' | 'head' | 'secondHead' | 'issuer' | 'visual' | 'footer' | 'number';

interface Placed {
  name: string;
  box: Box;
  slot?: SlotName;
}

export interface TextShape extends Placed {
  kind: 'text';
  paragraphs: SlideParagraph[];
  anchor?: Anchor;
}

export interface Row {
  cells: string[];
  role: 'header' | 'body' | 'total';
  /** How many columns each cell covers; 0 for one that is covered. */
  spans: number[];
}

export interface TableShape extends Placed {
  kind: 'table';
  table: Table;
  /** Those on this slide. */
  rows: Row[];
  size: number;
  line: number;
  padding: number;
  widths: number[];
  cutsWords: boolean;
  heights: number[];
}

export interface FillShape extends Placed {
  kind: 'fill';
  color: string;
  opacity?: number;
  /** A wedge has its right angle at the lower right. */
  form?: 'ellipse' | 'wedge';
}

export type Shape =
  | TextShape
  | TableShape
  | FillShape
  | (Placed & { kind: 'chart'; chart: Chart })
  | (Placed & { kind: 'picture'; image: Pick<Image, 'picture' | 'alt'> });

export const layoutNames = [
  'Cover',
  'Bullets',
  'Agenda',
  'Section',
  'Two columns',
  'Key figures',
  'Chart',
  'Table',
  'Timeline',
  'Picture',
  'Title only',
  'Closing',
] as const;
export type LayoutName = (typeof layoutNames)[number];

export interface Slide {
  layout: LayoutName;
  /** In reading order. */
  shapes: Shape[];
  /** The blocks of the tree that it shows, whole or in part. */
  blocks: Block[];
  /** `before` counts those of its blocks that came after the note. */
  notes?: { text: string; before: number }[];
}

export function lowered<Moved extends Shape>(shapes: readonly Moved[], by: number): Moved[] {
  return shapes.map((shape) => ({ ...shape, box: { ...shape.box, y: shape.box.y + by } }));
}
