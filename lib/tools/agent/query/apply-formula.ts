import { isOctavoError } from '@/lib/core/errors';
import { type Book, evaluateExpression } from '@/lib/tables/formula/evaluate';
import type { Expression } from '@/lib/tables/formula/parse-formula';
import type { Value } from '@/lib/tables/formula/value';
import { refuse } from './node';

const useful =
  'IF, AND, OR, ROUND, ABS, SUM, AVERAGE, MIN, MAX, LEFT, RIGHT, YEAR, DAYS, DATEDIF, EDATE, WORKDAY, NETWORKDAYS';

/** Rounds away what lies beyond the 15 digits of the largest term: 1234567.89 − 1234567.88 is 0.01. */
export function withoutNoise(value: number, largest = value): number {
  if (Number.isInteger(value)) return value + 0;
  const size = Math.max(Math.abs(largest), Math.abs(value));
  return Number(value.toFixed(Math.min(100, Math.max(0, 14 - Math.floor(Math.log10(size)))))) + 0;
}

/** One of Excel's operators or functions, ready to be applied to many rows. What cannot be calculated gives an error value. */
export function formulaFor(name: string, count: number): (args: readonly Value[]) => Value {
  const operands = Array.from({ length: count }, (_, at): Expression => {
    const from = { row: 1, column: at + 1, isRowFixed: true, isColumnFixed: true };
    return { type: 'reference', text: '', prefix: '', from };
  });
  const expression: Expression = /^[A-Z]/.test(name)
    ? { type: 'call', name, operands }
    : { type: 'operation', operator: name, operands };
  let given: readonly Value[] = operands.map(() => ({ error: '#N/A' }));
  const book: Book = {
    date1904: false,
    extent: () => ({ rows: 1, columns: count }),
    valueAt: ({ column }) => given[column - 1] ?? null,
  };
  const calculate = (): Value | string[] => {
    try {
      return evaluateExpression(expression, { sheet: '', row: 1, column: 1 }, book);
    } catch (error) {
      if (!isOctavoError(error)) throw error;
      return [error.message];
    }
  };

  if (/^(?:TODAY|NOW|RAND.*|CURRENT.*)$/.test(name))
    refuse(`There is no ${name}(). Type the value itself; a date as 2025-03-31.`);
  if (/^(?:SUM|COUNT|AVERAGE|M..)IFS?$/.test(name))
    refuse(`In place of ${name}, write sum(IF(condition, [Column], 0)) or count(condition).`);
  if (/LOOKUP$|^(?:INDEX|MATCH|ROWS?|COLUMNS?)$/.test(name))
    refuse(`There is no ${name}(). Look values up with the join of query_table.`);
  // With only errors for arguments, nothing is refused but the function itself.
  const trial = calculate();
  if (Array.isArray(trial))
    refuse(`${trial[0]}${trial[0]?.includes('the function') ? ` It knows ${useful} and more of Excel's.` : ''}`);

  return (args) => {
    given = args;
    const value = calculate();
    if (Array.isArray(value)) return { error: value.join('') };
    if (typeof value !== 'number' || !/^(?:[-+]|SUM|MOD)$/.test(name)) return value;
    return withoutNoise(value, Math.max(...args.map((arg) => (typeof arg === 'number' ? Math.abs(arg) : 0))));
  };
}
