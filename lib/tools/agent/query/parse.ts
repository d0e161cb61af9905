import { contentLimits, nestingLimits } from '@/lib/core/limits';
import { clip } from '@/lib/core/text';
import { type Names, nameFinder, unknownColumn } from './names';
import { aggregateOf, call, literal, type Node, refuse } from './node';
import { scan } from './scan';

export interface Syntax {
  names: Names;
  /** Without a table, a bare word is never a value, and 2025-03 is a subtraction. */
  hasTable: boolean;
  tell(remark: string): void;
}

const synonyms: Record<string, string> = {
  ...{ AVG: 'AVERAGE', MEAN: 'AVERAGE', COUNTA: 'COUNT', LENGTH: 'LEN', POW: 'POWER', IIF: 'IF', ISNULL: 'ISBLANK' },
  ...{ COUNTDISTINCT: 'COUNT_DISTINCT', DISTINCTCOUNT: 'COUNT_DISTINCT', NUNIQUE: 'COUNT_DISTINCT' },
  ...{ IFNULL: 'COALESCE', SUBSTR: 'MID', SUBSTRING: 'MID', GREATEST: 'MAX', LEAST: 'MIN' },
};
/** Their arguments are as likely to be wording as headings. */
const takesWording = /^(?:IFS?|SWITCH|CHOOSE|CONCAT.*|TEXTJOIN)$/;
const comparisons = ['=', '<>', '<', '<=', '>', '>='];
const arithmetic = [['&'], ['+', '-'], ['*', '/'], ['^']];

/** Reads a formula or a condition, whether it is written as in Excel or as in SQL. */
export function parse(formula: string, { names, hasTable, tell }: Syntax): Node {
  const { expressionChars } = contentLimits;
  if (formula.length > expressionChars) refuse(`A formula may have ${expressionChars} characters at most.`);
  const find = nameFinder(names);
  const whole = find(formula.trim());
  if (whole) return whole;
  const text = formula.trim().replace(/^=|=\s*\??$/g, '');
  const tokens = scan(text, names, tell, hasTable);
  let at = 0;
  let depth = 0;
  const isNext = (...signs: string[]) => tokens[at]?.type === 'sign' && signs.includes(tokens[at]?.text ?? '');
  const take = (...signs: string[]) => (isNext(...signs) ? tokens[at++]?.text : undefined);
  const stuck = (): never => {
    const token = tokens[at];
    const problem = token ? `"${text.slice(token.at, token.end)}" is out of place` : 'it is not complete';
    const advice = hasTable
      ? 'Put column names in [brackets] and text in "quotes".'
      : 'Use numbers, ISO dates and Excel functions.';
    return refuse(`Cannot read ${clip(text, 80)}: ${problem}. ${advice}`);
  };
  const need = (sign: string) => take(sign) ?? stuck();

  /** SQL puts a heading in quotation marks. Where nothing else would make sense, it must be one. */
  function asColumn(node: Node, isNeeded = false): Node {
    if (node.type !== 'literal' || !hasTable) return node;
    // A sheet may have a column for each year.
    if (!node.isQuoted) return (/^(?:19|20)\d\d$/.test(node.text) && find(node.text)) || node;
    return find(node.text) ?? (isNeeded && !node.isDate ? unknownColumn(node.text, names) : node);
  }

  function joined(sign: string, part: () => Node): Node {
    const parts = [part()];
    while (take(sign)) parts.push(part());
    return parts.length === 1 && parts[0] ? parts[0] : call(sign, ...parts);
  }

  const condition = (): Node => joined('OR', () => joined('AND', negation));
  const negation = (): Node => (take('NOT') ? call('NOT', negation()) : comparison());

  /** A value may go without quotation marks: `City = New York`. */
  function value(): Node {
    const isEnd = (index: number) =>
      tokens[index]?.type === 'sign' && /^(?:AND|OR|THEN|[,)])$/.test(tokens[index]?.text ?? '');
    let end = at;
    while (end < tokens.length && !isEnd(end)) end++;
    const run = tokens.slice(at, end);
    const isBare =
      run.some(({ type }) => type === 'word') &&
      run.every(({ type, text }) => (type === 'sign' ? /^[-/&]$/.test(text) : type !== 'function'));
    if (!hasTable || !isBare) return binary();
    at = end;
    return literal(text.slice(run[0]?.at, run.at(-1)?.end));
  }

  function list(item: () => Node): Node[] {
    need('(');
    if (take(')')) return [];
    const items = [item()];
    while (take(',')) items.push(item());
    need(')');
    return items;
  }

  function comparison(): Node {
    const first = binary();
    const operator = take(...comparisons);
    if (operator) {
      const isEquality = operator === '=' || operator === '<>';
      const right = isEquality || tokens[at]?.type === 'word' ? value() : binary();
      const left = right.type === 'literal' || !isEquality ? asColumn(first, right.type === 'literal') : first;
      const test = call(operator, left, isEquality ? right : asColumn(right));
      const next = isEquality ? undefined : take('<', '<=', '>', '>=');
      return next ? call('AND', test, call(next, right, binary())) : test;
    }
    if (!isNext('IS', 'NOT', 'IN', 'BETWEEN', 'LIKE', 'CONTAINS', 'LACKS', 'STARTS', 'ENDS', 'EMPTY', 'FILLED'))
      return first;
    const left = asColumn(first, true);
    const isStated = take('IS');
    const isNegated = take('NOT') || isNext('LACKS', 'FILLED');
    const test = wordedTest(left) ?? (isStated ? call('=', left, value()) : stuck());
    return isNegated ? call('NOT', test) : test;
  }

  function wordedTest(left: Node): Node | undefined {
    if (take('NULL', 'BLANK', 'EMPTY', 'FILLED')) return call('ISBLANK', left);
    if (take('IN')) return call('OR', ...list(value).map((each) => call('=', left, each)));
    if (take('CONTAINS', 'LACKS')) return call('CONTAINS', left, value());
    if (take('LIKE')) return call('LIKE', left, value());
    const side = take('STARTS', 'ENDS');
    if (side && need('WITH')) return call(`${side}WITH`, left, value());
    if (!take('BETWEEN')) return undefined;
    const from = binary();
    need('AND');
    return call('AND', call('>=', left, from), call('<=', left, binary()));
  }

  function binary(level = 0): Node {
    const signs = arithmetic[level];
    if (!signs) return unary();
    let left = binary(level + 1);
    for (let sign = take(...signs); sign; sign = take(...signs)) {
      const sides = [left, binary(level + 1)];
      left = call(sign, ...(sign === '&' ? sides : sides.map(asNumber)));
    }
    return left;
  }

  /** A number in quotation marks is a number that was typed. */
  function asNumber(node: Node): Node {
    const isFigure = node.type === 'literal' && node.isQuoted && !node.isDate && /^-?[\d,.]+%?$/.test(node.text);
    return isFigure && !find(node.text) ? parse(node.text, { names, hasTable, tell }) : asColumn(node, true);
  }

  function unary(): Node {
    if (++depth > nestingLimits.expression)
      refuse(`The formula is nested more than ${nestingLimits.expression} deep. Work it out in steps.`);
    const sign = take('-', '+');
    let node = sign ? unary() : primary();
    if (sign === '-') {
      const number = node.type === 'literal' && typeof node.value === 'number' ? node.value : undefined;
      node = node.type === 'literal' && number ? { ...node, value: -number, text: `-${node.text}` } : call('neg', node);
    }
    while (take('%')) node = call('%', node);
    depth--;
    return node;
  }

  function cases(): Node {
    need('WHEN');
    const test = condition();
    need('THEN');
    const result = condition();
    if (isNext('WHEN')) return call('IF', test, result, cases());
    const otherwise = take('ELSE') ? condition() : literal(null);
    need('END');
    return call('IF', test, result, otherwise);
  }

  function callOf(typed: string): Node {
    let name = synonyms[typed] ?? typed;
    const args = list(() => {
      if (name === 'COUNT' && take('DISTINCT')) name = 'COUNT_DISTINCT';
      return take('*') ? literal(true) : condition();
    });
    const isNeeded = aggregateOf(call(name, ...args)) !== undefined;
    const isHeading = (index: number) =>
      (index === 0 && !takesWording.test(name)) || /^(?:SUM|AVERAGE|DAYS)$/.test(name);
    return call(name, ...args.map((arg, index) => (isHeading(index) ? asColumn(arg, isNeeded) : arg)));
  }

  function primary(): Node {
    if (take('(')) {
      const inner = condition();
      need(')');
      return inner;
    }
    if (take('CASE')) return cases();
    if (take('NULL', 'BLANK', 'EMPTY')) {
      if (take('(')) need(')');
      return literal(null);
    }
    const truth = take('TRUE', 'FALSE');
    if (truth) return literal(truth === 'TRUE');
    const name = take('AND', 'OR', 'CONTAINS');
    if (name) return callOf(name);
    const token = tokens[at] ?? stuck();
    if (token.type === 'sign' || (token.type === 'word' && !hasTable)) return stuck();
    at++;
    if (token.type === 'node' && (!hasTable || tokens[at]?.type !== 'word')) return token.node;
    if (token.type === 'function') return callOf(token.text);
    if (token.type === 'node' && token.node.type === 'literal') return stuck();
    while (tokens[at] && tokens[at]?.type !== 'sign') at++;
    return unknownColumn(text.slice(token.at, tokens[at - 1]?.end), names);
  }

  const node = condition();
  return at < tokens.length ? stuck() : node;
}
