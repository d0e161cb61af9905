import { boxAround, hasInk, type Run } from '../page/page';
import type { Line, Phrase } from './to-lines';

/** The space between two runs of a line. */
interface Gap {
  before: Run;
  after: Run;
}

const widthOf = ({ before, after }: Gap) => after.left - before.right;
const isLevel = (a: number, b: number) => Math.abs(a - b) < 0.3;

function gapsOf({ runs, size }: Line): Gap[] {
  const ink = runs.filter(hasInk);
  return ink
    .flatMap((after, at) => ink.slice(Math.max(0, at - 1), at).map((before) => ({ before, after })))
    .filter((gap) => widthOf(gap) > size * 0.35 && !gap.after.code && !gap.after.isJustified);
}

function linesUp(a: Gap, b: Gap): boolean {
  const overlaps = a.after.left > b.before.right && b.after.left > a.before.right;
  return overlaps && (isLevel(a.after.left, b.after.left) || isLevel(a.after.right, b.after.right));
}

/** Columns may stand less than a character apart. They show by starting or ending at the very same place, line after line. */
export function partCloseColumns(lines: readonly Line[]): Line[] {
  const gaps = lines.map(gapsOf);
  const cuts = new Set<Run>();
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    let gutters = (gaps[start] ?? []).map((gap) => [gap]);
    // Words line up by chance too, but not all those of a line.
    for (; gutters.length > 0; end++) {
      const next = gaps[end] ?? [];
      const longer = gutters.map((gutter) => [
        ...gutter,
        ...next.filter((gap) => gutter.some((one) => linesUp(one, gap))),
      ]);
      if (next.length !== gutters.length || longer.some(({ length }) => length !== end - start + 1)) break;
      gutters = longer;
    }
    // Lines that merely open with the same words have the same gaps.
    const isRagged = gutters.some((gutter) => Math.max(...gutter.map(widthOf)) - Math.min(...gutter.map(widthOf)) > 1);
    if (!isRagged || end - start < (gutters.length > 1 ? 3 : 5)) continue;
    // Titles may be set otherwise than their columns.
    const titles = gaps[start - 1]?.length === gutters.length ? gaps[start - 1] : undefined;
    for (const { after } of [...(titles ?? []), ...gutters.flat()]) cuts.add(after);
  }
  return lines.map((line) =>
    line.runs.some((run) => cuts.has(run))
      ? { ...line, phrases: line.phrases.flatMap((phrase) => cutAt(phrase, cuts)) }
      : line,
  );
}

function cutAt({ runs }: Phrase, cuts: ReadonlySet<Run>): Phrase[] {
  const groups: Run[][] = [];
  for (const run of runs) {
    if (groups.length === 0 || cuts.has(run)) groups.push([]);
    groups.at(-1)?.push(run);
  }
  return groups.map((group) => ({ ...boxAround(group.filter(hasInk)), runs: group }));
}
