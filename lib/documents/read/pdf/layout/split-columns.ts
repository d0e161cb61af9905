import { textOf } from '../join-runs';
import { type Box, boxAround, centreOf, type Run, widthOf } from '../page/page';
import { isFigure, type Piece } from '../piece';
import { isListLine, type Line, type Phrase, toLines } from './to-lines';

/** A table, picture or note that stands among the text. */
export interface Inset extends Box {
  piece: Piece;
}

/** Text that is read from top to bottom. */
export interface Flow {
  runs: Run[];
  insets: Inset[];
  isColumn: boolean;
}

type Part = Phrase | Inset;

/** Cuts a page into flows in reading order, wherever a gutter runs between two columns of prose. */
export function splitColumns(flow: Flow): Flow[] {
  const lines = toLines(flow.runs);
  const phrases = lines.flatMap((line) => line.phrases);
  const parts: Part[] = [...phrases, ...flow.insets].sort((a, b) => a.top - b.top);
  const gutter = findGutter(parts, lines);
  if (!gutter) return parts.length > 0 ? [flow] : [];
  const { x, band } = gutter;
  const start = parts.findIndex((part) => band.includes(part));
  const toFlow = (own: Part[], isColumn: boolean): Flow => ({
    runs: own.flatMap((part) => ('runs' in part ? part.runs : [])),
    insets: own.filter((part) => 'piece' in part),
    isColumn,
  });
  return [
    toFlow(parts.slice(0, start), flow.isColumn),
    toFlow(
      band.filter((part) => centreOf(part) < x),
      true,
    ),
    toFlow(
      band.filter((part) => centreOf(part) >= x),
      true,
    ),
    toFlow(parts.slice(start + band.length), flow.isColumn),
  ].flatMap(splitColumns);
}

function findGutter(parts: readonly Part[], lines: readonly Line[]): { x: number; band: Part[] } | undefined {
  const prose = new Set<Part>(lines.flatMap((line) => line.phrases).filter(isProse));
  const rows = lines.filter(({ phrases }) => phrases.length > 3 && !phrases.some(isProse));
  const starts = new Map<number, number>();
  for (const { left } of prose) starts.set(Math.round(left), (starts.get(Math.round(left)) ?? 0) + 1);
  for (const [start, count] of [...starts].sort((a, b) => a[0] - b[0])) {
    if (count < 2) continue;
    const x = start - 4;
    const crosses = (box: Box) => box.left < x + 2 && box.right > x - 2;
    const cells = new Set<Part>(
      rows
        .filter((row) => crosses(row) && !isListLine({ ...row, phrases: row.phrases.slice(0, 2) }))
        .flatMap((row) => row.phrases),
    );
    const bands: Part[][] = [[]];
    for (const part of parts) {
      if (crosses(part) || cells.has(part)) bands.push([]);
      else bands.at(-1)?.push(part);
    }
    const band = bands
      .map((one, at) => upToHole(one, x, at < bands.length - 1))
      .find((one) => holdsColumns(one, x, prose));
    if (band) return { x, band };
  }
  return undefined;
}

/** White space across both columns ends them if it is wide, or if only the heading of what follows is below it. */
function upToHole(band: Part[], x: number, isFollowed: boolean): Part[] {
  let lowest = -Infinity;
  const end = band.findIndex((part, at) => {
    const hole = part.top - lowest;
    lowest = Math.max(lowest, part.bottom);
    const isHeading = isFollowed && hole > 10 && band.length - at < 4 && band.slice(at).every((rest) => rest.right < x);
    return at > 5 && (hole > 45 || isHeading) && band.slice(0, at).some((other) => other.left > x);
  });
  return end < 0 ? band : band.slice(0, end);
}

function isProse(phrase: Phrase): boolean {
  return widthOf(phrase) > (phrase.runs[0]?.size ?? 10) * 10;
}

/** Both sides are mostly full lines of a like width. The wrapped cells of a table are not. */
function holdsColumns(band: readonly Part[], x: number, prose: ReadonlySet<Part>): boolean {
  const phrases = band.filter((part) => 'runs' in part);
  const [left, right] = [phrases.filter((part) => part.right < x), phrases.filter((part) => part.left > x)];
  const width = Math.max(0, ...left.filter((part) => prose.has(part)).map(widthOf));
  const beside = right.filter((part) => part.left < x + width);
  const full = (side: Phrase[]) =>
    side.filter((part) => prose.has(part) && widthOf(part) > width * 0.75 && widthOf(part) < width * 1.3).length;
  const isMostlyProse = (side: Phrase[]) => {
    const wordy = side.filter((part) => !isFigure(textOf(part.runs)));
    return full(side) >= wordy.length * 0.4 && wordy.length > side.length * 0.6;
  };
  if (full(left) < 4 || full(beside) < 2 || !isMostlyProse(left) || !isMostlyProse(beside)) return false;
  const [a, b] = [boxAround(left), boxAround(beside)];
  return Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
}
