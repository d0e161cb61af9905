import type { Notice } from '@/lib/core/notice';

/**
 * Why a cell must never go into a document: it is an id that Excel has rounded, an error such as #N/A, or a formula
 * that was saved without its result.
 */
export type Flaw = 'lost_digits' | 'error' | 'uncomputed';

/** `text` is always the cell as the spreadsheet displays it. */
export type Cell =
  | { type: 'blank'; text: '' }
  | { type: 'text'; text: string; flaw?: Flaw }
  /** 12.5% has the value 0.125 and the unit `%`; ¥1.2万 has 12000 and `¥`. A unit is `%`, a currency or absent. */
  | { type: 'number'; text: string; value: number; unit?: string; flaw?: Flaw }
  /** `value` is the calendar day, `YYYY-MM-DD`, in no time zone. A month alone is its first day. */
  | { type: 'date'; text: string; value: string; flaw?: Flaw };

export interface Row {
  /** As the spreadsheet numbers it, from 1. */
  number: number;
  /** One for each column. */
  cells: Cell[];
  /** Present when the spreadsheet hides the row or filters it out. */
  hidden?: boolean;
  /** Present when any of its text is struck through. */
  struck?: boolean;
}

export function numberIn(row: Row, column: { index: number }): number | null {
  const cell = row.cells[column.index];
  return cell?.type === 'number' ? cell.value : null;
}

export interface Table {
  filename: string;
  /** Null for a file that has no named sheets. */
  sheet: string | null;
  headerRow: number;
  /** Distinct and never empty. */
  columns: string[];
  /** Each column's letter in the spreadsheet. */
  letters: string[];
  /** The records below the header, hidden ones included; blank and total rows are left out. */
  rows: Row[];
  /** Total and subtotal rows that the sheet itself holds. */
  totalRows: Row[];
  /** From a line such as 单位：万元 above or below the table. The values are as written, not scaled. */
  statedUnit?: string;
  notices: Notice[];
  /**
   * The `ambiguous` notices again, each with the column that it is about, or null where it is about the sheet.
   * `isOfHeader` says that the headings may really be a record.
   */
  doubts: { column: string | null; message: string; isOfHeader?: boolean }[];
}
