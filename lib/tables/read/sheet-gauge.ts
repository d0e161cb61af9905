import { tooMany } from '@/lib/core/beyond-limit';
import { contentLimits } from '@/lib/core/limits';
import { memoryGauge, needMemory, usableHeap } from '@/lib/system/memory';

/** Bytes of heap for sheets and what is made of them: records, a document's tables, or a workbook that is changed. */
const costs = {
  table: { cell: 170, row: 400, character: 0 },
  document: { cell: 220, row: 700, character: 5 },
  /** SheetJS holds every sheet at once. */
  xls: { cell: 480, row: 0, character: 0 },
  edit: { cell: 350, row: 900, character: 0 },
};
/** For a cell's place in its row, and for reading its value. */
const placeCost = 30;

export type SheetUse = keyof typeof costs;

export interface SheetSize {
  rows: number;
  cells: number;
  /** Of every cell, though many may share one text. */
  characters?: number;
  /** Memory that it takes besides. */
  bytes?: number;
}

/** Holds the sheets that are read from one file to the limits, and to the heap. */
export interface SheetGauge {
  filename: string;
  /** Fewer rows and cells than these are not worth counting beforehand. */
  most: SheetSize;
  /** Refuses a sheet that is this large, beside those that were added. */
  check(size: SheetSize): void;
  add(size: SheetSize): void;
}

export const tooManyRows = (filename: string) => tooMany(filename, contentLimits.rows, 'rows in a sheet');

/** A table gives each row a cell for every column, though a file may store its rows cut short. */
export function refuseSparseTable(name: string, rows: number, columns: number): void {
  const { tableCells } = contentLimits;
  if (rows * columns > tableCells) {
    throw tooMany(
      name,
      tableCells,
      'cells in one table, counting the blank ones',
      'Remove the columns that you do not need',
    );
  }
  needMemory(name, rows * columns * placeCost);
}

export function sheetGauge(filename: string, use: SheetUse): SheetGauge {
  const cost = costs[use];
  const need = memoryGauge(filename);
  const added = { cells: 0, bytes: 0 };
  const weigh = ({ rows, cells, characters = 0, bytes = 0 }: SheetSize) =>
    rows * cost.row + cells * cost.cell + characters * cost.character + bytes;
  const check = (size: SheetSize) => {
    const { rows, cells } = size;
    if (rows > contentLimits.rows) throw tooManyRows(filename);
    if (added.cells + cells > contentLimits.cells) {
      const remedy = 'Split it into smaller files, and clear any stray cells far to the right';
      throw tooMany(filename, contentLimits.cells, 'cells', remedy);
    }
    need(added.bytes + weigh(size));
  };
  return {
    filename,
    most: { rows: usableHeap() / cost.row, cells: Math.min(contentLimits.cells, usableHeap() / cost.cell) },
    check,
    add(size) {
      check(size);
      added.cells += size.cells;
      added.bytes += weigh(size);
    },
  };
}
