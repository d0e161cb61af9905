/** What the page tells its preview's frame. */
export type Order =
  | { type: 'open'; bytes: ArrayBuffer; extension: string; label: string; cells?: Cells }
  | { type: 'zoom'; zoom: number };

/** What the frame answers. `pages` is 0 for a file that has none, such as a sheet. */
export type Report =
  | { type: 'listening' }
  | { type: 'shown'; pages: number; isCut: boolean }
  | { type: 'page'; page: number }
  | { type: 'failed'; reason: string };

/** Cells of a workbook to select, as in `['B2:B9', 'F2:F9']`. */
export interface Cells {
  sheet: string | null;
  areas: string[];
}
