import { rangeBetween } from './address';
import { arrayOf, type Book, cellsOf, elementwise, isArea, isSingle, type Operand, single } from './area';
import { type Definitions, toCall } from './call';
import { attempt, comparisons, fail, refuse, toNumber, toText } from './coerce';
import { aggregates } from './functions/aggregates';
import { arithmetic, power } from './functions/arithmetic';
import { conditionals } from './functions/conditionals';
import { dates } from './functions/dates';
import { logic } from './functions/logic';
import { lookups } from './functions/lookups';
import { texts } from './functions/texts';
import { type Expression, parseFormula } from './parse-formula';
import { tokenize } from './tokenize';
import type { Place, Value } from './value';

export type { Book };

interface Scope {
  here: Place;
  book: Book;
  /** Inside a function such as SUMPRODUCT, where operators work on whole ranges. */
  isArray: boolean;
  /** The defined names that led here. */
  names: readonly string[];
}

const families: Definitions[] = [aggregates, arithmetic, conditionals, dates, logic, lookups, texts];

/** What Excel would store as the formula's result. Throws `unsupported`, naming the cause, where that is not sure. */
export function evaluate(formula: string, here: Place, book: Book): Value {
  const expression = parseFormula(formula);
  const scope: Scope = { here, book, isArray: false, names: [] };
  const result = attempt(() => {
    if (expression.type !== 'operation' || !['+', '-'].includes(expression.operator)) {
      return single(calculate(expression, scope));
    }
    // Excel clears the binary residue of a formula's last addition or subtraction, and of no other.
    const terms = expression.operands.map((operand) => toNumber(single(calculate(operand, scope)), book.date1904));
    const [left = 0, right = 0] = terms;
    const sum = expression.operator === '+' ? left + right : left - right;
    return Math.abs(sum) < Math.abs(left) * 1e-15 ? 0 : sum;
  });
  return result === null || result === 0 ? 0 : result;
}

/** For an expression that is built once and worked out for many rows. A blank stays a blank. */
export function evaluateExpression(expression: Expression, here: Place, book: Book): Value {
  return attempt(() => single(calculate(expression, { here, book, isArray: false, names: [] })));
}

function calculate(expression: Expression, scope: Scope): Operand {
  switch (expression.type) {
    case 'value':
      return expression.value;
    case 'omitted':
      return null;
    case 'brackets':
      return calculate(expression.inner, scope);
    case 'array': {
      const { rows } = expression;
      return arrayOf(rows.length, rows[0]?.length ?? 0, (row, column) => rows[row]?.[column] ?? null);
    }
    case 'reference':
      return cellsOf(scope.book, expression.sheet ?? scope.here.sheet, rangeBetween(expression.from, expression.to));
    case 'name':
      return calculateName(expression.text, scope);
    case 'operation': {
      const operands = expression.operands.map((operand) => calculate(operand, scope));
      return apply(operands, scope, (values) => operate(expression.operator, values, scope.book.date1904));
    }
    case 'call':
      return callFunction(expression.name, expression.operands, scope);
  }
}

function apply(operands: readonly Operand[], scope: Scope, toValue: (values: Value[]) => Value): Operand {
  if (scope.isArray && !operands.every(isSingle)) return elementwise(operands, toValue);
  return attempt(() => toValue(operands.map(single)));
}

function calculateName(name: string, scope: Scope): Operand {
  const formula = scope.names.includes(name) ? undefined : scope.book.named?.(name);
  // A reference with no `$` in a name moves with the cell that uses it.
  const moves = tokenize(formula ?? '')
    .flatMap((token) => (token.type === 'reference' ? [token.from, token.to ?? token.from] : []))
    .some(({ row, column, isRowFixed, isColumnFixed }) => (row && !isRowFixed) || (column && !isColumnFixed));
  if (formula === undefined || moves) return refuse(`the name ${name}`);
  return calculate(parseFormula(formula), { ...scope, names: [...scope.names, name] });
}

function callFunction(name: string, operands: readonly Expression[], scope: Scope): Operand {
  const definition = families.find((family) => Object.hasOwn(family, name))?.[name] ?? refuse(`the function ${name}`);
  const { least, most, takes } = definition;
  const count = operands.length;
  if (count < least || count > most) refuse(`${name} with ${count} argument${count === 1 ? '' : 's'}`);
  const run = (operand: (index: number) => Operand) =>
    definition.calculate(toCall(count, operand, scope.here, scope.book));
  if (takes === 'values') {
    const given = operands.map((operand) => calculate(operand, scope));
    return apply(given, scope, (values) => single(run((index) => values[index] ?? null)));
  }
  const inner = { ...scope, isArray: takes === 'arrays' };
  const result = attempt(() => run((index) => calculate(operands[index] ?? { type: 'omitted' }, inner)));
  // Versions of Excel differ on SUM(ROW(A1:A3)), so only a range of cells may pass on whole.
  return isArea(result) && !result.origin && !scope.isArray ? single(result) : result;
}

function operate(operator: string, [a = null, b = null]: readonly Value[], date1904: boolean): Value {
  const comparison = comparisons[operator];
  if (comparison) return comparison(a, b);
  if (operator === '&') return toText(a) + toText(b);
  const [left, right] = [toNumber(a, date1904), toNumber(b, date1904)];
  if (operator === 'neg') return -left;
  if (operator === '%') return left / 100;
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  if (operator === '*') return left * right;
  if (operator === '/') return right === 0 ? fail('#DIV/0!') : left / right;
  return power(left, right);
}
