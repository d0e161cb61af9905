import type { Language } from '@/lib/core/language';
import type { ThemeName } from '@/lib/core/look';
import type { Heading, Picture } from '../tree';

export interface Face {
  /** Named in Office files. */
  latin: string;
  eastAsian: string;
  /** A PDF embeds fonts of its own, and picks them by this. */
  kind: 'sans' | 'serif' | 'fangsong' | 'kai';
  bold: boolean;
}

/** Colours are six hex digits with no `#`. Sizes are in points. */
export interface Theme {
  name: ThemeName;
  fonts: { body: Face; title: Face; headings: Record<Heading['level'], Face>; code: string };
  colors: {
    /** Dark enough to carry white text. */
    accent: string;
    /** A wash of the accent, behind table headers and key figures. */
    tint: string;
    /** Quiet text on the accent. */
    onAccent: string;
    /** The title and the upper headings of pages. */
    heading: string;
    text: string;
    muted: string;
    rule: string;
    paper: string;
    /** Chart series and pie slices, in order. */
    series: readonly string[];
  };
  /** For pages. Slides choose their sizes by what fits. */
  sizes: {
    title: number;
    subtitle: number;
    headings: Record<Heading['level'], number>;
    body: number;
    table: number;
    note: number;
    figure: number;
  };
  page: { width: number; height: number; top: number; bottom: number; left: number; right: number };
  /** `leading` is a multiple of the size, `indent` is the first line's in characters, and `after` is in points. */
  paragraph: Record<Language, { leading: number; indent: number; after: number }>;
  /** `ruled` has a tinted header and fine rules between rows. `three-line` has rules only above, under the header and below. */
  table: 'ruled' | 'three-line' | 'grid';
  titleAlign: 'left' | 'center';
  /** `2 / 9` at the right, `2` in the middle, or `— 2 —` at the outer edge. */
  pageNumber: 'of-total' | 'centred' | 'dashes';
  /** Whether the title runs along the top of each page after the first. */
  runningTitle: boolean;
  logo?: Picture;
}

export function textWidthOf({ page }: Theme): number {
  return page.width - page.left - page.right;
}
