import type { Language } from '@/lib/core/language';

/** A run of text in one style. A line break inside a paragraph is `\n`. */
export interface Inline {
  text: string;
  bold?: boolean;
  italic?: boolean;
  code?: boolean;
  link?: string;
}

export interface Heading {
  type: 'heading';
  /** 1 is a top-level section; the document's title is not a heading. */
  level: 1 | 2 | 3;
  text: string;
}

export interface Paragraph {
  type: 'paragraph';
  content: Inline[];
  /** A `note` is small print, such as a source line. */
  style?: 'quote' | 'note';
  /** It introduces the next block, and stays on that block's page. */
  keepWithNext?: boolean;
}

export interface List {
  type: 'list';
  ordered: boolean;
  /** The first item's number, when it is not 1. */
  start?: number;
  items: { content: Inline[]; children?: List }[];
}

export interface Table {
  type: 'table';
  caption?: string;
  columns: { title: string; align: 'left' | 'right' }[];
  rows: string[][];
  /** A closing row, set apart from the others. */
  total?: string[];
}

export interface Chart {
  type: 'chart';
  /** `bar` is horizontal with the first category on top. A `pie` has one series. */
  kind: 'bar' | 'column' | 'line' | 'pie';
  /** States the finding. */
  title: string;
  categories: string[];
  series: { name: string; values: number[] }[];
  categoryAxis: string;
  valueAxis: string;
  /** How values are shown, always with thousands separators. With `percent`, 0.125 shows as 12.5%. */
  format: { decimals: number; percent?: boolean };
}

/** Up to four headline numbers, side by side. */
export interface KeyFigures {
  type: 'figures';
  items: { label: string; value: string }[];
}

export type Block = Heading | Paragraph | List | Table | Chart | KeyFigures;

/** The one tree that every writer starts from. */
export interface Document {
  title: string;
  subtitle?: string;
  language: Language;
  blocks: Block[];
}

export function plainText(content: readonly Inline[]): string {
  return content.map((inline) => inline.text).join('');
}
