import type { Language } from '@/lib/core/language';
import type { Chart, Inline, Picture } from '../../tree';
import type { Role } from './roles';

/** A string is always text, even `=1+1`. A date is ISO, with or without a time. */
export type Content =
  string | number | boolean | null | { date: string } | { formula: string } | { error: string } | { runs: Inline[] };

export type Align = 'left' | 'center' | 'right';

export interface Cell {
  value: Content;
  /** One of Excel's number formats. */
  format?: string;
  /** Without it, numbers stand at the right, and a heading follows its column. */
  align?: Align;
  /** How many columns and rows it is merged over. The cells that it covers are null. */
  across?: number;
  down?: number;
  /** A web address, or a sheet of this workbook. */
  link?: string | { sheet: string };
}

/** The cells that a chart shows: a row for each category, from `top`. Rows and columns count from 1. */
export interface ChartSource {
  sheet: string;
  top: number;
  categoryColumn: number;
  /** Where those cells hold dates or numbers. */
  typedCategories?: { values: number[]; format: string };
  /** A series that `isNamed` takes its name from the cell above its values. */
  series: { column: number; isNamed: boolean }[];
}

/** A box of colour or of small text, placed from the corner of its drawing. */
export interface Mark {
  x: number;
  y: number;
  width: number;
  height: number;
  fill?: string;
  text?: { lines: string[]; size: number };
}

/** It floats over its row, from the left edge of `column`, which counts from 0. Sizes are in points. */
export type Drawing = { column: number; width: number; height: number } & (
  | { chart: Chart; source: ChartSource }
  | { picture: Picture; alt: string; isLogo?: boolean }
  | { marks: Mark[] }
);

export interface Row {
  /** The first `header` row that has records under it is frozen, filtered and repeated in print. */
  role: Role;
  /** From column A. */
  cells: (Cell | null)[];
  /** In points. Without it, the row is as high as its text needs. */
  height?: number;
  hidden?: boolean;
  startsPage?: boolean;
  drawing?: Drawing;
}

export interface Sheet {
  /** Any text: the writer makes it a safe and distinct name, and formulas and links follow. */
  name: string;
  /** From row 1. */
  rows: Row[];
  /** In digits, as Excel counts. Without them, each column fits its content. */
  widths?: number[];
  hidden?: boolean;
  /** From 0. */
  hiddenColumns?: ReadonlySet<number>;
}

export interface Workbook {
  language: Language;
  sheets: Sheet[];
  title?: string;
  /** Printed on every page. */
  header?: string;
  footer?: string;
  date1904?: boolean;
}

export function gap(height?: number): Row {
  return { role: 'plain', cells: [], height };
}

/** It keeps a total out of the filter above it, which Excel would stretch over it and sort it among the records. */
export function gapAboveTotal(): Row {
  return gap(2);
}
