import { continued, rowContinued, shapeNames } from '../../shape-names';
import type { Inline, Table } from '../../tree';
import { fitColumns } from '../fit-columns';
import { emsOf, wrap } from './measure-text';
import type { Scale } from './scale';
import type { Box, TableShape } from './slide';
import type { TablePiece } from './to-pieces';

type Columns = ReturnType<typeof fitColumns>;

/** Finding where slides break lays one table out many times. */
const fitted = new WeakMap<Table, Map<string, Columns>>();

const rowContents = new WeakMap<string[], Inline[][]>();

/** The same objects each time, so that their words are measured once. */
function contentsOf(cells: string[], bold: boolean): Inline[][] {
  const contents = rowContents.get(cells) ?? cells.map((text) => [{ text, bold }]);
  rowContents.set(cells, contents);
  return contents;
}

function columnsOf(table: Table, width: number, { body }: Scale): Columns {
  const known = fitted.get(table) ?? new Map<string, Columns>();
  const key = `${width} ${body}`;
  const size = Math.min(18, Math.max(12, body - 4));
  const columns = known.get(key) ?? fitColumns(table, { width, size, smallest: 10 }, emsOf);
  fitted.set(table, known.set(key, columns));
  return columns;
}

function metrics(piece: TablePiece, width: number, scale: Scale) {
  const columns = columnsOf(piece.whole, width, scale);
  const line = Math.round(columns.size * 1.3);
  const space = columns.size * (0.5 + scale.air * 1.1);
  const wrapRow = (cells: string[], bold: boolean) =>
    contentsOf(cells, bold).map((content, at) =>
      wrap(content, columns.size, (columns.widths[at] ?? 0) - 2 * columns.padding),
    );
  const heightOf = (cells: string[], bold: boolean) =>
    Math.max(...wrapRow(cells, bold).map((lines) => lines.length)) * line + space;
  const header = heightOf(
    piece.table.columns.map((column) => column.title),
    true,
  );
  return { columns, line, space, wrapRow, heightOf, header };
}

export function layTable(piece: TablePiece, { x, y, w }: Box, scale: Scale): TableShape {
  const { table } = piece;
  const { columns, line, heightOf, header } = metrics(piece, w, scale);
  const heights = [
    header,
    ...table.rows.map((row) => heightOf(row, false)),
    ...(table.total ? [heightOf(table.total, true)] : []),
  ];
  const suffix = piece.continued === 'row' ? rowContinued : piece.continued ? continued : '';
  const h = heights.reduce((sum, height) => sum + height, 0);
  return { kind: 'table', name: shapeNames.table + suffix, box: { x, y, w, h }, table, line, heights, ...columns };
}

/**
 * The rows that fit in `room`, and the rest; undefined when the table is better moved whole.
 * `must` says that it has a slide to itself, so even a single row is cut if need be.
 */
export function cutTable(
  piece: TablePiece,
  room: Box,
  scale: Scale,
  must: boolean,
): [TablePiece, TablePiece] | undefined {
  const { table } = piece;
  const { line, space, wrapRow, heightOf, header } = metrics(piece, room.w, scale);
  let left = room.h - header;
  const over = table.rows.findIndex((row) => {
    left -= heightOf(row, false);
    return left < 0;
  });
  // The total never stands alone.
  const count = over < 0 ? table.rows.length - (table.rows.length > 1 ? 1 : 0) : over;
  const split = (
    head: string[][],
    tail: string[][],
    total: string[] | undefined,
    how: 'table' | 'row',
  ): [TablePiece, TablePiece] => [
    { ...piece, table: { ...table, rows: head, total: undefined } },
    { ...piece, table: { ...table, rows: tail, total }, continued: how },
  ];
  if (count >= (must ? 1 : 3) && (count < table.rows.length || table.total)) {
    return split(table.rows.slice(0, count), table.rows.slice(count), table.total, 'table');
  }
  const row = table.rows[0] ?? table.total;
  if (!must || !row) return undefined;
  const lines = Math.max(1, Math.floor((room.h - header - space) / line));
  const ends = wrapRow(row, row === table.total).map((cell) => cell[lines]?.clusters[0]?.offset);
  if (ends.every((end) => end === undefined)) {
    return table.rows.length > 1 ? split([row], table.rows.slice(1), table.total, 'table') : undefined;
  }
  const head = row.map((cell, at) => cell.slice(0, ends[at]));
  const tail = row.map((cell, at) => cell.slice(ends[at] ?? cell.length));
  return row === table.total
    ? split([head], [], tail, 'row')
    : split([head], [tail, ...table.rows.slice(1)], table.total, 'row');
}
