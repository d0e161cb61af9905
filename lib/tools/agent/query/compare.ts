import { clip, fold } from '@/lib/core/text';
import { isError, significant } from '@/lib/tables/formula/coerce';
import type { Value } from '@/lib/tables/formula/value';
import { periodPosition } from '@/lib/tables/periods';
import { dayOfSerial } from '@/lib/tables/read/calendar-day';
import { parseDate } from '@/lib/tables/read/parse-date';
import { parseNumber } from '@/lib/tables/read/parse-number';
import { remember } from '@/lib/tables/read/remember';
import { listThatFits } from '../reading/fit';
import { type Literal, refuse } from './node';
import { nameRows, type Scope } from './scope';
import { commonTexts, placesWhere, type Series, textAt } from './series';

/** Negative, zero or positive; NaN where the two cannot be put in order. */
type Order = (at: number) => number;

const signs = new Map<string, (order: number) => boolean>([
  ['=', (order) => order === 0],
  ['<>', (order) => order !== 0],
  ['<', (order) => order < 0],
  ['<=', (order) => order <= 0],
  ['>', (order) => order > 0],
  ['>=', (order) => order >= 0],
]);

/** Tries each piece once, where a pattern with many wildcards could take for ever. */
function isLike(text: string, pattern: string): boolean {
  const [first = '', ...rest] = pattern.split(/[%*]/);
  const last = rest.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const piece of rest) at = at < 0 || !text.includes(piece, at) ? -1 : text.indexOf(piece, at) + piece.length;
  return at >= 0 && text.slice(at).endsWith(last);
}

const textTests = new Map<string, (text: string, part: string) => boolean>([
  ['CONTAINS', (text, part) => text.includes(part)],
  ['STARTSWITH', (text, part) => text.startsWith(part)],
  ['ENDSWITH', (text, part) => text.endsWith(part)],
  ['LIKE', isLike],
]);

export const isComparison = (name: string): boolean => signs.has(name) || textTests.has(name);

function byNumber(a: Value | undefined, b: Value | undefined): number {
  return typeof a === 'number' && typeof b === 'number' ? significant(a) - significant(b) : Number.NaN;
}

/** A year, a quarter or a month stands for all of its days; without a year, in every year. */
function dateOrder({ name, values, shape }: Series, { text }: Literal): Order {
  const position = shape.grain && /^\d\d?$/.test(text) ? Number(text) : periodPosition(text);
  const days = new Set(
    Object.values(parseDate(text) ?? {}).flatMap((cell) => (cell?.type === 'date' ? cell.value : [])),
  );
  const [wanted] = days;
  if (/^H|H[12]|W|周/i.test(text) || (position === null && days.size !== 1)) {
    refuse(
      `${name} holds dates. Compare it with one such as "2025-03-31", "2025-03", "2025-Q1" or 2025, not "${text}".`,
    );
  }
  const months = /Q|季/i.test(text) || (shape.grain === 'quarter' && /^\d$/.test(text)) ? 3 : 1;
  const orderOf = remember((serial: number): number => {
    const day = dayOfSerial(serial) ?? '';
    if (position === null) return day.localeCompare(wanted ?? '');
    const year = position >= 100 ? Number(day.slice(0, 4)) * 100 : 0;
    return year + (position % 100 > 0 ? Math.ceil(Number(day.slice(5, 7)) / months) : 0) - position;
  });
  return (at) => (typeof values[at] === 'number' ? orderOf(values[at]) : Number.NaN);
}

function literalOrder(left: Series, typed: Literal, isEquality: boolean, scope: Scope): Order {
  const { name, shape, values } = left;
  const folded = remember(fold);
  const wanted = fold(typed.text);
  const byText: Order = (at) => (folded(textAt(left, at)) === wanted ? 0 : Number.NaN);
  if (
    wanted === '' ||
    (isEquality && shape.type === 'date' && !/\d/.test(wanted) && periodPosition(typed.text) === null)
  )
    return byText;
  if (shape.type === 'date') return dateOrder(left, typed);
  const cell = parseNumber(typed.text)?.point;
  const figure =
    cell?.type === 'number' ? cell.value : typeof typed.value === 'number' && !typed.isDate ? typed.value : undefined;
  if (
    figure !== undefined &&
    (isEquality || shape.type === 'number' || values.some((value) => typeof value === 'number'))
  ) {
    // The column may count in 万元 or in hundredths.
    const size = /[千万亿]/.test(wanted)
      ? (shape.scale ?? 1)
      : shape.percent === 'hundredfold' && wanted.endsWith('%')
        ? 0.01
        : 1;
    if (shape.percent === 'sign' && !wanted.endsWith('%') && Math.abs(figure) > 1) {
      scope.remarks.tell(
        `${name} holds percentages, so ${typed.text} means ${significant(figure * 100)}%. Write ${typed.text}% if you meant that.`,
      );
    }
    return (at) =>
      typeof values[at] === 'number' ? byNumber(values[at], figure / size) : isEquality ? byText(at) : Number.NaN;
  }
  if (isEquality) return byText;
  const position = periodPosition(typed.text);
  const positionOf = remember(periodPosition);
  // March cannot be set against March 2025.
  const order: Order = (at) => {
    const own = positionOf(textAt(left, at));
    return own !== null && position !== null && own < 100 === position < 100 ? own - position : Number.NaN;
  };
  if (values.length === 0 || values.some((_, at) => !Number.isNaN(order(at)))) return order;
  const examples = listThatFits(commonTexts(left).slice(0, 3), 60);
  return refuse(`${name} holds values such as ${examples}, which cannot be put in order against "${typed.text}".`);
}

/** Text is compared without case, width or spaces. A blank is never taken for zero. */
export function compare(sign: string, left: Series, right: Series, typed: Literal | undefined, scope: Scope): Value[] {
  const isEquality = sign === '=' || sign === '<>';
  const folded = remember(fold);
  const textTest = textTests.get(sign);
  const byText =
    (test: (a: string, b: string) => boolean): Order =>
    (at) =>
      test(folded(textAt(left, at)), folded(textAt(right, at))) ? 0 : Number.NaN;
  const alike = byText((a, b) => a === b);
  const between: Order = (at) => {
    const order = byNumber(left.values[at], right.values[at]);
    return isEquality && Number.isNaN(order) ? alike(at) : order;
  };
  const types = [left.shape.type, right.shape.type];
  if (!typed && !textTest && types.includes('date') && types.includes('number')) {
    refuse(
      `${left.name} ${sign} ${right.name} sets a date against a number. Write a date as "2025-03-31" or "2025-03".`,
    );
  }
  if (!typed && isEquality && left.shape.type === 'text' && right.shape.type === 'number') {
    scope.remarks.tell(`${right.name} was read as a column or a formula. If it is text, put it in "quotes".`);
  }
  const orderAt = textTest ? byText(textTest) : typed ? literalOrder(left, typed, isEquality, scope) : between;
  const orders = left.values.map((_, at) => orderAt(at));

  if (!isEquality && !textTest) {
    const places = placesWhere(orders, Number.isNaN);
    const rows = nameRows(scope, places);
    const name = typed || left.values[places[0] ?? 0] === null ? left.name : `${left.name} / ${right.name}`;
    if (places.length > 0) {
      scope.remarks.warn('not_compared', {
        en: `${name} has no value to compare in ${rows.en}, so the condition is false there.`,
        zh: `“${name}”在${rows.zh}没有可比较的值，按不满足条件处理。`,
      });
    }
  } else if (typed && typed.text !== '' && left.cells && left.values.length > 0 && !orders.includes(0)) {
    const present = listThatFits(
      commonTexts(left).map((text) => clip(text, 40)),
      80,
    );
    scope.remarks.tell(`No ${left.name} matches "${typed.text}". Its values: ${present}.`);
    if (left.origin === 'sheet') scope.remarks.quoted.push(present.replace(/… \d+ more$/, ''));
  }
  const test = signs.get(sign) ?? ((order: number) => order === 0);
  return orders.map((order, at) => (isError(left.values[at]) && !left.cells ? left.values[at] : test(order)));
}
