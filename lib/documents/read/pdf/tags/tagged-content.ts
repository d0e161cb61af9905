import type { Inline } from '../../../tree';
import type { Tag } from '../file/read-tags';
import { firstWordWidth, joinRuns, type Spelling, startsLine } from '../join-runs';
import { boxAround, hasInk, type Mark, type Page, type Placed, type Run } from '../page/page';
import type { Losses } from '../pdf-losses';

export interface Tagged {
  pages: readonly Page[];
  /** Our own files hold every space and line break, and their tags can be trusted. */
  isOurs: boolean;
  spelling: Spelling;
  claimed: Set<Run | Placed>;
  /** The runs of tables' first rows, by `placeOf`, to know them where they are repeated as artifacts. */
  headerRuns: Set<string>;
  losses: Losses;
}

const inlineRole =
  /^(?:Span|NonStruct|Link|Reference|Quote|Code|Em|Strong|Sub|Lbl|Annot|Form|Ruby|R[BTP]|Warichu|W[TP]|BibEntry|Formula)$/;

export function isBlock(tag: Tag): boolean {
  // Chrome wraps each run of text in one `NonStruct`, and a `div` of them in another.
  const holdsBlock = (kid: Tag) => isBlock(kid) || (tag.role === 'NonStruct' && kid.role === 'NonStruct');
  return !inlineRole.test(tag.role) || tag.kids.some((kid) => 'role' in kid && holdsBlock(kid));
}

/** The nearest descendants of a role. */
export function find(tag: Tag, role: RegExp): Tag[] {
  return tag.kids.flatMap((kid) => (!('role' in kid) ? [] : role.test(kid.role) ? [kid] : find(kid, role)));
}

export function marksOf(node: Tag['kids'][number], tagged: Tagged): Mark[] {
  if ('role' in node) return node.kids.flatMap((kid) => marksOf(kid, tagged));
  const mark = tagged.pages[node.page - 1]?.marks.get(node.mark);
  if (!mark && tagged.isOurs) throw new Error('a page lacks text that its structure names');
  return mark ? [mark] : [];
}

export function runsOf(node: Tag['kids'][number], tagged: Tagged): Run[] {
  return marksOf(node, tagged).flatMap((mark) => mark.runs);
}

/** An element's text, with a line break between the blocks in it. It claims the runs that it uses. */
export function contentOf(tag: Tag, tagged: Tagged): Inline[] {
  const runs: Run[] = [];
  const breaks = new Set<Run>();
  let isLabelled = false;
  const endLine = () => {
    const last = runs.findLast(hasInk);
    if (last) breaks.add(last);
  };
  const collect = (node: Tag['kids'][number]): void => {
    if ('role' in node && node.actual === undefined) {
      if (isBlock(node) && !isLabelled) endLine();
      for (const kid of node.kids) collect(kid);
      isLabelled = node.role === 'Lbl';
      return;
    }
    const own = runsOf(node, tagged).filter((run) => !tagged.claimed.has(run));
    for (const run of own) tagged.claimed.add(run);
    const model = own[0] ?? runs.at(-1);
    if (!('role' in node)) for (const run of own) runs.push(run);
    else if (model) runs.push({ ...model, right: own.at(-1)?.right ?? model.right, text: node.actual ?? '' });
  };
  collect(tag);
  if (tagged.isOurs) return joinRuns(runs);
  const ordered = leftToRight(runs);
  for (const run of forcedBreaks(ordered.filter(hasInk))) breaks.add(run);
  return joinRuns(ordered, tagged.spelling, breaks);
}

/** LibreOffice draws the glyphs of a fallback font, such as quotation marks, apart from the rest of their line. */
function leftToRight(runs: readonly Run[]): Run[] {
  const lines: Run[][] = [];
  for (const [at, run] of runs.entries()) {
    const last = runs[at - 1];
    if (!last || run.turn || startsLine(last, run)) lines.push([]);
    lines.at(-1)?.push(run);
  }
  return lines.flatMap((line) => line.sort((a, b) => a.left - b.left));
}

/** The ends of lines that stop far short of the others, as in an address. */
function forcedBreaks(runs: readonly Run[]): Run[] {
  const isOneBlock = runs.every((run, at) => run.baseline > (runs[at - 1]?.baseline ?? 0) - run.size);
  if (!isOneBlock) return [];
  const { left, right } = boxAround(runs);
  return runs.filter((run, at) => {
    const next = runs[at + 1];
    if (!next || !startsLine(run, next)) return false;
    return right - run.right > Math.max((right - left) * 0.3, firstWordWidth(next) + run.size * 2);
  });
}

export const placeOf = (run: Run): string => `${run.text} ${Math.round(run.left)} ${run.size.toFixed(1)}`;
