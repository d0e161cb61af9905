import { OctavoError } from '@/lib/core/errors';
import { joinList, type Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { clip } from '@/lib/core/text';
import type { Range } from '@/lib/tables/formula/address';
import type { Value } from '@/lib/tables/formula/value';
import type { Changes } from '../../../package/change-package';
import { withAttribute } from '../../../package/markup';
import type { OfficePackage } from '../../../package/open-package';
import { kindOf } from '../../../package/open-source';
import type { Element } from '../../../package/xml-tree';
import type { Move } from '../follow/move';
import { addressOf } from './area';
import type { Styles } from './styles';

export interface Formula {
  text: string;
  /** The element as it was stored, and where. It is dropped when the text changes. */
  stored?: { xml: string; row: number; column: number; group?: string };
  /** Of an array formula: its attributes, the cells that it fills, and the metadata that marks one that spills. */
  array?: { attributes: string; area: Range; metadata?: string };
  /** The cell only shows a part of an array formula's result. */
  isPart?: boolean;
}

/** A cell is replaced, never changed. */
export interface Cell {
  readonly style: number;
  /** Undefined for a formula whose result is not known. */
  readonly value: Value | undefined;
  readonly formula?: Formula;
  /** As it was stored, while that still holds. */
  readonly xml?: string;
  /** Its text replaced a number, so a number that replaces this text is not stored as text. */
  readonly wasNumber?: boolean;
}

export interface Row {
  /** As written. */
  attributes: string;
  /** By column, from 1. */
  cells: (Cell | undefined)[];
}

/** What was done to a sheet, from which the saved file is checked. */
export type Step =
  | Move
  | {
      kind: 'write' | 'result';
      row: number;
      column: number;
      value: Value | undefined;
      isFormula: boolean;
      wasFormula: boolean;
    };

export interface Grid {
  /** The worksheet without its rows. */
  root: Element;
  /** By number, from 1. */
  rows: (Row | undefined)[];
  /** How many cells each shared formula had. */
  groups: Map<string, number>;
}

export interface Sheet {
  name: string;
  /** The other names that it has in the course of the edits. */
  aliases: string[];
  path: string;
  isHidden: boolean;
  /** The paths of its Excel tables. */
  tables: string[];
  /** Read when it is first asked for. */
  readonly grid: Grid;
  isChanged: boolean;
  steps: Step[];
  /** How many of the steps the formulas' results already reflect. */
  settled: number;
}

export interface Book {
  file: OfficePackage;
  changes: Changes;
  /** The workbook part, to change in place. */
  root: Element;
  sheets: Sheet[];
  /** What each shared string holds, as XML. */
  strings: readonly string[];
  /** Those that the sheets read so far used when the file was opened. */
  usedStrings: Set<number>;
  styles: Styles;
  /** The parts that draw comments, by path, as they stand now. */
  shapes: Map<string, string>;
  date1904: boolean;
  language: Language;
  notices: Notice[];
  /** Formulas whose results must be found again although no cell that they read was written. */
  stale: Set<Formula>;
  /** Formulas whose results the edits took away, or turned into errors. */
  lost: Set<Formula>;
  failing: Set<Formula>;
}

export const say = ({ language }: Pick<Book, 'language'>, en: string, zh: string) => (language === 'zh' ? zh : en);

export function refuse(book: Pick<Book, 'language'>, en: string, zh: string): never {
  throw new OctavoError('invalid_input', say(book, en, zh));
}

export function notify(book: Book, code: string, en: string, zh: string): void {
  const message = say(book, en, zh);
  if (!book.notices.some((notice) => notice.message === message)) book.notices.push({ code, message });
}

export function listSome(book: Book, items: readonly (string | number)[], most = 5): string {
  const named = items.slice(0, most).map(String);
  if (items.length <= most) return joinList(named, book.language);
  return say(
    book,
    `${named.join(', ')} and ${items.length - most} more`,
    `${named.join('、')} 等（共 ${items.length} 个）`,
  );
}

export const quoted = (book: Book, text: string) => say(book, `"${clip(text, 60)}"`, `“${clip(text, 60)}”`);

export function sheetNamed(book: Book, name: string): Sheet | undefined {
  return book.sheets.find((each) => each.name === name || each.name.toLowerCase() === name.toLowerCase());
}

export const cellAt = (sheet: Sheet, row: number, column: number) => sheet.grid.rows[row]?.cells[column];
export const placeOf = (sheet: Sheet, row: number, column: number) => `${sheet.name}!${addressOf(row, column)}`;

export function isFilled(cell: Cell | undefined): cell is Cell {
  return cell !== undefined && (cell.formula !== undefined || (cell.value !== null && cell.value !== ''));
}

export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) <= 1e-12 * Math.max(1, Math.abs(a));
  return a && b && typeof a === 'object' && typeof b === 'object' ? a.error === b.error : a === b;
}

/** Puts a cell in place without counting it as new content. */
export function placeCell(sheet: Sheet, row: number, column: number, cell: Cell | undefined): void {
  const line = sheet.grid.rows[row] ?? { attributes: '', cells: [] };
  sheet.grid.rows[row] = line;
  line.cells[column] = cell;
  sheet.isChanged = true;
}

export function writeCell(sheet: Sheet, row: number, column: number, cell: Cell, kind: 'write' | 'result' = 'write') {
  const wasFormula = cellAt(sheet, row, column)?.formula !== undefined;
  placeCell(sheet, row, column, cell);
  sheet.steps.push({ kind, row, column, value: cell.value, isFormula: cell.formula !== undefined, wasFormula });
}

export function eachCell(sheet: Sheet, visit: (cell: Cell, row: number, column: number) => void): void {
  sheet.grid.rows.forEach((line, row) => {
    line?.cells.forEach((cell, column) => {
      if (cell) visit(cell, row, column);
    });
  });
}

export function widthOf(sheet: Sheet): number {
  return sheet.grid.rows.reduce((most, line) => Math.max(most, (line?.cells.length ?? 0) - 1), 0);
}

/** The paths of a part's companions of one kind, such as `table`. */
export function relatedParts(file: OfficePackage, path: string, kind: string): string[] {
  return file
    .relationships(path)
    .filter((each) => kindOf(each) === kind && !each.external && file.has(each.target))
    .map(({ target }) => target);
}

/** The same cell in another style. */
export function restyled(cell: Cell, style: number): Cell {
  return style === cell.style ? cell : { ...cell, style, xml: cell.xml && withAttribute(cell.xml, 's', style) };
}

/** The cells that were written since the results were last brought up to date. */
export const freshWrites = ({ steps, settled }: Sheet) =>
  steps.slice(settled).flatMap((step) => (step.kind === 'write' ? [step] : []));
