import type { SheetOptions } from '@/lib/core/sheet-options';
import { sum } from '@/lib/core/sum';
import { needMemory } from '@/lib/system/memory';
import { cellAt, columnLetter, flawOf, type Grid } from '@/lib/tables/read/grid';
import { refuseSparseTable } from '@/lib/tables/read/sheet-gauge';
import { sniffContent } from '@/lib/tables/read/sniff-content';
import type { StoredCell } from '@/lib/tables/read/stored-workbook';
import { typeColumns } from '@/lib/tables/read/type-columns';
import { openPackage } from '../../package/open-package';
import { cellConverter } from '../../write/xlsx/cell-converter';
import type { Role } from '../../write/xlsx/roles';
import { type Cell, gap, type Row, type Sheet, type Workbook } from '../../write/xlsx/workbook';
import type { Loss, NamedFile } from '../reader';
import { countXlsExtras } from './count-xls-extras';
import { findRegions, isTotalRow, type Region } from './find-regions';
import { keepFormulas } from './keep-formulas';
import { emptyFile, type LoadedSheet, loadSheets } from './load-sheets';
import { countSheetLosses, type SheetLosses } from './losses';
import { listSheetParts, readExtras } from './read-extras';
import { languageOf } from './read-sheets';
import { titleRowOf } from './region-blocks';

/** Bytes of heap for each row down to a sheet's last, blank or not. */
const rowCost = 350;

/**
 * A .csv, .tsv or .xls as a workbook to write. Every cell keeps its place, its exact value and its number format,
 * and what was hidden stays so.
 */
export async function sheetsToWorkbook(
  file: NamedFile,
  options: SheetOptions = {},
): Promise<{ workbook: Workbook; losses: Loss[] }> {
  const losses = countSheetLosses();
  const { sheets: loaded, date1904 } = await loadSheets(file, options, losses, holdsAnything);
  if (loaded.every(({ grid }) => grid.rows.length === 0)) throw emptyFile(file.filename);
  needMemory(file.filename, sum(loaded.map(({ grid }) => grid.rows.at(-1)?.number ?? 0)) * rowCost);
  for (const { grid } of loaded.filter(({ grid }) => grid.separator !== null)) {
    const width = grid.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    refuseSparseTable(file.filename, grid.rows.length, width);
  }
  const first = loaded.find(({ hidden, grid }) => !hidden && grid.rows.length > 0);
  const sheets = loaded.map((sheet) => toSheet(sheet, sheet === first ? options.header_row : undefined, losses));
  if (!loaded[0]?.grid.separator) {
    keepFormulas(loaded, sheets, date1904, losses);
    await countExtras(file, loaded, losses);
    losses.add('styling');
  }
  const workbook = { language: languageOf(loaded.map(({ grid }) => grid)), date1904, sheets };
  return { workbook, losses: losses.list() };
}

function holdsAnything({ value, formula }: StoredCell): boolean {
  return formula !== undefined || typeof value === 'number' || Boolean(value?.text);
}

async function countExtras(file: NamedFile, loaded: readonly LoadedSheet[], losses: SheetLosses): Promise<void> {
  if (sniffContent(file.bytes) === 'compound') return countXlsExtras(file.bytes, losses);
  const source = openPackage(file, 'xlsx');
  for (const part of listSheetParts(source).filter(
    ({ name, isChart }) => isChart || loaded.some((sheet) => sheet.name === name),
  )) {
    for (const { block } of readExtras(source, part, { styleRoles: [], resolve: () => undefined, losses }).drawings) {
      losses.add(block.type === 'image' ? 'pictures' : block.type === 'paragraph' ? 'objects' : 'charts', part.name);
    }
  }
}

function toSheet(sheet: LoadedSheet, headerRow: number | undefined, losses: SheetLosses): Sheet {
  const { name, hidden, grid, hiddenRows, stored } = sheet;
  const rows: Row[] = [];
  const rowAt = (number: number) => {
    while (rows.length < number) rows.push({ ...gap(), hidden: hiddenRows.has(rows.length + 1) });
    return rows[number - 1] ?? gap();
  };
  const put = (number: number, column: number, cell: Cell | null) => {
    const { cells } = rowAt(number);
    while (cells.length < column) cells.push(null);
    cells[column] = cell;
  };
  const regions = findRegions(grid, new Set(), headerRow);
  const title = titleRowOf(regions);
  for (const region of regions) {
    const header = region.type === 'table' ? region.header : [];
    const roleOf = (row: Grid['rows'][number]): Role => {
      if (region.type === 'lines') return row === title ? 'sheetTitle' : 'text';
      return header.length === 0 ? 'form' : isTotalRow(row, grid) ? 'total' : 'record';
    };
    for (const row of header) rowAt(row.number).role = 'header';
    for (const row of region.rows) rowAt(row.number).role = roleOf(row);
    if (grid.separator !== null) typeRegion(region, grid.separator, losses, put);
  }
  for (const cell of stored) put(cell.row, cell.column, storedCell(cell));
  for (const { top, left, bottom, right } of grid.merges) {
    const cell = rows[top - 1]?.cells[left];
    if (!cell) continue;
    for (const { cells } of rows.slice(top - 1, bottom)) {
      cells.fill(null, left, right + 1);
      // A line of text would otherwise be merged across the sheet, and into this merge.
      for (const other of cells) if (other) other.across ??= 1;
    }
    put(top, left, { ...cell, across: right - left + 1, down: bottom - top + 1 });
  }
  return { name, hidden, rows, hiddenColumns: grid.hiddenColumns };
}

/** Text becomes numbers and dates column by column, so that a code such as 00731 is not taken for one. */
function typeRegion(
  region: Region,
  separator: string,
  losses: SheetLosses,
  put: (row: number, column: number, cell: Cell | null) => void,
): void {
  const header = region.type === 'table' ? region.header : [];
  const width = [...header, ...region.rows].reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, index) => {
    const letter = columnLetter(index);
    return {
      index,
      letter,
      name:
        header
          .map((row) => cellAt(row, index).text)
          .join(' ')
          .trim() || letter,
    };
  });
  const { notices } = region.type === 'table' ? typeColumns(region.rows, columns, separator) : { notices: [] };
  for (const { code, message } of notices) if (code === 'ambiguous') losses.add(code, message);
  for (const { index } of columns) {
    const convert = cellConverter(region.rows.map(({ cells }) => cells[index]));
    for (const { number, cells } of [...header, ...region.rows]) {
      const cell = convert(cells[index]);
      if (cell) put(number, index, cell);
    }
  }
}

function storedCell({ value, format }: StoredCell): Cell {
  const own = format === 'General' ? undefined : format.replace(/G\/通用格式/g, 'General');
  if (typeof value !== 'object') {
    // Excel would show a 12-digit account number as 6.22202E+11.
    const isLong = value !== undefined && Number.isInteger(value) && Math.abs(value) >= 1e11 && Math.abs(value) < 1e21;
    return { value: value ?? null, format: own ?? (isLong ? '0' : undefined) };
  }
  const { text } = value;
  if (flawOf(value) === 'error' && /^#(?:N\/A|NAME\?|(?:NULL|DIV\/0|VALUE|REF|NUM)!)$/.test(text))
    return { value: { error: text } };
  return { value: format !== '@' && /^(?:TRUE|FALSE)$/.test(text) ? text === 'TRUE' : text, format: own };
}
