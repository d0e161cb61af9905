import { sum } from '@/lib/core/sum';
import type { Fact } from '../fact';
import { columnsIn, type Sheet } from '../profile';
import type { Row } from '../table';
import { areAlike, columnMetric, derivedMetrics, type Metric, mostPaired } from './metrics';
import { type Group, isTime, rowCount, type Split, sayer, splitsOf, totalOf, valuesOf } from './splits';

/** The numbers and percentages that a request names, which may be thresholds and targets. */
export interface Marks {
  levels: readonly number[];
  rates: readonly number[];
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

/** The percentages that stand among a column's amounts, as a conversion rate does in a list of metrics. */
function strayRates(sheet: Sheet, split: Split, metric: Metric): Fact[] {
  const [column] = metric.columns;
  if (!column?.units.includes('%') || column.unit === '%') return [];
  const say = sayer(sheet, split, [metric], metric.name);
  return split.groups.flatMap(({ subject, rows }) =>
    rows.flatMap(({ cells }) => {
      const cell = cells[column.index];
      return cell?.type === 'number' && cell.unit === '%'
        ? say('rate', cell.value, `a row's ${metric.name}`, { subject })
        : [];
    }),
  );
}

/** One column over another: a rate, an amount for each or a change; how far apart the groups lie; and the gap to a target. */
function ratioFacts(sheet: Sheet, split: Split, [top, bottom]: [Metric, Metric], { rates }: Marks): Fact[] {
  const say = sayer(sheet, split, [top, bottom], `${top.name} ÷ ${bottom.name}`);
  const query = `sum(${top.name}) ÷ sum(${bottom.name})`;
  const scale = top.scale / bottom.scale;
  const ratios = split.groups.map(({ rows }) => totalOf(top, rows) / totalOf(bottom, rows));
  const [most, least] = [Math.max(...ratios), Math.min(...ratios)];
  const spread = (['amount', 'rate'] as const).flatMap((kind) =>
    say(kind, most - least, `max − min of ${query}`, { scale }),
  );
  return (split.by ? spread : []).concat(
    split.groups.flatMap(({ subject, rows }, at) => {
      const ratio = ratios[at] ?? Number.NaN;
      const gapTo = (rate: number): Fact[] =>
        say(
          'amount',
          totalOf(top, rows) - rate * totalOf(bottom, rows),
          `sum(${top.name}) − ${rate} × sum(${bottom.name})`,
          { subject, scale: top.scale },
        );
      return [
        ...say('amount', ratio, query, { subject, scale }),
        ...say('rate', ratio * scale, query, { subject }),
        ...(ratio < most ? say('amount', most - ratio, `gap to the highest ${query}`, { subject, scale }) : []),
        ...(areAlike(top, bottom) ? [...say('change', ratio - 1, query, { subject }), ...rates.flatMap(gapTo)] : []),
      ];
    }),
  );
}

/** The rows on each side of a mark, or between two, as in an account's days overdue. */
function bandFacts(sheet: Sheet, by: Metric, metrics: readonly Metric[], { levels }: Marks): Fact[] {
  const { rows } = sheet.table;
  const values = valuesOf(by, rows);
  const marks = [...new Set([0, ...levels, ...(/day|天|账龄/i.test(by.name) ? [30, 60, 90] : [])])]
    .filter((mark) => values.some((value) => value <= mark) && values.some((value) => value > mark))
    .sort((a, b) => a - b);
  const bands = marks.flatMap((mark, at): [string, (value: number) => boolean][] => [
    [`≤ ${mark}`, (value) => value <= mark],
    [`> ${mark}`, (value) => value > mark],
    [`> ${marks[at - 1] ?? 0} and ≤ ${mark}`, (value) => value > (marks[at - 1] ?? 0) && value <= mark],
  ]);
  return bands.flatMap(([words, holds]) => {
    const own = rows.filter((row) => holds(by.of(row) ?? Number.NaN));
    return metrics.flatMap((metric) => {
      const say = sayer(sheet, { by: null, groups: [] }, [by, metric], metric.name);
      const query = `${metric === rowCount ? 'count' : 'sum'}(${metric.name}) where ${by.name} ${words}`;
      const total = totalOf(metric, own);
      return [
        ...say(metric === rowCount ? 'count' : 'amount', total, query, { scale: metric.scale }),
        ...say('share', total / totalOf(metric, rows), query),
      ];
    });
  });
}

/** What a writer may fairly say of a sheet: totals, means, counts, shares, changes and ratios, whole and by group. */
export function factsOfSheet(sheet: Sheet, marks: Marks): Fact[] {
  const columns = columnsIn(sheet, 'measure').map(columnMetric);
  const metrics = [rowCount, ...columns, ...derivedMetrics(columns)];
  const paired = columns.slice(0, mostPaired);
  const pairs = paired.flatMap((top) =>
    paired.flatMap((bottom): [Metric, Metric][] => (top === bottom ? [] : [[top, bottom]])),
  );
  const splits = splitsOf(sheet);
  return [
    ...splits.flatMap((split) => [
      ...metrics.flatMap((metric) => metricFacts(sheet, split, metric, splits.length > 1)),
      ...columns.flatMap((metric) => strayRates(sheet, split, metric)),
      ...pairs.flatMap((pair) => ratioFacts(sheet, split, pair, marks)),
    ]),
    ...paired.flatMap((by) => bandFacts(sheet, by, [rowCount, ...paired], marks)),
  ];
}
