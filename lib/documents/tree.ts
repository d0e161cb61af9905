import type { Language } from '@/lib/core/language';

/** A run of text in one style. A line break inside a paragraph is `\n`. */
export interface Inline {
  text: string;
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strike?: boolean;
  script?: 'super' | 'sub';
  code?: boolean;
  link?: string;
}

export interface Heading {
  type: 'heading';
  /** 1 is a top-level section; the document's title is not a heading. */
  level: 1 | 2 | 3 | 4;
  /** With its number, if it has one: `2.1 Scope`, `一、总则`. */
  text: string;
}

export interface Paragraph {
  type: 'paragraph';
  content: Inline[];
  /** A `note` is small print, such as a source line. */
  style?: 'quote' | 'note';
  /** Where these are absent, the theme decides. `indent` is that of the first line. */
  align?: 'left' | 'center' | 'right';
  indent?: boolean;
  /** It introduces the next block, and stays on that block's page. */
  keepWithNext?: boolean;
}

/** How a list counts, as in `(a)`, `2.1` or `第三条`. */
export interface Marker {
  counter: 'decimal' | 'lowerLetter' | 'upperLetter' | 'lowerRoman' | 'upperRoman' | 'chinese';
  before: string;
  after: string;
}

export interface List {
  type: 'list';
  ordered: boolean;
  /** The first item's number, when it is not 1. */
  start?: number;
  /** Set when the text may cite its items by their numbers. Without it, an ordered list counts `1.`, then `(1)`. */
  marker?: Marker;
  items: { content: Inline[]; children?: List }[];
}

export interface Table {
  type: 'table';
  caption?: string;
  columns: { title: string; align: 'left' | 'center' | 'right' }[];
  rows: string[][];
  /** A closing row, set apart from the others. */
  total?: string[];
  /**
   * In both, the columns' titles are only the first row, not a header. A `form` has every rule.
   * `bare` has none, and sets text side by side: the details of a meeting, the signatures of a contract.
   */
  look?: 'form' | 'bare';
  /** Cells that run over `count` columns. Row 0 is that of the titles. The cells that they cover are empty. */
  spans?: { row: number; column: number; count: number }[];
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

/** A Gantt chart, with the first bar on top. */
export interface Timeline {
  type: 'timeline';
  title: string;
  /** Days are ISO, as in `2026-03-02`, and a bar includes both of its own. */
  bars: { label: string; start: string; end: string }[];
}

/** Up to four headline numbers, side by side. */
export interface KeyFigures {
  type: 'figures';
  items: { label: string; value: string }[];
}

export interface Picture {
  bytes: Uint8Array;
  format: 'png' | 'jpeg';
  /** In pixels. */
  width: number;
  height: number;
}

export interface Image {
  type: 'image';
  picture: Picture;
  /** What it shows, for those who cannot see it. May be empty. */
  alt: string;
  caption?: string;
  /** The width that it had in its source, in points. A writer shrinks it to fit. */
  width?: number;
}

/** What the speaker says over the slide before it. Other formats print it as a note. */
export interface Notes {
  type: 'notes';
  text: string;
}

/** What follows starts a new page or slide. */
export interface Break {
  type: 'break';
}

export type Block = Heading | Paragraph | List | Table | Chart | Timeline | KeyFigures | Image | Notes | Break;

/** The one tree that every writer starts from. */
export interface Document {
  /** May be empty, and then there is no title block. */
  title: string;
  subtitle?: string;
  /** Who it is from. It stands on a cover, and above the title otherwise: in the official theme, as the red head. */
  issuer?: string;
  /** Its reference number, such as `某办发〔2026〕3号`. It goes with the issuer. */
  reference?: string;
  /**
   * How pages open: with the theme's title block (the default), a cover page, a plain centred title,
   * or a letter's subject line. A deck always has a cover.
   */
  opening?: 'block' | 'cover' | 'centred' | 'subject';
  /** Whether pages have a table of contents, and a deck an agenda. */
  contents?: boolean;
  /** Text for the top and the foot of every page, in place of the theme's running title. Page numbers stay. */
  header?: string;
  footer?: string;
  language: Language;
  blocks: Block[];
}

export function plainText(content: readonly Inline[]): string {
  return content.map((inline) => inline.text).join('');
}
