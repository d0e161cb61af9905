import { type Area, type Book, isArea, type Operand, single, toArea } from './area';
import { fail, isError, toBoolean, toNumber, toText } from './coerce';
import type { Place, Value } from './value';

/** The arguments of one call. Each is calculated only when it is asked for, so IF never takes the other branch. */
export interface Call {
  count: number;
  here: Place;
  book: Book;
  /** An argument that is left out is a blank. */
  operand(index: number): Operand;
  operands(): Operand[];
  value(index: number): Value;
  area(index: number): Area;
  /** `absent` stands for an argument after the last one. */
  number(index: number, absent?: number): number;
  whole(index: number, absent?: number): number;
  text(index: number): string;
  boolean(index: number, absent?: boolean): boolean;
}

export interface Definition {
  least: number;
  most: number;
  calculate(call: Call): Operand;
  /** `values` are single, and the function is repeated over an array. `arrays` are calculated as arrays. */
  takes?: 'values' | 'arrays';
}

export type Definitions = Record<string, Definition>;

export const many = 255;

export function define(least: number, most: number, calculate: Definition['calculate']): Definition {
  return { least, most, calculate };
}

export function ofValues(least: number, most: number, calculate: (call: Call) => Value): Definition {
  return { least, most, calculate, takes: 'values' };
}

export function toCall(count: number, calculate: (index: number) => Operand, here: Place, book: Book): Call {
  const operand = (index: number) => (index < count ? calculate(index) : null);
  const value = (index: number) => single(operand(index));
  const number = (index: number, absent = 0) => (index < count ? toNumber(value(index), book.date1904) : absent);
  return {
    count,
    here,
    book,
    operand,
    operands: () => Array.from({ length: count }, (_, index) => calculate(index)),
    value,
    area(index) {
      const given = operand(index);
      return !isArea(given) && isError(given) ? fail(given.error) : toArea(given);
    },
    number,
    whole: (index, absent) => Math.trunc(number(index, absent)),
    text: (index) => toText(value(index)),
    boolean: (index, absent = false) => (index < count ? toBoolean(value(index)) : absent),
  };
}
