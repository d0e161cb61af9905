import type { CellObject, WorkBook, WorkSheet } from '@e965/xlsx';
import { builtinFormat, localFormatIds } from './builtin-formats';
import { errorCell, textCell } from './grid';
import { sheetGauge } from './sheet-gauge';
import type { SheetLayout, StoredCell, StoredWorkbook } from './stored-workbook';
import { xlsRecords } from './xls-records';

const errorTexts = new Map<unknown, string>([
  [0x00, '#NULL!'],
  [0x07, '#DIV/0!'],
  [0x0f, '#VALUE!'],
  [0x17, '#REF!'],
  [0x1d, '#NAME?'],
  [0x24, '#NUM!'],
]);

/** The types of the records that hold one cell, and of those that hold a run of cells, with the bytes of each. */
const cellRecords = new Set([0x006, 0x0d6, 0x0fd, 0x201, 0x203, 0x204, 0x205, 0x27e]);
const runRecords = new Map([
  [0x0bd, 6],
  [0x0be, 2],
]);

function countCells(records: Buffer): number {
  let cells = 0;
  for (let at = 0; at + 4 <= records.length; at += 4 + records.readUInt16LE(at + 2)) {
    const type = records.readUInt16LE(at);
    const each = runRecords.get(type);
    if (each) cells += Math.max(0, records.readUInt16LE(at + 2) - 6) / each;
    else if (cellRecords.has(type)) cells++;
  }
  return cells;
}

export async function openXls(bytes: Uint8Array, filename: string): Promise<StoredWorkbook> {
  sheetGauge(filename, 'xls').check({ rows: 0, cells: countCells(await xlsRecords(bytes)) });
  const book = await parse(bytes);
  return {
    sheets: book.SheetNames.map((name, index) => ({
      name,
      hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
      scan: async (visit: (cell: StoredCell) => boolean) => scanSheet(book.Sheets[name], visit),
    })).filter(({ name }) => book.Sheets[name]?.['!type'] !== 'chart'),
    date1904: Boolean(book.Workbook?.WBProps?.date1904),
    recalculates: false,
  };
}

async function parse(bytes: Uint8Array): Promise<WorkBook> {
  const xlsx = await import('@e965/xlsx');
  // Excel 95 and some exporters store text in a code page.
  xlsx.set_cptable(await import('@e965/xlsx/dist/cpexcel.full.mjs'));
  // SheetJS keeps one table of formats for all reading and writing, so ours must not outlast this read.
  const formats = { ...xlsx.SSF.get_table() };
  try {
    for (const id of localFormatIds()) xlsx.SSF.load(builtinFormat(id), id);
    // `cellStyles` is what makes it report hidden rows.
    return xlsx.read(Buffer.from(bytes), { type: 'buffer', dense: true, cellStyles: true, cellText: false });
  } finally {
    const table = xlsx.SSF.get_table();
    for (const id of Object.keys(table)) Reflect.deleteProperty(table, id);
    Object.assign(table, formats);
  }
}

function scanSheet(content: WorkSheet | undefined, visit: (cell: StoredCell) => boolean): SheetLayout {
  if (!content) throw new Error('a sheet could not be parsed');
  // Both levels have holes, which `every` skips.
  const rows: (CellObject | undefined)[][] = content['!data'] ?? [];
  rows.every((cells, index) =>
    cells.every(
      (cell, column) =>
        !cell ||
        visit({
          row: index + 1,
          column,
          value: toValue(cell),
          format: String(cell.z ?? 'General'),
          formula: cell.f || undefined,
        }),
    ),
  );
  return {
    merges: (content['!merges'] ?? []).map(({ s, e }) => ({ top: s.r + 1, bottom: e.r + 1, left: s.c, right: e.c })),
    hiddenRows: new Set((content['!rows'] ?? []).flatMap((row, index) => (row?.hidden ? [index + 1] : []))),
    hiddenColumns: new Set((content['!cols'] ?? []).flatMap((column, index) => (column?.hidden ? [index] : []))),
    struckRows: new Set(),
  };
}

function toValue({ t: type, v: value }: CellObject): StoredCell['value'] {
  if (type === 'z') return undefined;
  if (type === 'e') return errorCell(errorTexts.get(value) ?? '#N/A');
  if (typeof value === 'boolean') return textCell(value ? 'TRUE' : 'FALSE');
  if (typeof value !== 'number') return textCell(String(value ?? ''));
  return Number.isFinite(value) ? value : errorCell('#NUM!');
}
