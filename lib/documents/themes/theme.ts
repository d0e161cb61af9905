/** Colours are six hex digits with no `#`. Sizes are in points. */
export interface Theme {
  /** Named in Office files; a PDF embeds its own font. */
  fonts: { latin: string; eastAsian: string; code: string };
  colors: {
    accent: string;
    /** A wash of the accent, behind table headers and key figures. */
    tint: string;
    /** Quiet text on the accent. */
    onAccent: string;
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
    headings: Record<1 | 2 | 3, number>;
    body: number;
    table: number;
    note: number;
    figure: number;
  };
  page: { width: number; height: number; margin: number };
}
