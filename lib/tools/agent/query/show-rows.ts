import type { Fact } from '@/lib/tables/fact';
import { flawOf } from '@/lib/tables/read/grid';
import { rowLine } from '../reading/read-lines';
import { type Series, textAt } from './series';
import { factsOf } from './show';

export function lineAt(columns: readonly Series[], at: number): string {
  return rowLine(columns.map((column) => textAt(column, at)));
}

/** Where a column's dates begin and end. */
export function spanOf(column: Series): string {
  const days = column.values.filter((value) => typeof value === 'number').sort((a, b) => a - b);
  const ends = { ...column, values: [days[0] ?? null, days.at(-1) ?? null], cells: undefined };
  return `${column.name}: ${lineAt([ends], 0)} to ${lineAt([ends], 1)}`;
}

/** What the row at this place lets a writer say. `subject` is the column that names it. */
export function groundsAt(columns: readonly Series[], at: number, subject?: Series): { source: string; facts: Fact[] } {
  const owner = subject && textAt(subject, at);
  const facts = columns.flatMap((column) => {
    const { name, shape, origin, values, ranges } = column;
    const value = values[at];
    // A sheet's 1,250 under 万元, or 12.5 or 0.125 under %, is also quoted in a way that its text does not show.
    const isBareFraction = shape.percent === 'sign' && !textAt(column, at).includes('%');
    const isPlain = origin === 'sheet' && shape.unit === undefined && !isBareFraction;
    if (typeof value !== 'number' || shape.type === 'date' || isPlain) return [];
    const isOwned = subject && owner && subject !== column;
    return factsOf(value, column, {
      label: isOwned ? `${name}: ${owner}` : name,
      display: textAt(column, at),
      subject: isOwned ? { column: subject.name, name: owner } : null,
      range: ranges.join(', '),
    });
  });
  const fromSheet = columns.filter(({ origin, cells }) => {
    const cell = cells?.[at];
    return (origin === 'sheet' || (origin === 'code' && cell?.type === 'date')) && !(cell && flawOf(cell));
  });
  return { source: lineAt(fromSheet, at), facts };
}

export function countFact(label: string, value: number, range: string): Fact {
  return { label, kind: 'count', value, scale: 1, display: String(value), subject: null, range };
}

export function countRows(count: number): string {
  return `${count} row${count === 1 ? '' : 's'}`;
}
