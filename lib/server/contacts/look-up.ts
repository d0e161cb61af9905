import { anyPhrase, clip, fold } from '@/lib/core/text';
import type { Row, Table } from '@/lib/tables/table';

const maxShown = 10;
const nameHeading =
  /^(?:(?:full|contact|employee|customer|staff)?_?name|contact|person|姓名|名字|联系人|员工姓名|客户姓名)$/;

function describeRow({ cells }: Row, { columns }: Table): string {
  const values = cells.map((cell) => {
    if (cell.type === 'blank') return '(blank)';
    return cell.flaw ? '(damaged in the sheet)' : clip(cell.text, 300);
  });
  return values.map((value, at) => `${columns[at]}: ${value}`).join('; ');
}

/** Each word starts a word of the row, so "Ann" finds Anna and not Joanna. Chinese may match anywhere. */
function holdsWords(query: string): (row: Row) => boolean {
  const words = query.normalize('NFKC').match(/[^\s,;、()]+/g) ?? [];
  const patterns = words.map((word) => new RegExp(anyPhrase([word]).source.replace(/(?<=\w)\\b$/, ''), 'i'));
  return ({ cells }) => {
    const text = cells.map((cell) => cell.text.normalize('NFKC')).join('\n');
    return patterns.length > 0 && patterns.every((pattern) => pattern.test(text));
  };
}

/** A person's own row comes before the rows that name them, say as manager. */
export function lookUp(table: Table, query: string): string {
  const wanted = fold(query);
  const isName = table.columns.map((column) => nameHeading.test(fold(column)));
  const whoseName = (fits: (name: string) => boolean): Row[] =>
    table.rows.filter(({ cells }) => cells.some(({ text }, at) => isName[at] && fits(text)));
  const inFull = whoseName((name) => fold(name) === wanted);
  // People are asked for by a first or last name alone.
  const named =
    inFull.length > 0
      ? inFull
      : whoseName(
          (name) =>
            wanted !== '' &&
            name
              .split(/[\s,]+/)
              .map(fold)
              .includes(wanted),
        );
  const equal = (row: Row, column: number): boolean => fold(row.cells[column]?.text ?? '') === wanted;
  const column = table.columns.findIndex((_, at) => table.rows.some((row) => equal(row, at)));
  const exact = named.length > 0 ? named : table.rows.filter((row) => equal(row, column));
  const rows = exact.length > 0 ? exact : table.rows.filter(holdsWords(query));

  const quoted = `"${clip(query, 60)}"`;
  if (rows.length === 0) return `Nobody in ${table.filename} matches ${quoted}.`;
  const count = rows.length === 1 ? 'One person matches' : `${rows.length} people match`;
  const under = named.length === 0 && exact.length > 0 ? ` under ${table.columns[column]}` : '';
  const heading = exact.length > 0 ? `${count} ${quoted}${under}.` : `No exact match for ${quoted}. ${count} in part.`;
  return [
    rows.length > 1 ? `${heading} Do not guess which is meant.` : heading,
    ...rows.slice(0, maxShown).map((row) => describeRow(row, table)),
    ...(rows.length > maxShown ? [`Only the first ${maxShown} are shown. Add a word, such as a department.`] : []),
  ].join('\n');
}
