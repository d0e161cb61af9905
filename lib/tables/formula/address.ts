import { contentLimits } from '@/lib/core/limits';
import { columnIndex, columnLetter } from '../read/grid';

export const lastRow = contentLimits.rows;
export const lastColumn = contentLimits.columns;

/** Rows and columns count from 1. */
export interface Address {
  row: number;
  column: number;
}

/** Both ends are included. */
export interface Range {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** One end of a reference. That of a whole column has no row, and that of a whole row no column. */
export interface Corner {
  row?: number;
  column?: number;
  /** Whether it has a `$`. */
  isRowFixed: boolean;
  isColumnFixed: boolean;
}

/** 1 is A. */
export function columnLetters(column: number): string {
  return columnLetter(column - 1);
}

export function columnNumber(letters: string): number {
  return columnIndex(letters) + 1;
}

/** `$B3`, `B` or `$3`; undefined for anything else, or for a place outside the sheet. */
export function parseCorner(text: string): Corner | undefined {
  const [, columnMark, letters, rowMark, digits] = /^(?:(\$?)([A-Z]{1,3}))?(?:(\$?)(\d{1,7}))?$/i.exec(text) ?? [];
  const column = letters ? columnNumber(letters) : undefined;
  const row = digits ? Number(digits) : undefined;
  if (!(letters || digits) || row === 0 || (row ?? 1) > lastRow || (column ?? 1) > lastColumn) return undefined;
  return { row, column, isRowFixed: rowMark === '$', isColumnFixed: columnMark === '$' };
}

export function formatCorner({ row, column, isRowFixed, isColumnFixed }: Corner): string {
  const letters = column === undefined ? '' : (isColumnFixed ? '$' : '') + columnLetters(column);
  return row === undefined ? letters : `${letters}${isRowFixed ? '$' : ''}${row}`;
}

/** The corners of `A1`, `A1:B2`, `A:B` or `1:2`, as they are written. */
export function parseCorners(text: string): { from: Corner; to?: Corner } | undefined {
  const corners = text.split(':').map(parseCorner);
  const [from, to] = corners;
  if (!from || corners.length > 2) return undefined;
  if (corners.length === 1) return from.row && from.column ? { from } : undefined;
  return to && !to.row === !from.row && !to.column === !from.column ? { from, to } : undefined;
}

export function rangeBetween(from: Corner, to: Corner = from): Range {
  const rows = [from.row ?? 1, to.row ?? lastRow];
  const columns = [from.column ?? 1, to.column ?? lastColumn];
  return { top: Math.min(...rows), left: Math.min(...columns), bottom: Math.max(...rows), right: Math.max(...columns) };
}

export function formatCell({ row, column }: Address): string {
  return columnLetters(column) + row;
}

/** A cell is a range too, and whole rows and columns run to the edge of the sheet. */
export function parseRange(text: string): Range | undefined {
  const corners = parseCorners(text);
  return corners && rangeBetween(corners.from, corners.to);
}

export function formatRange({ top, left, bottom, right }: Range, { isFixed = false } = {}): string {
  const corner = (row: number, column: number) =>
    formatCorner({ row, column, isRowFixed: isFixed, isColumnFixed: isFixed });
  return top === bottom && left === right ? corner(top, left) : `${corner(top, left)}:${corner(bottom, right)}`;
}

/** What goes before a reference to that sheet. Quotation marks are always allowed, and often needed. */
export function sheetPrefix(sheet: string): string {
  return `'${sheet.replaceAll("'", "''")}'!`;
}
