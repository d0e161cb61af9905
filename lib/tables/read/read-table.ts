import { OctavoError } from '@/lib/core/errors';
import { extensionOf, sheetExtensions } from '@/lib/core/formats';
import type { Notice } from '@/lib/core/notice';
import type { SheetOptions } from '@/lib/core/sheet-options';
import type { Row, Table } from '../table';
import { cellNotices } from './cell-notices';
import { dropFurniture } from './drop-furniture';
import { findHeader, headerTiers } from './find-header';
import { cellAt, filledCells, type Grid } from './grid';
import { doubtHeader, doubtLineLengths, doubtRecords } from './layout-doubts';
import { blankCoveredCells, fillMergedCells } from './merged-cells';
import { nameColumns } from './name-columns';
import { refuseSparseTable } from './sheet-gauge';
import { splitTotals } from './split-totals';
import { type ColumnNotice, typeColumns } from './type-columns';
import { listRows, quote } from './wording';

/** Reads every row of one sheet. Whatever is left out or guessed is named in a notice. */
export async function readTable(bytes: Uint8Array, filename: string, options: SheetOptions = {}): Promise<Table> {
  return tableIn(await readGrid(bytes, filename, options), filename, options);
}

/** It takes the grid's rows for its own, and changes them. */
export function tableIn(grid: Grid, filename: string, options: SheetOptions): Table {
  const place = grid.sheet === null ? filename : `Sheet ${quote(grid.sheet)} of ${filename}`;
  const isChosen = options.header_row !== undefined;
  const start = options.header_row === undefined ? findHeader(grid) : chosenHeader(grid, options.header_row, place);
  const tiers = headerTiers(grid, start);
  const [header] = tiers;
  if (!header) throw emptyFile(place);

  const above = grid.rows.slice(0, start);
  const body = dropFurniture(grid.rows.slice(start + tiers.length), above, tiers, grid.merges);
  const named = nameColumns(tiers, above, body.rows, grid.merges);
  // Most rows have a cell for each column already, and need no copy.
  const width = named.columns.length;
  refuseSparseTable(place, body.rows.length, width);
  const isGapless = named.columns.at(-1)?.index === width - 1;
  const rows = body.rows.map((row) =>
    isGapless && row.cells.length === width
      ? row
      : { ...row, cells: named.columns.map(({ index }) => cellAt(row, index)) },
  );
  const typed = typeColumns(rows, named.columns, grid.separator);
  const mergeNotices = fillMergedCells(rows, typed.columns, grid.merges);
  const { records, totals, notices: totalNotices } = splitTotals(rows, typed.columns, grid.summingRows);
  const totalNumbers = new Set(totals.map(({ number }) => number));
  const lines = body.rows.filter(({ number }) => !totalNumbers.has(number));
  const headerDoubts = isChosen ? [] : doubtHeader(header, typed.columns, records);
  const notices: ColumnNotice[] = [
    grid.notices,
    headerNotices(tiers, isChosen ? [] : above),
    headerDoubts,
    named.notices,
    body.notices,
    totalNotices,
    grid.separator === null ? [] : doubtLineLengths(tiers, lines, grid.separator),
    doubtRecords(records, typed.columns),
    typed.notices,
    mergeNotices,
    cellNotices(records, typed.columns, grid),
  ].flat();

  return {
    filename,
    sheet: grid.sheet,
    headerRow: header.number,
    columns: typed.columns.map(({ name }) => name),
    letters: typed.columns.map(({ letter }) => letter),
    rows: records,
    totalRows: totals,
    statedUnit: body.statedUnit,
    notices: notices.map(({ code, message }) => ({ code, message })),
    doubts: notices
      .filter(({ code }) => code === 'ambiguous')
      .map((notice) => ({
        column: notice.column ?? null,
        message: notice.message,
        ...(headerDoubts.includes(notice) && { isOfHeader: true }),
      })),
  };
}

export async function readGrid(bytes: Uint8Array, filename: string, options: SheetOptions): Promise<Grid> {
  const extension = extensionOf(filename);
  if (!sheetExtensions.includes(extension)) {
    throw new OctavoError('invalid_input', `${filename} is not a sheet. Save it as .xlsx, .xls, .csv or .tsv.`);
  }
  if (bytes.length === 0) throw emptyFile(filename);
  // Each reader has a library that the other does not need.
  if (extension === 'csv' || extension === 'tsv') {
    return (await import('./read-delimited')).readDelimited(bytes, filename, options);
  }
  const grid = await (await import('./read-workbook')).readWorkbook(bytes, filename, options);
  return { ...grid, rows: blankCoveredCells(grid.rows, grid.merges) };
}

function chosenHeader(grid: Grid, number: number, place: string): number {
  const last = grid.rows.at(-1);
  if (!last) throw emptyFile(place);
  const index = grid.rows.findIndex((row) => row.number === number);
  if (index >= 0) return index;
  const cause = number > last.number ? `ends at row ${last.number}` : `has nothing in row ${number}`;
  throw new OctavoError(
    'invalid_input',
    `${place} ${cause}, so row ${number} cannot be its header. Give --header-row the row of the headings, or leave it out.`,
  );
}

function emptyFile(place: string): OctavoError {
  return new OctavoError('invalid_input', `${place} is empty. Add a header and rows, or choose another.`);
}

function headerNotices(tiers: readonly Row[], skipped: readonly Row[]): Notice[] {
  const notices: Notice[] = [];
  if (skipped[0]) {
    const title = quote(filledCells(skipped[0])[0]?.text ?? '');
    const message = `The header was found in ${listRows(tiers)}, and what is above it (${title}) was left out. If that is wrong, name the header with --header-row.`;
    notices.push({ code: 'header_row', message });
  }
  if (tiers.length > 1) {
    notices.push({
      code: 'joined_header',
      message: `The headings in ${listRows(tiers)} were joined into one name for each column.`,
    });
  }
  return notices;
}
