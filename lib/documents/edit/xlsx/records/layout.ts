import { detectLanguage, type Language } from '@/lib/core/language';
import { columnNumber } from '@/lib/tables/formula/address';
import { tokenize } from '@/lib/tables/formula/tokenize';
import type { Value } from '@/lib/tables/formula/value';
import { type ColumnProfile, profileTable } from '@/lib/tables/profile';
import type { Table } from '@/lib/tables/table';
import { countBelow, numbersIn, runsOf, type Span, within } from '../book/area';
import { type Book, type Cell, cellAt, isFilled, type Sheet } from '../book/book';
import { listObjects, mergesOf } from '../book/list-objects';
import { meaningOf, shown } from '../book/shown';
import { applyMove } from '../follow/apply-move';
import { type Move, movePoint } from '../follow/move';

export interface Column {
  name: string;
  /** From 1. */
  column: number;
}

/** Where a sheet's table stands now. All lists are in order. */
export interface Layout {
  book: Book;
  sheet: Sheet;
  /** The first and the last row of the headings. */
  header: Span;
  columns: Column[];
  records: number[];
  /** Totals, subtotals, and lines such as tax that are worked out from them. */
  totals: number[];
  /** Columns that hold something else beside the table. */
  beside: number[];
}

export const columnSpan = ({ columns }: Layout): Span => [columns[0]?.column ?? 1, columns.at(-1)?.column ?? 1];
export const lastTableRow = ({ header, records, totals }: Layout) =>
  Math.max(header[1], records.at(-1) ?? 0, totals.at(-1) ?? 0);

/** A block that an empty column parts from the table, and that is too short to belong to its records. */
function columnsBeside(sheet: Sheet, table: Table, all: readonly number[]): number[] {
  const blocks = runsOf(all).map(numbersIn);
  if (blocks.length === 1) return [];
  const sizes = blocks.map(
    (block) => table.rows.filter(({ number }) => block.some((at) => isFilled(cellAt(sheet, number, at)))).length,
  );
  const isAside = blocks.map((block, at) => {
    const isHeaded = block.some((column) => isFilled(cellAt(sheet, table.headerRow, column)));
    return (sizes[at] ?? 0) < 0.6 * Math.max(...sizes) && (block.length > 1 || !isHeaded);
  });
  return blocks.filter((_, at) => at < isAside.indexOf(false) || at > isAside.lastIndexOf(false)).flat();
}

/** The row at which another table starts below this one, after an empty row. */
function nextTable(book: Book, sheet: Sheet, records: readonly number[], columns: readonly number[]): number {
  const first = records[0] ?? 0;
  const own = listObjects(book, sheet).find(({ body }) => within(body, first));
  const numeric = columns.filter((column) => typeof cellAt(sheet, first, column)?.value === 'number');
  const isWord = (value: Value | undefined) =>
    typeof value === 'string' && /\p{L}{2}/u.test(value) && !/\d/.test(value);
  const heads = (row: number) => {
    const values = numeric.map((column) => cellAt(sheet, row, column)?.value);
    return values.some(isWord) && !values.some((value) => typeof value === 'number');
  };
  const followsGap = (row: number) =>
    row > first && !columns.some((column) => isFilled(cellAt(sheet, row - 1, column)));
  return (
    records.find((row) => followsGap(row) && (own ? row > own.area.bottom : heads(row) || heads(row + 1))) ?? Infinity
  );
}

/** A line below a total that is worked out from it. */
function footers(sheet: Sheet, records: readonly number[], totals: readonly number[]): number[] {
  const below = new Set(totals.filter((row) => row > (records[0] ?? 0)));
  const first = Math.min(...[...below].slice(0, 1));
  const readsTotal = (row: number, cell: Cell | undefined) =>
    tokenize(cell?.formula?.text ?? '').some(
      (token) =>
        token.type === 'reference' &&
        !token.sheet &&
        !token.to &&
        (token.from.row ?? row) < row &&
        below.has(token.from.row ?? 0),
    );
  return records
    .slice(-10)
    .filter((row) => row > first && sheet.grid.rows[row]?.cells.some((cell) => readsTotal(row, cell)));
}

/** The row at which a few lines such as a budget or a rate start, set off from the total that closes the table. */
function afterTotal(sheet: Sheet, records: readonly number[], total: number, columns: readonly number[]): number {
  const filled = (row: number) => columns.map((column) => cellAt(sheet, row, column)).filter(isFilled);
  const label = filled(total)[0]?.value;
  const isClosing = typeof label === 'string' && /^\s*(?:(?:grand )?totals?|[合总]\s*计)\s*[:：]?\s*$/i.test(label);
  const [first = Infinity, below] = [records[0], records.filter((row) => row > total)];
  const isRecord = (row: number) => filled(row).length >= Math.max(3, filled(first).length);
  const start = below.find((row) => filled(row - 1).length === 0);
  return isClosing && first < total && below.length <= 10 && !below.some(isRecord) ? (start ?? Infinity) : Infinity;
}

export function layoutOfTable(book: Book, sheet: Sheet, table: Table): Layout {
  const all = table.letters.map(columnNumber);
  const beside = columnsBeside(sheet, table, all);
  const columns = table.columns
    .map((name, at) => ({ name, column: all[at] ?? 0 }))
    .filter(({ column }) => !beside.includes(column));
  const numbers = columns.map(({ column }) => column);
  const holdsSomething = (row: number) => numbers.some((column) => isFilled(cellAt(sheet, row, column)));
  const [found = [], summing = []] = [table.rows, table.totalRows].map((rows) =>
    rows.map(({ number }) => number).filter(holdsSomething),
  );
  const next = nextTable(book, sheet, found, numbers);
  const end = Math.min(
    next,
    afterTotal(
      sheet,
      found.filter((row) => row < next),
      summing.findLast((row) => row < next) ?? 0,
      numbers,
    ),
  );
  const own = listObjects(book, sheet).filter(
    ({ area, body }) => area.top === table.headerRow && body[1] < area.bottom,
  );
  const totals = new Set([...summing, ...footers(sheet, found, summing), ...own.map(({ area }) => area.bottom)]);
  const start = Math.min(found[0] ?? Infinity, summing[0] ?? Infinity, table.headerRow + 4);
  const isJoined = table.notices.some(({ code }) => code === 'joined_header');
  const tiers = isJoined ? numbersIn([table.headerRow, start - 1]).filter(holdsSomething) : [];
  return {
    book,
    sheet,
    header: [table.headerRow, tiers.at(-1) ?? table.headerRow],
    columns,
    records: found.filter((row) => row < end && !totals.has(row)),
    totals: [...totals].filter((row) => row < next).sort((a, b) => a - b),
    beside,
  };
}

/** Moves rows or columns of the table's sheet, and keeps the layout true. */
export function moveTable(layout: Layout, move: Move): void {
  applyMove(layout.book, layout.sheet, move);
  const moved = (numbers: readonly number[]) =>
    numbers.flatMap((each) => movePoint(move, each) ?? []).sort((a, b) => a - b);
  if (move.axis === 'row') {
    const [top = 1, bottom = top] = moved(layout.header);
    Object.assign(layout, { header: [top, bottom], records: moved(layout.records), totals: moved(layout.totals) });
    return;
  }
  const columns = layout.columns.flatMap(({ name, column }) => moved([column]).map((to) => ({ name, column: to })));
  Object.assign(layout, { columns: columns.sort((a, b) => a.column - b.column), beside: moved(layout.beside) });
}

/** The records from first to last, in the groups that subtotals part. */
export function blocksOf({ records, totals }: Layout): Span[] {
  const blocks = new Map<number, Span>();
  for (const row of records) {
    const group = countBelow(totals, row);
    blocks.set(group, [blocks.get(group)?.[0] ?? row, row]);
  }
  return [...blocks.values()];
}

/** Reads a column, and gives each record the label that is merged down beside it. */
export function columnReader({ sheet }: Layout, column: number): (row: number) => Cell | undefined {
  const tops = new Map<number, number>();
  for (const { top, bottom, left } of mergesOf(sheet)) {
    if (left === column) for (const row of numbersIn([top + 1, bottom])) tops.set(row, top);
  }
  return (row) => cellAt(sheet, tops.get(row) ?? row, column);
}

/** What each column holds, judged from a spread of its records. */
export function profileOf(layout: Layout): ColumnProfile[] {
  const { book, sheet, columns, records, header } = layout;
  const every = Math.ceil(records.length / 2000);
  const read = (row: number, column: number) => {
    const cell = cellAt(sheet, row, column);
    return typeof cell?.value === 'number' ? shown(book, cell) : meaningOf(book, cell);
  };
  const rows = records
    .filter((_, at) => at % every === 0)
    .map((number) => ({ number, cells: columns.map(({ column }) => read(number, column)) }));
  const table = {
    filename: '',
    sheet: sheet.name,
    headerRow: header[0],
    letters: [],
    totalRows: [],
    notices: [],
    doubts: [],
  };
  return profileTable({ ...table, columns: columns.map(({ name }) => name), rows }).columns;
}

/** New labels are in the language of the headings. */
export function languageOf({ book, columns }: Layout): Language {
  const headings = columns.map(({ name }) => name).filter((name) => !/^Column [A-Z]+$/.test(name));
  return detectLanguage(headings.join(' ')) ?? book.language;
}
