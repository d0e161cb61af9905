import { type Spelling, textOf } from '../join-runs';
import {
  type Box,
  boxAround,
  commonest,
  hasInk,
  holds,
  type Page,
  type Placed,
  type Run,
  sizeOf,
  widthOf,
} from '../page/page';
import type { Losses } from '../pdf-losses';
import { notePiece, type Piece } from '../piece';
import { alignedTables } from './aligned-tables';
import { fillBlanks } from './fill-blanks';
import { findDrawings } from './find-drawings';
import { partCloseColumns } from './part-close-columns';
import { joinRules, ruledTables } from './ruled-tables';
import { type Flow, type Inset, splitColumns } from './split-columns';
import { type Line, toLines } from './to-lines';
import { type Framed, toParagraphs } from './to-paragraphs';

/** Rebuilds from their positions all the text and pictures that are not yet `taken`, in reading order. */
export function layoutPieces(
  pages: readonly Page[],
  taken: ReadonlySet<Run | Placed>,
  spelling: Spelling,
  losses: Losses,
): Piece[] {
  const bodySize = sizeOf(pages.flatMap((page) => page.runs));
  const parts = pages.flatMap((page) => {
    const rules = joinRules(page.rules);
    let runs = page.runs.filter((run) => !taken.has(run));
    const insets: Inset[] = [];
    const setAside = (box: Box, piece: Piece, own: readonly Run[]) => {
      const gone = new Set(own);
      runs = runs.filter((run) => !gone.has(run));
      insets.push({ ...boxAround([box]), piece });
    };
    for (const area of findDrawings(page, [...rules.level, ...rules.upright])) {
      losses.add('drawings', page.number);
      const labels = labelsOf(area, runs, bodySize);
      const words = labels.flatMap((line) => line.phrases.map((phrase) => textOf(phrase.runs))).join(' · ');
      if (words)
        setAside(
          area,
          notePiece(words, { page: page.number, top: area.top }),
          labels.flatMap((line) => line.runs),
        );
    }
    for (const table of ruledTables(runs, rules, spelling, losses)) setAside(table, table.piece, table.runs);
    const turned = runs.filter((run) => run.turn && hasInk(run));
    const sideways = turned.map((run) => run.text.trim()).join(' ');
    for (const placed of page.pictures) {
      if (!taken.has(placed))
        setAside(placed, { kind: 'picture', page: page.number, top: placed.top, placed, alt: '' }, []);
    }
    const flows = splitColumns({
      runs: fillBlanks(
        runs.filter((run) => !run.turn),
        rules.level,
      ),
      insets,
      isColumn: false,
    });
    return [
      ...flows.flatMap((flow) => flowParts(flow, page, (lines) => alignedTables(lines, rules.level, spelling, losses))),
      ...(sideways ? [notePiece(sideways, { page: page.number, top: page.height })] : []),
    ];
  });
  return toParagraphs(parts, spelling);
}

/** The short lines in a drawing, and the small ones round it. Read as text, they would pass for a table. */
function labelsOf(area: Box, runs: readonly Run[], bodySize: number): Line[] {
  const around = { left: area.left - 160, right: area.right + 100, top: area.top - 20, bottom: area.bottom + 45 };
  const near = runs.filter((run) => holds(area, run) || (holds(around, run) && run.size < bodySize * 0.95));
  return toLines(near).filter((line) =>
    line.phrases.every((phrase) => widthOf(phrase) < line.size * 22 || holds(area, phrase)),
  );
}

function flowParts(flow: Flow, page: Page, findTables: (lines: Line[]) => (Line | Piece)[]): (Framed | Piece)[] {
  const lines = partCloseColumns(toLines(flow.runs));
  const frame = frameOf(lines, flow.isColumn, page);
  const parts: (Framed | Piece)[] = [];
  let start = 0;
  for (const inset of [...[...flow.insets].sort((a, b) => a.top - b.top), undefined]) {
    const below = inset ? lines.findIndex((line) => line.top >= inset.top) : -1;
    const end = below < 0 ? lines.length : below;
    parts.push(...findTables(lines.slice(start, end)).map((part) => ('kind' in part ? part : { ...part, frame })));
    if (inset) parts.push(inset.piece);
    start = end;
  }
  return parts;
}

/** Where no line is long enough to show the right margin, it is taken to match the left. */
function frameOf(lines: readonly Line[], isColumn: boolean, page: Page): Framed['frame'] {
  const { left, right } = boxAround(lines);
  if (isColumn) return { left, right };
  const long = lines.filter((line) => line.phrases.length <= 2 && widthOf(line) > page.width * 0.55);
  const justified = commonest(long, (line) => Math.round(line.right)) ?? 0;
  const isJustified =
    long.filter((line) => Math.abs(line.right - justified) < 1.5).length > Math.max(2, long.length / 2);
  const margin = Math.min(left, page.width * 0.16);
  if (isJustified) return { left: Math.min(left, page.width - justified + 20), right: justified };
  return { left: margin, right: long.length > 1 ? boxAround(long).right : Math.max(right, page.width - margin) };
}
