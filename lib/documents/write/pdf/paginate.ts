import type { Theme } from '../../themes/theme';

/** A strip across the page that is never cut: a line of text, a table row, a chart. */
export interface Strip {
  height: number;
  /** A chart or a picture may shrink to this, rather than leave a hole. */
  leastHeight?: number;
  /** The gap between two strips is the larger of the two, and none at the top of a page. */
  above?: number;
  below?: number;
  /** What follows a heading sits close to it, whatever it asks for. */
  mostBelow?: number;
  keepWithNext?: boolean;
  /** It may have a source line under it, which `annotates` marks. The two stay close, and on one page. */
  isExhibit?: boolean;
  annotates?: boolean;
  startsPage?: boolean;
  /** It needs a page that lies on its side. */
  isWide?: boolean;
  /** Its page has no header, footer or number. */
  isCover?: boolean;
  /** Drawn first when this strip opens a page. */
  header?: Strip;
  /** Told its page's number before any page is drawn. */
  onPage?: (number: number) => void;
  draw: (top: number, height: number, endsPage: boolean) => void;
}

export interface Page {
  sheet: Theme['page'];
  placed: { strip: Strip; top: number; height: number }[];
}

export function landscapeOf({ page }: Theme): Theme['page'] {
  return { ...page, width: page.height, height: page.width, top: 72, bottom: 68 };
}

export function paginate(strips: readonly Strip[], theme: Theme): Page[] {
  const natural = toPages(strips, theme, 1);
  const isStub = (natural.at(-1)?.placed.at(-1)?.top ?? 0) < theme.page.top + 90;
  // In a short paper, a few lines alone on the last page are worth setting all lines a little closer.
  // Official papers have a fixed number of lines to a page.
  if (!isStub || natural.length < 2 || natural.length > 8 || theme.name === 'official') return natural;
  const closer = [0.97, 0.94].map((squeeze) => toPages(strips, theme, squeeze));
  return closer.find((pages) => pages.length < natural.length) ?? natural;
}

function toPages(strips: readonly Strip[], theme: Theme, squeeze: number): Page[] {
  const pages: Page[] = [];
  const landscape = landscapeOf(theme);
  let y = 0;
  for (const group of toGroups(strips)) {
    const sheet = group.some(({ isWide }) => isWide) ? landscape : theme.page;
    const bottom = sheet.height - sheet.bottom + 0.01;
    const leastOf = (strip: Strip) => strip.leastHeight ?? strip.height * squeeze;
    let needed = group.reduce((sum, strip, at) => sum + gapBetween(group[at - 1], strip) + leastOf(strip), 0);
    // What would not fit a page of its own is cut wherever the page ends.
    const isWhole = needed + (group[0]?.header?.height ?? 0) <= bottom - sheet.top;
    for (const [at, strip] of group.entries()) {
      let page = pages.at(-1);
      const gap = gapBetween(page?.placed.at(-1)?.strip, strip);
      const least = leastOf(strip);
      if (at > 0) needed -= gap;
      y += gap;
      const endsTable = at === 0 && strip.header && group.some(({ isExhibit }) => isExhibit);
      if (page && endsTable && y + needed > bottom) y -= reclaim(page, y + needed - bottom + 0.01);
      if (page?.sheet !== sheet || strip.startsPage || y + (isWhole ? needed : least) > bottom) {
        const { header } = strip;
        page = { sheet, placed: header ? [{ strip: header, top: sheet.top, height: header.height }] : [] };
        pages.push(page);
        y = sheet.top + (header?.height ?? 0);
      }
      needed -= least;
      const room = bottom - y - (isWhole ? needed : 0) - 0.01;
      const height = strip.leastHeight ? Math.max(least, Math.min(strip.height, room)) : least;
      page.placed.push({ strip, top: y, height });
      y += height;
    }
  }
  return pages.length > 0 ? pages : [{ sheet: theme.page, placed: [] }];
}

/** Takes this much from a chart or picture on the page, if one can spare it, so that a table's last rows need not turn over. */
function reclaim({ placed }: Page, wanted: number): number {
  const at = placed.findIndex(({ strip, height }) => height - (strip.leastHeight ?? height) >= wanted);
  const [shrunk, ...lower] = at < 0 ? [] : placed.slice(at);
  if (!shrunk) return 0;
  shrunk.height -= wanted;
  for (const item of lower) item.top -= wanted;
  return wanted;
}

/** Runs of strips that belong on one page. */
function toGroups(strips: readonly Strip[]): Strip[][] {
  const groups: Strip[][] = [];
  for (const [at, strip] of strips.entries()) {
    const previous = strips[at - 1];
    const follows = !strip.startsPage && (previous?.keepWithNext || (previous?.isExhibit && strip.annotates));
    if (follows) groups.at(-1)?.push(strip);
    else groups.push([strip]);
  }
  return groups;
}

function gapBetween(upper: Strip | undefined, lower: Strip): number {
  if (!upper) return 0;
  if (upper.isExhibit && lower.annotates) return 5;
  return Math.max(upper.below ?? 0, Math.min(lower.above ?? 0, upper.mostBelow ?? Number.POSITIVE_INFINITY));
}
