import { escapePattern } from '@/lib/core/text';
import { sheetPrefix } from '@/lib/tables/formula/address';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';

/** Gives the name that a sheet is to have, or the one that it was given. */
export type Renamer = (name: string) => string;

export const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

export function renamer(from: string, to: string): Renamer {
  return (name) => (sameName(name, from) ? to : name);
}

const unquoted = (name: string) => (/^'.*'$/s.test(name) ? name.slice(1, -1).replaceAll("''", "'") : name);

/** The sheet of this workbook that a token names, or the two ends of `Jan:Dec!B2`, and what follows the `!`. */
export function splitSheets({ type, text }: Token): { sheets: string[]; rest: string } {
  const isOwn = type !== 'string' && type !== 'external';
  const prefix = isOwn ? /^(?:'(?:[^']|'')+'|[^'![#]+)!/.exec(text)?.[0] : undefined;
  if (!prefix) return { sheets: [], rest: text };
  return { sheets: unquoted(prefix.slice(0, -1)).split(':'), rest: text.slice(prefix.length) };
}

const isPlain = (name: string) =>
  /^[\p{L}_][\p{L}\d_]*$/u.test(name) && !/^(?:[A-Z]{1,3}\d+|(?:RC?|C)(?:\d.*)?|TRUE|FALSE)$/i.test(name);

/** With quotation marks only where they are needed, since LibreOffice cannot read `'Jan:Dec'!B2`. */
const prefixFor = (sheets: string) => (sheets.split(':').every(isPlain) ? `${sheets}!` : sheetPrefix(sheets));

export function renameInFormula(formula: string, rename: Renamer): string {
  if (!formula.includes('!')) return formula;
  const follow = (token: Token) => {
    const { sheets, rest } = splitSheets(token);
    const renamed = sheets.map(rename).join(':');
    return renamed === sheets.join(':') ? token.text : prefixFor(renamed) + rest;
  };
  return tokenize(formula).map(follow).join('');
}

/** Where a link leads. Some programs write it without the quotation marks that a formula would need. */
export function renameInPlace(place: string, rename: Renamer): string {
  const [, mark = '', name = '', rest = ''] = /^(#?)(.+)!([^!]*)$/s.exec(place) ?? [];
  return name && rename(name) !== name ? mark + prefixFor(rename(name)) + rest : renameInFormula(place, rename);
}

/** Whether a text has the sheet's name in the way that a reference does. */
export function spellsSheet(text: string, name: string): boolean {
  if (!text.includes('!')) return false;
  const pattern = escapePattern(name).replaceAll("'", "''?");
  return new RegExp(`(?:^|[#=(,:])'?${pattern}'?!`, 'i').test(text);
}
