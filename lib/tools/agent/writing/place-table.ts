import type { Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { isTotalLabel } from '@/lib/documents/markdown/to-table';
import type { Table } from '@/lib/documents/tree';
import { flawOf } from '@/lib/tables/read/grid';
import type { Cell, Table as Result } from '@/lib/tables/table';

/** A query's result as a table of the tree, each cell as it is displayed. */
export function placeTable({ columns, rows }: Result): { table: Table; cells: Cell[][] } {
  const cells = rows.map((row) => row.cells);
  const alignOf = (column: number): 'left' | 'right' => {
    const types = cells.map((row) => row[column]?.type).filter((type) => type !== 'blank');
    const numbers = types.filter((type) => type === 'number').length;
    return numbers > 0 && numbers >= types.length / 2 && (column > 0 || columns.length === 1) ? 'right' : 'left';
  };
  const table: Table = {
    type: 'table',
    columns: columns.map((title, column) => ({ title, align: alignOf(column) })),
    rows: [],
  };
  addRows(
    table,
    cells.map((row) => row.map(({ text }) => text)),
  );
  return { table, cells };
}

/** A last row that says so is the total. */
export function addRows(table: Table, rows: readonly string[][]): void {
  table.rows = [...table.rows, ...(table.total ? [table.total] : []), ...rows];
  table.total = table.rows.length > 1 && isTotalLabel(table.rows.at(-1)?.[0] ?? '') ? table.rows.pop() : undefined;
}

/** Closes a placed table with the total that its query worked out, and gives that row's cells. */
export function addTotal(table: Table, { totalRows }: Result, language: Language): Cell[][] {
  const label: Cell = { type: 'text', text: { en: 'Total', zh: '合计' }[language] };
  const cells = totalRows.at(-1)?.cells.map((cell) => (isTotalLabel(cell.text) ? label : cell));
  if (!cells || table.total || table.rows.length < 2) return [];
  table.total = cells.map(({ text }) => text);
  return [cells];
}

export function flawNotices({ columns, rows }: Result, language: Language): Notice[] {
  return columns.flatMap((title, column) => {
    if (!rows.some(({ cells }) => cells[column] && flawOf(cells[column]))) return [];
    const message = {
      en: `"${title}" holds an error, a formula with no result or a number that Excel has rounded, copied as it shows.`,
      zh: `“${title}”中有错误值、未计算的公式或被 Excel 舍入的长数字，已按显示内容照录。`,
    }[language];
    return { code: 'lost_values', message };
  });
}
