import { formatRange, sheetPrefix } from '@/lib/tables/formula/address';
import { storedFunction } from '@/lib/tables/formula/stored-formula';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';
import { addressOf } from '../book/area';
import { type Formula, quoted, refuse, type Sheet } from '../book/book';
import { type Editing, findColumn, findSheet, sheetMeant } from '../records/editing';
import { blocksOf, type Column } from '../records/layout';
import { translator } from './references';
import { openResolver } from './resolver';
import { renameInFormula } from './sheet-names';
import { wholeColumnsIn } from './whole-columns';

/** These spill or need more than a plain formula, or reach outside the workbook. */
const unwritable =
  /^(?:FILTER|SORT(?:BY)?|UNIQUE|SEQUENCE|LET|LAMBDA|TEXTSPLIT|[HV]STACK|WEBSERVICE|CALL|RTD|REGISTER\.ID)$/;
const wideMarks = /("(?:[^"]|"")*"|\[[^\]]*\]|'[^']*')|[（），＋－＊／＝＜＞×÷]/g;

function syntaxFault(tokens: readonly Token[]): string | undefined {
  let [depth, hasOperand, last] = [0, false, ''];
  for (const { type, text } of tokens.filter((token) => token.type !== 'space')) {
    const closes = type === 'punctuation' && /[),;}]/.test(text);
    const isOmitted = closes && /^[(,]$/.test(last);
    const follows = closes || (type === 'operator' && !(/^[-+]$/.test(text) && !hasOperand));
    if (type === 'unknown' || type === 'external' || type === 'error' || /^[@#]$/.test(text)) return text;
    if ((follows !== hasOperand && !isOmitted) || (closes && depth === 0)) return text;
    if (text === ';' && !tokens.some((token) => token.text === '{')) return text;
    if (type === 'punctuation') depth += /[({]/.test(text) ? 1 : /[)}]/.test(text) ? -1 : 0;
    hasOperand = type === 'punctuation' ? /[)}]/.test(text) : type === 'operator' ? text === '%' : type !== 'function';
    last = text;
  }
  return depth === 0 && hasOperand ? undefined : last;
}

export interface Compiled {
  /** The formula for one row. */
  at: (row: number) => Formula;
  /** The columns that it names in brackets. */
  inputs: Column[];
}

/**
 * Checks a formula that an edit brings. `[Price]` is that column's cell in the same row, or all its records where
 * a function such as SUM takes a range. Plain references hold for `home`, and are filled down from there.
 */
export function compileFormula(editing: Editing, sheet: Sheet, written: string, home: number): Compiled {
  const { book } = editing;
  const layout = editing.layouts.get(sheet);
  const plain = (mark: string) => ({ '×': '*', '÷': '/' })[mark] ?? mark.normalize('NFKC');
  const narrow = written
    .trim()
    .replace(/^=/, '')
    .replace(wideMarks, (mark, kept?: string) => kept ?? plain(mark));
  const tokens = tokenize(renameInFormula(narrow, (name) => sheetMeant(book, name)?.name ?? name));
  const fail = (en: string, zh: string): never =>
    refuse(book, `the formula ${quoted(book, written)} ${en}`, `公式${quoted(book, written)}${zh}`);
  const fault = written.length > 8000 ? '' : syntaxFault(tokens);
  if (fault !== undefined) fail(`is not valid near ${quoted(book, fault)}`, `在${quoted(book, fault)}附近有误`);
  const resolver = openResolver(book);
  const wholeColumns = wholeColumnsIn(tokens);
  const solid = tokens.filter(({ type }) => type !== 'space');
  const inputs: Column[] = [];

  const textOf = (token: Token): string => {
    if (token.type === 'function') {
      if (unwritable.test(token.name))
        fail(`uses ${token.name}, which Octavo does not write`, `使用了 Octavo 不支持写入的 ${token.name}`);
      return storedFunction(token.name);
    }
    if (token.type === 'reference' && token.sheet)
      return sheetPrefix(findSheet(book, token.sheet).name) + token.text.slice(token.prefix.length);
    if (token.type !== 'name' && token.type !== 'structured') return token.text;
    const isKnown =
      token.type === 'name'
        ? resolver.nameText(token.name, sheet)
        : token.table && resolver.regionOf(token, { sheet, row: home });
    if (isKnown || (token.type === 'name' && resolver.tableOf(token, {}))) return token.text;
    if (!layout) return fail(`names ${token.text}, which the workbook does not have`, `中的 ${token.text} 不存在`);
    const input = findColumn(editing, layout, token.text.replace(/^\[@?\[?|\]?\]$/g, ''));
    const { column } = input;
    if (!wholeColumns.has(token)) {
      inputs.push(input);
      return addressOf(home, column);
    }
    const [sign, other] = solid.slice(solid.indexOf(token) + 1);
    if (/^[<=>]+$/.test(sign?.text ?? '') && other?.text === token.text) {
      const own = `[@${input.name}]`;
      fail(
        `compares all of ${token.text} with itself. Write ${own} for the cell in the same row`,
        `把整列 ${token.text} 与自身比较，同一行的单元格请写作 ${own}`,
      );
    }
    if (blocksOf(layout).length > 1)
      fail(`would count the subtotals in ${token.text} too`, `会把 ${token.text} 中的小计重复计入`);
    const [top, bottom] = blocksOf(layout)[0] ?? [home, home];
    return formatRange({ top, bottom, left: column, right: column }, { isFixed: true });
  };
  const moved = translator(tokens.map(textOf).join(''));
  return { at: (row) => ({ text: moved(row - home, 0) }), inputs };
}
