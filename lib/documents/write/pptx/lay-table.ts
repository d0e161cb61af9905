import { sum } from '@/lib/core/sum';
import { continued, rowContinued, shapeNames, withDetail } from '../../shape-names';
import type { Inline, Table } from '../../tree';
import { fitColumns } from '../fit-columns';
import { emsOf, wrap } from './measure-text';
import type { Scale } from './scale';
import type { Box, Row, TableShape } from './slide';
import { rowsOf, type TablePiece } from './to-pieces';

type Columns = ReturnType<typeof fitColumns>;

/** Finding where slides break lays one table out many times. */
const fitted = new WeakMap<Table, Map<string, Columns>>();

const rowContents = new WeakMap<Row, Inline[][]>();

/** The same objects each time, so that their words are measured once. */
export function contentsOf(row: Row): Inline[][] {
  const contents = rowContents.get(row) ?? row.cells.map((text) => [{ text, bold: row.role !== 'body' }]);
  rowContents.set(row, contents);
  return contents;
}

/** A cell that spans columns says nothing of how wide its first should be. */
function withoutSpans(table: Table): Table {
  const [titles = [], ...rows] = rowsOf(table).map(({ cells, spans }) =>
    cells.map((cell, at) => (spans[at] === 1 ? cell : '')),
  );
  const columns = table.columns.map((column, at) => ({ ...column, title: titles[at] ?? '' }));
  return { type: 'table', columns, total: table.total && rows.pop(), rows };
}

function columnsOf(table: Table, width: number, { body, theme }: Scale): Columns {
  const known = fitted.get(table) ?? new Map<string, Columns>();
  const key = `${width} ${body} ${theme.name}`;
  const size = Math.min(20, Math.max(12, body - 2));
  const ems = (text: string, bold: boolean) => emsOf(text, bold, theme.fonts.body);
  const columns = known.get(key) ?? fitColumns(withoutSpans(table), { width, size, smallest: 10 }, ems);
  fitted.set(table, known.set(key, columns));
  return columns;
}

function metrics(piece: TablePiece, width: number, scale: Scale) {
  const columns = columnsOf(piece.block, width, scale);
  const { size, widths, padding } = columns;
  const line = Math.round(size * 1.3);
  const space = size * (0.5 + scale.air * 1.2);
  const wrapRow = (row: Row) =>
    contentsOf(row).map((content, at) =>
      wrap(
        { content, size, face: scale.theme.fonts.body },
        sum(widths.slice(at, at + (row.spans[at] || 1))) - 2 * padding,
      ),
    );
  const heightOf = (row: Row) => Math.max(...wrapRow(row).map((lines) => lines.length)) * line + space;
  return { columns, line, space, wrapRow, heightOf };
}

export function layTable(piece: TablePiece, { x, y, w }: Box, scale: Scale): TableShape {
  const { block: table } = piece;
  const { columns, line, heightOf } = metrics(piece, w, scale);
  const rows = [...piece.header, ...piece.rows];
  const heights = rows.map(heightOf);
  const ending = piece.continued === 'row' ? rowContinued : piece.continued ? continued : '';
  const name = withDetail(shapeNames.table, table.look) + ending;
  return { kind: 'table', name, box: { x, y, w, h: sum(heights) }, table, rows, line, heights, ...columns };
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
  const { rows } = piece;
  const { line, space, wrapRow, heightOf } = metrics(piece, room.w, scale);
  const height = room.h - sum(piece.header.map(heightOf));
  let left = height;
  const over = rows.findIndex((row) => {
    left -= heightOf(row);
    return left < 0;
  });
  // The total never stands alone.
  const count = over > 1 && rows[over]?.role === 'total' ? over - 1 : over;
  const split = (head: Row[], tail: Row[], how: 'table' | 'row'): [TablePiece, TablePiece] => [
    { ...piece, rows: head },
    { ...piece, rows: tail, continued: how },
  ];
  if (count >= (must ? 1 : 3)) return split(rows.slice(0, count), rows.slice(count), 'table');
  const [row, ...others] = rows;
  if (!must || !row) return undefined;
  const lines = Math.max(1, Math.floor((height - space) / line));
  const ends = wrapRow(row).map((cell) => cell[lines]?.clusters[0]?.offset);
  if (ends.every((end) => end === undefined)) return others.length > 0 ? split([row], others, 'table') : undefined;
  const head = row.cells.map((cell, at) => cell.slice(0, ends[at]));
  const tail = row.cells.map((cell, at) => cell.slice(ends[at] ?? cell.length));
  return split([{ ...row, cells: head }], [{ ...row, cells: tail }, ...others], 'row');
}
