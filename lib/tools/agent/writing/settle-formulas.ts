import { isDateFormat } from 'numfmt';
import { OctavoError } from '@/lib/core/errors';
import { calculateCells, formulaOf } from '@/lib/documents/write/xlsx/calculate-cells';
import { shown } from '@/lib/documents/write/xlsx/type-text';
import type { Cell, Workbook } from '@/lib/documents/write/xlsx/workbook';
import type { Fact } from '@/lib/tables/fact';
import { type Corner, formatCell, formatCorner, rangeBetween, sheetPrefix } from '@/lib/tables/formula/address';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';
import type { Value } from '@/lib/tables/formula/value';
import { parseNumber } from '@/lib/tables/read/parse-number';
import { isAmount, type TypedTable } from './type-table';

type Reference = Extract<Token, { type: 'reference' }>;

/** A formula of the model's. `row` and `column` count from 1, as the model does. */
interface Formula {
  cell: Cell;
  text: string;
  tokens: Token[];
  home: TypedTable;
  row: number;
  column: number;
}

export interface Settled {
  valueIn(cell: Cell): Value;
  facts: Fact[];
  operands: number[];
  remarks: string[];
}

function refuse({ text, home, row, column }: Formula, why: string): never {
  const rows = `The header is row 1, and the last row of "${home.sheet}" is row ${home.lines.length}.`;
  throw new OctavoError('invalid_input', `=${text} in ${formatCell({ row, column })} ${why}. ${rows}`);
}

function targetOf(formula: Formula, { sheet }: Reference, tables: readonly TypedTable[]): TypedTable {
  const target =
    sheet === undefined ? formula.home : tables.find((each) => each.sheet.toLowerCase() === sheet.toLowerCase());
  return target ?? refuse(formula, `names no sheet. The sheets are: ${tables.map((each) => each.sheet).join(', ')}`);
}

/** The number on the sheet of the row that the model counted from its table's header. */
function landing({ top, rows, lines }: TypedTable, row: number): number {
  return top + row - 1 + (row >= lines.length ? rows.length - lines.length : 0);
}

function relocate(formula: Formula, tables: readonly TypedTable[]): string {
  const moved = formula.tokens.map((token) => {
    if (token.type !== 'reference') return token.text;
    const target = targetOf(formula, token, tables);
    const { top, left } = rangeBetween(token.from, token.to);
    if (top > target.lines.length || left > (target.lines[0]?.cells.length ?? 0))
      refuse(formula, `reads ${token.text}, which is outside the table`);
    // A whole column would take in the text above the table.
    const corner = (each: Corner, whole: number) =>
      formatCorner(
        each.row || target.top > 1
          ? { ...each, row: landing(target, each.row ?? whole), isRowFixed: each.isRowFixed || !each.row }
          : each,
      );
    const prefix = token.sheet === undefined ? '' : sheetPrefix(target.sheet);
    return prefix + corner(token.from, 1) + (token.to ? `:${corner(token.to, target.lines.length)}` : '');
  });
  const above = formula.home.top - 1;
  return above > 0 ? moved.join('').replace(/\bROW\([$A-Z\d:]*\)/gi, `($&-${above})`) : moved.join('');
}

/** Each cell that a formula reads, and whether the model typed it. */
function cellsRead(formula: Formula, tables: readonly TypedTable[]): { cell: Cell; isTyped: boolean }[] {
  return formula.tokens.flatMap((token) => {
    if (token.type !== 'reference') return [];
    const { lines, copied } = targetOf(formula, token, tables);
    const { top, left, bottom, right } = rangeBetween(token.from, token.to);
    return lines
      .slice(top - 1, bottom)
      .flatMap(({ cells }, at) =>
        cells.slice(left - 1, right).flatMap((cell) => (cell ? { cell, isTyped: top + at > copied + 1 } : [])),
      );
  });
}

/** The name of its row, then that of its column. */
function labelOf({ home: { lines }, row, column }: Formula): string {
  const name = lines[row - 1]?.cells.find((cell) => typeof cell?.value === 'string' && cell.value !== '');
  return [name, lines[0]?.cells[column - 1]]
    .flatMap((cell) => (typeof cell?.value === 'string' ? cell.value : []))
    .join(' ');
}

const rateWords =
  /%|率|占比|比例|比重|增幅|同比|环比|\b(?:rate|share|margin|growth|percent(?:age)?|pct|change|attainment)\b/i;
const placesIn = (format: string) => /\.(0+)/.exec(format)?.[1]?.length ?? 0;

/** A result is shown as the figures that it came from are. `values` are all those of its kind, which share decimals. */
function formatFor(formula: Formula, read: readonly string[], values: readonly number[]): string | undefined {
  const { text, home, column } = formula;
  const [dates, amounts] = [
    read.filter((format) => isDateFormat(format)),
    read.filter((format) => !isDateFormat(format)),
  ];
  if (
    /^(?:DATE|EDATE|EOMONTH|WORKDAY|TODAY)\(/i.test(text) ||
    (dates.length > 0 && /^(?:M(?:IN|AX)\(|\$?[A-Z]+\$?\d+ ?(?:\+|- ?\d|$))/i.test(text))
  )
    return dates[0] ?? 'yyyy\\-mm\\-dd';
  if (/^(?:COUNT|RANK|ROW|YEAR|MONTH|DAY|LEN)\w*(?:\.EQ)?\([^()]*\)$/i.test(text)) return undefined;
  const isRate = text.includes('/') && rateWords.test(labelOf(formula));
  if (isRate) return /\* ?100\b|\b100 ?\*/.test(text) ? '0.0' : '0.0%';
  const sizes = amounts.filter((format) => !format.includes('%'));
  if (sizes.length === 0 && amounts[0]) return amounts[0];
  // Money over money is a plain ratio.
  const isRatio =
    text.includes('/') && sizes.filter((format) => format.includes('"')).length === 2 && sizes.length === 2;
  const model = sizes.find((format) => format.includes('"') && !isRatio) ?? '#,##0';
  const needed =
    [0, 1].find((places) => values.every((value) => Math.abs(value - Number(value.toFixed(places))) < 1e-9)) ?? 2;
  const places = Math.max(needed === 1 && model.includes('"') ? 2 : needed, ...new Set(sizes.map(placesIn)));
  // A total follows the figures above it, where those were typed without separators.
  const isUngrouped = home.lines.some(({ cells }) => {
    const other = cells[column - 1];
    return isAmount(other) && Math.abs(Number(other?.value)) >= 1000 && !other?.format?.includes(',');
  });
  return model.replace(
    /(?:#,##)?0(?:\.0+)?/g,
    `${isUngrouped ? '' : '#,##'}0${places > 0 ? `.${'0'.repeat(places)}` : ''}`,
  );
}

/** Models miscount rows. */
function checkSpan({ text, tokens, home, row, column }: Formula): string[] {
  const range = tokens[2];
  const isSum = /^SUM\([^(),!]+\)$/i.test(text) && home.lines[row - 1]?.role === 'total';
  if (!isSum || range?.type !== 'reference') return [];
  const { top, left, bottom, right } = rangeBetween(range.from, range.to);
  const isShort = left === column && right === column && (top > 2 || bottom < row - 1);
  // Another sum in the column is a subtotal, which this one may rightly leave out.
  const sums = home.lines.filter(({ cells }) => /^SUM/i.test(formulaOf(cells[column - 1]) ?? ''));
  return isShort && sums.length === 1 ? [`Check =${text}: the rows above it are 2 to ${row - 1}.`] : [];
}

/** Makes the model's formulas real where their tables landed, calculates them, and gives each a format. */
export function settleFormulas(workbook: Workbook, tables: readonly TypedTable[]): Settled {
  const formulas = tables.flatMap((home) =>
    home.lines.flatMap(({ cells }, row) =>
      cells.flatMap((cell, column): Formula[] => {
        const text = cell && home.formulas.get(cell)?.trim();
        return cell && text ? [{ cell, text, tokens: tokenize(text), home, row: row + 1, column: column + 1 }] : [];
      }),
    ),
  );
  for (const formula of formulas) formula.cell.value = { formula: relocate(formula, tables) };
  const { valueIn, unknown } = calculateCells(workbook);
  const reasons = new Map(unknown.map(({ place, reason }) => [place, reason]));
  const placeOf = ({ home, row, column }: Formula) =>
    `${home.sheet}!${formatCell({ row: landing(home, row), column })}`;
  const byCell = new Map(formulas.map((formula) => [formula.cell, formula]));
  const [facts, operands, done] = [[] as Fact[], new Set<number>(), new Set<Cell>()];

  function settle(formula: Formula): void {
    const { cell, text, tokens, home, column } = formula;
    if (done.has(cell)) return;
    done.add(cell);
    const read = cellsRead(formula, tables);
    for (const source of read.flatMap((each) => byCell.get(each.cell) ?? [])) settle(source);
    const [value, reason] = [valueIn(cell), reasons.get(placeOf(formula))];
    if (reason !== undefined) refuse(formula, `has no result. ${reason.replace(/\.$/, '')}`);
    if (typeof value === 'object' && value) refuse(formula, `gives ${value.error}`);
    if (typeof value !== 'number') return;
    const skipped =
      /^(?:SUM|AVERAGE|M(?:IN|AX))\(/i.test(text) &&
      read.find((each) => typeof each.cell.value === 'string' && parseNumber(each.cell.value));
    if (skipped)
      refuse(formula, `would skip "${skipped.cell.value}", which is text. Write the column's numbers in one form`);

    for (const each of read) if (each.isTyped && isAmount(each.cell)) operands.add(Number(each.cell.value));
    // A count of months or decimals claims nothing.
    for (const token of tokens)
      if (token.type === 'number' && token.value !== 100 && !(Number.isInteger(token.value) && token.value <= 12))
        operands.add(token.value);
    const shape = (each: Formula) => each.text.replace(/(?<=[A-Z])\d+/gi, '');
    const alike = formulas.filter(
      (each) => each.home === home && each.column === column && shape(each) === shape(formula),
    );
    const formats = read.flatMap((each) =>
      typeof valueIn(each.cell) === 'number' ? (each.cell.format ?? 'General') : [],
    );
    cell.format = formatFor(
      formula,
      formats,
      alike.map((each) => valueIn(each.cell)).filter((each) => typeof each === 'number'),
    );
    if (column > 1) for (const { cells } of home.lines) Object.assign(cells[column - 1] ?? {}, { align: 'right' });
    const format = cell.format ?? 'General';
    if (isDateFormat(format)) return;
    facts.push({
      label: labelOf(formula),
      kind: format.includes('%') ? (text.includes('-') ? 'change' : 'rate') : 'amount',
      value,
      scale: format.includes('万') ? 1e4 : format.includes('亿') ? 1e8 : 1,
      display: shown({ value, format }),
      subject: null,
      range: placeOf(formula),
    });
  }

  formulas.forEach(settle);
  return { valueIn, facts, operands: [...operands], remarks: formulas.flatMap(checkSpan) };
}
