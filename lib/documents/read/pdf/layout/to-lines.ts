import { plainText } from '../../../tree';
import { firstWordWidth, joinRuns, type Spelling, textOf } from '../join-runs';
import { labelOf } from '../list-labels';
import { type Box, boxAround, hasInk, type Run, sizeOf } from '../page/page';
import { type Cell, isBold, isFigure } from '../piece';

/** Runs that follow one another with no wide gap. */
export interface Phrase extends Box {
  runs: Run[];
}

export interface Line extends Phrase {
  page: number;
  baseline: number;
  size: number;
  phrases: Phrase[];
}

/** From the top down, each from the left. Raised and lowered runs stay on their line. */
export function toLines(runs: readonly Run[]): Line[] {
  const groups: { anchor: Run; runs: Run[] }[] = [];
  for (const run of [...runs].sort((a, b) => a.baseline - b.baseline)) {
    const group = groups.at(-1);
    const [larger = 0, smaller = 0] = [run.size, group?.anchor.size ?? 0].sort((a, b) => b - a);
    const reach = Math.min(larger * (smaller < larger * 0.85 ? 0.55 : 0.35), smaller);
    if (group && run.baseline - group.anchor.baseline <= reach) {
      group.runs.push(run);
      if (hasInk(run) && (run.size > group.anchor.size || !hasInk(group.anchor))) group.anchor = run;
    } else groups.push({ anchor: run, runs: [run] });
  }
  return groups.flatMap(({ anchor, runs: members }) => {
    const ink = members.sort((a, b) => a.left - b.left).filter(hasInk);
    if (ink.length === 0) return [];
    const size = sizeOf(ink);
    return [
      {
        ...boxAround(ink),
        runs: members,
        page: anchor.page,
        baseline: anchor.baseline,
        size,
        phrases: toPhrases(members, size),
      },
    ];
  });
}

function toPhrases(runs: readonly Run[], size: number): Phrase[] {
  const groups: Run[][] = [];
  let last: Run | undefined;
  for (const run of runs) {
    // Two figures side by side are two cells, however close they stand.
    const reach = last && isFigure(last.text.trim()) && isFigure(run.text.trim()) ? 0.45 : 0.9;
    if (hasInk(run) && (!last || run.opensCell || (run.left - last.right > reach * size && !run.isJustified)))
      groups.push([]);
    groups.at(-1)?.push(run);
    if (hasInk(run)) last = run;
  }
  return groups.map((group) => ({ ...boxAround(group.filter(hasInk)), runs: group }));
}

/** Whether a line is only a list's label and its text, which is no row of a table. */
export function isListLine({ phrases }: Line): boolean {
  const first = phrases.length === 2 ? textOf(phrases[0]?.runs ?? []) : '';
  return first !== '' && labelOf(first) === first && !isFigure(textOf(phrases[1]?.runs ?? []));
}

/** Whether the start of `next` would have fitted in `room`, so that the line before it was ended on purpose. */
export function wouldFit(next: Phrase, room: number): boolean {
  const first = next.runs.find(hasInk);
  return first !== undefined && room > firstWordWidth(first) + first.size * 0.3;
}

/** The cell that holds these runs, in a column of this width. */
export function toCell(runs: readonly Run[], width: number, spelling: Spelling): Cell {
  const lines = toLines(runs);
  const ends = lines.flatMap((line, at) => {
    const next = lines[at + 1];
    const isEnded =
      next &&
      (wouldFit(next, width - line.size - (line.right - line.left)) ||
        [line, next].every((one) => isFigure(textOf(one.runs))));
    return isEnded ? line.runs.filter(hasInk).slice(-1) : [];
  });
  const content = joinRuns(
    lines.flatMap((line) => line.runs),
    spelling,
    new Set(ends),
  );
  return { text: plainText(content), isBold: isBold(runs), span: 1 };
}
