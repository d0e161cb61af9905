import type { SheetEdit } from '@/lib/core/sheet-edit';
import { fold } from '@/lib/core/text';
import { splitHeading } from '@/lib/tables/column-names';
import { type Address, columnNumber, type Range } from '@/lib/tables/formula/address';
import type { NamedFile } from '../../../read/reader';
import { type Axis, cellArea, runsOf, spanOf } from '../book/area';
import { type Book, isFilled, listSome, quoted, refuse, type Sheet, say, sheetNamed } from '../book/book';
import { moveArea, movePoint } from '../follow/move';
import { sameName } from '../formulas/sheet-names';
import type { Column, Layout } from './layout';

/** A workbook while its edits are made. */
export interface Editing {
  book: Book;
  /** The file as it was given. */
  original: Uint8Array;
  layouts: Map<Sheet, Layout>;
  /** How far each sheet reached in the file as it was given. */
  given: Map<Sheet, Range>;
  /** Finds the table of a sheet afresh. */
  readLayout: (sheet: Sheet, headerRow?: number) => Promise<Layout>;
  others: NamedFile[];
  faults: string[];
  /** Run after the last edit, which may have mended what an earlier one upset. */
  watchers: (() => void)[];
  /** What to look for in the saved workbook. Each gives its faults. */
  checks: ((saved: Book) => string[])[];
}

async function layoutOf(editing: Editing, sheet: Sheet): Promise<Layout> {
  const layout = editing.layouts.get(sheet) ?? (await editing.readLayout(sheet));
  editing.layouts.set(sheet, layout);
  return layout;
}

/** Undefined for a sheet that is empty. */
export function layoutIfAny(editing: Editing, sheet: Sheet): Promise<Layout | undefined> {
  const isEmpty = !sheet.grid.rows.some((line) => line?.cells.some(isFilled));
  return isEmpty ? Promise.resolve(undefined) : layoutOf(editing, sheet);
}

/** The candidates, those most like the text first. */
export function nearest(text: string, candidates: Iterable<string>): string[] {
  const pieces = (each: string) => [...fold(each)].flatMap((letter, at, all) => [letter, letter + (all[at + 1] ?? '')]);
  const wanted = new Set(pieces(text));
  const scored = [...new Set(candidates)].slice(0, 5000).map((each) => {
    const own = new Set(pieces(each));
    return { each, score: [...own].filter((piece) => wanted.has(piece)).length / (own.size + wanted.size) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ each }) => each);
}

export const listNearest = (book: Book, text: string, candidates: Iterable<string>) =>
  listSome(
    book,
    nearest(text, candidates).map((each) => quoted(book, each)),
    8,
  );

/** The sheet that has this name now, or else the one that has it before or after a rename. */
export function sheetMeant(book: Book, name: string): Sheet | undefined {
  return (
    sheetNamed(book, name) ??
    book.sheets.find(({ aliases }) => aliases.some((each) => sameName(each, name))) ??
    book.sheets.find((sheet) => [sheet.name, ...sheet.aliases].some((each) => fold(each) === fold(name)))
  );
}

export function findSheet(book: Book, name: string): Sheet {
  const sheet = sheetMeant(book, name);
  if (sheet) return sheet;
  const known = listNearest(
    book,
    name,
    book.sheets.map((each) => each.name),
  );
  refuse(
    book,
    `there is no sheet ${quoted(book, name)}. The sheets are ${known}`,
    `没有工作表${quoted(book, name)}，现有：${known}`,
  );
}

/** Where a cell of the file as it was given stands now. What lay beyond its end is taken as it is. */
export function placeNow({ book, given }: Editing, sheet: Sheet, start: Address, label: string): Address {
  const extent = given.get(sheet);
  const isGiven = { row: start.row <= (extent?.bottom ?? 0), column: start.column <= (extent?.right ?? 0) };
  let area = cellArea(start.row, start.column);
  for (const step of sheet.steps) {
    if (!('axis' in step) || !isGiven[step.axis]) continue;
    area =
      moveArea(step, area)[0] ?? refuse(book, `${label} was deleted by an earlier edit`, `${label} 已被前面的修改删除`);
  }
  return { row: area.top, column: area.left };
}

function lineNow({ book, given }: Editing, sheet: Sheet, axis: Axis, number: number, label: string): number {
  if (number > spanOf(given.get(sheet) ?? cellArea(0, 0), axis)[1]) return number;
  return sheet.steps.reduce(
    (now, step) =>
      ('axis' in step && step.axis === axis ? movePoint(step, now) : now) ??
      refuse(book, `${label} was deleted by an earlier edit`, `${label}已被前面的修改删除`),
    number,
  );
}

export const rowNow = (editing: Editing, sheet: Sheet, row: number) =>
  lineNow(editing, sheet, 'row', row, say(editing.book, `row ${row}`, `第 ${row} 行`));

export function findColumn(editing: Editing, { book, sheet, columns, header }: Layout, text: string): Column {
  const bare = (name: string) => fold(splitHeading(name).name);
  const only = (found: readonly Column[]) => (found.length === 1 ? found[0] : undefined);
  const letters = /^(?:column\s+)?([A-Z]{1,3})\s*列?$/i.exec(text.trim())?.[1];
  const lettered = () => {
    const now =
      letters &&
      lineNow(editing, sheet, 'column', columnNumber(letters), say(book, `column ${letters}`, `${letters} 列`));
    return columns.find(({ column }) => column === now);
  };
  const found =
    columns.find(({ name }) => name === text) ??
    only(columns.filter(({ name }) => fold(name) === fold(text))) ??
    only(columns.filter(({ name }) => bare(name) === fold(text))) ??
    lettered() ??
    // Under a group, a column is named by both headings, and is known by its own.
    only(columns.filter(({ name }) => header[1] > header[0] && name.toLowerCase().endsWith(` ${text.toLowerCase()}`)));
  if (found) return found;
  const [name, known] = [
    quoted(book, text),
    listNearest(
      book,
      text,
      columns.map((each) => each.name),
    ),
  ];
  refuse(
    book,
    `${sheet.name} has no column ${name}. Its columns are ${known}`,
    `${sheet.name} 没有${name}列，现有：${known}`,
  );
}

export function listRows(book: Book, rows: readonly number[]): string {
  const list = listSome(
    book,
    runsOf(rows).map(([from, to]) => (from === to ? from : `${from}–${to}`)),
  );
  return say(book, `${rows.length === 1 ? 'row' : 'rows'} ${list}`, `第 ${list} 行`);
}

export const listColumns = (book: Book, columns: readonly Column[]) =>
  listSome(
    book,
    columns.map(({ name }) => quoted(book, name)),
    12,
  );

export type EditOf<Op extends SheetEdit['op']> = Extract<SheetEdit, { op: Op }>;
