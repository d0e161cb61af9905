import { fold } from '@/lib/core/text';
import { textOf } from '../join-runs';
import { commonest, hasInk, heightOf, type Page, type Placed, type Run, sizeOf, widthOf } from '../page/page';
import { type Line, toLines } from './to-lines';

export interface Furniture {
  header?: string;
  footer?: string;
  parts: Set<Run | Placed>;
}

const pageNumber =
  /^(?:[-–—]?\s*(?:\d{1,4}|[ivx]{1,5})\s*[-–—]?|(?:page|p\.)?\s*\d+\s*(?:(?:\/|of)\s*\d+)?|第\s*\d+\s*页(?:\s*[/，,]?\s*[（(]?共\s*\d+\s*页[）)]?)?|共\s*\d+\s*页\s*[，,]?\s*第\s*\d+\s*页)$/i;
const closingNumber = /(?:[|·–—-] ?)?(?:Page \d+(?: of \d+)?|第 ?\d+ ?页.{0,10})$|[|·–—] \d{1,3}$/i;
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
      edgeLines(page, side).filter(
        (line) => !line.runs.some((run) => claimed.has(run)) && !(side === 'bottom' && isFootnote(line)),
      ),
    );
    const running = repeated(
      lines,
      (line) => `${Math.round(line.baseline / 4)} ${line.size} ${withoutPageNumber(line)}`,
    );
    const numbered = lines.filter((line) => line.phrases.length <= 2 && numberOffset(line) !== undefined);
    const counting = repeated(numbered, (line) => `${Math.round(line.baseline / 4)} ${numberOffset(line)}`);
    const found = lines.filter((line) => {
      const text = textOf(line.runs);
      const isNumber = counting.has(line) || (pageNumber.test(text) && !(Number(text) > pages.length));
      const isRunning = running.has(line) && line.size < bodySize * 1.25;
      return isNumber || isRunning || repeatsTitle(line) || line.runs.every((run) => run.isArtifact);
    });
    for (const run of found.flatMap((line) => line.runs)) parts.add(run);
    const wordings = new Map<number, string[]>();
    for (const line of found) {
      const words = line.phrases.map((phrase) => textOf(phrase.runs)).filter((text) => !pageNumber.test(text));
      if (words.length > 0) wordings.set(line.page, [...(wordings.get(line.page) ?? []), ...words]);
    }
    return commonest(wordings.values(), (words) => words.join(' ').replace(closingNumber, '').trim());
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

/** With one note to a page, their numbers count as the pages' do. But each stands close to a sentence, or is raised. */
function isFootnote({ runs, size }: Line): boolean {
  const [mark, next] = runs.filter(hasInk);
  if (!mark || !next || mark.isArtifact || !/^\d{1,3}$/.test(mark.text.trim())) return false;
  const isRaised = mark.baseline < next.baseline - size * 0.15;
  return next.left - mark.right < size * 3 && (isRaised || /[.。]$/.test(textOf(runs)));
}

/** Other figures must match too: payslips, or the rows of a statement, differ only in theirs. */
function withoutPageNumber(line: Line): string {
  const texts = line.phrases.map((phrase) => textOf(phrase.runs));
  return fold(texts.map((text) => (pageNumber.test(text) ? '' : text.replace(closingNumber, ''))).join(''));
}

/** How far a number that stands alone at either end of a line is from the page's own. */
function numberOffset({ phrases, page }: Line): number | undefined {
  const ends = [phrases[0], phrases.at(-1)].map((phrase) => textOf(phrase?.runs ?? []));
  const number = ends.find((text) => /^\d{1,4}$/.test(text));
  return number === undefined ? undefined : Number(number) - page;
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
    // Chinese is set so openly that its last line on a page would pass for a footer.
    const pitches = lines
      .slice(at + 2)
      .map((one, step) => Math.abs(one.baseline - (lines[at + 1 + step]?.baseline ?? 0)));
    const leading = Math.min(line.size * 2, ...pitches);
    const isKnown =
      line.runs.every((run) => run.isArtifact) || line.phrases.some(({ runs }) => pageNumber.test(textOf(runs)));
    const isApart = gap > Math.max(line.size * 1.7, isKnown ? 0 : leading * 1.5);
    return depth(line.baseline) < margin && isApart && !isRow && line.phrases.length <= 3;
  });
  return lines.slice(0, last + 1);
}
