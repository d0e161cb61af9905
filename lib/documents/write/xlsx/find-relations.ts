import { significant } from '@/lib/tables/formula/coerce';
import { shiftDecimal } from '@/lib/tables/read/parse-number';
import type { Typed } from './type-text';

/** A column that follows from two to its left, all counted from 0. `places` is set where it was rounded. */
export interface Relation {
  left: number;
  operator: '*' | '+' | '-';
  right: number;
  places?: number;
}

/** Every pair is tried for every column. */
const mostColumns = 40;

/** Three rows of four-digit results meet by chance about once in a trillion tries; small round ones often do. */
const [leastRows, leastDigits] = [3, 8];

/** For each column of amounts, the one relation that explains every row of it, if that can hardly be chance. */
export function findRelations(columns: readonly (readonly Typed[] | undefined)[]): (Relation | undefined)[] {
  const amounts = columns.flatMap((cells, index) => (cells ? [{ cells, index }] : [])).slice(0, mostColumns);
  const relations: (Relation | undefined)[] = [];
  amounts.forEach((target, at) => {
    const found = amounts.slice(0, at).flatMap((left, _, earlier) =>
      earlier.flatMap((right) =>
        (['*', '+', '-'] as const).flatMap((operator) => {
          if (left === right || (operator !== '-' && left.index > right.index)) return [];
          const fit = fitOf(left.cells, operator, right.cells, target.cells);
          return fit ? [{ left: left.index, operator, right: right.index, ...fit }] : [];
        }),
      ),
    );
    if (found.length === 1) relations[target.index] = found[0];
  });
  return relations;
}

function fitOf(
  left: readonly Typed[],
  operator: Relation['operator'],
  right: readonly Typed[],
  target: readonly Typed[],
) {
  const telling = new Map<string, number>();
  const places = placesOf(target[0]?.format ?? '');
  let isRounded = false;
  for (const [row, { value, format }] of target.entries()) {
    const [a, b] = [left[row]?.value ?? 0, right[row]?.value ?? 0];
    const result = operator === '*' ? a * b : operator === '+' ? a + b : a - b;
    if (Math.abs(result - value) > Math.max(Math.abs(a), Math.abs(b), Math.abs(value)) * 1e-15) {
      if (operator !== '*' || placesOf(format) !== places || round(result, places) !== value) return undefined;
      isRounded = true;
    }
    const isTrivial = [a, b].some((term) => term === 0 || (operator === '*' && term === 1));
    if (!isTrivial && telling.size < leastDigits) {
      telling.set(
        `${a} ${b}`,
        String(value)
          .replace(/\D/g, '')
          .replace(/^0+|0+$/g, '').length,
      );
    }
  }
  const digits = [...telling.values()].reduce((sum, count) => sum + count, 0);
  return telling.size >= leastRows && digits >= leastDigits ? { places: isRounded ? places : undefined } : undefined;
}

function placesOf(format: string): number {
  return (/\.(0+)/.exec(format)?.[1]?.length ?? 0) + (format.includes('%') ? 2 : 0);
}

function round(number: number, places: number): number {
  return (
    Math.sign(number) *
    shiftDecimal(String(Math.round(shiftDecimal(String(significant(Math.abs(number))), places))), -places)
  );
}
