import type { Cell } from '../table';
import type { Merge } from './grid';
import type { SheetGauge, SheetSize } from './sheet-gauge';

export interface StoredCell {
  /** From 1. */
  row: number;
  /** From 0. */
  column: number;
  /** A number still has to be shown under its format. Undefined for a formula that has no result. */
  value: Cell | number | undefined;
  format: string;
  formula: string | undefined;
}

export interface SheetLayout {
  merges: Merge[];
  hiddenRows: Set<number>;
  hiddenColumns: Set<number>;
  /** Rows with anything struck through. The reader of .xls sees no fonts, and gives none. */
  struckRows: Set<number>;
}

export interface StoredSheet {
  name: string;
  hidden: boolean;
  /** Visits the cells until `visit` returns false. Throws where the sheet is damaged. */
  scan(visit: (cell: StoredCell) => boolean): Promise<SheetLayout>;
  /** At least how large it is, where that can be told sooner than by scanning. */
  measure?(gauge: SheetGauge): Promise<SheetSize>;
}

/** What the readers of .xlsx and .xls both give. */
export interface StoredWorkbook {
  sheets: StoredSheet[];
  date1904: boolean;
  /** It asks for its formulas to be calculated on opening. */
  recalculates: boolean;
}
