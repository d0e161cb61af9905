import { serialOfIso } from '@/lib/tables/read/calendar-day';
import { parseDate } from '@/lib/tables/read/parse-date';
import { parseNumber } from '@/lib/tables/read/parse-number';
import { type Names, nameFinder, unknownColumn } from './names';
import { type Literal, type Node, refuse } from './node';

/** A `word` is one that names nothing. The `text` of a sign or a function is in its one standard spelling. */
export type Token =
  | { type: 'sign' | 'word' | 'function'; text: string; at: number; end: number }
  | { type: 'node'; node: Node; text: string; at: number; end: number };

const spellings: Record<string, string> = {
  ...{ '==': '=', '!=': '<>', '≠': '<>', '≤': '<=', '≥': '>=', '×': '*', '÷': '/', '−': '-', '–': '-', '**': '^' },
  ...{ '&&': 'AND', '||': 'OR', '!': 'NOT', ';': ',', '、': ',' },
  ...{
    并且: 'AND',
    且: 'AND',
    或者: 'OR',
    或: 'OR',
    包含: 'CONTAINS',
    不包含: 'LACKS',
    为空: 'EMPTY',
    不为空: 'FILLED',
  },
};
const keyword =
  /^(?:AND|OR|NOT|IN|IS|LIKE|BETWEEN|CONTAINS|STARTS|ENDS|WITH|DISTINCT|CASE|WHEN|THEN|ELSE|END|NULL|BLANK|EMPTY|TRUE|FALSE)$/i;
const chineseKeyword = '(?:并且|且|不?包含|不?为空|或者|或)';
const patterns = {
  space: /\s*/y,
  quoted: /"(?:[^"]|"")*"|'(?:[^']|'')*'|“[^”]*”|‘[^’]*’|「[^」]*」/y,
  bracketed: /\[@?(?:[^[\]]|\[[^[\]]*\])*\]|`[^`]*`|【[^】]*】/y,
  day: /\d{4}(?:([-/])\d\d?\1\d\d?|年\d\d?月\d\d?[日号])(?![\d.])/y,
  period: /(?:19|20)\d\d(?:-(?:0[1-9]|1[0-2])|-?Q[1-4])(?![\d.])/iy,
  grouped: /[1-9]\d{0,2}(?:,\d{3})+(?!\d)/y,
  currency: /(?:[A-Z]{0,2}\$|[¥€£]) ?(?=[\d.])/y,
  digits: /\d+|(?=\.\d)/y,
  numberEnd: /(?:\.\d+)?(?:e[-+]?\d+)?(?: ?%|(?:万亿|[百千]?万|[千亿])?元?)/iy,
  sign: new RegExp(String.raw`[=!<>]=|<>|&&|\|\||\*\*|[-+*/^&=<>%(),;!≠≤≥×÷−–、]|${chineseKeyword}`, 'y'),
  word: new RegExp(String.raw`(?:(?!${chineseKeyword})[\p{L}\p{M}\p{N}_.@#])+`, 'uy'),
};
const goesOn = new RegExp(String.raw`^(?!${chineseKeyword})[\p{L}\p{N}_]`, 'u');

/** Full-width signs become plain ones, and every character keeps its place. */
export function narrow(text: string): string {
  return text.replace(/[\uff01-\uff5e\uffe5\u3000]/g, (wide) => wide.normalize('NFKC'));
}

function textLiteral(text: string): Literal {
  if (!/^\d{4}(?:[-/.]\d\d?[-/.]\d\d?|年\d\d?月\d\d?[日号])$/.test(text)) return { type: 'literal', value: text, text };
  const day = parseDate(text)?.ymd;
  if (day?.type !== 'date') refuse(`The calendar has no day ${text}.`);
  return { type: 'literal', value: serialOfIso(day.value), text, isDate: true };
}

function numberLiteral(text: string): Literal {
  const cell = parseNumber(text)?.point;
  if (cell?.type === 'number') return { type: 'literal', value: cell.value, text, unit: cell.unit };
  // More digits than a number can hold make an id.
  return { type: 'literal', value: /^\d{16,}$/.test(text) ? text : Number(text.replaceAll(',', '')), text };
}

/** Whether the list that opens here puts a space after its commas, so that a comma with none may be a number's. */
function isSpacedList(text: string, from: number): boolean {
  let depth = 0;
  for (const [mark] of text.slice(from).matchAll(/"[^"]*"|[()]|, |;/g)) {
    depth += mark === '(' ? 1 : mark === ')' ? -1 : 0;
    if (depth < 0) break;
    if (depth === 0 && (mark === ', ' || mark === ';')) return true;
  }
  return false;
}

/** `tell` hears how a comma that could be read in two ways was read. */
export function scan(original: string, names: Names, tell: (remark: string) => void, hasTable: boolean): Token[] {
  const text = narrow(original);
  const find = nameFinder(names);
  const longest = 2 * Math.max(0, ...[...names.keys()].map(({ length }) => length)) + 4;
  const tokens: Token[] = [];
  const open: ('brackets' | 'spaced' | 'tight')[] = [];
  const match = (kind: keyof typeof patterns, from: number): string => {
    patterns[kind].lastIndex = from;
    return patterns[kind].exec(text)?.[0] ?? '';
  };

  /** The longest heading that stands here, spaces and brackets and all. */
  function nameAt(at: number): [Node, number] | undefined {
    for (let end = Math.min(text.length, at + longest); end > at; end--) {
      const name = original.slice(at, end);
      if (/\s$/.test(name) || !/\p{L}/u.test(name) || (goesOn.test(name.slice(-1)) && goesOn.test(text.slice(end))))
        continue;
      const isCall = text[end] === '(' && /^\w+$/.test(name);
      const node = isCall || keyword.test(name) ? undefined : find(name);
      if (node) return [node, end - at];
    }
    return undefined;
  }

  function numberAt(at: number): string {
    const currency = match('currency', at);
    const from = at + currency.length;
    if (!/^\.?\d/.test(text.slice(from, from + 2))) return '';
    let grouped = match('grouped', from);
    const list = open.at(-1) ?? 'brackets';
    if (grouped && !currency && list === 'tight') {
      if (grouped.includes(',0')) refuse(`Inside a function, write ${grouped} without separators.`);
      tell(`${grouped} was read as separate values. Inside a function, write numbers without separators.`);
      grouped = '';
    } else if (grouped && !currency && list === 'spaced') tell(`${grouped} was read as one number.`);
    const whole = grouped || match('digits', from);
    return currency + whole + match('numberEnd', from + whole.length);
  }

  function tokenAt(at: number): Token {
    const typed = (length: number) => original.slice(at, at + length);
    const node = (value: Node, length: number): Token => ({
      type: 'node',
      node: value,
      text: typed(length),
      at,
      end: at + length,
    });
    const named = nameAt(at);
    if (named) return node(...named);
    const quoted = typed(match('quoted', at).length);
    if (quoted) {
      const mark = quoted.charAt(0);
      return node({ ...textLiteral(quoted.slice(1, -1).replaceAll(mark + mark, mark)), isQuoted: true }, quoted.length);
    }
    const last = tokens.at(-1)?.text;
    if (text[at] === '[' && last === 'IN') return { type: 'sign', text: '(', at, end: at + 1 };
    if (text[at] === ']') return { type: 'sign', text: ')', at, end: at + 1 };
    const bracketed = typed(match('bracketed', at).length);
    if (bracketed) {
      const name = bracketed.slice(1, -1).replace(/^@/, '');
      return node(find(name) ?? unknownColumn(name, names), bracketed.length);
    }
    const date = match('day', at) || (hasTable ? match('period', at) : '');
    if (date) return node(textLiteral(date), date.length);
    const number = numberAt(at);
    if (number && !goesOn.test(text.slice(at + number.length))) return node(numberLiteral(number), number.length);
    const sign = match('sign', at);
    if (sign) return { type: 'sign', text: spellings[sign] ?? sign, at, end: at + sign.length };
    const word = match('word', at) || text.charAt(at);
    const end = at + word.length;
    if (keyword.test(word)) return { type: 'sign', text: word.toUpperCase(), at, end };
    const isCall = /^[a-z][\w.]*$/i.test(word) && text[end + match('space', end).length] === '(';
    return isCall ? { type: 'function', text: word.toUpperCase(), at, end } : { type: 'word', text: word, at, end };
  }

  for (let at = match('space', 0).length; at < text.length; ) {
    const token = tokenAt(at);
    if (token.type === 'sign' && token.text === ')') open.pop();
    if (token.type === 'sign' && token.text === '(') {
      const [earlier, last] = [tokens.at(-2), tokens.at(-1)];
      const isInfix = earlier !== undefined && (earlier.type !== 'sign' || earlier.text === ')');
      const isList =
        last?.type === 'function' || last?.text === 'IN' || (/^(?:AND|OR)$/.test(last?.text ?? '') && !isInfix);
      open.push(isList ? (isSpacedList(text, token.end) ? 'spaced' : 'tight') : 'brackets');
    }
    tokens.push(token);
    at = token.end + match('space', token.end).length;
  }
  return tokens;
}
