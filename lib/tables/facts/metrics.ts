import { scaleOf } from '@/lib/core/number-words';
import { scaleWordIn } from '../column-names';
import type { ColumnProfile } from '../profile';
import { holdsLevels } from '../query';
import { numberIn, type Row } from '../table';

/** A number that each row has: a column's, or one worked out from several. */
export interface Metric {
  name: string;
  kind: 'column' | 'difference' | 'derived';
  columns: ColumnProfile[];
  isLevel: boolean;
  /** 10,000 for 万元. */
  scale: number;
  of(row: Row): number | null;
}

/** Beyond this many columns, their pairs would match almost any figure. */
export const mostPaired = 6;

export function columnMetric(column: ColumnProfile): Metric {
  const { heading, unit } = column;
  return {
    name: heading,
    kind: 'column',
    columns: [column],
    isLevel: holdsLevels(heading),
    scale: scaleOf(scaleWordIn(unit)),
    of: (row) => numberIn(row, column),
  };
}

const operations = {
  '−': (a: number, b: number) => a - b,
  '+': (a: number, b: number) => a + b,
  '×': (a: number, b: number) => a * b,
};

function combine(a: Metric, sign: keyof typeof operations, b: Metric): Metric {
  return {
    name: `${a.kind === 'column' ? a.name : `(${a.name})`} ${sign} ${b.name}`,
    kind: sign === '−' || a.kind === 'difference' ? 'difference' : 'derived',
    columns: [...a.columns, ...b.columns],
    isLevel: false,
    scale: sign === '×' ? a.scale * b.scale : a.scale,
    of(row) {
      const [left, right] = [a.of(row), b.of(row)];
      return left === null || right === null ? null : operations[sign](left, right);
    },
  };
}

const isPrice = ({ name }: Metric): boolean => /price|rate|cost|fee|wage|per |单价|价格|费率|时薪|\//i.test(name);
export const areAlike = (a: Metric, b: Metric): boolean => a.columns[0]?.unit === b.columns[0]?.unit;

/** Sums and differences of like columns, and each amount at each price. */
export function derivedMetrics(columns: readonly Metric[]): Metric[] {
  const own = columns.filter((metric) => metric.columns[0]?.unit !== '%').slice(0, mostPaired);
  const pairs = own.flatMap((a, at) => own.slice(at + 1).flatMap((b) => (areAlike(a, b) ? [[a, b] as const] : [])));
  const differences = pairs.map(([a, b]) => combine(b, '−', a));
  const all = own.length > 2 && own.every((each) => own.every((other) => areAlike(each, other)));
  return [
    ...differences,
    ...pairs.map(([a, b]) => combine(a, '+', b)),
    ...(all ? [own.reduce((total, each) => combine(total, '+', each))] : []),
    ...own
      .filter(isPrice)
      .flatMap((price) =>
        [...own, ...differences].flatMap((amount) =>
          amount.columns.some((column) => price.columns.includes(column)) ? [] : combine(amount, '×', price),
        ),
      ),
  ];
}
