import { displayWidth } from '@/lib/core/display-width';
import { OctavoError } from '@/lib/core/errors';
import { isCaption, isLabel, isValue } from '@/lib/tables/read/cell-kinds';
import { findHeader, headerTiers, looksLikeHeadings } from '@/lib/tables/read/find-header';
import { filledCells, filledColumns, type Grid, isFilled } from '@/lib/tables/read/grid';
import { opensWithTotal } from '@/lib/tables/read/total-label';
import type { Row } from '@/lib/tables/table';

/** A run of a sheet's rows. Every row that holds anything is in exactly one. A table with no header is a form. */
export type Region = { type: 'lines'; rows: Row[] } | { type: 'table'; header: Row[]; rows: Row[] };

/** A sheet of one column is a list if it has this many entries, nearly all of them this short. */
const [shortestList, widestEntry] = [4, 40];

export function findRegions(grid: Grid, hiddenRows: ReadonlySet<number>, headerRow?: number): Region[] {
  const { rows } = grid;
  const chosen = rows.findIndex(({ number }) => number === headerRow);
  if (headerRow !== undefined && chosen < 0) {
    throw new OctavoError(
      'invalid_input',
      `Row ${headerRow} shows nothing, so it cannot be the header. Give --header-row the row of the headings, or leave it out.`,
    );
  }
  if (rows.every(isLone)) {
    const start = chosen >= 0 ? chosen : findHeader(grid);
    const entries = rows.slice(start);
    const long = entries.filter((row) => displayWidth(filledCells(row)[0]?.text ?? '') > widestEntry);
    const isList = chosen >= 0 || (entries.length >= shortestList && long.length <= entries.length / 10);
    if (!isList) return lines(rows);
    return [...lines(rows.slice(0, start)), tableOf(grid, entries, chosen >= 0)];
  }
  const start = chosen >= 0 ? chosen : findHeader(grid);
  const above = bandsOf(rows.slice(0, start), hiddenRows).flatMap((band) => regionsOf(grid, band, 'none'));
  const bands = bandsOf(rows.slice(start), hiddenRows);
  return [
    ...above,
    ...bands.flatMap((band, at) => regionsOf(grid, band, at > 0 ? 'sought' : chosen >= 0 ? 'chosen' : 'found')),
  ];
}

export function isTotalRow(row: Row, grid: Grid): boolean {
  return grid.summingRows.has(row.number) || opensWithTotal(row);
}

function isLone({ cells }: Row): boolean {
  return cells.findIndex(isFilled) === cells.findLastIndex(isFilled);
}

/** A title, a note, or labels with their answers: "制表人：张三   审核：李四". */
function isLine(row: Row): boolean {
  const cells = filledCells(row);
  return cells.length === 1
    ? cells.every(isLabel)
    : cells.every(isCaption) && !cells.every(({ text }) => /[:：]$/.test(text));
}

function lines(rows: Row[]): Region[] {
  return rows.length > 0 ? [{ type: 'lines', rows }] : [];
}

/** Blank rows part two tables only where what follows starts afresh, with a title or with headings. */
function bandsOf(rows: readonly Row[], hiddenRows: ReadonlySet<number>): Row[][] {
  const bands: Row[][] = [];
  const hasValues = (row: Row | undefined) => row?.cells.some(isValue) ?? false;
  for (const [at, row] of rows.entries()) {
    const band = bands.at(-1);
    let next = (rows[at - 1] ?? row).number + 1;
    while (next < row.number && hiddenRows.has(next)) next++;
    const opens = (first: Row | undefined, second: Row | undefined) =>
      first !== undefined && !isLone(first) && looksLikeHeadings(first) && !opensWithTotal(first) && hasValues(second);
    const startsAfresh = (above: readonly Row[]) =>
      isLine(row)
        ? !rows[at + 1] ||
          rows.slice(at + 1, at + 4).some((later, step) => opens(later, rows[at + step + 2])) ||
          rows.slice(at, at + 30).every(isLine)
        : opens(row, rows[at + 1]) && (above.slice(-3).some(hasValues) || above.every(isLine));
    if (!band || (next < row.number && startsAfresh(band))) bands.push([row]);
    else band.push(row);
  }
  return bands;
}

function regionsOf(grid: Grid, band: Row[], header: 'none' | 'sought' | 'found' | 'chosen'): Region[] {
  // The heading of a table with a blank corner may stand alone.
  const isHeaded =
    header === 'chosen' || (header === 'found' && band.slice(0, 1).every((row) => !isLine(row) || !row.cells[0]?.text));
  const start = isHeaded ? 0 : band.findIndex((row) => !isLine(row));
  if (start < 0) return lines(band);
  const end =
    Math.max(
      start,
      band.findLastIndex((row) => !isNote(row, grid)),
    ) + 1;
  const rows = band.slice(start, end);
  const form: Region = { type: 'table', header: [], rows };
  const isOneLine = rows.length === 1 && (header === 'none' || header === 'sought' || rows.every(isLone));
  const middle = isOneLine ? lines(rows) : [header === 'none' ? form : tableOf(grid, rows, header === 'chosen')];
  return [...lines(band.slice(0, start)), ...middle, ...lines(band.slice(end))];
}

/** Under a table, a lone word may be a record that lacks its details. */
function isNote(row: Row, { merges }: Grid): boolean {
  const [cell] = filledCells(row);
  const isMerged = () =>
    merges.some(({ top, left, right }) => top === row.number && right > left && left === filledColumns(row)[0]);
  return cell !== undefined && isLine(row) && (isCaption(cell) || displayWidth(cell.text) > 24 || isMerged());
}

function tableOf(grid: Grid, rows: Row[], isChosen: boolean): Region {
  const [first] = rows;
  const labels = rows.slice(0, 20).filter((row) => /[:：]$/.test(filledCells(row)[0]?.text ?? ''));
  const hasHeader = isChosen || (first !== undefined && looksLikeHeadings(first) && labels.length < 2);
  const header = hasHeader ? headerTiers({ ...grid, rows }, 0) : [];
  return { type: 'table', header, rows: rows.slice(header.length) };
}
