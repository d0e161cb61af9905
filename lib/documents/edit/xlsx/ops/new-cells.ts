import { displayWidth } from '@/lib/core/display-width';
import type { Language } from '@/lib/core/language';
import { columnLetters, formatRange, type Range } from '@/lib/tables/formula/address';
import { remember } from '@/lib/tables/read/remember';
import { attributeOf } from '../../../package/parse-xml';
import { element, insert, setAttribute } from '../../../package/xml-tree';
import { addressOf } from '../book/area';
import { type Book, type Cell, cellAt, notify, type Row, refuse, type Sheet } from '../book/book';
import { columnWidth, setColumnWidth } from '../book/column-settings';
import { addChild, child, prefixOf } from '../book/elements';
import { mergesOf } from '../book/list-objects';
import { isDateStyle, meaningOfText, shownText } from '../book/shown';
import { compileFormula } from '../formulas/compile-formula';
import type { Editing, EditOf } from '../records/editing';
import type { Layout } from '../records/layout';
import { serialOfDay } from '../records/order-rows';

export type NewValue = EditOf<'set_where'>['value'];

export const dateFormat = (language: Language) => (language === 'zh' ? 'yyyy/m/d' : 'yyyy-mm-dd');

/** A cell for the value, in this style unless the style would show it as something else. */
export function newCell(editing: Editing, sheet: Sheet, row: number, value: NewValue, style: number): Cell {
  const { book } = editing;
  const general = () => book.styles.derive(style, { format: 'General' });
  const isText = book.styles.formatOf(style) === '@';
  if (typeof value === 'string' && value.length > 32_767)
    refuse(book, 'a cell holds at most 32,767 characters', '单元格最多容纳 32767 个字符');
  if (typeof value === 'number' && Math.abs(value) >= 1e15) {
    refuse(
      book,
      `Excel keeps only 15 digits of ${value}. Give it as text`,
      `Excel 只保留 ${value} 的前 15 位，请以文本形式给出`,
    );
  }
  if (typeof value === 'number') return { value, style: isText ? general() : style };
  if (value === null || typeof value !== 'object') return { value: value === '' ? null : value, style };
  if ('formula' in value) {
    return {
      value: undefined,
      formula: compileFormula(editing, sheet, value.formula, row).at(row),
      style: isText ? general() : style,
    };
  }
  const serial = serialOfDay(book, value.date);
  if (!(serial >= (book.date1904 ? 0 : 1)))
    refuse(
      book,
      `this workbook has no date as early as ${value.date}. Give it as text`,
      `此工作簿无法表示 ${value.date} 这么早的日期，请以文本形式给出`,
    );
  return {
    value: serial,
    style: isDateStyle(book, style) ? style : book.styles.derive(style, { format: dateFormat(book.language) }),
  };
}

/** Text stays text, but a sum would pass it by. */
export function doubtText(book: Book, sheet: Sheet, row: number, column: number, neighbour: Cell | undefined): void {
  const value = cellAt(sheet, row, column)?.value;
  if (typeof value !== 'string' || typeof neighbour?.value !== 'number' || !meaningOfText(value)) return;
  const letters = `${sheet.name}!${columnLetters(column)}`;
  notify(
    book,
    'text_numbers',
    `A number or date was written as text in column ${letters}, so sums leave it out.`,
    `${letters} 列写入了文本形式的数字或日期，求和时不会计入。`,
  );
}

export const widthFor = (book: Book, text: string, style: number) =>
  Math.ceil(displayWidth(text) * Math.max(1, book.styles.fontSizeOf(style) / book.styles.fontSizeOf(0)) * 1.1 + 1);

/** Widens the columns in which a new number or date would show as ####. */
function fitNumbers(book: Book, sheet: Sheet, since: number): void {
  const extremes = new Map<string, { column: number; style: number; values: [number, number] }>();
  const merged = new Set(
    mergesOf(sheet).flatMap(({ top, left, right }) => (right > left ? [addressOf(top, left)] : [])),
  );
  for (const step of sheet.steps.slice(since)) {
    if (!('row' in step)) continue;
    const { value, style = 0 } = cellAt(sheet, step.row, step.column) ?? {};
    if (typeof value !== 'number' || (merged.size > 0 && merged.has(addressOf(step.row, step.column)))) continue;
    const key = `${step.column} ${style}`;
    const [least, most] = extremes.get(key)?.values ?? [value, value];
    extremes.set(key, { column: step.column, style, values: [Math.min(least, value), Math.max(most, value)] });
  }
  for (const { column, style, values } of extremes.values()) {
    // Under General, Excel drops decimals to fit.
    const fitted = book.styles.formatOf(style) === 'General' ? values.map(Math.round) : values;
    const longest =
      fitted.map((value) => shownText(book, { style, value })).sort((a, b) => displayWidth(b) - displayWidth(a))[0] ??
      '';
    const [needed, width] = [widthFor(book, longest, style), columnWidth(sheet.grid.root, column)];
    if (needed - 1.5 > width && width > 0) setColumnWidth(sheet.grid.root, column, Math.min(needed + 1, 255));
  }
}

/** Widens the columns whose records were given longer text than they held. A title or a note may run on. */
function fitTexts(book: Book, sheet: Sheet, { records }: Layout, since: number): void {
  const written = new Map<number, Set<number>>();
  for (const step of sheet.steps.slice(since)) {
    if ('row' in step && typeof step.value === 'string')
      written.set(step.column, (written.get(step.column) ?? new Set<number>()).add(step.row));
  }
  const merges = mergesOf(sheet).filter(({ left, right }) => right > left);
  const isWrapped = remember(book.styles.isWrapped);
  for (const [column, rows] of written) {
    const merged = new Set(merges.flatMap(({ top, left }) => (left === column ? top : [])));
    const longest = (isNew: boolean): number => {
      let most = { text: '', style: 0, width: 0 };
      for (const row of records) {
        const { value, style = 0 } = cellAt(sheet, row, column) ?? {};
        if (typeof value !== 'string' || rows.has(row) !== isNew || merged.has(row) || isWrapped(style)) continue;
        const width = displayWidth(value);
        if (width > most.width) most = { text: value, style, width };
      }
      return widthFor(book, most.text, most.style);
    };
    const [needed, width] = [Math.min(longest(true), 50), columnWidth(sheet.grid.root, column)];
    if (needed - 1.5 > width && width > 0 && needed > longest(false))
      setColumnWidth(sheet.grid.root, column, needed + 1);
  }
}

/** Makes room for what was written after the first `since` steps. */
export function fitColumns({ book, layouts }: Editing, sheet: Sheet, since = 0): void {
  const layout = layouts.get(sheet);
  fitNumbers(book, sheet, since);
  if (layout) fitTexts(book, sheet, layout, since);
}

export function addMerge({ grid: { root } }: Sheet, area: Range): void {
  const before =
    /^(?:sheet\w+|dimension|cols|protectedRanges|scenarios|autoFilter|sortState|dataConsolidate|customSheetViews)$/;
  const list = child(root, 'mergeCells') ?? addChild(root, 'mergeCells', {}, before);
  insert(list, list.children.length, element(`${prefixOf(root)}mergeCell`, ` ref="${formatRange(area)}"`));
  if (attributeOf(list, 'count')) setAttribute(list, 'count', Number(attributeOf(list, 'count')) + 1);
}

/** A new row's height and look, from a row that may be hidden. */
export const visibleRow = (line: Row | undefined) =>
  (line?.attributes ?? '').replace(/\s(?:hidden|collapsed)=(["']).*?\1/g, '');
