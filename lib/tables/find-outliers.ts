import { z } from 'zod';
import { filterRows } from './filter-rows';
import type { Sheet } from './profile';
import { type Query, rangeOf } from './query';
import { measuresOf, valueReader } from './run-query';

export const outliersSchema = z.object({
  median: z.number(),
  count: z.number(),
  /** The furthest from the median, at most five. */
  rows: z.array(z.object({ number: z.number(), value: z.number(), cells: z.array(z.string()) })),
  range: z.string(),
});
export type Outliers = z.infer<typeof outliersSchema>;

function quantile(sorted: readonly number[], share: number): number {
  const at = (sorted.length - 1) * share;
  const [below = 0, above = 0] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  return below + (above - below) * (at % 1);
}

/** Tukey's far-out rule: more than three interquartile ranges beyond a quartile. */
function beyondFences(sorted: readonly number[]): (value: number) => boolean {
  const [low, high] = [quantile(sorted, 0.25), quantile(sorted, 0.75)];
  const reach = 3 * (high - low);
  return (value) => reach > 0 && (value < low - reach || value > high + reach);
}

const fewestRows = 12;

/** Rows whose value stands far from the others'. */
export function findOutliers(sheet: Sheet, query: Query): Outliers {
  const read = valueReader(sheet, query);
  const entries = filterRows(sheet, query.filters).flatMap((row) => {
    const value = read(row);
    return value === null ? [] : [{ row, value }];
  });
  const sorted = entries.map(({ value }) => value).sort((a, b) => a - b);
  const median = quantile(sorted, 0.5);
  const isFar = beyondFences(sorted);
  let far = entries.length < fewestRows ? [] : entries.filter(({ value }) => isFar(value));
  // So many are a long tail, as with cheap and dear products in one list. Orders of magnitude then tell more.
  if (far.length > Math.max(3, entries.length * 0.02)) {
    const isFarByMagnitude = beyondFences(sorted.map(Math.asinh));
    far = far.filter(({ value }) => isFarByMagnitude(Math.asinh(value)));
  }
  far.sort((a, b) => Math.abs(b.value - median) - Math.abs(a.value - median));
  return {
    median,
    count: far.length,
    rows: far
      .slice(0, 5)
      .map(({ row, value }) => ({ number: row.number, value, cells: row.cells.map(({ text }) => text) })),
    range: rangeOf(sheet, measuresOf(sheet, query)),
  };
}
