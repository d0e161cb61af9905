import { nameSuggests } from './column-names';
import { type ColumnProfile, columnsIn, type Sheet } from './profile';
import type { Query } from './query';
import { numberIn } from './table';

const forms = [
  { of: (a: number, b: number) => a / b, sides: (a: string, b: string) => [a, b] },
  { of: (a: number, b: number) => (a - b) / b, sides: (a: string, b: string) => [`(${a} − ${b})`, b] },
  { of: (a: number, b: number) => (b - a) / b, sides: (a: string, b: string) => [`(${b} − ${a})`, b] },
  { of: (a: number, b: number) => a / (a + b), sides: (a: string, b: string) => [a, `(${a} + ${b})`] },
];

/** How a rate follows, row by row, from two other columns. */
export interface Ratio {
  columns: [ColumnProfile, ColumnProfile];
  /** What is divided, and by what, for a person to read. */
  sides: string[];
  /** 100 where 12.5 stands for 12.5%, and 1,000 for a cost per thousand. */
  factor: number;
  of(a: number, b: number): number;
}

const mostRows = 200;
const mostColumns = 16;

function mayBeRate({ heading, additive, unit, decimals }: ColumnProfile): boolean {
  // A list price is set, not worked out.
  if (additive || (nameSuggests('price', heading) && !/average|avg|均|客单/i.test(heading))) return false;
  return unit === '%' || decimals > 0 || nameSuggests('averaged', heading);
}

/** How far rounding may have moved a rate. */
function slackOf({ unit, units }: ColumnProfile, rates: readonly number[]): number {
  const places = units.includes('%') ? [2, 3, 4] : [0, 1, 2, 3, 4];
  const kept = places.find((count) => rates.every((rate) => Math.abs(Number(rate.toFixed(count)) - rate) < 1e-9));
  const rounding = 0.51 * 10 ** -(kept ?? 4);
  // Small whole numbers, such as ratings, would otherwise match by chance.
  return unit === '%' ? rounding : Math.min(rounding, 0.02 * Math.max(...rates.map(Math.abs)));
}

function findRatio(sheet: Sheet, rate: ColumnProfile): Ratio | null {
  const rated = sheet.table.rows.filter((row) => numberIn(row, rate));
  const rows = rated.filter((_, at) => at % Math.ceil(rated.length / mostRows) === 0);
  const rates = rows.map((row) => numberIn(row, rate) ?? 0);
  const slack = slackOf(rate, rates);
  const amounts = columnsIn(sheet, 'measure')
    .filter((column) => column !== rate && column.unit !== '%' && !nameSuggests('averaged', column.heading))
    .slice(0, mostColumns);
  const candidates = amounts.flatMap((a) =>
    amounts.flatMap((b) =>
      (a === b ? [] : forms).flatMap(({ of, sides }) =>
        [1, 100, 1000].map(
          (factor): Ratio => ({
            columns: [a, b],
            sides: sides(a.heading, b.heading),
            factor,
            of: (x, y) => of(x, y) * factor,
          }),
        ),
      ),
    ),
  );
  const fits = candidates.flatMap((ratio) => {
    const [a, b] = ratio.columns;
    const errors = rows.flatMap((row, at) => {
      const value = ratio.of(numberIn(row, a) ?? Number.NaN, numberIn(row, b) ?? Number.NaN);
      const error = Math.abs(value - (rates[at] ?? 0));
      // The amounts may be rounded too.
      return Number.isFinite(value) && error <= slack + 0.002 * Math.abs(value) ? error : [];
    });
    // A slip in one row of ten does not make it another kind of column.
    return errors.length >= Math.max(2, rows.length * 0.9) ? { ratio, error: Math.max(...errors) } : [];
  });
  return fits.toSorted((a, b) => a.error - b.error)[0]?.ratio ?? null;
}

const found = new WeakMap<ColumnProfile, Ratio | null>();

/** The ratio behind the rate that a query averages. A group's rate is then that of its totals. */
export function ratioBehind(sheet: Sheet, { aggregate, measure, operator }: Query): Ratio | null {
  const rate = columnsIn(sheet, 'measure').find(({ heading }) => heading === measure);
  if (aggregate !== 'avg' || operator !== null || !rate || !mayBeRate(rate)) return null;
  if (!found.has(rate)) found.set(rate, findRatio(sheet, rate));
  return found.get(rate) ?? null;
}
