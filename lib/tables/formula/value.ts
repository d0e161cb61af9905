/** What a cell or a formula comes to. A date is its serial number, and a blank is null. */
export type Value = number | string | boolean | null | { error: string };

/** Rows and columns count from 1. */
export interface Place {
  sheet: string;
  row: number;
  column: number;
}
