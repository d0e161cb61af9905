import { MEDIAN, PERCENTILE, STDEV, VAR } from '@formulajs/formulajs';
import { type Area, isArea, type Operand, valuesIn } from '../area';
import { type Call, type Definition, type Definitions, define, many } from '../call';
import { attempt, fail, refuse, significant, sound, toNumber } from '../coerce';
import type { Value } from '../value';

type Summary = (numbers: number[]) => number;

export const sum: Summary = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const average: Summary = (numbers) => (numbers.length > 0 ? sum(numbers) / numbers.length : fail('#DIV/0!'));
export const largest: Summary = (numbers) => numbers.reduce((a, b) => Math.max(a, b), numbers[0] ?? 0);
export const smallest: Summary = (numbers) => numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0);
const product: Summary = (numbers) => numbers.reduce((a, b) => a * b, numbers.length > 0 ? 1 : 0);
const spread =
  (least: number, measure: (numbers: number[]) => unknown): Summary =>
  (numbers) =>
    numbers.length < least ? fail('#DIV/0!') : Number(measure(numbers));
const deviation = spread(2, (numbers) => STDEV.S(numbers));
const wholeDeviation = spread(1, (numbers) => STDEV.P(numbers));
const variance = spread(2, (numbers) => VAR.S(numbers));
const wholeVariance = spread(1, (numbers) => VAR.P(numbers));

/** Text and truth values in a range are passed over; errors are not. */
export function numbersAmong(values: readonly Value[]): number[] {
  return values.filter((value): value is number => typeof sound(value) === 'number');
}

export function numbersIn(operands: readonly Operand[], { book }: Call): number[] {
  return operands.flatMap((each) => (isArea(each) ? numbersAmong(valuesIn(each)) : toNumber(each, book.date1904)));
}

const summarise = (summary: Summary) => define(1, many, (call) => summary(numbersIn(call.operands(), call)));

const ranked = (direction: 1 | -1) =>
  define(2, 2, (call) => {
    const place = call.number(1);
    if (!Number.isInteger(place)) refuse('LARGE or SMALL of a fractional place');
    return numbersAmong(valuesIn(call.area(0))).sort((a, b) => direction * (a - b))[place - 1] ?? fail('#NUM!');
  });

const rank = define(2, 3, (call) => {
  const own = call.number(0);
  const numbers = valuesIn(call.area(1)).filter((value) => typeof value === 'number');
  const direction = call.number(2) === 0 ? 1 : -1;
  return numbers.includes(own) ? 1 + numbers.filter((other) => direction * (other - own) > 0).length : fail('#N/A');
});

function percentile(area: Area, share: number): number {
  const numbers = numbersAmong(valuesIn(area));
  if (numbers.length === 0 || share < 0 || share > 1) fail('#NUM!');
  return significant(Number(PERCENTILE.INC(numbers, share)));
}

const sumOfProducts: Definition = {
  ...define(1, many, (call) => {
    const areas = Array.from({ length: call.count }, (_, index) => call.area(index));
    if (new Set(areas.map(({ rows, columns }) => `${rows} ${columns}`)).size > 1) fail('#VALUE!');
    const rows = largest(areas.map(({ used }) => used.rows));
    const columns = largest(areas.map(({ used }) => used.columns));
    let total = 0;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const factors = numbersAmong(areas.map((area) => area.at(row, column)));
        if (factors.length === areas.length) total += product(factors);
      }
    }
    return total;
  }),
  takes: 'arrays',
};

const subtotal = define(2, many, (call) => {
  const { book } = call;
  if (!book.isHidden || !book.formulaAt) return refuse('SUBTOTAL without knowing which rows are hidden');
  const code = call.whole(0);
  const values: Value[] = [];
  for (let index = 1; index < call.count; index++) {
    const { origin, used, at } = call.area(index);
    if (!origin) return fail('#VALUE!');
    for (let row = 0; row < used.rows; row++) {
      if (book.isHidden(origin.sheet, origin.row + row)) {
        // Codes under 100 skip a row that a filter hides but count one hidden by hand, and a file marks both alike.
        if (code < 100) refuse(`SUBTOTAL(${code}) over hidden rows`);
        continue;
      }
      for (let column = 0; column < used.columns; column++) {
        const formula = book.formulaAt({ ...origin, row: origin.row + row, column: origin.column + column });
        if (!/\b(?:SUBTOTAL|AGGREGATE)\(/i.test(formula ?? '')) values.push(at(row, column));
      }
    }
  }
  const kind = code > 100 ? code - 100 : code;
  if (kind === 2) return values.filter((value) => typeof value === 'number').length;
  if (kind === 3) return values.filter((value) => value !== null).length;
  const summaries = [
    average,
    null,
    null,
    largest,
    smallest,
    product,
    deviation,
    wholeDeviation,
    sum,
    variance,
    wholeVariance,
  ];
  return (summaries[kind - 1] ?? fail('#VALUE!'))(numbersAmong(values));
});

const ofShare = define(2, 2, (call) => percentile(call.area(0), call.number(1)));
const ofQuarter = define(2, 2, (call) => percentile(call.area(0), call.whole(1) / 4));

export const aggregates: Definitions = {
  SUM: summarise(sum),
  AVERAGE: summarise(average),
  MAX: summarise(largest),
  MIN: summarise(smallest),
  PRODUCT: summarise(product),
  MEDIAN: summarise((numbers) => (numbers.length > 0 ? Number(MEDIAN(numbers)) : fail('#NUM!'))),
  STDEV: summarise(deviation),
  'STDEV.S': summarise(deviation),
  STDEVP: summarise(wholeDeviation),
  'STDEV.P': summarise(wholeDeviation),
  VAR: summarise(variance),
  'VAR.S': summarise(variance),
  VARP: summarise(wholeVariance),
  'VAR.P': summarise(wholeVariance),
  COUNT: define(1, many, (call) => {
    const given = (each: Operand) =>
      isArea(each) ? valuesIn(each) : attempt(() => toNumber(each, call.book.date1904));
    return call
      .operands()
      .flatMap(given)
      .filter((value) => typeof value === 'number').length;
  }),
  COUNTA: define(1, many, (call) =>
    sum(call.operands().map((each) => (isArea(each) ? valuesIn(each).filter((value) => value !== null).length : 1))),
  ),
  COUNTBLANK: define(1, 1, (call) => {
    const area = call.area(0);
    return area.rows * area.columns - valuesIn(area).filter((value) => value !== null && value !== '').length;
  }),
  LARGE: ranked(-1),
  SMALL: ranked(1),
  RANK: rank,
  'RANK.EQ': rank,
  PERCENTILE: ofShare,
  'PERCENTILE.INC': ofShare,
  QUARTILE: ofQuarter,
  'QUARTILE.INC': ofQuarter,
  SUMPRODUCT: sumOfProducts,
  SUBTOTAL: subtotal,
};
