import { type Spelling, textOf } from '../join-runs';
import {
  type Box,
  boxAround,
  centreOf,
  clusters,
  hasInk,
  heightOf,
  holds,
  middleOf,
  type Run,
  widthOf,
} from '../page/page';
import type { Losses } from '../pdf-losses';
import { type Cell, emptyCell, isFigure, type TablePiece } from '../piece';
import { toCell, toLines } from './to-lines';

export interface Found extends Box {
  piece: TablePiece;
  runs: Run[];
}

const slack = 2.5;
/** More rules than this make a map or a plan. */
const mostRules = 1500;

/** Rules that are drawn a cell at a time, made whole. */
export function joinRules(rules: readonly Box[]): { level: Box[]; upright: Box[] } {
  const flip = ({ left, right, top, bottom }: Box): Box => ({ left: top, right: bottom, top: left, bottom: right });
  const join = (parts: Box[]) => {
    const places = distinct(parts.map(middleOf), 1);
    const whole: Box[] = [];
    const snapped = parts.map((part) => ({ ...part, y: places.findLast((y) => y <= middleOf(part)) ?? 0 }));
    for (const { left, right, y } of snapped.sort((a, b) => a.y - b.y || a.left - b.left)) {
      const last = whole.at(-1);
      if (last?.top === y && left <= last.right + slack) last.right = Math.max(last.right, right);
      else whole.push({ left, right, top: y, bottom: y });
    }
    return whole.filter((rule) => widthOf(rule) > 6);
  };
  return {
    level: join(rules.filter((rule) => widthOf(rule) > heightOf(rule))),
    upright: join(rules.filter((rule) => widthOf(rule) < heightOf(rule)).map(flip)).map(flip),
  };
}

/** The tables whose columns are parted by rules. */
export function ruledTables(
  runs: readonly Run[],
  { level, upright }: ReturnType<typeof joinRules>,
  spelling: Spelling,
  losses: Losses,
): Found[] {
  if (upright.length === 0 || level.length + upright.length > mostRules) return [];
  const taken = new Set<Run>();
  // The smallest first, so that a frame round the page does not take the tables in it.
  const grids = clusters([...level, ...upright], slack).sort((a, b) => heightOf(boxAround(a)) - heightOf(boxAround(b)));
  return grids.flatMap((grid) => {
    const box = boxAround(grid);
    const [across, down] = [grid.filter((rule) => heightOf(rule) === 0), grid.filter((rule) => widthOf(rule) === 0)];
    const xs = distinct([box.left, box.right, ...down.map(centreOf)], 4);
    const ys = distinct([box.top, box.bottom, ...across.map(middleOf)], 4);
    if (xs.length < 3 || across.length < 2) return [];
    const inside = runs.filter(
      (run) => !taken.has(run) && holds(box, { ...run, right: Math.min(run.right, run.left + run.size) }),
    );
    const first = inside.find(hasInk);
    const { cells, hasMergedRows } = fillCells(inside, xs, ys, across, down);
    if (!first || cells.flat().filter((cell) => cell.runs.some(hasInk)).length < 2) return [];
    for (const run of inside) taken.add(run);
    if (hasMergedRows) losses.add('merged_rows', first.page);
    const rows = cells
      .flatMap(splitRow)
      .map((row) =>
        row.map(
          ({ runs: own, span }, at): Cell =>
            own.length === 0 && span === 1
              ? emptyCell()
              : { ...toCell(own, (xs[at + span] ?? 0) - (xs[at] ?? 0), spelling), span },
        ),
      );
    const piece: TablePiece = {
      kind: 'table',
      page: first.page,
      lastPage: first.page,
      top: box.top,
      rows,
      look: 'form',
      edges: xs.slice(1, -1),
    };
    return [{ ...box, piece, runs: inside }];
  });
}

interface Place {
  runs: Run[];
  span: number;
}

function fillCells(runs: readonly Run[], xs: number[], ys: number[], across: Box[], down: Box[]) {
  const between = (edges: number[], at: number) => ((edges[at] ?? 0) + (edges[at + 1] ?? 0)) / 2;
  const isWalled = (row: number, column: number) =>
    down.some(
      (rule) =>
        Math.abs(rule.left - (xs[column] ?? 0)) <= 4 && rule.top <= between(ys, row) && rule.bottom >= between(ys, row),
    );
  const isRoofed = (row: number, column: number) =>
    across.some(
      (rule) =>
        Math.abs(rule.top - (ys[row] ?? 0)) <= 4 &&
        rule.left <= between(xs, column) &&
        rule.right >= between(xs, column),
    );
  const cells = ys.slice(1).map(() => xs.slice(1).map((): Place => ({ runs: [], span: 1 })));
  const owners = cells.map((row) => [...row]);
  const slot = (edges: number[], value: number) =>
    Math.max(
      0,
      Math.min(
        edges.length - 2,
        edges.findLastIndex((edge) => edge <= value),
      ),
    );
  const placed = runs.map((run) => ({
    run,
    row: slot(ys, middleOf(run)),
    column: slot(xs, Math.min(centreOf(run), run.left + run.size / 2)),
  }));
  let hasMergedRows = false;
  for (const [row, line] of owners.entries()) {
    // Where only the header has upright rules, the rows below still keep to its columns.
    const ink = placed.filter((one) => one.row === row && hasInk(one.run));
    const keepsColumns =
      line.every((_, column) => column === 0 || !isWalled(row, column)) &&
      toLines(ink.map(({ run }) => run)).some(({ phrases }) => phrases.length > 1) &&
      ink.every(({ run, column }) => run.right <= (xs[column + 1] ?? 0) + slack);
    for (const column of line.keys()) {
      const [beside, above] = [line[column - 1], owners[row - 1]?.[column]];
      if (beside && !isWalled(row, column) && !keepsColumns) {
        line[column] = beside;
        if (cells[row]?.includes(beside)) beside.span++;
      } else if (above && !isRoofed(row, column)) {
        line[column] = above;
        hasMergedRows = true;
      }
    }
  }
  for (const { run, row, column } of placed) owners[row]?.[column]?.runs.push(run);
  return { cells, hasMergedRows };
}

/** A statement often has no rules between its rows. It shows in figures that stand one above another. */
function splitRow(row: Place[]): Place[][] {
  const columns = row.map((cell) => toLines(cell.runs));
  const stacked = columns.filter((lines) => lines.length > 1 && lines.every((line) => isFigure(textOf(line.runs))));
  const levels = distinct(
    stacked.flat().map((line) => line.baseline),
    4,
  );
  const isAligned = (lines: (typeof columns)[number]) =>
    levels.every((level) => lines.some((line) => Math.abs(line.baseline - level) <= 4));
  const hasNames = columns.some((lines) => !stacked.includes(lines) && isAligned(lines));
  if (levels.length < 2 || !(stacked.length > 1 || (hasNames && levels.length > 2))) return [row];
  const levelOf = (run: Run) =>
    Math.max(
      0,
      levels.findLastIndex((level) => level <= run.baseline + 4),
    );
  return levels.map((_, at) =>
    row.map(({ runs, span }) => ({ runs: runs.filter((run) => levelOf(run) === at), span })),
  );
}

function distinct(values: number[], nearest: number): number[] {
  const kept: number[] = [];
  for (const value of values.sort((a, b) => a - b)) if (value - (kept.at(-1) ?? -Infinity) > nearest) kept.push(value);
  return kept;
}
