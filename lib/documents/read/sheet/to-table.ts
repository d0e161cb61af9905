import { cellAt, filledColumns, type Merge } from '@/lib/tables/read/grid';
import { parseNumber } from '@/lib/tables/read/parse-number';
import { refuseSparseTable } from '@/lib/tables/read/sheet-gauge';
import type { Cell, Row } from '@/lib/tables/table';
import type { Table } from '../../tree';

interface TableParts {
  /** With no rows here, it is a form. */
  header: readonly Row[];
  rows: readonly Row[];
  total?: Row;
  /** Columns to keep although they are blank. */
  kept?: readonly number[];
}

/** Leaves out blank columns. A header of several rows becomes one, each title after those of its groups. */
export function toTable({ header, rows, total, kept = [] }: TableParts, merges: readonly Merge[]): Table {
  const used = new Set(kept);
  for (const part of [header, rows, total ? [total] : []]) {
    for (const row of part) for (const column of filledColumns(row)) used.add(column);
  }
  const columns = [...used].sort((a, b) => a - b);
  refuseSparseTable('The sheet', rows.length, columns.length);
  const textsOf = (row: Row) => columns.map((column) => cellAt(row, column).text);
  const lines = [...(header.length > 0 ? header.slice(0, 1) : []), ...rows];
  const [first, ...body] = lines;
  const titles =
    header.length > 1 ? columns.map((column) => joinedTitle(header, column, merges)) : first ? textsOf(first) : [];

  const places = new Map([...lines, ...(total ? [total] : [])].map(({ number }, at) => [number, at]));
  const spans = merges.flatMap(({ top, left, right }) => {
    const row = places.get(top);
    const covered =
      row === undefined || (row === 0 && header.length > 1) ? [] : columns.filter((at) => at >= left && at <= right);
    return row !== undefined && covered.length > 1
      ? [{ row, column: columns.indexOf(covered[0] ?? left), count: covered.length }]
      : [];
  });
  const sample = rows.slice(0, 200);
  return {
    type: 'table',
    columns: columns.map((column, at) => ({
      title: titles[at] ?? '',
      align: alignOf(sample.map((row) => cellAt(row, column))),
    })),
    rows: body.map(textsOf),
    ...(total && { total: textsOf(total) }),
    ...(header.length === 0 && { look: 'form' }),
    ...(spans.length > 0 && { spans }),
  };
}

function joinedTitle(tiers: readonly Row[], column: number, merges: readonly Merge[]): string {
  const parts = tiers.map((tier) => {
    const over = merges.find(({ top, left, right }) => top === tier.number && left <= column && column <= right);
    return cellAt(tier, over?.left ?? column).text;
  });
  return [...new Set(parts.filter(Boolean))].join(' ');
}

function alignOf(cells: readonly Cell[]): 'left' | 'right' {
  const filled = cells.filter(({ text }) => text !== '');
  const numbers = filled.filter(
    ({ type, text }) => type === 'number' || (!/^\d{11,}$/.test(text) && parseNumber(text)),
  );
  return numbers.length > filled.length / 2 ? 'right' : 'left';
}
