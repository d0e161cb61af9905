import { OctavoError } from '@/lib/core/errors';
import { sum } from '@/lib/core/sum';
import { fold } from '@/lib/core/text';
import { filterRows } from './filter-rows';
import { ratioBehind } from './find-ratio';
import { type Grain, grainFor, inTimeOrder, partialPeriods, periodStart } from './periods';
import type { ColumnProfile, Sheet } from './profile';
import { columnOf, type Group, type Query, type QueryResult, rangeOf, type Tally } from './query';
import { numberIn, type Row } from './table';

/** The one or two columns that a query takes its numbers from. */
export function measuresOf(sheet: Sheet, { aggregate, measure, operator, operand }: Query): ColumnProfile[] {
  if (aggregate === 'count') return [];
  if (!measure) throw new OctavoError('invalid_input', `"${aggregate}" needs a measure column.`);
  return (operator && operand ? [measure, operand] : [measure]).map((heading) => {
    const column = columnOf(sheet, heading);
    if (column.role === 'measure') return column;
    throw new OctavoError('invalid_input', `"${heading}" does not hold amounts, so it has no ${aggregate}.`);
  });
}

/** The columns that a query's result is worked out from: for a rate, those of the ratio behind it. */
export function columnsBehind(sheet: Sheet, query: Query): ColumnProfile[] {
  return ratioBehind(sheet, query)?.columns ?? measuresOf(sheet, query);
}

/** Reads a row's value, derived if the query says so; null when a cell it needs holds no number. */
export function valueReader(sheet: Sheet, query: Query): (row: Row) => number | null {
  const [first, second] = measuresOf(sheet, query);
  return (row) => {
    if (!first) return 1;
    const a = numberIn(row, first);
    if (!second || !query.operator || a === null) return a;
    const b = numberIn(row, second);
    const value = b === null ? null : { times: a * b, divided_by: a / b, plus: a + b, minus: a - b }[query.operator];
    return Number.isFinite(value) ? value : null;
  };
}

function tallier(sheet: Sheet, query: Query): (rows: readonly Row[]) => Tally | null {
  const read = valueReader(sheet, query);
  const ratio = ratioBehind(sheet, query);
  const [top, bottom] = columnsBehind(sheet, query);
  return (rows) => {
    // Only rows with a value count, and one that was spread over period columns still counts once.
    const count = new Set(rows.flatMap((row) => (read(row) === null ? [] : row.number))).size;
    if (top && bottom && (ratio || (query.operator === 'divided_by' && query.aggregate === 'sum'))) {
      const both = rows.filter((row) => numberIn(row, top) !== null && numberIn(row, bottom) !== null);
      const totalOf = (column: ColumnProfile): number => sum(both.map((row) => numberIn(row, column) ?? 0));
      const value = ratio ? ratio.of(totalOf(top), totalOf(bottom)) : totalOf(top) / totalOf(bottom);
      return Number.isFinite(value) ? { value, rows: count, mean: value } : null;
    }
    const values = rows.flatMap((row) => read(row) ?? []);
    if (values.length === 0) return null;
    const total = sum(values);
    const mean = total / values.length;
    const extreme = values.reduce((a, b) => (query.aggregate === 'min' ? Math.min(a, b) : Math.max(a, b)));
    return { value: { sum: total, avg: mean, min: extreme, max: extreme, count }[query.aggregate], rows: count, mean };
  };
}

export function daysIn(rows: readonly Row[], { index }: ColumnProfile): string[] {
  const cells = rows.map((row) => row.cells[index]);
  return [...new Set(cells.flatMap((cell) => (cell?.type === 'date' ? cell.value : [])))].sort();
}

/** "East", "east" and "East." are one group, under the first spelling. */
export function splitRows(rows: readonly Row[], { index }: ColumnProfile, grain: Grain | null): Map<string, Row[]> {
  const keys = new Map<string, string>();
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const cell = row.cells[index];
    const day = cell?.type === 'date' ? cell.value : '';
    const same = grain ? day : fold(cell?.text ?? '').replace(/[.。]$/, '');
    const key =
      keys.get(same) ?? (grain ? day && periodStart(day, grain) : (cell?.text.replace(/\s+/g, ' ').trim() ?? ''));
    keys.set(same, key);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(row);
  }
  return groups;
}

/** A month with no sales is a month of zero, unless so many are missing that the sheet plainly skips them. */
function emptyPeriods(keys: readonly string[], grain: Grain): Group[] {
  const present = new Set(keys);
  const missing: string[] = [];
  for (let key = keys[0] ?? ''; key < (keys.at(-1) ?? ''); key = periodStart(key, grain, 1)) {
    if (!present.has(key)) missing.push(key);
    if (missing.length * 3 > keys.length) return [];
  }
  return missing.map((key) => ({ key, value: 0, rows: 0, mean: 0, partial: false }));
}

/** Whether the groups' values add up to the total. */
export function addsUp({ aggregate, operator }: Query): boolean {
  return aggregate === 'count' || (aggregate === 'sum' && operator !== 'divided_by');
}

export function runQuery(sheet: Sheet, query: Query): QueryResult {
  const rows = filterRows(sheet, query.filters);
  const tally = tallier(sheet, query);
  const by = query.group_by === null ? null : columnOf(sheet, query.group_by);
  const range = rangeOf(sheet, [...(by ? [by] : []), ...columnsBehind(sheet, query)]);
  const result: QueryResult = {
    total: tally(rows),
    groups: [],
    rest: null,
    ties: { first: 0, last: 0 },
    grain: null,
    range,
  };
  if (!by || !result.total) return result;

  const days = by.role === 'date' ? daysIn(rows, by) : [];
  const grain = days.length > 0 ? (query.period ?? grainFor(days)) : null;
  const partial = grain && addsUp(query) ? partialPeriods(days, grain) : [];
  const split = splitRows(rows, by, grain);
  const groups = [...split].flatMap(([key, members]): Group[] => {
    const tallied = tally(members);
    return tallied ? [{ key, ...tallied, partial: partial.includes(key) }] : [];
  });

  if (grain || by.role === 'period') {
    const keys = [...split.keys()].filter((key) => key !== '');
    // Where each period has a single date, a missing one is a missing figure, not a quiet spell.
    const isLog = days.length > 1.5 * keys.length;
    const gaps = grain && isLog && addsUp(query) ? emptyPeriods(keys.toSorted(), grain) : [];
    const order = grain ? [...keys, ...gaps.map(({ key }) => key)].sort() : inTimeOrder(keys);
    const byKey = new Map([...groups, ...gaps].map((group) => [group.key, group]));
    return { ...result, grain, groups: [...order, ''].flatMap((key) => byKey.get(key) ?? []) };
  }

  groups.sort((a, b) => (query.sort === 'largest' ? b.value - a.value : a.value - b.value));
  // Unasked, a list is cut only where that saves more than a row or two.
  const limit = query.limit ?? (groups.length > 12 ? 10 : 12);
  const beyond = groups.slice(limit);
  const rest = tally(beyond.flatMap(({ key }) => split.get(key) ?? []));
  const last = beyond.at(-1);
  const tiedWith = (end: Group | undefined): number => groups.filter(({ value }) => value === end?.value).length;
  return {
    ...result,
    groups: groups.slice(0, limit),
    rest: rest && last ? { ...rest, groups: beyond.length, last } : null,
    ties: { first: tiedWith(groups[0]), last: tiedWith(groups.at(-1)) },
  };
}
