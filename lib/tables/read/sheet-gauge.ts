import { tooMany } from '@/lib/core/beyond-limit';
import { contentLimits } from '@/lib/core/limits';
import { memoryGauge, usableHeap } from '@/lib/system/memory';

/** Bytes of heap for sheets and what is made of them: records, a document's tables, or a workbook that is changed. */
const costs = {
  table: { cell: 100, row: 700 },
  document: { cell: 200, row: 700 },
  /** SheetJS holds every sheet at once. */
  xls: { cell: 300, row: 0 },
  edit: { cell: 450, row: 900 },
};
export type SheetUse = keyof typeof costs;

export interface SheetSize {
  rows: number;
  cells: number;
  /** How many cells' worth of memory it takes besides. */
  unseen?: number;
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

export function sheetGauge(filename: string, use: SheetUse): SheetGauge {
  const cost = costs[use];
  const need = memoryGauge(filename);
  const added = { rows: 0, cells: 0, unseen: 0 };
  const check = ({ rows, cells, unseen = 0 }: SheetSize) => {
    if (rows > contentLimits.rows) throw tooManyRows(filename);
    if (added.cells + cells > contentLimits.cells) {
      const remedy = 'Split it into smaller files, and clear any stray cells far to the right';
      throw tooMany(filename, contentLimits.cells, 'cells', remedy);
    }
    need((added.rows + rows) * cost.row + (added.cells + cells + added.unseen + unseen) * cost.cell);
  };
  return {
    filename,
    most: { rows: usableHeap() / cost.row, cells: Math.min(contentLimits.cells, usableHeap() / cost.cell) },
    check,
    add(size) {
      check(size);
      added.rows += size.rows;
      added.cells += size.cells;
      added.unseen += size.unseen ?? 0;
    },
  };
}
