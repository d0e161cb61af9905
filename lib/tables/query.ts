import { z } from 'zod';
import { OctavoError } from '@/lib/core/errors';
import { grainSchema } from './periods';
import type { ColumnProfile, Sheet } from './profile';

export const filterSchema = z.object({
  column: z.string(),
  /** Several `is` filters on one column mean any of them. */
  test: z.enum(['is', 'is_not', 'contains', 'above', 'at_least', 'below', 'at_most']),
  /** A date is `YYYY-MM-DD`, or `YYYY-MM` or `YYYY` for all of that month or year. */
  value: z.string().max(60),
});
export type Filter = z.infer<typeof filterSchema>;

export const querySchema = z.object({
  aggregate: z.enum(['sum', 'avg', 'min', 'max', 'count']),
  /** Null counts rows. */
  measure: z.string().nullable(),
  /** Derives the value from two columns. The `sum` of a division is one total over the other. */
  operator: z.enum(['times', 'divided_by', 'plus', 'minus']).nullable(),
  operand: z.string().nullable(),
  filters: z.array(filterSchema).max(8),
  group_by: z.string().nullable(),
  /** For a date column; null picks one that suits the dates. */
  period: grainSchema.nullable(),
  /** Time is always in time order, and is never cut. */
  sort: z.enum(['largest', 'smallest']),
  limit: z.number().int().min(1).max(50).nullable(),
});
export type Query = z.infer<typeof querySchema>;

export function makeQuery(fields: Partial<Query>): Query {
  const none = { measure: null, operator: null, operand: null, group_by: null, period: null, limit: null };
  return { aggregate: 'count', filters: [], sort: 'largest', ...none, ...fields };
}

/** As in `sum(Price × Qty) by Region where Year is 2025`. */
export function describeQuery({ aggregate, measure, operator, operand, group_by, period, filters }: Query): string {
  const sign = operator && { times: '×', divided_by: '÷', plus: '+', minus: '−' }[operator];
  const value = aggregate === 'count' ? 'rows' : [measure, ...(operand ? [sign, operand] : [])].join(' ');
  const tests = filters.map(({ column, test, value }) => `${column} ${test.replace('_', ' ')} ${value}`);
  return [
    `${aggregate}(${value})`,
    ...(group_by ? [`by ${period ? `${period}(${group_by})` : group_by}`] : []),
    ...(tests.length > 0 ? [`where ${tests.join(', ')}`] : []),
  ].join(' ');
}

/** Whether a heading names amounts as they stand, and not changes or arrivals. */
export function holdsLevels(heading: string): boolean {
  return !/chang|increas|growth|gain|loss|varian|diff|delta|\b(?:new|net|added)\b|[增减差新净]|变[动化]/i.test(heading);
}

const tallySchema = z.object({
  value: z.number(),
  rows: z.number(),
  /** Of the cells that hold a number. */
  mean: z.number(),
});
export type Tally = z.infer<typeof tallySchema>;

/** `key` is the cell's text, empty for a blank one; for a date column it is the period's first day. */
const groupSchema = tallySchema.extend({ key: z.string(), partial: z.boolean() });
export type Group = z.infer<typeof groupSchema>;

export const queryResultSchema = z.object({
  /** Null when no row has a value. */
  total: tallySchema.nullable(),
  groups: z.array(groupSchema),
  /** The groups beyond the limit, together, and the one at the far end. */
  rest: tallySchema.extend({ groups: z.number(), last: groupSchema }).nullable(),
  /** How many groups have the first one's value, and the last one's, whatever the limit. */
  ties: z.object({ first: z.number(), last: z.number() }),
  grain: grainSchema.nullable(),
  /** The cells that were read, such as `Sheet1!F2:F1001`. */
  range: z.string(),
});
export type QueryResult = z.infer<typeof queryResultSchema>;

export function columnOf({ table, columns }: Sheet, heading: string): ColumnProfile {
  const column = columns.find((candidate) => candidate.heading === heading);
  if (column) return column;
  throw new OctavoError(
    'invalid_input',
    `${table.filename} has no column "${heading}". It has: ${table.columns.join(', ')}.`,
  );
}

export function rangeOf({ table }: Sheet, columns: readonly ColumnProfile[]): string {
  const [first, last] = [table.rows[0]?.number, table.rows.at(-1)?.number];
  const letters = columns.length > 0 ? columns.map(({ index }) => table.letters[index]) : [''];
  return `${table.sheet ?? table.filename}!${letters.map((letter) => `${letter}${first}:${letter}${last}`).join(',')}`;
}
