import { OctavoError } from '@/lib/core/errors';
import { fold, lettersOf } from '@/lib/core/text';
import type { Table } from '@/lib/tables/table';
import { headedName } from '@/lib/tools/batch/name-column';

/** From strict to loose. Word spells the merge field for "First Name" as First_Name. */
const spellings = [(name: string) => name, fold, (name: string) => fold(name).replace(/[_-]/g, '')];

/** The one column that a name means despite case, spaces and width, or -1. */
export function matchColumn(name: string, table: Table): number {
  for (const spell of spellings) {
    const found = table.columns.flatMap((heading, column) => (spell(heading) === spell(name) ? column : []));
    if (found.length > 0) return found.length === 1 ? (found[0] ?? -1) : -1;
  }
  return ['name', '姓名', '名字'].includes(fold(name)) ? headedName(table) : -1;
}

const quoted = (names: readonly string[]): string =>
  names
    .slice(0, 40)
    .map((name) => `"${name}"`)
    .join(', ') + (names.length > 40 ? ' …' : '');

function describeColumns({ filename, columns, headerRow }: Table): string {
  return `The columns of ${filename}, in row ${headerRow}, are ${quoted(columns)}.`;
}

/** For a column that an option names. */
export function requireColumn(name: string, option: string, table: Table): number {
  const column = matchColumn(name, table);
  if (column >= 0) return column;
  throw new OctavoError('invalid_input', `${option} names "${name}", which is no column. ${describeColumns(table)}`);
}

export function unknownFields(fields: readonly string[], table: Table): OctavoError {
  const [field = ''] = fields;
  const near = table.columns.find((heading) => {
    const [a, b] = [lettersOf(heading), lettersOf(field)];
    return a !== '' && b !== '' && (a.includes(b) || b.includes(a));
  });
  const remedy = `Add or rename a column, or name the one to use, as in --map "${field}=${near ?? 'COLUMN'}". A list of rows is {{#rows}}…{{/rows}}, with --group-by.`;
  return new OctavoError(
    'invalid_input',
    `No column matches the field${fields.length > 1 ? 's' : ''} ${quoted(fields)}, so nothing was made. ${describeColumns(table)} ${remedy}`,
  );
}
