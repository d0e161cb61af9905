import type { Pen } from './pen';

/** A strip across the page that is never cut: a line of text, a line of a table row, a chart. */
export interface Strip {
  height: number;
  /** A chart may shrink to this, rather than leave a hole. */
  leastHeight?: number;
  /** The gap between two strips is the larger of the two, and none at the top of a page. */
  above?: number;
  below?: number;
  keepWithNext?: boolean;
  /** Drawn first when this strip opens a page. */
  header?: Strip;
  draw: (top: number, height: number) => void;
}

type Page = { strip: Strip; top: number; height: number }[];

export function paginate(pen: Pen, strips: readonly Strip[]): void {
  const { height, left: margin } = pen.theme.page;
  const natural = toPages(strips, margin, height - margin);
  // A few lines alone on the last page are worth setting all lines a little closer.
  const stub = natural.length > 1 && (natural.at(-1)?.at(-1)?.top ?? 0) < margin + 90;
  const closer = (stub ? [0.97, 0.94] : []).map((factor) =>
    toPages(
      strips.map((strip) => ({ ...strip, height: strip.height * factor })),
      margin,
      height - margin,
    ),
  );
  for (const [index, page] of (closer.find((pages) => pages.length < natural.length) ?? natural).entries()) {
    if (index > 0) pen.pdf.addPage();
    for (const { strip, top, height } of page) strip.draw(top, height);
  }
}

function toPages(strips: readonly Strip[], top: number, bottom: number): Page[] {
  const pages: Page[] = [[]];
  let y = top;
  for (const [index, strip] of strips.entries()) {
    const previous = strips[index - 1];
    const least = strip.leastHeight ?? strip.height;
    y += gapBetween(previous, strip);
    const kept = previous?.keepWithNext ? 0 : keptHeight(strips, index);
    // What would not fit a page of its own is cut wherever the page ends.
    if (previous && y + Math.max(least, kept <= bottom - top ? kept : 0) > bottom) {
      pages.push(strip.header ? [{ strip: strip.header, top, height: strip.header.height }] : []);
      y = top + (strip.header?.height ?? 0);
    }
    const height = Math.max(least, Math.min(strip.height, bottom - y));
    pages.at(-1)?.push({ strip, top: y, height });
    y += height;
  }
  return pages;
}

function gapBetween(upper: Strip | undefined, lower: Strip): number {
  if (!upper) return 0;
  // What follows a heading sits close to it.
  return upper.keepWithNext && upper.below ? upper.below : Math.max(upper.below ?? 0, lower.above ?? 0);
}

function keptHeight(strips: readonly Strip[], start: number): number {
  let height = 0;
  for (let index = start, strip = strips[index]; strip; strip = strips[++index]) {
    height += (index > start ? gapBetween(strips[index - 1], strip) : 0) + (strip.leastHeight ?? strip.height);
    if (!strip.keepWithNext) break;
  }
  return height;
}
