import { sum } from '@/lib/core/sum';
import { significant } from '@/lib/tables/formula/coerce';
import type { Value } from '@/lib/tables/formula/value';
import { refuse } from './node';
import { groupsOf, isTime } from './order';
import type { Scope } from './scope';
import type { Series } from './series';

/** Against the row before, among the groups that differ only in time. */
function growths({ values }: Series, { keys = [], size, remarks }: Scope): Value[] {
  const time = keys.findLast(isTime) ?? keys.at(-1);
  const results = new Array<Value>(size).fill(null);
  for (const places of groupsOf(
    keys.filter((key) => key !== time),
    size,
  )) {
    for (const [step, at] of places.entries()) {
      const [before, now] = [values[places[step - 1] ?? -1], values[at]];
      if (typeof before !== 'number' || typeof now !== 'number' || time?.values[at] === null) continue;
      results[at] = before === 0 ? { error: '#DIV/0!' } : (now - before) / Math.abs(before);
    }
  }
  remarks.tell(
    time
      ? `Growth is against the last ${time.name} that has rows.`
      : 'Growth is against the row before, ahead of any sort.',
  );
  return results;
}

/** SHARE, GROWTH and RANK, which set each value against the others. The largest ranks first. */
export function across(name: string, series: Series, scope: Scope): Pick<Series, 'shape' | 'values'> {
  if (series.shape.type !== 'number') refuse(`${series.name} holds no numbers, so it has no ${name.toLowerCase()}.`);
  if (name === 'GROWTH')
    return { shape: { type: 'number', kind: 'change', percent: 'sign' }, values: growths(series, scope) };
  const numbers = series.values.filter((value) => typeof value === 'number');
  const each = (toValue: (number: number) => Value) =>
    series.values.map((value) => (typeof value === 'number' ? toValue(value) : null));
  if (name === 'SHARE') {
    const total = sum(numbers);
    const values = each((number) => (total === 0 ? { error: '#DIV/0!' } : number / total));
    return { shape: { type: 'number', kind: 'share', percent: 'sign' }, values };
  }
  const sorted = numbers.map(significant).sort((a, b) => b - a);
  const ranks = new Map(sorted.map((number, at) => [number, at + 1] as const).reverse());
  return { shape: { type: 'number', kind: 'count' }, values: each((number) => ranks.get(significant(number)) ?? null) };
}
