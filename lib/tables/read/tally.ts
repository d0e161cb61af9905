import type { Row } from '../table';
import { cellAt } from './grid';

/** The sums of each column over some number of records. */
interface Tally {
  count: number;
  sums: number[];
}

export function tally(rows: readonly Row[], width: number): Tally {
  const result = { count: 0, sums: Array.from({ length: width }, () => 0) };
  for (const row of rows) add(result, row);
  return result;
}

export function add(to: Tally, row: Row): void {
  to.count++;
  row.cells.forEach((cell, place) => {
    if (cell.type === 'number') to.sums[place] = (to.sums[place] ?? 0) + cell.value;
  });
}

export function extremes(rows: readonly Row[], pick: typeof Math.max): number[] {
  return (rows[0]?.cells ?? []).map((_, place) =>
    rows.reduce((best, row) => {
      const cell = cellAt(row, place);
      return cell.type === 'number' ? pick(best, cell.value) : best;
    }, pick()),
  );
}

export function since(start: Tally, now: Tally): Tally {
  return { count: now.count - start.count, sums: now.sums.map((sum, place) => sum - (start.sums[place] ?? 0)) };
}

/** Totals often hold a ratio or a unit price too, so not every number need match. */
export function matches(row: Row, expected: readonly number[], isBare: boolean): boolean {
  const results = row.cells.flatMap((cell, place) => {
    if (cell.type !== 'number' || cell.value === 0 || cell.unit === '%') return [];
    // A CSV holds figures as they were shown, so the rounded parts may miss their total by a little.
    const size = Math.abs(cell.value);
    const rounding = Math.max(0.011, Math.min(2, size / 1000)) + size * 1e-9;
    return [Math.abs(cell.value - (expected[place] ?? 0)) <= rounding];
  });
  const matched = results.filter(Boolean).length;
  return matched > 0 && (isBare ? matched >= results.length / 2 : matched > results.length / 2);
}
