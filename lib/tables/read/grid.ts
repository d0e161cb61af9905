import type { Notice } from '@/lib/core/notice';
import type { Cell, Flaw, Row } from '../table';

/** Rows count from 1 and columns from 0; both ends are included. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** A sheet as it is stored, before anything in it is taken for a header, a record or a note. */
export interface Grid {
  sheet: string | null;
  /** For a workbook: its sheets that hold something. */
  sheets?: string[];
  /** Only rows that hold something. Their cells start at column A, and their lengths vary. */
  rows: Row[];
  merges: Merge[];
  hiddenColumns: ReadonlySet<number>;
  /** Numbers of the rows with a formula that adds up its own column. */
  summingRows: ReadonlySet<number>;
  /** Null for a workbook. */
  separator: string | null;
  notices: Notice[];
}

export const blank: Cell = { type: 'blank', text: '' };

const needsCare = /^(?:$|[\s#]|Err:)|\s$|[\r\u00a0\u200b\u2060\ufeff]|[\u0300-\u036f\u3099\u309a]/;
const errorText = /^#(?:N\/A|NAME\?|(?:NULL|DIV\/0|VALUE|REF|NUM|SPILL|CALC|FIELD|BLOCKED|ERROR)!|#{2,})$|^Err:\d{3}$/;

export function textCell(stored: string): Cell {
  if (!needsCare.test(stored)) return { type: 'text', text: stored };
  let text = stored.replace(/[\u200b\u2060\ufeff]/g, '').trim();
  if (text.includes('\u00a0')) text = text.replaceAll('\u00a0', ' ');
  if (text.includes('\r')) text = text.replace(/\r\n?/g, '\n');
  // Normalising everything would also replace the variant Han characters that some people's names use.
  if (/[\u0300-\u036f\u3099\u309a]/.test(text)) text = text.normalize('NFC');
  if (errorText.test(text)) return errorCell(text);
  return text === '' ? blank : { type: 'text', text };
}

export function errorCell(text: string): Cell {
  return { type: 'text', text, flaw: 'error' };
}

export function flawOf(cell: Cell): Flaw | undefined {
  return cell.type === 'blank' ? undefined : cell.flaw;
}

export function cellAt(row: Row, column: number): Cell {
  return row.cells[column] ?? blank;
}

export function isFilled(cell: Cell): boolean {
  return cell.type !== 'blank';
}

export function filledCells(row: Row): Cell[] {
  return row.cells.filter(isFilled);
}

export function filledColumns(row: Row): number[] {
  return row.cells.flatMap((cell, column) => (isFilled(cell) ? [column] : []));
}

export function columnLetter(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetter(Math.floor(column / 26) - 1) + last;
}

export function columnIndex(letters: string): number {
  let number = 0;
  // The mask gives a letter's place in the alphabet in either case.
  for (let at = 0; at < letters.length; at++) number = number * 26 + (letters.charCodeAt(at) & 31);
  return number - 1;
}

/** Whether the top of a sheet has Chinese in it: the only hint of its author's locale that a file carries. */
export function isChinese(texts: readonly string[]): boolean {
  return texts.some((text) => /\p{Script=Han}/u.test(text));
}
