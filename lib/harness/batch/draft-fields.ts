import { fold } from '@/lib/core/text';
import type { Table } from '@/lib/tables/table';
import type { DraftField } from '@/lib/tools/batch/batch';

/** The kind of a column's values, which tells the writer whether to add a unit. It gives no value away. */
function kindOf({ rows }: Table, column: number): DraftField['kind'] {
  const cell = rows.find(({ cells }) => cells[column]?.text)?.cells[column];
  if (cell?.type === 'number') return /[^\d\s.,'()+-]/.test(cell.text) ? 'number with its unit' : 'bare number';
  return cell?.type === 'date' ? 'date' : 'text';
}

/**
 * The tags that a draft may use: the sentence's own, under its spelling, and one for each other column.
 * A column that is mostly blank is offered only if the sentence mentions it, since a draft that relied on it would fail most rows.
 */
export function draftFields(
  table: Table,
  wording: string,
  said: readonly string[],
  columnOf: ReadonlyMap<string, number>,
): DraftField[] {
  const shown = table.rows.filter(({ hidden }) => !hidden);
  return table.columns.flatMap((heading, column) => {
    const own = said.filter((field) => columnOf.get(field) === column);
    const filled = shown.filter(({ cells }) => cells[column]?.text).length;
    if (
      own.length === 0 &&
      (/^[#^/@]|[{}｛｝|｜\n]/.test(heading) ||
        filled <= (fold(wording).includes(fold(heading)) ? 0 : shown.length / 2))
    )
      return [];
    // What the sentence names is needed, so a row that lacks it is reported.
    const isOptional = own.length === 0 && filled < shown.length;
    return { name: own[0] ?? heading, spellings: [...own, heading], kind: kindOf(table, column), isOptional };
  });
}
