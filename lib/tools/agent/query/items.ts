import type { Language, Phrase } from '@/lib/core/language';
import { nameFinder } from './names';
import { aggregateOf, call, holds, literal, type Node, windows } from './node';
import { parse, type Syntax } from './parse';
import { narrow } from './scan';

/** One entry of a list such as `select`. */
export interface Item {
  label?: string;
  node: Node;
  typed: string;
}

/** The text with whatever is in quotation marks or brackets blanked out, so that only its own signs show. */
function outline(text: string): string {
  let depth = 0;
  return narrow(text)
    .replace(/"[^"]*"|(?<!\w)'[^']*'|`[^`]*`|“[^”]*”/g, (quoted) => '·'.repeat(quoted.length))
    .replace(/./gs, (character) => {
      if ('(['.includes(character)) depth++;
      const shown = depth > 0 ? '·' : character;
      if (')]'.includes(character)) depth--;
      return shown;
    });
}

const unwrap = (text: string): string =>
  text
    .trim()
    .replace(/^[["'`“]([^[\]"`]*)[\]"'`”]$/, '$1')
    .trim();

/** Models often put a whole list in one entry. */
export function splitEntries(entries: readonly string[] | undefined, { names }: Pick<Syntax, 'names'>): string[] {
  const find = nameFinder(names);
  return (entries ?? []).flatMap((entry) => {
    if (find(entry.replace(/ (?:asc|desc)$/i, ''))) return entry;
    const list = /^\[\s*".*"\s*\]$/s.test(entry) ? entry.slice(1, -1) : entry;
    const cuts = [-1, ...[...outline(list).matchAll(/(?<!\d),|,(?!\d{3})|[;、]/g)].map(({ index }) => index)];
    const parts = cuts.map((cut, at) => list.slice(cut + 1, cuts[at + 1]).trim()).filter(Boolean);
    return list === entry ? parts : parts.map((part) => part.slice(1, -1).replaceAll('\\"', '"'));
  });
}

/** `Total = formula`, or `formula AS Total`. */
export function splitLabel(text: string): { label?: string; formula: string } {
  const signs = outline(text);
  const equals = /^([^=<>!]*[^=<>!\s])\s*=(?!=|[\s?]*$)/.exec(signs);
  if (equals) return { label: unwrap(text.slice(0, equals[1]?.length)), formula: text.slice(equals[0].length).trim() };
  const as = /^(.+)\sas\s/is.exec(signs);
  return as ? { label: unwrap(text.slice(as[0].length)), formula: text.slice(0, as[1]?.length) } : { formula: text };
}

export function readItem(typed: string, syntax: Syntax): Item {
  const find = nameFinder(syntax.names);
  const whole = find(typed) ?? find(unwrap(typed));
  if (whole) return { node: whole, typed };
  const { label, formula } = splitLabel(typed);
  const reworded = formula
    .replace(/^(.+?)(?: by |:)(day|week|month|quarter|year)$/i, '$2($1)')
    .replace(/^count$/i, 'count()');
  const isHeading = label === undefined && unwrap(formula) !== formula.trim();
  const node = find(formula) ?? find(unwrap(formula)) ?? parse(isHeading ? `[${unwrap(formula)}]` : reworded, syntax);
  // As a column of its own, March is that of one year.
  const isPeriod = node.type === 'call' && /^(?:WEEK|MONTH|QUARTER)$/.test(node.name) && node.args.length === 1;
  return { label, node: isPeriod ? call('PERIOD', ...node.args, literal(node.name.toLowerCase())) : node, typed };
}

/** Among groups, `share([Sales])` is that of each group's sum, and `share()` that of its rows. */
export function ofGroups(node: Node): Node {
  if (node.type !== 'call') return node;
  const [arg] = node.args;
  if (!windows.includes(node.name) || node.args.length > 1 || (arg && holds(arg, aggregateOf)))
    return { ...node, args: node.args.map(ofGroups) };
  return call(node.name, arg && arg.type !== 'literal' ? call('SUM', arg) : call('COUNT'));
}

const headings: Record<string, Phrase> = {
  SUM: { en: 'Total @', zh: '@合计' },
  AVERAGE: { en: 'Average @', zh: '平均@' },
  MIN: { en: 'Min @', zh: '@最小值' },
  MAX: { en: 'Max @', zh: '@最大值' },
  MEDIAN: { en: 'Median @', zh: '@中位数' },
  COUNT: { en: '@ count', zh: '@计数' },
  COUNT_DISTINCT: { en: 'Distinct @', zh: '@去重计数' },
  SHARE: { en: 'Share of @', zh: '@占比' },
  GROWTH: { en: '@ growth', zh: '@增长率' },
  RANK: { en: 'Rank', zh: '排名' },
  YEAR: { en: 'Year', zh: '年份' },
  quarter: { en: 'Quarter', zh: '季度' },
  month: { en: 'Month', zh: '月份' },
  week: { en: 'Week', zh: '周' },
};

const plainHeadings: Record<string, Phrase> = {
  COUNT: { en: 'Count', zh: '计数' },
  SHARE: { en: 'Share', zh: '占比' },
  GROWTH: { en: 'Growth', zh: '增长率' },
  RANK: { en: 'Rank', zh: '排名' },
};

/** A heading that is fit to be printed, for an item that was given none. */
export function headingOf({ label, node, typed }: Item, language: Language): string {
  if (label || node.type !== 'call') return label || (node.type === 'column' ? node.name : typed);
  const [first, second] = node.args;
  const inner = first?.type === 'call' && windows.includes(node.name) ? first.args[0] : first;
  const pattern = headings[node.name === 'PERIOD' && second?.type === 'literal' ? second.text : node.name]?.[language];
  if (pattern && inner?.type === 'column' && (!second || node.name === 'PERIOD')) {
    // The unit stays at the end: 销售额合计（万元）.
    const [, name = '', unit = ''] = /^(.+?)( ?[（(][^（(]*[)）])?$/s.exec(inner.name) ?? [];
    if (node.name === 'SUM' && /\btotal\b|[合总小]计|总/i.test(name)) return inner.name;
    return pattern.includes('@') ? pattern.replace('@', () => name) + unit : pattern;
  }
  return plainHeadings[node.name]?.[language] ?? typed.replace(/[[\]]/g, '');
}
