import { fold } from '@/lib/core/text';
import type { Table } from '@/lib/tables/table';

/** The column headed name, 姓名 or 名字, or -1. */
export function headedName({ columns }: Table): number {
  return columns.findIndex((heading) => ['name', '姓名', '名字'].includes(fold(heading)));
}

/** The column that names a row: the one headed so, or as 学生姓名 or Full name is, else the first of text, else the first. */
export function nameColumn(table: Table): number {
  const headed = headedName(table);
  if (headed >= 0) return headed;
  const qualified = table.columns.findIndex((heading) =>
    /(?:姓名|名字)$|^(?:full|first|employee|student|candidate|customer|client)name$/.test(fold(heading)),
  );
  if (qualified >= 0) return qualified;
  const sample = table.rows.slice(0, 100);
  const holds = (test: (text: string) => boolean): number =>
    table.columns.findIndex((_, column) => {
      const filled = sample.flatMap(({ cells }) => (cells[column]?.text ? cells[column] : []));
      return filled.filter(({ type, text }) => type === 'text' && test(text)).length > filled.length / 2;
    });
  // A column of codes such as 00731 is text only so that it keeps its zeros.
  const worded = holds((text) => /\p{L}/u.test(text));
  return Math.max(0, worded >= 0 ? worded : holds(() => true));
}
