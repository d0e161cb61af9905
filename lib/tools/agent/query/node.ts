import { OctavoError } from '@/lib/core/errors';
import { parseNumber } from '@/lib/tables/read/parse-number';

export interface Literal {
  type: 'literal';
  /** A date is its serial number. */
  value: number | string | boolean | null;
  /** As typed, without quotation marks. */
  text: string;
  /** `%` or a currency. */
  unit?: string;
  isDate?: boolean;
  /** It is in quotation marks, and so may be meant as a heading. */
  isQuoted?: boolean;
}

/** An operator is a call too. Negation is `neg`, and `PERIOD` is the month or quarter that holds a date. */
export type Call = { type: 'call'; name: string; args: Node[] };
export type Node = Literal | { type: 'column'; name: string } | Call;

const aggregates = ['SUM', 'AVERAGE', 'MIN', 'MAX', 'MEDIAN', 'STDEV', 'COUNT', 'COUNT_DISTINCT'] as const;
export type Aggregate = (typeof aggregates)[number];

/** These set a row's value against those of the other rows. */
export const windows: readonly string[] = ['SHARE', 'GROWTH', 'RANK'];

export const call = (name: string, ...args: Node[]): Call => ({ type: 'call', name, args });
export const literal = (value: Literal['value']): Literal => ({ type: 'literal', value, text: String(value ?? '') });

/** With several arguments, SUM and its like work along one row, as in Excel. */
export function aggregateOf(node: Node): Aggregate | undefined {
  return node.type === 'call' && node.args.length < 2 ? aggregates.find((name) => name === node.name) : undefined;
}

export function holds(node: Node, test: (node: Node) => unknown): boolean {
  return Boolean(test(node)) || (node.type === 'call' && node.args.some((arg) => holds(arg, test)));
}

/** Whether it needs a column outside of any aggregate, as `[Sales] / sum([Sales])` does. */
export function usesRows(node: Node): boolean {
  return node.type === 'column' || (node.type === 'call' && !aggregateOf(node) && node.args.some(usesRows));
}

/** An aggregate of the groups' own figures, such as `avg(sum([Sales]))`. */
export function spansGroups(node: Node): boolean {
  const [arg] = node.type === 'call' && aggregateOf(node) ? node.args : [];
  return arg !== undefined && holds(arg, aggregateOf) && !usesRows(arg);
}

export function isSame(a: Node | undefined, b: Node | undefined): boolean {
  if (a?.type === 'literal' && b?.type === 'literal') return a.value === b.value;
  if (a?.type === 'column' && b?.type === 'column') return a.name === b.name;
  if (a?.type !== 'call' || b?.type !== 'call') return false;
  return a.name === b.name && a.args.length === b.args.length && a.args.every((arg, at) => isSame(arg, b.args[at]));
}

/** From which argument on a function takes settings, which claim nothing. */
const settingsFrom = new Map([
  ['DATE', 0],
  ...'ROUND ROUNDUP ROUNDDOWN TRUNC CEILING FLOOR WEEKDAY LEFT RIGHT MID LARGE SMALL TEXT'
    .split(' ')
    .map((name) => [name, 1] as const),
  ['PMT', 4],
  ['PV', 4],
  ['FV', 4],
]);

/** The numbers that were typed. One in quotation marks counts too, unless it is only a code to match. */
export function operandsOf(node: Node): number[] {
  if (node.type === 'column') return [];
  if (node.type === 'call') {
    const isCode = (arg: Node) =>
      /^(?:=|<>|CONTAINS|LIKE|\w+WITH)$/.test(node.name) && arg.type === 'literal' && arg.isQuoted;
    return node.args.slice(0, settingsFrom.get(node.name)).flatMap((arg) => (isCode(arg) ? [] : operandsOf(arg)));
  }
  const cell = typeof node.value === 'string' ? parseNumber(node.value)?.point : undefined;
  if (cell?.type === 'number') return [cell.value];
  return typeof node.value === 'number' && !node.isDate ? [node.value] : [];
}

export function refuse(message: string): never {
  throw new OctavoError('invalid_input', message);
}
