import { isOctavoError, OctavoError } from '@/lib/core/errors';
import { formatRange, sheetPrefix } from '@/lib/tables/formula/address';
import { evaluate, type Book as FormulaBook } from '@/lib/tables/formula/evaluate';
import { tokenize } from '@/lib/tables/formula/tokenize';
import type { Value } from '@/lib/tables/formula/value';
import { remember } from '@/lib/tables/read/remember';
import { type Book, cellAt, type Formula, type Row, type Sheet, sheetNamed, widthOf } from '../book/book';
import type { Home, Resolver } from './resolver';

/** Undefined where Excel's result is not sure. */
export type Calculator = (sheet: Sheet, row: number, column: number, formula: Formula) => Value | undefined;

const textOrFixedSum = /"[^"]*"|'[^']*'|(?<![\w.])(?:SUM|AVERAGE|MIN|MAX|COUNTA?)\(\$[A-Z]+\$\d+:\$[A-Z]+\$\d+\)/g;

function unknown(): never {
  throw new OctavoError('unsupported', 'A cell that the formula reads has no result.');
}

export const isHiddenRow = (line: Row | undefined) => /\shidden=["'](?:1|true)/.test(line?.attributes ?? '');

/** Calculates formulas whose inputs are settled. It holds until the next edit. */
export function openCalculator(book: Book, resolver: Resolver): Calculator {
  const sheetOf = remember((name: string) => sheetNamed(book, name) ?? unknown());
  const extent = remember((name: string) => ({
    rows: sheetOf(name).grid.rows.length - 1,
    columns: widthOf(sheetOf(name)),
  }));
  const viewFrom = (home: Sheet): FormulaBook => ({
    valueAt({ sheet, row, column }) {
      const cell = cellAt(sheetOf(sheet), row, column);
      return cell?.value === undefined ? (cell ? unknown() : null) : cell.value;
    },
    extent,
    named: (name) => resolver.nameText(name, home),
    date1904: book.date1904,
    isHidden: (sheet, row) => isHiddenRow(sheetOf(sheet).grid.rows[row]),
    formulaAt: ({ sheet, row, column }) => cellAt(sheetOf(sheet), row, column)?.formula?.text,
  });
  const views = new Map(book.sheets.map((sheet) => [sheet, viewFrom(sheet)]));
  const sums = new Map<string, Value>();

  const withoutTables = (text: string, home: Home) =>
    tokenize(text)
      .map((token) => {
        const region = resolver.tableOf(token, home) && resolver.regionOf(token, home);
        return region ? sheetPrefix(region.sheet.name) + formatRange(region, { isFixed: true }) : token.text;
      })
      .join('');
  const hasTables = book.sheets.some(({ tables }) => tables.length > 0);

  return (sheet, row, column, { text, array, isPart }) => {
    if (isPart || (array && formatRange(array.area).includes(':'))) return undefined;
    const run = (formula: string) =>
      evaluate(formula, { sheet: sheet.name, row, column }, views.get(sheet) ?? unknown());
    // A share of the total in each of many rows would add the column up as many times.
    const once = (call: string) => {
      const value = sums.get(`${sheet.name}!${call}`) ?? run(call);
      sums.set(`${sheet.name}!${call}`, value);
      return typeof value === 'number' ? `(${value})` : call;
    };
    try {
      const plain = hasTables ? withoutTables(text, { sheet, row, column }) : text;
      return run(plain.replace(textOrFixedSum, (part) => (/^["']/.test(part) ? part : once(part))));
    } catch (cause) {
      if (isOctavoError(cause) && cause.code === 'unsupported') return undefined;
      throw cause;
    }
  };
}
