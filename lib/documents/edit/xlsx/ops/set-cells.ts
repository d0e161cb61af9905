import { counted } from '@/lib/core/text';
import { type Address, columnLetters, formatRange, type Range } from '@/lib/tables/formula/address';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { attribute } from '../../../package/markup';
import { hasFlag } from '../../../package/parse-xml';
import { addressOf, countWithin, numbersIn, within } from '../book/area';
import {
  type Book,
  type Cell,
  cellAt,
  isFilled,
  listSome,
  notify,
  placeOf,
  quoted,
  refuse,
  type Sheet,
  say,
  writeCell,
} from '../book/book';
import { columnSetting, readColumns } from '../book/column-settings';
import { child } from '../book/elements';
import { mergesOf } from '../book/list-objects';
import { describeCell } from '../book/shown';
import { refuseProtected } from '../follow/refuse-unfollowed';
import { openCalculator } from '../formulas/calculator';
import { compileFormula } from '../formulas/compile-formula';
import { recalculate } from '../formulas/recalculate';
import { openResolver } from '../formulas/resolver';
import { type Editing, type EditOf, findColumn, findSheet, listRows, placeNow } from '../records/editing';
import { formulaNow } from '../records/formula-now';
import { columnSpan, type Layout } from '../records/layout';
import { selectRows } from '../records/select-rows';
import { doubtText, type NewValue, newCell } from './new-cells';

/** Gives a way to write over cells that refuses those which cannot be written alone. */
export function overwriter(book: Book, sheet: Sheet): (row: number, column: number, cell: Cell) => void {
  const covered = new Map<string, Range>();
  for (const area of mergesOf(sheet)) {
    const [rows, columns] = [
      [area.top, Math.min(area.bottom, area.top + 5000)],
      [area.left, Math.min(area.right, area.left + 200)],
    ] as const;
    for (const row of numbersIn(rows))
      for (const column of numbersIn(columns)) covered.set(addressOf(row, column), area);
  }
  const isProtected = hasFlag(child(sheet.grid.root, 'sheetProtection'), 'sheet');
  return (row, column, cell) => {
    const [old, merge, place] = [
      cellAt(sheet, row, column),
      covered.get(addressOf(row, column)),
      placeOf(sheet, row, column),
    ];
    if (isProtected && book.styles.isLocked(old?.style ?? 0)) refuseProtected(book, sheet);
    if (merge && (merge.top !== row || merge.left !== column)) {
      const [range, first] = [formatRange(merge), addressOf(merge.top, merge.left)];
      refuse(
        book,
        `${place} is hidden in the merged cells ${range}. Set ${first} instead`,
        `${place} 在合并单元格 ${range} 中，请改为设置 ${first}`,
      );
    }
    if (old?.formula?.isPart || (old?.formula?.array && formatRange(old.formula.array.area).includes(':'))) {
      refuse(
        book,
        `${place} is part of an array formula, which can only be changed as a whole`,
        `${place} 是数组公式的一部分，不能单独修改`,
      );
    }
    if (old?.formula && !cell.formula) {
      const letters = `${sheet.name}!${columnLetters(column)}`;
      notify(
        book,
        'formula_replaced',
        `A formula in column ${letters} was replaced by a fixed value, which no longer updates.`,
        `${letters} 列有公式被替换为固定值，不会再自动更新。`,
      );
    }
    writeCell(sheet, row, column, cell);
    doubtText(book, sheet, row, column, old);
  };
}

const formulaIn = (value: NewValue) =>
  value && typeof value === 'object' && 'formula' in value ? value.formula : undefined;

/** One cell's value, with any formula in it following the moves so far. */
export function valueNow(editing: Editing, sheet: Sheet, value: NewValue): NewValue {
  const formula = formulaIn(value);
  return formula ? { formula: formulaNow(editing, sheet, formula, 'cell') } : value;
}

/** An empty place takes the look of the headings beside it, or of the record above it. */
function styleAt(sheet: Sheet, layout: Layout | undefined, row: number, column: number): number {
  const own = cellAt(sheet, row, column);
  if (own) return own.style;
  const isBelowRecord = layout && countWithin(layout.records, [row - 1, row - 1]) > 0;
  const beside = layout && within(layout.header, row) ? cellAt(sheet, row, column - 1) : undefined;
  const neighbour = isBelowRecord ? cellAt(sheet, row - 1, column) : beside;
  const ofRow = attribute(`<row${sheet.grid.rows[row]?.attributes ?? ''}>`, 's');
  return neighbour?.style ?? Number(ofRow ?? columnSetting(readColumns(sheet.grid.root), column, 'style') ?? 0);
}

/** A new heading, record or column makes another table. */
export async function noteNewCells(editing: Editing, sheet: Sheet, places: readonly Address[]): Promise<void> {
  const layout = editing.layouts.get(sheet);
  const isKnown = ({ row, column }: Address) =>
    layout &&
    (row < layout.header[0] ||
      (within(columnSpan(layout), column) &&
        [layout.records, layout.totals].some((rows) => countWithin(rows, [row, row]) > 0)));
  if (!layout || places.every(isKnown)) return;
  recalculate(editing.book);
  editing.layouts.delete(sheet);
  const hasHeader = sheet.grid.rows[layout.header[0]]?.cells.some(isFilled);
  if (hasHeader) editing.layouts.set(sheet, await editing.readLayout(sheet, layout.header[0]));
}

export async function setCells(editing: Editing, sheet: Sheet, { cells }: EditOf<'set_cells'>): Promise<string> {
  const { book } = editing;
  const write = overwriter(book, sheet);
  const done = cells.map(({ cell: address, value }) => {
    const [token, ...more] = tokenize(address.trim());
    const isHere = token?.type === 'reference' && (!token.sheet || findSheet(book, token.sheet) === sheet);
    const { row: givenRow, column: givenColumn } = isHere && !token.to && more.length === 0 ? token.from : {};
    if (!givenRow || !givenColumn) {
      refuse(
        book,
        `${quoted(book, address)} is not one cell of ${sheet.name}, such as B2`,
        `${quoted(book, address)}不是 ${sheet.name} 中的单个单元格（如 B2）`,
      );
    }
    const { row, column } = placeNow(editing, sheet, { row: givenRow, column: givenColumn }, address);
    const old = cellAt(sheet, row, column);
    const content = valueNow(editing, sheet, value);
    const cell = newCell(editing, sheet, row, content, styleAt(sheet, editing.layouts.get(sheet), row, column));
    write(row, column, cell);
    const [place, from, to] = [addressOf(row, column), describeCell(book, old), describeCell(book, cell)];
    return { row, column, text: say(book, `${place} from ${from} to ${to}`, `${place} 由 ${from} 改为 ${to}`) };
  });
  await noteNewCells(editing, sheet, done);
  const list = listSome(
    book,
    done.map(({ text }) => text),
  );
  return say(book, `Changed ${list} on ${sheet.name}.`, `${sheet.name}：${list}。`);
}

export function setWhere(editing: Editing, layout: Layout, edit: EditOf<'set_where'>): string {
  const { book, sheet, records } = layout;
  const { name, column } = findColumn(editing, layout, edit.column);
  const rows = selectRows(editing, layout, edit.where);
  const { value } = edit;
  const write = overwriter(book, sheet);
  const written = formulaIn(value);
  const compiled = written
    ? compileFormula(editing, sheet, formulaNow(editing, sheet, written, 'records'), records[0] ?? 1)
    : undefined;
  // "Raise these by a tenth" reads the cell that it sets, so it is worked out once.
  const isOnce = compiled?.inputs.some((input) => input.column === column);
  const calculate = openCalculator(book, openResolver(book));
  const cells = rows.map((row): Cell => {
    const [style, formula] = [styleAt(sheet, layout, row, column), compiled?.at(row)];
    if (!formula) return newCell(editing, sheet, row, value, style);
    if (!isOnce) return { style, formula, value: undefined };
    const result = calculate(sheet, row, column, formula);
    if (result === undefined || (result !== null && typeof result === 'object')) {
      const place = placeOf(sheet, row, column);
      refuse(
        book,
        `Octavo cannot work out =${formula.text} for ${place}`,
        `Octavo 无法算出 ${place} 的 =${formula.text}`,
      );
    }
    return { style, value: typeof result === 'number' ? Number(result.toPrecision(15)) : result };
  });
  const [from, to] = [describeCell(book, cellAt(sheet, rows[0] ?? 0, column)), describeCell(book, cells[0])];
  for (const [at, cell] of cells.entries()) write(rows[at] ?? 0, column, cell);
  const [heading, where] = [quoted(book, name), listRows(book, rows)];
  return say(
    book,
    `Set ${heading} in ${counted(rows.length, 'record')} of ${sheet.name} (${where}), the first from ${from} to ${to}.`,
    `修改了 ${sheet.name} 中 ${rows.length} 条记录的${heading}（${where}），第一条由 ${from} 改为 ${to}。`,
  );
}
