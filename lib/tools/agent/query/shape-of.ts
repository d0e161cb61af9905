import { aggregateOf, type Call, isSame, type Literal, type Node } from './node';
import { currencyIn, type Shape } from './series';

const plain: Shape = { type: 'number' };

export function shapeOfLiteral({ value, text, unit, isDate }: Literal): Shape {
  if (isDate) return { type: 'date' };
  if (typeof value !== 'number') return { type: typeof value === 'boolean' ? 'truth' : 'text' };
  if (unit === '%') return { type: 'number', kind: 'rate', percent: 'sign' };
  return unit ? { type: 'number', currency: currencyIn(text, unit), decimals: /\.\d\d$/.test(text) ? 2 : 0 } : plain;
}

export function isRatio({ kind }: Shape): boolean {
  return kind !== undefined && kind !== 'count' && kind !== 'label';
}

const numberIn = (node: Node | undefined) =>
  node?.type === 'literal' && typeof node.value === 'number' ? node.value : undefined;
const isCall = (node: Node | undefined, name: string): node is Call => node?.type === 'call' && node.name === name;
const hasUnit = ({ currency, scale, isMixed }: Shape): boolean => Boolean(currency ?? scale ?? isMixed);

/** What is left of a shape once its values are added, scaled or picked among. */
function amountLike(shapes: readonly Shape[]): Shape {
  const numbers = shapes.filter(({ type }) => type === 'number');
  const lead = numbers.find(hasUnit) ?? numbers.find(({ percent }) => percent) ?? numbers.find(isRatio) ?? plain;
  const alike = numbers.filter(({ percent }) => percent === lead.percent);
  return { ...lead, decimals: Math.max(0, ...alike.map(({ decimals = 0 }) => decimals)) };
}

function shapeOfSum({ name, args: [left, right] }: Call, a: Shape, b: Shape): Shape {
  if (a.type === 'date' || b.type === 'date') return a.type === b.type ? plain : { type: 'date' };
  const isPower = (node: Node | undefined) => isCall(node, '^') || isCall(node, 'POWER');
  if (name === '-' && numberIn(right) === 1 && (isPower(left) || isRatio(a)))
    return { ...plain, kind: 'change', percent: 'sign' };
  if (name === '-' && numberIn(left) === 1 && (isPower(right) || isRatio(b)))
    return { ...plain, kind: 'reduction', percent: 'sign' };
  const shape = amountLike([a, b]);
  if (!isRatio(shape)) return shape;
  const isWhole = (node: Node | undefined, own: Shape) => !isRatio(own) && numberIn(node) !== 1;
  // 100 + 1/3 is no ratio.
  if (shape.percent !== 'hundredfold' && (isWhole(left, a) || isWhole(right, b))) return plain;
  return { ...shape, kind: name === '-' ? 'change' : 'rate' };
}

/** Multiplying 万元 by 10,000 gives yuan, and dividing yuan by it gives 万元. */
function rescaled(shape: Shape, factor: number): Shape {
  const scale = (shape.scale ?? 1) / factor;
  return scale > 1 ? { type: 'number', scale: Math.round(scale) } : { type: 'number', currency: shape.currency };
}

const isScale = (number: number | undefined): number is number => [1e3, 1e4, 1e6, 1e8, 1e9].includes(number ?? 0);

function shapeOfProduct({ args: [left, right] }: Call, a: Shape, b: Shape): Shape {
  const [other, factor] =
    numberIn(right) === undefined || numberIn(left) === 100 ? [b, numberIn(left)] : [a, numberIn(right)];
  const isFraction = [left, right].some((node) => Math.abs(numberIn(node) ?? 1) < 1) && !a.percent && !b.percent;
  if (factor === 100 && !hasUnit(other) && ((isRatio(other) && left?.type !== right?.type) || isFraction)) {
    return { type: 'number', kind: other.kind ?? 'rate', percent: 'hundredfold' };
  }
  if (isScale(factor) && other.scale) return rescaled(other, factor);
  // Times 100%, a ratio is only asked to be shown as a percentage.
  if (factor === 1 && isRatio(other)) return { ...other, percent: 'sign' };
  if (isRatio(a) && isRatio(b) && a.percent === b.percent && !hasUnit(a) && !hasUnit(b))
    return { ...amountLike([a, b]), kind: 'rate' };
  const shape = amountLike([a, b].filter((each) => !isRatio(each) || hasUnit(each)));
  return hasUnit(shape) ? shape : { type: 'number', decimals: shape.decimals };
}

function shapeOfQuotient({ args: [top, bottom] }: Call, a: Shape, b: Shape): Shape {
  const divisor = numberIn(bottom);
  if (isCall(top, '*') && top.args.some((arg) => numberIn(arg) === 100)) {
    const inner = top.args.filter((arg) => numberIn(arg) !== 100);
    const { kind = 'rate' } = shapeOfQuotient(
      { ...top, args: [...inner.slice(0, 1), ...(bottom ? [bottom] : [])] },
      plain,
      plain,
    );
    if (!hasUnit(a) || hasUnit(b)) return { type: 'number', kind, percent: 'hundredfold' };
  }
  if (isCall(top, '-')) {
    const base = isCall(bottom, 'ABS') ? bottom.args[0] : bottom;
    if (isSame(top.args[1], base)) return { ...plain, kind: 'change', percent: 'sign' };
    if (isSame(top.args[0], base)) return { ...plain, kind: 'reduction', percent: 'sign' };
  }
  if (bottom?.type === 'call' && aggregateOf(bottom) === 'SUM' && isSame(bottom.args[0], top))
    return { ...plain, kind: 'share', percent: 'sign' };
  if (isScale(divisor) && !hasUnit(b)) return { ...rescaled(a, 1 / divisor), kind: a.currency ? undefined : 'rate' };
  if (a.percent && !isRatio(b)) return divisor === 100 ? { ...plain, kind: a.kind, percent: 'sign' } : a;
  return hasUnit(a) && !hasUnit(b) ? a : { ...plain, kind: 'share' };
}

const giveText = /^(?:&|LEFT|RIGHT|MID|REPLACE|SUBSTITUTE|UPPER|LOWER|TRIM|REPT|CHAR|CONCAT.*|TEXT.*)$/;
export const isTextFunction = (name: string): boolean => giveText.test(name) || /^(?:LEN|FIND|SEARCH)$/.test(name);

/** What a call's result means, given what its arguments do. */
export function shapeOfCall(node: Call, shapes: readonly Shape[]): Shape {
  const { name, args } = node;
  const [a = plain, b = plain] = shapes;
  if (name === '+' || name === '-') return shapeOfSum(node, a, b);
  if (name === '*') return shapeOfProduct(node, a, b);
  if (name === '/') return shapeOfQuotient(node, a, b);
  if (name === '%') return { ...plain, kind: 'rate', percent: 'sign' };
  if (giveText.test(name)) return { type: 'text' };
  if (/^(?:AND|OR|NOT|EXACT|IS.*)$/.test(name)) return { type: 'truth' };
  if (/^(?:DATE|EDATE|EOMONTH|WORKDAY)$/.test(name)) return { type: 'date' };
  if (/^(?:YEAR|QUARTER|MONTH|DAY|WEEKDAY)$/.test(name)) return { ...plain, kind: 'label' };
  if (/^(?:ROUND.*|TRUNC|INT)$/.test(name)) {
    const digits = Math.max(0, numberIn(args[1]) ?? 0) - (a.percent === 'sign' ? 2 : 0);
    return { ...amountLike([a]), decimals: Math.min(10, Math.max(0, digits)) };
  }
  if (name === 'ABS' || name === 'neg') return isRatio(a) ? { ...a, kind: 'rate' } : amountLike([a]);
  if (/^(?:PMT|PV|FV|NPV)$/.test(name)) return amountLike(shapes.filter(hasUnit));
  const results = shapes.filter((_, at) => {
    const isBlank = args[at]?.type === 'literal' && args[at].text === '';
    return !isBlank && (name === 'IFS' ? at % 2 === 1 : at > 0 || !/^(?:IF|SWITCH|CHOOSE)$/.test(name));
  });
  if (!/^(?:IF.*|SWITCH|CHOOSE|COALESCE|SUM|AVERAGE|MIN|MAX|MEDIAN|CEILING|FLOOR)$/.test(name)) return plain;
  if (results.some(({ type }) => type === 'date')) return { type: 'date' };
  return results.some(({ type }) => type === 'number') ? amountLike(results) : { type: results[0]?.type ?? 'text' };
}
