import { sum } from '@/lib/core/sum';
import type { Fact } from '../fact';
import { grainFor, inTimeOrder } from '../periods';
import { type ColumnProfile, columnsIn, type Sheet } from '../profile';
import { rangeOf } from '../query';
import { daysIn, splitRows } from '../run-query';
import type { Row } from '../table';
import type { Metric } from './metrics';

export interface Group {
  subject: Fact['subject'];
  rows: readonly Row[];
}

/** The sheet's rows, split by one column or left whole. */
export interface Split {
  by: ColumnProfile | null;
  groups: Group[];
}

type Say = (kind: Fact['kind'], value: number, query: string, more?: Partial<Fact>) => Fact[];

const mostGroups = 200;
export const rowCount: Metric = { name: 'rows', kind: 'column', columns: [], isLevel: false, scale: 1, of: () => 1 };

export const valuesOf = (metric: Metric, rows: readonly Row[]): number[] => rows.flatMap((row) => metric.of(row) ?? []);
export const totalOf = (metric: Metric, rows: readonly Row[]): number => sum(valuesOf(metric, rows));
export const isTime = ({ by }: Split): boolean => by?.role === 'date' || by?.role === 'period';

export function splitsOf(sheet: Sheet): Split[] {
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

export function sayer(sheet: Sheet, { by }: Split, metrics: readonly Metric[], name: string): Say {
  const range = rangeOf(sheet, [...new Set([...(by ? [by] : []), ...metrics.flatMap(({ columns }) => columns)])]);
  // Nobody writes a month as its first day, so a date's figures cannot wait to be named.
  const needsName = by?.role !== 'date' && (metrics.length > 1 || metrics.some(({ kind }) => kind !== 'column'));
  return (kind, value, query, { subject = null, scale = 1, isLevel } = {}) => {
    const label = [subject?.name, name].filter(Boolean).join(': ');
    const fact = { label, kind, value, scale, display: String(value), subject, range, isLevel, needsName };
    return Number.isFinite(value) ? [{ ...fact, query: by ? `${query} by ${by.heading}` : query }] : [];
  };
}
