import { fold } from '@/lib/core/text';
import { textOf } from '../join-runs';
import { commonest, heightOf, type Page, type Placed, type Run, sizeOf, widthOf } from '../page/page';
import { type Line, toLines } from './to-lines';

export interface Furniture {
  header?: string;
  footer?: string;
  parts: Set<Run | Placed>;
}

const pageNumber =
  /^(?:[-–—]?\s*(?:\d{1,4}|[ivx]{1,5})\s*[-–—]?|(?:page|p\.)?\s*\d+\s*(?:(?:\/|of)\s*\d+)?|第\s*\d+\s*页(?:\s*[/，,]?\s*[（(]?共\s*\d+\s*页[）)]?)?|共\s*\d+\s*页\s*[，,]?\s*第\s*\d+\s*页)$/i;
const margin = 0.13;

/** Finds page numbers, running heads, watermarks and repeated logos among what no tag has claimed. */
export function findFurniture(pages: readonly Page[], claimed: ReadonlySet<Run | Placed>): Furniture {
  const parts = new Set<Run | Placed>();
  const isCommon = (count: number) => count >= Math.max(2, Math.min(pages.length * 0.4, 4));
  const repeated = <T extends { page: number }>(items: T[], keyOf: (item: T) => string, enough = isCommon) => {
    const seen = new Map<string, Set<number>>();
    for (const item of items) seen.set(keyOf(item), (seen.get(keyOf(item)) ?? new Set<number>()).add(item.page));
    return new Set(items.filter((item) => enough(seen.get(keyOf(item))?.size ?? 0)));
  };
  const bodySize = sizeOf(pages.flatMap((page) => page.runs));

  const opening = toLines(pages[0]?.runs ?? []).slice(0, 4);
  const repeatsTitle = (line: Line) =>
    line.page > 1 &&
    opening.some((title) => title.size > line.size * 1.3 && textOf(title.runs) === textOf(line.phrases[0]?.runs ?? []));

  const take = (side: 'top' | 'bottom') => {
    const lines = pages.flatMap((page) =>
      edgeLines(page, side).filter((line) => !line.runs.some((run) => claimed.has(run))),
    );
    const running = repeated(
      lines,
      (line) => `${Math.round(line.baseline / 4)} ${line.size} ${withoutPageNumber(line)}`,
    );
    const offsets = repeated(
      lines,
      (line) =>
        `${Math.round(line.baseline / 4)} ${Number(/\d+/.exec(textOf(line.runs))?.[0] ?? line.page * 2) - line.page}`,
    );
    const found = lines.filter((line) => {
      const isNumber =
        pageNumber.test(textOf(line.runs)) &&
        (offsets.has(line) || !/^\d+$/.test(textOf(line.runs)) || Number(textOf(line.runs)) <= pages.length);
      return (
        isNumber ||
        repeatsTitle(line) ||
        line.runs.every((run) => run.isArtifact) ||
        (running.has(line) && line.size < bodySize * 1.25)
      );
    });
    for (const run of found.flatMap((line) => line.runs)) parts.add(run);
    const wordings = new Map<number, string[]>();
    for (const line of found) {
      const words = line.phrases.map((phrase) => textOf(phrase.runs)).filter((text) => !pageNumber.test(text));
      if (words.length > 0) wordings.set(line.page, [...(wordings.get(line.page) ?? []), ...words]);
    }
    return commonest(wordings.values(), (words) =>
      words.join(' ').replace(/\s*[|·–—-]?\s*(?:Page \d+(?: of \d+)?|第\s*\d+\s*页.*)$/i, ''),
    );
  };
  const [header, footer] = [take('top'), take('bottom')];

  const slanted = pages.flatMap((page) => page.runs.filter((run) => run.turn === 0.5 && !claimed.has(run)));
  for (const run of repeated(slanted, (one) => `${one.text} ${Math.round(one.left)} ${Math.round(one.top)}`))
    parts.add(run);
  const pictures = pages.flatMap((page) =>
    page.pictures.filter((placed) => !claimed.has(placed) && isAtEdge(placed, page)),
  );
  for (const placed of repeated(pictures, (one) => [one.left, one.top, one.right].map(Math.round).join()))
    parts.add(placed);
  return { header: header || undefined, footer: footer || undefined, parts };
}

/** Other figures must match too: rows of a statement differ only in theirs. */
function withoutPageNumber(line: Line): string {
  return fold(
    textOf(line.runs).replace(/\d+/g, (digits) => (Math.abs(Number(digits) - line.page) <= 3 ? '#' : digits)),
  );
}

function isAtEdge(placed: Placed, { width, height, runs }: Page): boolean {
  const isBackground = runs.length > 2 && widthOf(placed) * heightOf(placed) > width * height * 0.8;
  return isBackground || placed.bottom < height * 0.17 || placed.top > height * 0.83;
}

/** The lines in a margin that a gap sets apart from the page's text. A table's repeated header has no such gap. */
function edgeLines(page: Page, side: 'top' | 'bottom'): Line[] {
  const depth = (y: number) => (side === 'top' ? y : page.height - y) / page.height;
  const lines = toLines(page.runs.filter((run) => !run.turn && depth(run.baseline) < margin * 2));
  if (side === 'bottom') lines.reverse();
  const last = lines.slice(0, 3).findLastIndex((line, at) => {
    const [next, afterNext] = [lines[at + 1], lines[at + 2]];
    const gap = next ? Math.abs(next.baseline - line.baseline) : Infinity;
    const isRow =
      next &&
      line.phrases.length > 1 &&
      next.phrases.length >= line.phrases.length &&
      gap < Math.abs((afterNext ?? next).baseline - next.baseline) * 1.4;
    return depth(line.baseline) < margin && gap > line.size * 1.7 && !isRow && line.phrases.length <= 3;
  });
  return lines.slice(0, last + 1);
}
