import type { Row, Table } from '@/lib/tables/table';

/** A row as the model is shown it. A flawed cell must go into no document, so it is left out. */
export function rowText({ cells }: Row, { columns }: Table): string {
  return cells
    .flatMap((cell, column) => (cell.type === 'blank' || cell.flaw ? [] : `${columns[column]}: ${cell.text}`))
    .join('\n');
}
