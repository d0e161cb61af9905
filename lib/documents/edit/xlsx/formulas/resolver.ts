import { type Range, rangeBetween } from '@/lib/tables/formula/address';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';
import { textIn } from '../../../package/xml-tree';
import { holds, type Span } from '../book/area';
import { type Book, type Sheet, sheetNamed } from '../book/book';
import { definedNames, type ListObject, listObjects } from '../book/list-objects';
import { areaOfReference, argumentsOf, callsIn } from './references';

/** An area on a sheet. */
export interface Region extends Range {
  sheet: Sheet;
}

/** Where a formula stands. That of a name or a chart has no sheet, and that of a rule no cell. */
export interface Home {
  sheet?: Sheet;
  row?: number;
  column?: number;
}

export interface Reads {
  regions: Region[];
  /** The sheets on which it reads cells that only calculating would tell. */
  watched: Sheet[];
}

export interface Resolver {
  nameText: (name: string, sheet: Sheet | undefined) => string | undefined;
  tableOf: (token: Token, home: Home) => ListObject | undefined;
  /** Of a reference, a part of a table, or a name for one of those. */
  regionOf: (token: Token | undefined, home: Home) => Region | undefined;
  readsOf: (tokens: readonly Token[], home: Home) => Reads;
}

export const positionFunctions = /^(?:ROWS?|COLUMNS?)$/;
export const tableItem = /\[@?((?:'.|[^[\]'])*)\]/g;
export const unescapeItem = (item: string) => item.replace(/'(.)/g, '$1');

function partOfTable({ sheet, area, body, headings }: ListObject, text: string, row = body[0]): Region | undefined {
  const items = [...text.matchAll(tableItem)].map(([, item = '']) => item).filter(Boolean);
  const parts: Record<string, Span> = {
    '#all': [area.top, area.bottom],
    '#data': body,
    '#headers': [area.top, area.top],
    '#totals': [area.bottom, area.bottom],
    '#this row': [row, row],
  };
  const named = items.flatMap((item) => parts[item.toLowerCase()] ?? []).filter(Number.isFinite);
  const rows = text.includes('[@') ? [row] : named.length > 0 ? named : body;
  const indexOf = (item: string) =>
    headings.findIndex((each) => each.toLowerCase() === unescapeItem(item).toLowerCase());
  const indexes = items.filter((item) => !item.startsWith('#')).map(indexOf);
  if (indexes.includes(-1)) return undefined;
  const columns = indexes.length > 0 ? indexes.map((index) => area.left + index) : [area.left, area.right];
  const [top, bottom] = [Math.min(...rows), Math.max(...rows)];
  return { sheet, top, bottom, left: Math.min(...columns), right: Math.max(...columns) };
}

/** The sheets from one to another, as `Jan:Dec!B2` names them. */
export function sheetsBetween(book: Book, { sheet, lastSheet }: Extract<Token, { type: 'three-d' }>): Sheet[] {
  const ends = [sheet, lastSheet].map((name) =>
    book.sheets.findIndex((each) => each.name.toLowerCase() === name.toLowerCase()),
  );
  return book.sheets.slice(Math.max(0, Math.min(...ends)), Math.max(...ends) + 1);
}

/** The sheets that an INDIRECT may reach, as far as the texts in its formula tell. */
export function indirectSheets(book: Book, tokens: readonly Token[], home: Home): Sheet[] {
  const texts = tokens.flatMap((token) => (token.type === 'string' ? [token.value] : []));
  const named = texts.filter((text) => text.includes('!')).map((text) => text.replace(/^'|'?!.*/gs, ''));
  const sheets = named.map((name) => sheetNamed(book, name.replaceAll("''", "'")));
  if (named.length === 0) return home.sheet && texts.length > 0 ? [home.sheet] : book.sheets;
  return sheets.every((sheet) => sheet !== undefined) ? sheets : book.sheets;
}

/** Finds what formulas point at. It holds until the next change to names or tables. */
export function openResolver(book: Book): Resolver {
  const tables = book.sheets.flatMap((sheet) => listObjects(book, sheet));
  const keyOf = (name: string, scope = '') => `${scope}!${name}`.toLowerCase();
  const names = new Map(definedNames(book).map(({ name, scope, element }) => [keyOf(name, scope), textIn(element)]));
  const nameText: Resolver['nameText'] = (name, sheet) => names.get(keyOf(name, sheet?.name)) ?? names.get(keyOf(name));
  const sheetOf = (token: { sheet?: string }, home: Home) => (token.sheet ? sheetNamed(book, token.sheet) : home.sheet);

  const tableOf: Resolver['tableOf'] = (token, { sheet, row = 0, column = 0 }) => {
    if (token.type !== 'structured' && token.type !== 'name') return undefined;
    const name = (token.type === 'name' ? token.name : token.table)?.toLowerCase();
    return tables.find((table) =>
      name ? table.name.toLowerCase() === name : table.sheet === sheet && holds(table.area, row, column),
    );
  };

  const regionOf: Resolver['regionOf'] = (token, home) => {
    if (token?.type === 'reference') {
      const sheet = sheetOf(token, home);
      return sheet && { ...areaOfReference(token), sheet };
    }
    const table = token && tableOf(token, home);
    if (table) return partOfTable(table, token.text, home.row);
    const [only, ...more] = token?.type === 'name' ? tokenize(nameText(token.name, sheetOf(token, home)) ?? '') : [];
    return only?.type === 'reference' && more.length === 0 ? regionOf(only, home) : undefined;
  };

  function collect(tokens: readonly Token[], home: Home, reads: Reads, path: readonly string[]): Reads {
    const functions = tokens.flatMap((token) => (token.type === 'function' ? [token.name] : []));
    const measured = functions.some((name) => positionFunctions.test(name))
      ? argumentsOf(callsIn(tokens), positionFunctions)
      : [];
    const isOpen = functions.includes('OFFSET') || tokens.some(({ text }) => text === ':' || text === '#');
    if (functions.includes('INDIRECT')) reads.watched.push(...indirectSheets(book, tokens, home));
    for (const token of tokens) {
      const text = token.type === 'name' ? nameText(token.name, sheetOf(token, home)) : undefined;
      if (text !== undefined) {
        if (!path.includes(text)) collect(tokenize(text), home, reads, [...path, text]);
      } else if (token.type === 'three-d' && token.from) {
        const area = rangeBetween(token.from, token.to);
        reads.regions.push(...sheetsBetween(book, token).map((sheet) => ({ ...area, sheet })));
      } else if (!measured.includes(token)) {
        const region = regionOf(token, home);
        if (!region) continue;
        // In a name, a reference without `$` moves with the cell that uses it.
        const roams = path.length > 0 && token.type === 'reference' && !/\$.*\$/.test(token.text);
        if (isOpen || roams) reads.watched.push(region.sheet);
        else reads.regions.push(region);
      }
    }
    return reads;
  }

  return {
    nameText,
    tableOf,
    regionOf,
    readsOf: (tokens, home) => collect(tokens, home, { regions: [], watched: [] }, []),
  };
}
