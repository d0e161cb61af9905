import { type Corner, parseCorners } from './address';

/** `prefix` is the sheet as written, with its `!`, or empty. */
interface OnSheet {
  text: string;
  prefix: string;
  sheet?: string;
}

export type Token =
  /** A cell has no `to`. */
  | (OnSheet & { type: 'reference'; from: Corner; to?: Corner })
  /** `Jan:Dec!B2`, on every sheet from `sheet` to `lastSheet`. It has no corners where it ends in a name. */
  | (OnSheet & { type: 'three-d'; sheet: string; lastSheet: string; from?: Corner; to?: Corner })
  | (OnSheet & { type: 'name'; name: string })
  /** `#N/A`, or `Data!#REF!`. */
  | (OnSheet & { type: 'error'; error: string })
  /** The bracket is a token of its own. `name` is in capitals, and without `_xlfn.`. */
  | { type: 'function'; text: string; name: string }
  /** `Sales[Amount]`, or `[@Amount]`, which has no table. */
  | { type: 'structured'; text: string; table?: string }
  | { type: 'number'; text: string; value: number }
  | { type: 'string'; text: string; value: string }
  | { type: 'boolean'; text: string; value: boolean }
  /** `external` is into another workbook, and `punctuation` is one of `(){},;`. */
  | { type: 'external' | 'operator' | 'punctuation' | 'space' | 'unknown'; text: string };

const word = String.raw`[\p{L}\p{M}\p{N}_.\\?]`;
const bareSheet = String.raw`[^\s'"!:,;(){}\[\]+\-*/^&=<>%#@$]+`;
const end = String.raw`\$?[A-Za-z]{1,3}\$?\d+|\$?[A-Za-z]{1,3}|\$?\d+`;
const patterns = {
  space: /\s+/y,
  string: /"(?:[^"]|"")*"/y,
  prefix: new RegExp(
    String.raw`'(?:[^']|''){1,1000}'!|\[[^\[\]]+\](?:${bareSheet}(?::${bareSheet})?)?!|${bareSheet}(?::${bareSheet})?!`,
    'uy',
  ),
  error: /#(?:N\/A|NAME\?|GETTING_DATA|[A-Z][A-Z/0]*!)/iy,
  range: new RegExp(String.raw`(?:${end}):(?:${end})(?!${word}|[(\[!])`, 'uy'),
  cell: new RegExp(String.raw`\$?[A-Za-z]{1,3}\$?\d+(?!${word}|[(\[!])`, 'uy'),
  number: /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/iy,
  name: new RegExp(String.raw`[\p{L}_\\]${word}*`, 'uy'),
  brackets: /\[(?:'.|[^[\]']|\[(?:'.|[^[\]'])*\])*\]/y,
  operator: /<>|<=|>=|[-+*/^&=<>%:@#]/y,
  punctuation: /[(){},;]/y,
};

/** Splits a formula as a workbook stores it. Nothing is refused, and the tokens' texts join to the formula again. */
export function tokenize(formula: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < formula.length; ) {
    const token = tokenAt(formula, at);
    tokens.push(token);
    at += token.text.length;
  }
  return tokens;
}

function match(kind: keyof typeof patterns, formula: string, at: number): string {
  patterns[kind].lastIndex = at;
  return patterns[kind].exec(formula)?.[0] ?? '';
}

function tokenAt(formula: string, at: number): Token {
  for (const type of ['punctuation', 'space'] as const) {
    const text = match(type, formula, at);
    if (text) return { type, text };
  }
  const string = match('string', formula, at);
  if (string) return { type: 'string', text: string, value: string.slice(1, -1).replaceAll('""', '"') };
  const target = prefixedAt(formula, at) ?? targetAt(formula, at);
  if (target) return target;
  const number = match('number', formula, at);
  if (number) return { type: 'number', text: number, value: Number(number) };
  const operator = match('operator', formula, at);
  return operator ? { type: 'operator', text: operator } : { type: 'unknown', text: formula.charAt(at) };
}

function prefixedAt(formula: string, at: number): Token | undefined {
  const prefix = match('prefix', formula, at);
  // In `A1:Data!B2` the colon joins two references.
  if (!prefix || (prefix.includes(':') && match('cell', formula, at))) return undefined;
  const target = targetAt(formula, at + prefix.length);
  const text = prefix + (target?.text ?? '');
  const names = prefix.startsWith("'") ? prefix.slice(1, -2).replaceAll("''", "'") : prefix.slice(0, -1);
  if (/\[|(?:^|:)[\\/]/.test(names)) return { type: 'external', text };
  const [sheet = '', lastSheet] = names.split(':');
  if (lastSheet !== undefined) {
    const corners = target?.type === 'reference' ? { from: target.from, to: target.to } : {};
    return { type: 'three-d', text, prefix, sheet, lastSheet, ...corners };
  }
  if (target?.type === 'structured') return { ...target, text };
  return target && 'prefix' in target ? { ...target, text, prefix, sheet } : { type: 'unknown', text };
}

function targetAt(formula: string, at: number): Token | undefined {
  const error = match('error', formula, at);
  if (error) {
    // A reference to a sheet that was deleted keeps its cells, as in `#REF!A1`.
    const after = at + error.length;
    const cells = match('range', formula, after) || match('cell', formula, after);
    return { type: 'error', text: error + cells, prefix: '', error: error.toUpperCase() };
  }
  for (const kind of ['range', 'cell'] as const) {
    const text = match(kind, formula, at);
    const corners = text ? parseCorners(text) : undefined;
    if (corners) return { type: 'reference', text, prefix: '', ...corners };
  }
  const name = match('name', formula, at);
  const brackets = match('brackets', formula, at + name.length);
  if (brackets) return { type: 'structured', text: name + brackets, table: name || undefined };
  if (!name) return undefined;
  const capitals = name.toUpperCase();
  if (formula[at + name.length] === '(') {
    return { type: 'function', text: name, name: capitals.replace(/^(?:_XL(?:FN|WS)\.)+/, '') };
  }
  if (capitals === 'TRUE' || capitals === 'FALSE') return { type: 'boolean', text: name, value: capitals === 'TRUE' };
  return { type: 'name', text: name, prefix: '', name };
}
