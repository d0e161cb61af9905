import { isDateFormat } from 'numfmt';
import type { Language } from '@/lib/core/language';
import { columnLetters } from '@/lib/tables/formula/address';
import { textCell } from '@/lib/tables/read/grid';
import { remember } from '@/lib/tables/read/remember';
import { opensWithTotal, totalKindOf } from '@/lib/tables/read/total-label';
import type { Table } from '../../tree';
import { findRelations } from './find-relations';
import { typeColumn } from './type-column';
import { shown, type Typed } from './type-text';
import { type Cell, gapAboveTotal, type Row } from './workbook';

export interface TableRows {
  rows: Row[];
  /** Each column's records and total, where they are numbers or dates. */
  typed: (Typed | undefined)[][];
}

/** A table from column A, with its header in row `top`. */
export function tableRows(table: Table, top: number, language: Language): TableRows {
  const isTotal = (row: readonly string[]) => opensWithTotal({ number: 0, cells: row.map(textCell) });
  const endsInTotal = !table.total && !table.look && table.rows.length > 1 && isTotal(table.rows.at(-1) ?? []);
  const records = endsInTotal ? table.rows.slice(0, -1) : table.rows;
  const total = endsInTotal ? table.rows.at(-1) : table.total;
  const body = total ? [...records, total] : records;
  const typed = table.columns.map(({ title }, column) =>
    typeColumn(
      title,
      body.map((row) => row[column] ?? ''),
      language === 'zh',
    ),
  );
  const isDate = remember(isDateFormat);
  const amounts = typed.map((column) =>
    column.slice(0, records.length).filter((cell): cell is Typed => cell !== undefined && !isDate(cell.format)),
  );
  const relations = findRelations(amounts.map((column) => (column.length === records.length ? column : undefined)));
  const isStatistic = total?.some((text) => totalKindOf(textCell(text)) === 'statistic');

  const formulaAt = (row: number, column: number, cell: Typed): string | undefined => {
    if (row < records.length) {
      const relation = relations[column];
      if (!relation) return undefined;
      const [left, right] = [relation.left, relation.right].map((at) => columnLetters(at + 1) + (top + 1 + row));
      const formula = `${left}${relation.operator}${right}`;
      return relation.places === undefined ? formula : `ROUND(${formula},${relation.places})`;
    }
    const terms = amounts[column] ?? [];
    const sum = terms.reduce((all, { value }) => all + value, 0);
    const addsUp =
      terms.length > 1 &&
      terms.length === typed[column]?.slice(0, row).filter(Boolean).length &&
      shown({ ...cell, value: sum }) === total?.[column];
    const letters = columnLetters(column + 1);
    return addsUp && !isStatistic ? `SUM(${letters}${top + 1}:${letters}${top + records.length})` : undefined;
  };

  // A column of figures stands at the right even where its source did not say so.
  const aligns = table.columns.map(({ align }, at) =>
    align === 'left' && at > 0 && amounts[at]?.length ? 'right' : align,
  );
  const rows = [table.columns.map(({ title }) => title), ...body].map((texts, at): Row => {
    const cells = aligns.map((align, column): Cell | null => {
      const cell = typed[column]?.[at - 1];
      const formula = cell && formulaAt(at - 1, column, cell);
      return { value: texts[column] ?? '', ...cell, ...(formula && { value: { formula } }), align };
    });
    return { role: table.look ?? (at === 0 ? 'header' : at > records.length ? 'total' : 'record'), cells };
  });
  for (const { row, column, count } of table.spans ?? []) {
    const cells = rows[row]?.cells ?? [];
    const covered = cells.slice(column + 1, column + count);
    const first = cells[column];
    if (!first || covered.some((cell) => cell?.value !== '')) continue;
    first.across = covered.length + 1;
    cells.fill(null, column + 1, column + count);
  }
  if (total && !table.look) rows.splice(-1, 0, gapAboveTotal());
  return { rows, typed };
}
