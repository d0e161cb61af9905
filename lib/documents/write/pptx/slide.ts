import type { Chart, Inline, Table } from '../../tree';

/** In points, on a slide of 960 by 540. */
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export const boxes = {
  coverTitle: { x: 84, y: 110, w: 792, h: 180 },
  coverSubtitle: { x: 84, y: 334, w: 792, h: 110 },
  kicker: { x: 56, y: 24, w: 848, h: 20 },
  title: { x: 56, y: 44, w: 848, h: 60 },
  content: { x: 56, y: 120, w: 848, h: 372 },
  footer: { x: 56, y: 504, w: 760, h: 20 },
} as const satisfies Record<string, Box>;

export interface SlideParagraph {
  content: Inline[];
  size: number;
  /** The line height. It is exact, so that the measured height holds in any font. */
  line: number;
  color: string;
  above?: number;
  /** `rest` keeps the indent of an item that began on the slide before. */
  marker?: { kind: 'bullet' | 'number' | 'rest'; depth: number; indent: number; start: number };
}

export interface TextShape {
  kind: 'text';
  name: string;
  box: Box;
  paragraphs: SlideParagraph[];
  anchor?: 'top' | 'middle' | 'bottom';
  fill?: string;
  inset?: number;
  placeholder?: 'title' | 'body';
}

export interface TableShape {
  kind: 'table';
  name: string;
  box: Box;
  table: Table;
  size: number;
  line: number;
  padding: number;
  widths: number[];
  heights: number[];
}

export type Shape =
  | TextShape
  | TableShape
  | { kind: 'chart'; name: string; box: Box; chart: Chart }
  | { kind: 'fill'; name: string; box: Box; color: string };

export interface Slide {
  layout: 'Cover' | 'Title only' | 'Title and text';
  /** In reading order. */
  shapes: Shape[];
}
