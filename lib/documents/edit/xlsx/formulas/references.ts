import { type Corner, formatCorner, type Range, rangeBetween } from '@/lib/tables/formula/address';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';
import { type Axis, limits } from '../book/area';

export type Reference = Extract<Token, { type: 'reference' }>;

export const areaOfReference = ({ from, to }: Reference) => rangeBetween(from, to);

/** Whether the first and the last row, or column, have a `$`. Those that are not written at all count as fixed. */
export function fixedEnds({ from, to = from }: Reference, axis: Axis): [first: boolean, last: boolean] {
  const [a, b] = (from[axis] ?? 0) <= (to[axis] ?? 0) ? [from, to] : [to, from];
  const isFixed = (corner: Corner) => !corner[axis] || (axis === 'row' ? corner.isRowFixed : corner.isColumnFixed);
  return [isFixed(a), isFixed(b)];
}

/** The reference as it is written for another area. */
export function referenceTo(token: Reference, area: Range): string {
  const [rows, columns] = [fixedEnds(token, 'row'), fixedEnds(token, 'column')];
  const corner = (row: number, column: number, end: 0 | 1) =>
    formatCorner({
      row: token.from.row && row,
      column: token.from.column && column,
      isRowFixed: rows[end],
      isColumnFixed: columns[end],
    });
  const isCell = !token.to && area.top === area.bottom && area.left === area.right;
  return token.prefix + corner(area.top, area.left, 0) + (isCell ? '' : `:${corner(area.bottom, area.right, 1)}`);
}

/** Gives the formula as it reads when it is filled so many rows down and columns to the right. */
export function translator(formula: string): (down: number, right: number) => string {
  const tokens = tokenize(formula);
  const wrap = (number: number, axis: Axis) => ((number - 1 + limits[axis]) % limits[axis]) + 1;
  return (down, right) => {
    const shift = ({ row, column, isRowFixed, isColumnFixed }: Corner) =>
      formatCorner({
        row: row && !isRowFixed ? wrap(row + down, 'row') : row,
        column: column && !isColumnFixed ? wrap(column + right, 'column') : column,
        isRowFixed,
        isColumnFixed,
      });
    const textOf = (token: Token) =>
      (token.type === 'reference' || token.type === 'three-d') && token.from
        ? token.prefix + shift(token.from) + (token.to ? `:${shift(token.to)}` : '')
        : token.text;
    return tokens.map(textOf).join('');
  };
}

export interface Call {
  name: string;
  /** The tokens of each argument, without spaces or what inner calls hold. */
  args: Token[][];
}

export function callsIn(tokens: readonly Token[]): Call[] {
  const [calls, open]: [Call[], Call[]] = [[], []];
  tokens.forEach((token, at) => {
    const current = open.at(-1);
    const mark = token.type === 'punctuation' ? token.text : '';
    if (mark === ')' || mark === '}') open.pop();
    else if (mark === ',') current?.args.push([]);
    else if (token.type !== 'space') current?.args.at(-1)?.push(token);
    if (mark !== '(' && mark !== '{') return;
    const before = tokens[at - 1];
    const call = { name: before?.type === 'function' ? before.name : '', args: [[]] };
    open.push(call);
    if (call.name) calls.push(call);
  });
  return calls;
}

/** The tokens that are by themselves an argument of one of these functions. */
export function argumentsOf(calls: readonly Call[], names: RegExp): Token[] {
  return calls.flatMap(({ name, args }) => (names.test(name) ? args.filter((arg) => arg.length === 1).flat() : []));
}

export function literalNumber(tokens: readonly Token[] | undefined): number | undefined {
  const text = tokens?.map((token) => token.text).join('') ?? '';
  return /^-?\d+$/.test(text) ? Number(text) : undefined;
}
