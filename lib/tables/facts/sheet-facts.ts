import { sum } from '@/lib/core/sum';
import type { Fact } from '../fact';
import { grainFor, inTimeOrder } from '../periods';
import { type ColumnProfile, columnsIn, type Sheet } from '../profile';
import { rangeOf } from '../query';
import { daysIn, splitRows } from '../run-query';
import type { Row } from '../table';
import { areAlike, columnMetric, derivedMetrics, type Metric, mostPaired } from './metrics';

interface Group {
  subject: Fact['subject'];
  rows: readonly Row[];
}

/** The sheet's rows, split by one column or left whole. */
interface Split {
  by: ColumnProfile | null;
  groups: Group[];
}

type Say = (kind: Fact['kind'], value: number, query: string, more?: Partial<Fact>) => Fact[];

const mostGroups = 200;
const rowCount: Metric = { name: 'rows', kind: 'column', columns: [], isLevel: false, scale: 1, of: () => 1 };

const valuesOf = (metric: Metric, rows: readonly Row[]): number[] => rows.flatMap((row) => metric.of(row) ?? []);
const totalOf = (metric: Metric, rows: readonly Row[]): number => sum(valuesOf(metric, rows));
const isTime = ({ by }: Split): boolean => by?.role === 'date' || by?.role === 'period';

function splitsOf(sheet: Sheet): Split[] {
  const { rows } = sheet.table;
  const splits = columnsIn(sheet, 'category', 'name', 'period', 'date').flatMap((by): Split[] => {
    const grains =
      by.role === 'date' ? [...new Set([grainFor(daysIn(rows, by)), 'month', 'quarter'] as const)] : [null];
    return grains.map((grain) => {
      const split = splitRows(rows, by, grain);
      const keys = [...split.keys()].filter(Boolean);
      const order = grain ? keys.sort() : by.role === 'period' ? inTimeOrder(keys) : keys;
      return {
        by,
        groups: order.map((name) => ({ subject: { column: by.heading, name }, rows: split.get(name) ?? [] })),
      };
    });
  });
  return [
    { by: null, groups: [{ subject: null, rows }] },
    ...splits.filter(({ groups }) => groups.length <= mostGroups),
  ];
}

function sayer(sheet: Sheet, { by }: Split, metrics: readonly Metric[], name: string): Say {
  const range = rangeOf(sheet, [...new Set([...(by ? [by] : []), ...metrics.flatMap(({ columns }) => columns)])]);
  // Nobody writes a month as its first day, so a date's figures cannot wait to be named.
  const needsName = by?.role !== 'date' && (metrics.length > 1 || metrics.some(({ kind }) => kind !== 'column'));
  return (kind, value, query, { subject = null, scale = 1, isLevel } = {}) => {
    const label = [subject?.name, name].filter(Boolean).join(': ');
    const fact = { label, kind, value, scale, display: String(value), subject, range, isLevel, needsName };
    return Number.isFinite(value) ? [{ ...fact, query: by ? `${query} by ${by.heading}` : query }] : [];
  };
}

/** Several groups together: the largest few, those above or below zero, or a run of months. */
function setsOf(split: Split, metric: Metric): [name: string, groups: Group[]][] {
  const { groups } = split;
  if (groups.length < 3) return [];
  const total = ({ rows }: Group): number => totalOf(metric, rows);
  const ranked = groups.toSorted((a, b) => total(b) - total(a));
  const runs = (isTime(split) ? [3, 6] : []).flatMap((size) =>
    groups.flatMap((_, at): [string, Group[]][] =>
      at % size === 0 && size < groups.length
        ? [[`periods ${at + 1} to ${at + size}`, groups.slice(at, at + size)]]
        : [],
    ),
  );
  if (metric.kind !== 'difference')
    return [['the largest 2', ranked.slice(0, 2)], ['the largest 3', ranked.slice(0, 3)], ...runs];
  return [-1, 0, 1].map((sign) => [
    `those ${['below', 'at', 'above'][sign + 1]} zero`,
    groups.filter((group) => Math.sign(total(group)) === sign),
  ]);
}

function metricFacts(sheet: Sheet, split: Split, metric: Metric, isSplit: boolean): Fact[] {
  const say = sayer(sheet, split, [metric], metric.name);
  const { scale, isLevel, columns } = metric;
  const isRate = columns[0]?.unit === '%';
  const own = metric === rowCount ? 'count' : isRate ? 'rate' : 'amount';
  const query = `${metric === rowCount ? 'count' : 'sum'}(${metric.name})`;
  const whole = totalOf(metric, sheet.table.rows);
  const amounts = (value: number, how: string, subject: Fact['subject']): Fact[] => [
    ...say(own, value, how, { subject, scale, isLevel }),
    // A column headed "(%)" holds 12.5 for 12.5%.
    ...(isRate && Math.abs(value) > 1
      ? [...say('rate', value / 100, how, { subject }), ...say('amount', value, how, { subject })]
      : []),
  ];
  const part = (rows: readonly Row[], how: string, subject: Fact['subject']): Fact[] => [
    ...amounts(totalOf(metric, rows), how, subject),
    ...(split.by && !isRate ? say('share', totalOf(metric, rows) / whole, how, { subject }) : []),
  ];

  const ofGroups = split.groups.flatMap(({ subject, rows }) => {
    const values = valuesOf(metric, rows).sort((a, b) => a - b);
    const middle =
      ((values[Math.floor((values.length - 1) / 2)] ?? 0) + (values[Math.floor(values.length / 2)] ?? 0)) / 2;
    // A cell belongs to its row, and the whole sheet's extremes are among its groups'.
    const cells = !subject && isSplit ? [] : values.length > 12 ? [values[0], values.at(-1)] : values;
    if (metric === rowCount || values.length === 1) return part(rows, query, subject);
    return [
      ...part(rows, query, subject),
      ...amounts(sum(values) / values.length, `avg(${metric.name})`, subject),
      ...(values.length > 12 ? amounts(middle, `median(${metric.name})`, subject) : []),
      ...cells.flatMap((value = Number.NaN) => amounts(value, `a row's ${metric.name}`, subject)),
    ];
  });
  const ofSets = setsOf(split, metric).flatMap(([name, groups]) => [
    ...part(
      groups.flatMap(({ rows }) => rows),
      `${query} of ${name}`,
      null,
    ),
    ...(metric.kind === 'difference' ? say('count', groups.length, `count of ${name} in ${query}`) : []),
  ]);
  const totals = isTime(split) ? split.groups.map(({ rows }) => totalOf(metric, rows)) : [];
  const steps = [...totals.slice(1).map((to, at) => [totals[at], to]), [totals[0], totals.at(-1)]];
  const changes = steps.flatMap(([from, to]) =>
    from && to !== undefined && metric.kind === 'column'
      ? [...say('change', to / from - 1, query), ...say(own, to - from, `change of ${query}`, { scale })]
      : [],
  );
  const size = split.groups.length;
  const spread = split.by
    ? [...say('count', size, 'count(groups)'), ...amounts(whole / size, `avg of ${query}`, null)]
    : [];
  return [...ofGroups, ...ofSets, ...changes, ...spread];
}

/** One column over another: a rate, an amount for each, or a change. */
function ratioFacts(sheet: Sheet, split: Split, top: Metric, bottom: Metric): Fact[] {
  const say = sayer(sheet, split, [top, bottom], `${top.name} ÷ ${bottom.name}`);
  const query = `sum(${top.name}) ÷ sum(${bottom.name})`;
  return split.groups.flatMap(({ subject, rows }) => {
    const ratio = totalOf(top, rows) / totalOf(bottom, rows);
    const scale = top.scale / bottom.scale;
    return [
      ...say('amount', ratio, query, { subject, scale }),
      ...say('rate', ratio * scale, query, { subject }),
      ...(areAlike(top, bottom) ? say('change', ratio - 1, query, { subject }) : []),
    ];
  });
}

/** What a writer may fairly say of a sheet: totals, means, counts, shares, changes and ratios, whole and by group. */
export function factsOfSheet(sheet: Sheet): Fact[] {
  const columns = columnsIn(sheet, 'measure').map(columnMetric);
  const metrics = [rowCount, ...columns, ...derivedMetrics(columns)];
  const paired = columns.slice(0, mostPaired);
  const splits = splitsOf(sheet);
  return splits.flatMap((split) => [
    ...metrics.flatMap((metric) => metricFacts(sheet, split, metric, splits.length > 1)),
    ...paired.flatMap((top) =>
      paired.flatMap((bottom) => (top === bottom ? [] : ratioFacts(sheet, split, top, bottom))),
    ),
  ]);
}
