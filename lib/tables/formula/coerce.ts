import { dayMs } from '@/lib/core/day-ms';
import { OctavoError } from '@/lib/core/errors';
import type { Value } from './value';

/** Ends a calculation with an error value. It is no `Error`, as a stack trace for every #N/A would be slow. */
class Failure {
  constructor(readonly error: string) {}
}

export function fail(error: string): never {
  throw new Failure(error);
}

/** The result of a calculation, or the error value that ended it. */
export function attempt<Result>(calculate: () => Result): Result | { error: string } {
  try {
    const result = calculate();
    return typeof result === 'number' && !Number.isFinite(result) ? { error: '#NUM!' } : result;
  } catch (thrown) {
    if (thrown instanceof Failure) return { error: thrown.error };
    throw thrown;
  }
}

export function refuse(what: string): never {
  throw new OctavoError('unsupported', `Octavo cannot calculate ${what}.`);
}

export function isError(value: unknown): value is { error: string } {
  return typeof value === 'object' && value !== null && 'error' in value;
}

export function sound(value: Value): number | string | boolean | null {
  return isError(value) ? fail(value.error) : value;
}

/** Excel shows and compares 15 digits. */
export function significant(number: number): number {
  return Number.isInteger(number) && Math.abs(number) < 1e15 ? number : Number(number.toPrecision(15));
}

const epoch = (date1904: boolean) => (date1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30));

/** The month counts from 1. Both it and the day may overflow. */
export function serialOf(year: number, month: number, day: number, date1904: boolean): number {
  const serial = (Date.UTC(year, month - 1, day) - epoch(date1904)) / dayMs;
  dateOf(serial, date1904);
  return serial;
}

export function dateOf(serial: number, date1904: boolean): Date {
  if (!(serial >= 0 && serial < (date1904 ? 2_957_004 : 2_958_466))) fail('#NUM!');
  if (serial < 61 && !date1904) refuse('a blank date, or one before March 1900');
  return new Date(epoch(date1904) + Math.round(serial * 86_400) * 1000);
}

const wordsOfFigures =
  /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|(?<=[\d ])[ap]m?\b|(?<=\d)e|[年月日时分秒上下午]/gi;

/** The number that Excel takes a text for, if any. A text that it reads by the computer's region is refused. */
export function numberInText(stored: string, date1904: boolean): number | undefined {
  const text = stored.replace(/^ +| +$/g, '');
  const [, digits, percent] =
    /^([-+]?(?:(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d*)?|\.\d+)(?:e[-+]?\d{1,2})?)(%?)$/i.exec(text) ?? [];
  if (digits) {
    if (digits.replace(/\D/g, '').replace(/^0+/, '').length > 15)
      refuse(`"${text}" as a number: it has over 15 digits`);
    const number = Number(digits.replaceAll(',', ''));
    return percent ? significant(number / 100) : number;
  }
  const [year = 0, month = 0, day = 0] = /^(\d{4})[-/](\d\d?)[-/](\d\d?)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (year >= 1904 && new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1) {
    return serialOf(year, month, day, date1904);
  }
  if (!/\p{Nd}/u.test(text) || /\p{L}/u.test(text.replace(wordsOfFigures, ''))) return undefined;
  return refuse(`"${text}" as a number or a date, which depends on the computer's region`);
}

export function toNumber(stored: Value, date1904: boolean): number {
  const value = sound(stored);
  return typeof value === 'string' ? (numberInText(value, date1904) ?? fail('#VALUE!')) : Number(value);
}

export function toText(stored: Value): string {
  const value = sound(stored);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value !== 'number') return value ?? '';
  if (value !== 0 && (Math.abs(value) < 1e-4 || Math.abs(value) >= 1e15)) refuse(`${value} as text`);
  return String(significant(value));
}

export function toBoolean(stored: Value): boolean {
  const value = sound(stored);
  if (typeof value !== 'string') return Boolean(value);
  return /^(?:true|false)$/i.test(value) ? value.length === 4 : fail('#VALUE!');
}

/** Negative when `a` comes first. Numbers come before text, and text before FALSE; case is ignored. */
export function compare(a: Value, b: Value, needs: 'order' | 'equality' = 'order'): number {
  const emptyLike = (other: Value) => (typeof other === 'string' ? '' : typeof other === 'boolean' ? false : 0);
  const left = sound(a) ?? emptyLike(b);
  const right = sound(b) ?? emptyLike(a);
  const kinds = ['number', 'string', 'boolean'];
  if (typeof left !== typeof right) return kinds.indexOf(typeof left) - kinds.indexOf(typeof right);
  if (typeof left !== 'string' || typeof right !== 'string') {
    return Math.sign(significant(Number(left)) - significant(Number(right)));
  }
  const [first, second] = [left.toLowerCase(), right.toLowerCase()];
  if (first === second) return 0;
  if (needs === 'order' && first && second && /[^a-z\d ]/.test(first + second)) {
    refuse(`the order of "${left}" and "${right}", which depends on the computer's language`);
  }
  return first < second ? -1 : 1;
}

export const comparisons: Record<string, (a: Value, b: Value) => boolean> = {
  '=': (a, b) => compare(a, b, 'equality') === 0,
  '<>': (a, b) => compare(a, b, 'equality') !== 0,
  '<': (a, b) => compare(a, b) < 0,
  '<=': (a, b) => compare(a, b) <= 0,
  '>': (a, b) => compare(a, b) > 0,
  '>=': (a, b) => compare(a, b) >= 0,
};

/** The source of a regular expression for a text with the wildcards `*` and `?`, which `~` escapes. */
export function wildcardSource(text: string): string {
  const wildcards: Record<string, string> = { '*': '[^]*?', '?': '[^]' };
  // Each star multiplies the ways in which a match can be tried.
  if (text.split(/\*+/).length > 6) refuse(`"${text}", which has too many wildcards`);
  return text.replace(/~[*?~]|\*+|[^\w]/g, (part) => {
    const literal = `\\u${part
      .charCodeAt(part.length - 1)
      .toString(16)
      .padStart(4, '0')}`;
    return wildcards[part.charAt(0)] ?? literal;
  });
}
