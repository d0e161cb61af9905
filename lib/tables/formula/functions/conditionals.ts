import { type Area, cellsOf } from '../area';
import { type Call, type Definitions, define, many } from '../call';
import { comparisons, fail, isError, numberInText, significant, wildcardSource } from '../coerce';
import type { Value } from '../value';
import { average, largest, numbersAmong, smallest, sum } from './aggregates';

type Test = (value: Value) => boolean;

/** A criterion such as 5, ">=5", "<>done" or "North*". */
function toTest(criterion: Value, date1904: boolean): Test {
  if (typeof criterion !== 'string') return isEqualTo(criterion ?? 0, date1904);
  if (criterion === '') return (value) => value === null || value === '';
  const [, operator = '=', text = ''] = /^(<>|<=|>=|[=<>])?(.*)$/s.exec(criterion) ?? [];
  if (text === '' && (operator === '=' || operator === '<>')) return (value) => (value === null) === (operator === '=');
  const wanted = criterionValue(text, date1904);
  if (operator === '=' || operator === '<>') {
    const isEqual = isEqualTo(wanted, date1904);
    // The text "5" both equals 5 and differs from it.
    const isOtherKind = (value: Value) => typeof wanted === 'number' && typeof value === 'string';
    return operator === '=' ? isEqual : (value) => isOtherKind(value) || !isEqual(value);
  }
  return (value) =>
    typeof value === typeof wanted && typeof value !== 'object' && Boolean(comparisons[operator]?.(value, wanted));
}

function criterionValue(text: string, date1904: boolean): NonNullable<Value> {
  if (/^(?:true|false)$/i.test(text)) return text.length === 4;
  if (/^#(?:N\/A|NAME\?|(?:NULL|DIV\/0|VALUE|REF|NUM)!)$/i.test(text)) return { error: text.toUpperCase() };
  return /[*?]/.test(text) ? text : (numberInText(text, date1904) ?? text);
}

function isEqualTo(wanted: NonNullable<Value>, date1904: boolean): Test {
  if (isError(wanted)) return (value) => isError(value) && value.error === wanted.error;
  if (typeof wanted === 'boolean') return (value) => value === wanted;
  if (typeof wanted === 'string') {
    const pattern = new RegExp(`^${wildcardSource(wanted)}$`, 'i');
    return (value) => typeof value === 'string' && pattern.test(value);
  }
  return (value) => {
    const number = typeof value === 'string' ? numberInText(value, date1904) : value;
    return typeof number === 'number' && significant(number) === significant(wanted);
  };
}

/** The values of `target` that pass the pairs of a range and a criterion, and a count that includes unused cells. */
function select(call: Call, target: Area, first: number, end = call.count): { values: Value[]; count: number } {
  if ((end - first) % 2 === 1) fail('#VALUE!');
  const pairs = Array.from({ length: (end - first) / 2 }, (_, pair) => ({
    area: call.area(first + 2 * pair),
    passes: toTest(call.value(first + 2 * pair + 1), call.book.date1904),
  }));
  if (pairs.some(({ area }) => area.rows !== target.rows || area.columns !== target.columns)) fail('#VALUE!');
  const rows = Math.max(target.used.rows, ...pairs.map(({ area }) => area.used.rows));
  const columns = Math.max(target.used.columns, ...pairs.map(({ area }) => area.used.columns));
  const values: Value[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (pairs.every(({ area, passes }) => passes(area.at(row, column)))) values.push(target.at(row, column));
    }
  }
  const unused = pairs.every(({ passes }) => passes(null)) ? target.rows * target.columns - rows * columns : 0;
  return { values, count: values.length + unused };
}

/** The range to add up takes the shape of the one that is tested, whatever its own. */
const withOneTest = (summary: typeof sum) =>
  define(2, 3, (call) => {
    const { rows, columns } = call.area(0);
    const { sheet, row, column } = call.area(call.count === 3 ? 2 : 0).origin ?? fail('#VALUE!');
    const range = { top: row, left: column, bottom: row + rows - 1, right: column + columns - 1 };
    return summary(numbersAmong(select(call, cellsOf(call.book, sheet, range), 0, 2).values));
  });

const withTests = (summary: typeof sum) =>
  define(3, many, (call) => summary(numbersAmong(select(call, call.area(0), 1).values)));

export const conditionals: Definitions = {
  COUNTIF: define(2, 2, (call) => select(call, call.area(0), 0).count),
  COUNTIFS: define(2, many, (call) => select(call, call.area(0), 0).count),
  SUMIF: withOneTest(sum),
  AVERAGEIF: withOneTest(average),
  SUMIFS: withTests(sum),
  AVERAGEIFS: withTests(average),
  MAXIFS: withTests(largest),
  MINIFS: withTests(smallest),
};
