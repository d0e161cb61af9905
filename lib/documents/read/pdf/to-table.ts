import type { Table } from '../../tree';
import { type Cell, isFigure, type Piece, type TablePiece } from './piece';

const wording = (row: readonly Cell[] = []) => row.map((cell) => cell.text).join('\t');
const isAllBold = (row: readonly Cell[] = []) =>
  row.some((cell) => cell.isBold) && row.every((cell) => cell.isBold || cell.text === '');

/** Joins a table that ends a page to one of the same columns that opens the next, with its header once. */
export function joinTables(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last?.kind !== 'table' || piece.kind !== 'table' || !runsOn(last, piece)) {
      joined.push(piece);
      continue;
    }
    const start = piece.rows.findIndex((row, at) => wording(row) !== wording(last.rows[at]) || at > 2);
    const rows = start < 0 ? [] : piece.rows.slice(start);
    if (piece.edges && isRestOfRow(rows[0] ?? [], last.rows)) {
      for (const [at, { text }] of rows.shift()?.entries() ?? []) {
        const cell = last.rows.at(-1)?.[at];
        if (cell && text) cell.text += /\p{Script=Han}/u.test(cell.text.slice(-1) + text.charAt(0)) ? text : ` ${text}`;
      }
    }
    last.rows.push(...rows);
    if (start !== 0) last.hasHeader = true;
    last.lastPage = piece.lastPage;
  }
  return joined;
}

/** Words only, under cells that have words, and with no name of its own where the rows before have one. */
function isRestOfRow(row: readonly Cell[], before: readonly Cell[][]): boolean {
  const isNamed = (cells: readonly Cell[]) => /^\P{Ll}/u.test(cells[0]?.text ?? '');
  const isWords = (text = '') => text !== '' && !isFigure(text);
  const goesOn = row.every(({ text }, at) => text === '' || (isWords(text) && isWords(before.at(-1)?.[at]?.text)));
  return goesOn && before.length > 1 && !isNamed(row) && before.slice(-4).every(isNamed);
}

function runsOn(last: TablePiece, next: TablePiece): boolean {
  if (next.page !== last.lastPage + 1 || next.rows[0]?.length !== last.rows[0]?.length) return false;
  if (wording(next.rows[0]) === wording(last.rows[0])) return true;
  const slack = last.look === 'form' ? 4 : 25;
  const isAligned = next.edges?.every((edge, at) => Math.abs(edge - (last.edges?.[at] ?? -Infinity)) < slack);
  return !next.hasHeader && !isAllBold(next.rows[0]) && isAligned === true;
}

export function toTable({ rows, hasHeader, look }: TablePiece, caption: string | undefined): Table {
  const [first = [], ...body] = rows;
  const holdsFigures = (column: number) => {
    const texts = body.map((row) => row[column]?.text ?? '').filter((text) => /[\p{L}\p{N}]/u.test(text));
    // Dates, and codes with many digits, are not amounts.
    const amounts = texts.filter((text) => isFigure(text) && !/\d[-/]\d|^\d{7,}$|^0\d/.test(text));
    return amounts.length > 0 && amounts.length >= texts.length * 0.8;
  };
  const namesColumns = first.every(
    ({ text }, at) => (text !== '' || at === 0) && (!isFigure(text) || /^(?:19|20)\d\d$/.test(text)),
  );
  const isSetApart = isAllBold(first) && !isAllBold(body[0]);
  const isHeaded =
    hasHeader ??
    (body.length > 0 &&
      (isSetApart || (namesColumns && body.length > 1 && first.length > 2 && first.some((_, at) => holdsFigures(at)))));
  const closing = body.at(-1);
  const hasTotal = isHeaded && body.length > 1 && isAllBold(closing) && !isAllBold(body.at(-2));
  const texts = (row: readonly Cell[]) => row.map((cell) => cell.text);
  const spans = rows.flatMap((cells, row) =>
    cells.flatMap(({ span }, column) => (span > 1 ? [{ row, column, count: span }] : [])),
  );
  return {
    type: 'table',
    ...(caption && { caption }),
    columns: first.map(({ text }, at) => ({ title: text, align: holdsFigures(at) ? 'right' : 'left' })),
    rows: (hasTotal ? body.slice(0, -1) : body).map(texts),
    ...(hasTotal && closing && { total: texts(closing) }),
    ...(!isHeaded && { look }),
    ...(spans.length > 0 && { spans }),
  };
}
