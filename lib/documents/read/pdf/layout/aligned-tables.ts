import { type Spelling, textOf } from '../join-runs';
import { type Box, boxAround, hasInk, type Run, widthOf } from '../page/page';
import type { Losses } from '../pdf-losses';
import { isBold, isFigure, type TablePiece } from '../piece';
import { isListLine, type Line, type Phrase, toCell, wouldFit } from './to-lines';

type Column = Pick<Box, 'left' | 'right'>;

/** One line of a table, with its runs under their columns. */
interface Tier {
  line: Line;
  cells: Run[][];
  spans: number[];
}

const overlap = (a: Column, b: Column) => Math.min(a.right, b.right) - Math.max(a.left, b.left);

/** Replaces the lines that stand in columns, with no upright rules between them, by tables. */
export function alignedTables(
  lines: readonly Line[],
  rules: readonly Box[],
  spelling: Spelling,
  losses: Losses,
): (Line | TablePiece)[] {
  const result: (Line | TablePiece)[] = [];
  for (let at = 0; at < lines.length; ) {
    const block = blockAt(lines, at);
    const table = block.filter(isRow).length > 1 ? toTable(block, rules, spelling, losses) : undefined;
    const taken = Math.max(1, block.length);
    result.push(...(table ? [table] : lines.slice(at, at + taken)));
    at += taken;
  }
  return result;
}

function isRow(line: Line): boolean {
  return line.phrases.length > 1 && !isListLine(line);
}

/** The lines from `start` that may be one table. */
function blockAt(lines: readonly Line[], start: number): Line[] {
  const first = lines[start];
  if (!first || !isRow(first)) return [];
  const block = [first];
  let [kept, widest, rowPitch] = [1, first, 0];
  for (const line of lines.slice(start + 1)) {
    const last = block.at(-1) ?? first;
    const pitch = line.baseline - last.baseline;
    const crossesColumns = line.phrases.some(
      (phrase) => widest.phrases.filter((cell) => overlap(cell, phrase) > 0).length > 1,
    );
    const isFar =
      pitch > Math.max(line.size, last.size) * 3.6 || (kept > 2 && pitch > rowPitch * 1.9 && pitch > line.size * 2.6);
    if (isFar || (!isRow(line) && (crossesColumns || line.size > first.size * 1.1)) || block.length - kept > 6) break;
    block.push(line);
    if (line.phrases.length > widest.phrases.length) widest = line;
    // A lone phrase at the end belongs only as the rest of a cell, or as a cell beyond the first column.
    const isNear = kept === block.length - 1 && pitch <= rowPitch * 1.05;
    const isWrapped = isNear && (pitch < rowPitch * 0.85 || line.left > (widest.phrases[0]?.right ?? 0));
    if (isRow(line) || isWrapped) kept = block.length;
    if (isRow(line)) rowPitch = Math.max(rowPitch, pitch);
  }
  return block.slice(0, kept);
}

function toTable(lines: Line[], rules: readonly Box[], spelling: Spelling, losses: Losses): TablePiece | undefined {
  const columns = findColumns(lines);
  const box = boxAround(lines);
  const page = lines[0]?.page ?? 1;
  const tiers = lines.map((line) => toTier(line, columns));
  const placed = tiers.filter((tier) => tier !== undefined);
  const isSparse = placed.flatMap((tier) => tier.cells).filter((runs) => runs.length > 0).length < columns.length * 1.5;
  if (columns.length < 2 || placed.length < tiers.length || isSparse) {
    const figures = lines.flatMap((line) => line.phrases).filter((phrase) => isFigure(textOf(phrase.runs)));
    if (figures.length > 2) losses.add('unclear_tables', page);
    return undefined;
  }
  const across = rules.filter((rule) => overlap(rule, box) > widthOf(box) * 0.6);
  const rows = groupRows(placed, columns, across).map((row) =>
    columns.map((column, at) => ({
      ...toCell(
        row.flatMap((tier) => tier.cells[at] ?? []),
        column.right - column.left,
        spelling,
      ),
      span: row.length === 1 ? (row[0]?.spans[at] ?? 1) : 1,
    })),
  );
  const edges = columns.slice(1).map((column, at) => (column.left + (columns[at]?.right ?? 0)) / 2);
  return { kind: 'table', page, lastPage: page, top: box.top, rows, look: 'bare', edges };
}

/** The bands that the phrases fill, leaving out those that reach over two phrases of another line. */
function findColumns(lines: readonly Line[]): Column[] {
  const reaches = (phrase: Phrase) =>
    lines.some((line) => line.phrases.filter((other) => overlap(other, phrase) > 0).length > 1);
  const phrases = lines.flatMap((line, row) =>
    line.phrases.filter((phrase) => !reaches(phrase)).map((phrase) => ({ ...phrase, row })),
  );
  const bands: (Column & { rows: number[] })[] = [];
  for (const { left, right, row } of phrases.sort((a, b) => a.left - b.left)) {
    const last = bands.at(-1);
    if (last && left < last.right)
      Object.assign(last, { right: Math.max(last.right, right), rows: [...last.rows, row] });
    else bands.push({ left, right, rows: [row] });
  }
  // A title set left or centred may miss the figures set right under it.
  for (const band of [...bands]) {
    const at = bands.indexOf(band);
    if (at < 0 || band.rows.some((row) => row > 0)) continue;
    const [before, after] = [bands[at - 1], bands[at + 1]].map((other) =>
      other?.rows.includes(0) ? undefined : other,
    );
    const other =
      before && after
        ? overlap(before, band) > overlap(after, band) && at > 1
          ? before
          : after
        : (after ?? (at > 1 ? before : undefined));
    if (!other) continue;
    Object.assign(other, {
      left: Math.min(other.left, band.left),
      right: Math.max(other.right, band.right),
      rows: [0, ...other.rows],
    });
    bands.splice(at, 1);
  }
  return bands;
}

/** Undefined when a figure could stand under either of two columns, or two would share one. */
function toTier(line: Line, columns: readonly Column[]): Tier | undefined {
  const cells = columns.map((): Run[] => []);
  const spans = columns.map(() => 1);
  const under = (box: Box) => [...columns.keys()].filter((at) => overlap(columns[at] ?? box, box) > 0);
  const nearest = (box: Box) => {
    const overlaps = columns.map((column) => overlap(column, box));
    return overlaps.indexOf(Math.max(...overlaps));
  };
  for (const phrase of line.phrases) {
    const covered = under(phrase);
    const parts = covered.length > 1 ? splitAtGaps(phrase, line.size) : [phrase];
    const isParted = parts.every((part) => under(part).length <= 1);
    for (const part of isParted ? parts : [phrase]) {
      const at = isParted ? nearest(part) : (covered[0] ?? 0);
      const [cell, text] = [cells[at] ?? [], textOf(part.runs)];
      const endsInFigure = isFigure(text.split(' ').at(-1) ?? '') && !isBold(part.runs);
      if (isParted ? isFigure(text) && isFigure(textOf(cell)) : endsInFigure || cell.length > 0) return undefined;
      cell.push(...part.runs);
      if (!isParted) spans[at] = covered.length;
    }
  }
  const fit = (span: number, at: number) =>
    Math.min(span, [...cells.slice(at + 1), [null]].findIndex((runs) => runs.length > 0) + 1);
  return { line, cells, spans: spans.map(fit) };
}

function splitAtGaps(phrase: Phrase, size: number): Phrase[] {
  const parts: Phrase[] = [];
  for (const run of phrase.runs) {
    const last = parts.at(-1);
    if (!last || (hasInk(run) && run.left - last.right > size * 0.35)) parts.push({ ...boxAround([run]), runs: [run] });
    else Object.assign(last, { right: hasInk(run) ? run.right : last.right, runs: [...last.runs, run] });
  }
  return parts;
}

/** Joins the lines of wrapped cells, by the rules between rows, else by closer spacing, else by an empty first cell. */
function groupRows(tiers: readonly Tier[], columns: readonly Column[], rules: readonly Box[]): Tier[][] {
  const steps = tiers.slice(1).map(({ line }, at) => {
    const above = tiers[at]?.line.baseline ?? 0;
    return {
      pitch: line.baseline - above,
      isRuled: rules.some((rule) => rule.top > above && rule.top < line.baseline),
    };
  });
  const ruled = steps.filter((step) => step.isRuled).length;
  const pitches = steps
    .slice(steps.length > 2 ? 1 : 0)
    .map((step) => step.pitch)
    .sort((a, b) => b - a);
  const rowPitch = pitches[pitches.length > 5 ? 1 : 0] ?? 0;
  const rows: Tier[][] = [];
  for (const [at, tier] of tiers.entries()) {
    const [row, step] = [rows.at(-1), steps[at - 1]];
    const filled = [...tier.cells.keys()].filter((column) => tier.cells[column]?.length);
    const holdsFigure = (one: Tier, column: number) => isFigure(textOf(one.cells[column] ?? []));
    const collides = filled.some((column) => holdsFigure(tier, column) && row?.some((one) => holdsFigure(one, column)));
    const runsOn = (column: number) => {
      const [above = [], own = []] = [row?.at(-1)?.cells[column], tier.cells[column]];
      const room = (columns[column]?.right ?? 0) - (columns[column]?.left ?? 0) - widthOf(boxAround(above));
      const isProse = /\s|\p{Script=Han}{4}/u.test(textOf(above)) && (column > 0 || /^\p{Ll}/u.test(textOf(own)));
      return isProse && !holdsFigure(tier, column) && !wouldFit({ ...boxAround(own), runs: own }, room);
    };
    const isClose = step && step.pitch < tier.line.size * 1.75;
    const isWrapped =
      isClose &&
      (step.pitch < rowPitch * 0.85 ||
        (ruled > 2 && ruled * 3 > steps.length) ||
        (filled.length < columns.length && filled.every(runsOn)));
    if (row && isWrapped && !step.isRuled && !collides) row.push(tier);
    else rows.push([tier]);
  }
  return rows;
}
