import { addressOf, countBelow } from '../book/area';
import { cellAt, eachCell, listSome, notify, placeOf, refuse, type Sheet, sameValue, writeCell } from '../book/book';
import { blocksOf, type Layout } from './layout';

export function sumOf(sheet: Sheet, rows: readonly number[], column: number): number {
  const sum = rows.reduce((total, row) => {
    const value = cellAt(sheet, row, column)?.value;
    return typeof value === 'number' ? total + value : total;
  }, 0);
  return Number(sum.toPrecision(15));
}

export type Scope = 'all' | 'group';

export function rowsInScope({ records, totals }: Layout, row: number, scope: Scope): number[] {
  if (scope === 'all') return records;
  return records.slice(countBelow(records, totals[countBelow(totals, row) - 1] ?? 0), countBelow(records, row));
}

/** Which records a number in a total row is the sum of, if any. */
export function scopeOf(layout: Layout, row: number, column: number): Scope | undefined {
  const value = cellAt(layout.sheet, row, column)?.value;
  if (typeof value !== 'number') return undefined;
  const group = rowsInScope(layout, row, 'group');
  const isPart = group.length > 0 && group.length < layout.records.length;
  const scopes: Scope[] = isPart ? ['group', 'all'] : ['all'];
  return scopes.find((scope) => Math.abs(sumOf(layout.sheet, rowsInScope(layout, row, scope), column) - value) < 0.005);
}

/** A formula over these records that leaves out the subtotals between them. */
export function aggregate(layout: Layout, name: string, rows: readonly number[], column: number): string {
  const blocks = blocksOf({ ...layout, records: [...rows] });
  if (blocks.length > 255)
    refuse(
      layout.book,
      `${layout.sheet.name} has too many subtotals for one formula`,
      `${layout.sheet.name} 的小计过多，无法写成一个公式`,
    );
  return `${name}(${blocks.map(([top, bottom]) => `${addressOf(top, column)}:${addressOf(bottom, column)}`).join(',')})`;
}

function typedTotals({ sheet, totals, columns }: Layout) {
  return totals.flatMap((row) =>
    columns.flatMap(({ column }) => {
      const cell = cellAt(sheet, row, column);
      return cell && !cell.formula && typeof cell.value === 'number' ? [{ row, column, cell }] : [];
    }),
  );
}

/** A total that was typed in, as all are in a CSV, must still add up after an edit. Call the result after it. */
export function watchTypedTotals(before: Layout): (after: Layout) => void {
  const { book, sheet } = before;
  const known = new Map(
    typedTotals(before).map(({ row, column, cell }) => {
      const scope = scopeOf(before, row, column);
      return [cell, { scope, sum: sumOf(sheet, rowsInScope(before, row, scope ?? 'all'), column) }];
    }),
  );
  return (after) => {
    const [updated, left]: [string[], string[]] = [[], []];
    for (const { row, column, cell } of typedTotals(after)) {
      const was = known.get(cell);
      const sum = was && sumOf(sheet, rowsInScope(after, row, was.scope ?? 'all'), column);
      if (!was || sum === undefined || sameValue(sum, was.sum)) continue;
      (was.scope ? updated : left).push(placeOf(sheet, row, column));
      if (was.scope) writeCell(sheet, row, column, { style: cell.style, value: sum });
    }
    const [done, stale] = [listSome(book, updated), listSome(book, left)];
    if (done)
      notify(
        book,
        'typed_totals',
        `The totals in ${done} were typed numbers, not formulas, and were added up again.`,
        `${done} 的合计是手工输入的数字，已按新数据重新求和。`,
      );
    if (stale)
      notify(
        book,
        'stale_totals',
        `The figures in ${stale} were typed in and are no plain sums, so they were left as they were. Check them.`,
        `${stale} 是手工输入的数字且不是简单求和，未作更新，请核对。`,
      );
  };
}

/** A report's first sheet may quote a total as a typed number. Returns what gives notice if the total has changed. */
export function watchQuotedTotals({ book, sheet, totals, columns }: Layout): (after: Layout) => void {
  const valuesOf = (rows: readonly number[], across: Layout['columns']) =>
    rows.flatMap((row) => across.map(({ column }) => cellAt(sheet, row, column)?.value));
  // A small or round number may well be the same by chance.
  const given = valuesOf(totals, columns).filter(
    (value) => typeof value === 'number' && /[1-9].{2,}[1-9]/.test(String(value)),
  );
  return (after) => {
    const now = valuesOf(after.totals, after.columns);
    const gone = new Set(given.filter((value) => !now.some((each) => sameValue(each, value))));
    const isNarrower = after.columns.length < columns.length || after.totals.length < totals.length;
    const places: string[] = [];
    for (const other of gone.size > 0 && !isNarrower ? book.sheets.filter((each) => each !== sheet) : []) {
      eachCell(other, (cell, row, column) => {
        if (!cell.formula && gone.has(cell.value)) places.push(placeOf(other, row, column));
      });
    }
    const where = listSome(book, places);
    if (where)
      notify(
        book,
        'stale_totals',
        `${where} still shows the old total of ${sheet.name}, as a typed number. Check it, and any text about it.`,
        `${where} 是手工输入的数字，仍是 ${sheet.name} 原来的合计，请连同相关文字一并核对。`,
      );
  };
}
