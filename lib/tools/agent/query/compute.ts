import { isError } from '@/lib/tables/formula/coerce';
import type { Value } from '@/lib/tables/formula/value';
import { grainSchema, periodPosition, periodStart } from '@/lib/tables/periods';
import { dayOfSerial, serialOfIso } from '@/lib/tables/read/calendar-day';
import { remember } from '@/lib/tables/read/remember';
import { formulaFor } from './apply-formula';
import { compare, isComparison } from './compare';
import { type Call, call, literal, type Node, refuse, windows } from './node';
import { nameRows, type Scope } from './scope';
import { placesWhere, type Series, type Shape, textAt } from './series';
import { isRatio, isTextFunction, shapeOfCall, shapeOfLiteral } from './shape-of';
import { across } from './windows';

type Result = Pick<Series, 'shape' | 'values'>;

const mirrored: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', '=': '=', '<>': '<>' };
/** These make sense of a blank. Any other gives a blank for one, where Excel would take it for 0. */
const takesBlanks = /^(?:IF.*|SWITCH|CHOOSE|IS.*|NOT|SUM|AVERAGE|MIN|MAX|MEDIAN|COUNT|&|CONCAT.*|TEXTJOIN|LEN)$/;
const isBlank = (value: Value | undefined): boolean => value === null || value === '';

function computeComparison({ name, args }: Call, scope: Scope): [Result, Series[]] {
  const [first, second] = args;
  if (!first || !second || args.length > 2) return refuse(`${name} takes a column and a text.`);
  const flipped = mirrored[name];
  if (flipped && first.type === 'literal' && second.type !== 'literal')
    return computeComparison(call(flipped, second, first), scope);
  const typed = second.type === 'literal' ? second : undefined;
  // MONTH([Date]) = "2025-03" is about the date, not the month's number.
  const isOfDate =
    first.type === 'call' && /^(?:MONTH|QUARTER)$/.test(first.name) && periodPosition(typed?.text ?? '') !== null;
  const [left, right] = [compute((isOfDate && first.args[0]) || first, scope), compute(second, scope)];
  return [{ shape: { type: 'truth' }, values: compare(name, left, right, typed, scope) }, [left, right]];
}

function periods({ name, shape, values }: Series, word: Value | undefined): Result {
  const grain = grainSchema.parse(word);
  if (shape.type !== 'date') refuse(`${name} holds no dates, so it has no ${grain}. Use the column as it is.`);
  const start = remember((serial: number) => serialOfIso(periodStart(dayOfSerial(serial) ?? '1900-03-01', grain)));
  const toStart = (value: Value): Value =>
    typeof value === 'number' ? start(value) : value === null ? null : { error: '#VALUE!' };
  return { shape: { type: 'date', grain }, values: values.map(toStart) };
}

function functionFor(name: string, args: readonly Series[], shape: Shape, scope: Scope): (values: Value[]) => Value {
  if (name === 'AND' || name === 'OR') {
    const settles = name === 'OR';
    return (values) =>
      values.some((value) => !isError(value) && Boolean(value) === settles)
        ? settles
        : (values.find(isError) ?? !settles);
  }
  if (name === 'ISBLANK') return ([value]) => isBlank(value);
  if (name === 'COALESCE') return (values) => values.find((value) => !isBlank(value)) ?? null;
  const formula = formulaFor(name, args.length);
  if (takesBlanks.test(name)) return formula;
  if ((name !== '+' && name !== '-') || shape.type === 'date' || args.some((arg) => arg.shape.type === 'date')) {
    return (values) => (values.some(isBlank) ? null : formula(values));
  }
  const [a, b] = args;
  if (a && b && a.origin !== 'model' && b.origin !== 'model' && (a.shape.scale ?? 1) !== (b.shape.scale ?? 1)) {
    scope.remarks.warn('mixed_units', {
      en: `${a.name} and ${b.name} may be in different units, and were not converted.`,
      zh: `“${a.name}”与“${b.name}”的单位可能不同，未作换算。`,
    });
  }
  // A payslip leaves a bonus that was not paid blank, or puts a dash there.
  const isNil = (value: Value | undefined) =>
    isBlank(value) || (typeof value === 'string' && /^[-–—－/]+$/.test(value));
  for (const [side, { name: heading, values }] of args.entries()) {
    const places = placesWhere(values, (value, at) => isNil(value) && !isNil(args[1 - side]?.values[at]));
    const rows = nameRows(scope, places);
    if (places.length === 0) continue;
    scope.remarks.warn('blank_as_zero', {
      en: `${heading} is blank in ${rows.en}, and was taken as 0 in adding or subtracting.`,
      zh: `“${heading}”在${rows.zh}为空，加减时按 0 计算。`,
    });
  }
  return (values) => (values.every(isNil) ? null : formula(values.map((value) => (isNil(value) ? 0 : value))));
}

function computeCall(node: Call, scope: Scope): [Result, Series[]] {
  const { name } = node;
  if (isComparison(name)) return computeComparison(node, scope);
  const args = node.args.map((arg) => compute(arg, scope));
  const [first, second] = args;
  if (name === 'PERIOD' && first)
    return [periods(first, node.args[1]?.type === 'literal' ? node.args[1].value : null), args];
  if (windows.includes(name))
    return [across(name, first && !second ? first : refuse(`${name} takes one column.`), scope), args];
  const shape = shapeOfCall(
    node,
    args.map((arg) => arg.shape),
  );
  if (name === 'QUARTER') {
    return [
      {
        shape,
        values: compute(call('ROUNDUP', call('/', call('MONTH', ...node.args), literal(3)), literal(0)), scope).values,
      },
      args,
    ];
  }
  // Excel would take any number for a date, and 3 for a day in 1900.
  if (
    /^(?:YEAR|MONTH|DAY|WEEKDAY|EDATE|EOMONTH|WORKDAY|NETWORKDAYS|DAYS|DATEDIF)$/.test(name) &&
    first?.shape.type === 'number'
  ) {
    refuse(`${name} needs a date, and ${first.name} is a number. Write a date as 2025-03-31.`);
  }
  const apply = functionFor(name, args, shape, scope);
  const readers = args.map((arg): ((at: number) => Value) => {
    const asShown = name !== 'TEXT' && isTextFunction(name) && (arg.cells || arg.shape.type === 'date');
    return asShown ? (at) => textAt(arg, at) : (at) => arg.values[at] ?? null;
  });
  const values = Array.from({ length: scope.size }, (_, at) => apply(readers.map((read) => read(at))));
  // 1200 / 4 is an amount each, and no ratio.
  const isLarge = () =>
    placesWhere(values, (value) => typeof value === 'number' && Math.abs(value) >= 10).length * 2 > scope.size;
  return [
    { shape: isRatio(shape) && !shape.percent && isLarge() ? { ...shape, kind: undefined } : shape, values },
    args,
  ];
}

/** The formula's value in each row or group. Where it has none, the value is an error or a blank. */
export function compute(node: Node, scope: Scope): Series {
  const given = scope.given(node);
  if (given) return given;
  if (node.type === 'column') return refuse(`There is no column "${node.name}".`);
  if (node.type === 'literal') {
    const values = new Array<Value>(scope.size).fill(node.value);
    return { name: node.text, shape: shapeOfLiteral(node), values, origin: 'model', ranges: [] };
  }
  const [result, args] = computeCall(node, scope);
  const names = args.map(({ name }) => name);
  const name = /^\w/.test(node.name) ? `${node.name.toLowerCase()}(${names.join(', ')})` : names.join(` ${node.name} `);
  const origin = args.every((arg) => arg.origin === 'model') ? 'model' : 'code';
  return { name, ...result, origin, ranges: [...new Set(args.flatMap(({ ranges }) => ranges))] };
}

export function explain({ error }: { error: string }): string {
  const causes: Record<string, string> = {
    '#DIV/0!': 'a division by zero',
    '#VALUE!': 'text where a number or a date belongs',
  };
  return causes[error] ?? error.replace(/^Octavo cannot calculate |\.$/g, '');
}

/** Leaves blank what could not be worked out, and says so. */
export function settle(series: Series, scope: Scope): Series {
  const { name, values, cells } = series;
  const failure = values.find(isError);
  if (cells || !failure) return series;
  const places = placesWhere(values, isError);
  if (places.length === values.length) refuse(`${name} cannot be worked out: ${explain(failure)}.`);
  const rows = nameRows(scope, places);
  const cause = { '#DIV/0!': '除数为 0' }[failure.error] ?? '所需的值无效';
  scope.remarks.warn('not_computed', {
    en: `${name} could not be worked out for ${rows.en} (${explain(failure)}), and has no value there.`,
    zh: `“${name}”在${rows.zh}无法计算（${cause}），已留空。`,
  });
  return { ...series, values: values.map((value) => (isError(value) ? null : value)) };
}
