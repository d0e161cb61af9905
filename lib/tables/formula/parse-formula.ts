import { contentLimits, nestingLimits } from '@/lib/core/limits';
import { refuse } from './coerce';
import { type Token, tokenize } from './tokenize';
import type { Value } from './value';

export type Expression =
  | { type: 'value'; value: Value }
  | { type: 'array'; rows: Value[][] }
  | Extract<Token, { type: 'reference' | 'name' }>
  | { type: 'call'; name: string; operands: Expression[] }
  /** Negation is `neg`. */
  | { type: 'operation'; operator: string; operands: Expression[] }
  | { type: 'brackets'; inner: Expression }
  | { type: 'omitted' };

/** From the loosest. All join from the left, and a minus sign binds tighter than any: -2^2 is 4. */
const precedence = [['=', '<>', '<', '<=', '>', '>='], ['&'], ['+', '-'], ['*', '/'], ['^']];

export function parseFormula(formula: string): Expression {
  const { formulaChars, formulaOperators } = contentLimits;
  if (formula.length > formulaChars) refuse(`a formula of more than ${formulaChars.toLocaleString('en')} characters`);
  const tokens = tokenize(formula.replace(/^\s*=/, '')).filter(({ type }) => type !== 'space');
  if (tokens.filter(({ type }) => type === 'operator').length > formulaOperators) {
    refuse(`a formula of more than ${formulaOperators.toLocaleString('en')} operators`);
  }
  let at = 0;
  let depth = 0;
  const take = (...texts: string[]) => (texts.includes(tokens[at]?.text ?? '') ? tokens[at++]?.text : undefined);
  const stuck = (): never => {
    const token = tokens[at];
    return refuse(token ? `"${token.text}" where it stands in ${formula}` : `${formula}, which is not complete`);
  };

  function binary(level = 0): Expression {
    const operators = precedence[level];
    if (!operators) return unary();
    let left = binary(level + 1);
    for (let operator = take(...operators); operator; operator = take(...operators)) {
      left = { type: 'operation', operator, operands: [left, binary(level + 1)] };
    }
    return left;
  }

  function unary(): Expression {
    if (++depth > nestingLimits.formula) refuse(`a formula that is nested more than ${nestingLimits.formula} deep`);
    const sign = take('-', '+');
    let operand = sign ? unary() : primary();
    if (sign === '-') operand = { type: 'operation', operator: 'neg', operands: [operand] };
    while (take('%')) operand = { type: 'operation', operator: '%', operands: [operand] };
    depth--;
    return operand;
  }

  function list<Item>(separator: string, item: () => Item): Item[] {
    const items = [item()];
    while (take(separator)) items.push(item());
    return items;
  }

  function constant(): Value {
    const isNegative = take('-');
    const item = tokens[at]?.text === '{' ? stuck() : primary();
    if (item.type !== 'value') return stuck();
    return isNegative ? (typeof item.value === 'number' ? -item.value : stuck()) : item.value;
  }

  function primary(): Expression {
    if (take('(')) {
      const inner = binary();
      return take(')') ? { type: 'brackets', inner } : stuck();
    }
    if (take('{')) {
      const rows = list(';', () => list(',', constant));
      return rows.every((row) => row.length === rows[0]?.length) && take('}') ? { type: 'array', rows } : stuck();
    }
    const token = tokens[at++] ?? stuck();
    switch (token.type) {
      case 'number':
      case 'string':
      case 'boolean':
        return { type: 'value', value: token.value };
      case 'error':
        return { type: 'value', value: { error: token.error } };
      case 'reference':
      case 'name':
        return token;
      case 'function': {
        take('(');
        if (take(')')) return { type: 'call', name: token.name, operands: [] };
        const isOmitted = () => [',', ')'].includes(tokens[at]?.text ?? '');
        const operands = list(',', (): Expression => (isOmitted() ? { type: 'omitted' } : binary()));
        return take(')') ? { type: 'call', name: token.name, operands } : stuck();
      }
      case 'structured':
        return refuse(`the table reference ${token.text}`);
      case 'external':
        return refuse(`${token.text}, which is in another workbook`);
      case 'three-d':
        return refuse(`${token.text}, which runs over several sheets`);
      case 'operator':
      case 'punctuation':
      case 'space':
      case 'unknown':
        at--;
        return stuck();
    }
  }

  const expression = binary();
  return at < tokens.length ? stuck() : expression;
}
