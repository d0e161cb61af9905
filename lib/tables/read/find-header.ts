import type { Row } from '../table';
import { isCaption, isLabel, isValue } from './cell-kinds';
import { cellAt, filledCells, filledColumns, type Grid, isFilled, type Merge } from './grid';
import { namesParties } from './heading-kinds';
import { parseDate } from './parse-date';
import { opensWithTotal } from './total-label';

/** How many rows that hold something may stand above a header, and how many below it show what it heads. */
const reach = 40;

/** The index in `grid.rows` of the header's first row. */
export function findHeader(grid: Grid): number {
  const top = grid.rows.slice(0, 2 * reach);
  const index = top.slice(0, reach).findIndex((row, at) => !standsAboveTable(row, top.slice(at + 1), grid.merges));
  return Math.max(0, index);
}

/** The rows of the header that starts at `index`: one, or more where groups stand over their columns. */
export function headerTiers(grid: Grid, index: number): Row[] {
  const rows = grid.rows.slice(index, index + reach);
  const last = rows.findIndex((row, at) => at === 3 || !groupsNextRow(row, rows.slice(at + 1), grid.merges));
  return rows.slice(0, last + 1);
}

/** Whether a row could be headings: words, or a run of periods such as 2022, 2023, 2024. */
export function looksLikeHeadings(row: Row): boolean {
  const cells = filledCells(row);
  const values = cells.filter(isValue);
  if (values.length === 0) return cells.some(isLabel);
  if (values.length === 1) return false;
  const dates = values.filter((cell) => cell.type === 'date' || parseDate(cell.text));
  if (dates.length === values.length) return dates.length > 2 || dates.every(({ text }) => text.length <= 8);
  const steps = values.map(({ text }, at) => Number(text) - Number(values[at - 1]?.text)).slice(1);
  const areYears = values.every(({ text }) => /^(?:19|20)\d\d$/.test(text));
  return areYears || (steps.length > 2 && steps.every((step) => step === 1));
}

function standsAboveTable(row: Row, below: readonly Row[], merges: readonly Merge[]): boolean {
  if (groupsNextRow(row, below, merges)) return false;
  const width = filledCells(row).length;
  if (width === 1) return isTitle(row, below);

  const isCaptions = isCaptionLine(row);
  for (const [at, later] of below.slice(0, 15).entries()) {
    const laterWidth = filledCells(later).length;
    if (laterWidth === 1 || isCaptionLine(later)) continue;
    const next = below.slice(at + 1);
    if (looksLikeHeadings(later) && !opensWithTotal(later)) {
      if (isCaptions || groupsNextRow(later, next, merges)) return true;
      const isSetApart = later.number > (below[at - 1] ?? row).number + 1;
      const outranks = laterWidth > width || (laterWidth === width && isSetApart && !looksLikeHeadings(row));
      if (outranks && headsValues(later, next)) return true;
      const isWider = laterWidth > width && (isSetApart || laterWidth > 2 * width);
      if (isWider && !headsValues(row, below) && !coversMost(row, next)) return true;
    }
    // Lines about a report are narrow; a wide row that is no header is already a record.
    if (laterWidth > Math.max(2, width) || (width > 2 && looksLikeHeadings(row))) return false;
  }
  return false;
}

function isTitle(row: Row, below: readonly Row[]): boolean {
  // Where everything is text, only its words tell a heading from a title above it or a record below it.
  const near = below.slice(0, 3);
  if (headsParties(row) !== near.some(headsParties)) {
    if (!headsParties(row)) return true;
    if (!near.some((later, at) => headsValues(later, below.slice(at + 1)))) return false;
  }

  const start = below.findIndex((later) => filledCells(later).length > 1);
  const first = below[start];
  if (!first) {
    // In a single column only a gap, or its wording, tells a title from the heading.
    const isSetApart = below.slice(0, 3).some((later, at) => later.number > row.number + at + 1 && isLabelLine(later));
    const next = below.slice(1, 6);
    const headsNumbers = next.length > 0 && next.every((later) => filledCells(later).every(isValue));
    return isCaptionLine(row) || (isSetApart && below.length > 1 && (headsNumbers || hasCaptionAbove(below)));
  }
  // A two-column table whose corner is blank.
  const [column = 0] = filledColumns(row);
  if (start === 0 && column > 0 && filledCells(first).length === 2 && isValue(cellAt(first, column))) return false;
  // A list with a remark beside one of its entries is still a list.
  const rest = below.slice(start);
  const wide = rest.filter((later) => filledCells(later).length > 1).length;
  return filledCells(first).length > 2 || (wide > 1 ? wide >= rest.length / 3 : start === 0 && rest.length === 1);
}

function headsParties(row: Row): boolean {
  return row.cells.some(({ text }) => namesParties(text)) && looksLikeHeadings(row);
}

function isLabelLine(row: Row): boolean {
  return filledCells(row).every(isLabel);
}

function hasCaptionAbove(rows: readonly Row[]): boolean {
  return rows.slice(0, 2).some(isCaptionLine);
}

/** "部门：销售部   日期：2024-03-15". Headings that merely all end in a colon are not that. */
function isCaptionLine(row: Row): boolean {
  const cells = filledCells(row);
  if (/^#\s+(?!of\b)\S/i.test(cells[0]?.text ?? '')) return true;
  const captions = cells.filter(isCaption);
  const bare = captions.filter(({ text }) => /[:：]$/.test(text));
  if (cells.length > 1 && bare.length === cells.length) return false;
  return captions.length + bare.length > cells.length / 2;
}

/** Whether most of the rows stay within this row's columns, so that a wider one among them is a stray. */
function coversMost(row: Row, rows: readonly Row[]): boolean {
  const covered = rows.filter((each) => filledColumns(each).every((column) => isFilled(cellAt(row, column))));
  return covered.length > rows.length / 2;
}

/** Whether columns of numbers or dates follow, with a word in this row above each. */
function headsValues(row: Row, below: readonly Row[]): boolean {
  const records = below.slice(0, 10);
  const columns = [...new Set(records.flatMap(filledColumns))].filter((column) => {
    const cells = records.map((record) => cellAt(record, column)).filter(isFilled);
    return cells.filter(isValue).length > cells.length / 2;
  });
  const named = columns.filter((column) => isLabel(cellAt(row, column)));
  // An export's index column has no heading.
  return named.length > 0 && columns.every((column) => column === 0 || named.includes(column));
}

function groupsNextRow(row: Row, [next, ...records]: readonly Row[], merges: readonly Merge[]): boolean {
  const upper = filledColumns(row);
  if (next?.number !== row.number + 1 || upper.length < 2) return false;
  if (isCaptionLine(row) || !(looksLikeHeadings(next) || filledCells(next).every((cell) => cell.type === 'date'))) {
    return false;
  }
  const lower = filledColumns(next);
  const own = merges.filter(({ top, left }) => top === row.number && upper.includes(left));
  const spansSeveral = ({ left, right }: Merge) => lower.filter((at) => at >= left && at <= right).length > 1;
  const reachesDown = own.some(({ bottom }) => bottom > row.number);
  if (own.some(spansSeveral) && (reachesDown || own.length > 1 || headsValues(next, records))) return true;
  if (reachesDown && looksLikeHeadings(row)) return true;

  // A CSV keeps no merges, only the gaps that they leave.
  const hasGroup = lower.some((column) => !upper.includes(column) && column > (upper[0] ?? 0));
  if (!hasGroup || !looksLikeHeadings(row)) return false;
  const names = filledCells(next).map(({ text }) => text);
  const interlocks = upper.some((column) => !lower.includes(column));
  const hasValuesBelow = lower.some((column) => records.slice(0, 5).some((record) => isValue(cellAt(record, column))));
  const headsAnotherTier = records[0] !== undefined && groupsNextRow(next, records, merges);
  return (interlocks || new Set(names).size < names.length) && (hasValuesBelow || headsAnotherTier);
}
