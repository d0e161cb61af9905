import { counted } from '@/lib/core/text';
import { formatRange } from '@/lib/tables/formula/address';
import { type Token, tokenize } from '@/lib/tables/formula/tokenize';
import { cellArea, holds, numbersIn, type Span, within, withSpan } from '../book/area';
import {
  type Cell,
  cellAt,
  type Formula,
  isFilled,
  listSome,
  notify,
  placeOf,
  refuse,
  sameValue,
  say,
  writeCell,
} from '../book/book';
import { mergesOf } from '../book/list-objects';
import { describeCell } from '../book/shown';
import { recalculate } from '../formulas/recalculate';
import { areaOfReference, fixedEnds, type Reference, referenceTo } from '../formulas/references';
import { openResolver } from '../formulas/resolver';
import { type Editing, type EditOf, listColumns, listRows, rowNow } from '../records/editing';
import { blocksOf, columnSpan, type Layout, moveTable } from '../records/layout';
import { stripesOf } from '../records/order-rows';
import { addMerge, doubtText, newCell, visibleRow } from './new-cells';

/** Rewrites the rows of a formula's references that have no `$`. */
function withRows(text: string, change: (row: number, token: Reference) => number): string {
  const rewrite = (token: Reference) => {
    const { top, bottom, ...sides } = areaOfReference(token);
    const [isTopFixed, isBottomFixed] = fixedEnds(token, 'row');
    return referenceTo(token, {
      ...sides,
      top: isTopFixed ? top : change(top, token),
      bottom: isBottomFixed ? bottom : change(bottom, token),
    });
  };
  return tokenize(text)
    .map((token) => (token.type === 'reference' ? rewrite(token) : token.text))
    .join('');
}

/** The formula of a computed column, as opposed to arithmetic that someone typed into one cell. */
function patternIn(cell: Cell | undefined): Formula | undefined {
  const formula = cell?.formula;
  const isOwn = formula && !formula.isPart && !(formula.array && formatRange(formula.array.area).includes(':'));
  const reads = ({ type }: Token) => ['reference', 'structured', 'name', 'three-d'].includes(type);
  return isOwn && (/ROW\(/i.test(formula.text) || tokenize(formula.text).some(reads)) ? formula : undefined;
}

const readsRow = (formula: Formula | undefined, row: number) =>
  tokenize(formula?.text ?? '').some(
    (token) =>
      token.type === 'reference' && !token.sheet && !token.to && token.from.row === row && !token.from.isRowFixed,
  );

/** A running balance below the new rows must go on from the last of them. Gives the row whose formula they take. */
function mendChain({ book, sheet, header }: Layout, column: number, rows: Span, block: Span): number {
  const [above, below] = [rows[0] - 1, rows[1] + 1];
  const next = cellAt(sheet, below, column);
  if (below > block[1]) return above;
  if (next?.formula && (above >= block[0] || above === header[1]) && readsRow(next.formula, above)) {
    const text = withRows(next.formula.text, (row, token) =>
      row === above && !token.sheet && !token.to ? rows[1] : row,
    );
    writeCell(sheet, below, column, {
      style: next.style,
      value: undefined,
      formula: { ...next.formula, text, stored: undefined },
    });
    return below;
  }
  if (above >= block[0]) return above;
  if (below < block[1] && readsRow(cellAt(sheet, below + 1, column)?.formula, below)) {
    const place = placeOf(sheet, rows[0], column);
    refuse(
      book,
      `${place} opens a running total, so no row can go before it`,
      `${place} 是累计值的起点，不能在它前面插入行`,
    );
  }
  return below;
}

/** Gives the formula for a new row, where the records around it share one. */
function fillerFor(layout: Layout, column: number, rows: Span, block: Span): ((row: number) => Formula) | undefined {
  const first = mendChain(layout, column, rows, block);
  const near = [first, ...[1, 2, 3].flatMap((step) => [rows[0] - step, rows[1] + step])];
  const neighbours = [...new Set(near)].filter((row) => within(block, row));
  const fillers = neighbours.flatMap((source) => {
    const pattern = patternIn(cellAt(layout.sheet, source, column));
    if (!pattern) return [];
    const fill = (row: number): Formula => ({
      text: withRows(pattern.text, (each, token) =>
        token.sheet || within([block[0] - 1, block[1]], each) ? each + row - source : each,
      ),
      array: pattern.array && { ...pattern.array, area: cellArea(row, column) },
    });
    const isShared = (row: number) =>
      row !== source && fill(row).text === cellAt(layout.sheet, row, column)?.formula?.text;
    return neighbours.length < 3 || neighbours.some(isShared) ? [fill] : [];
  });
  return fillers[0];
}

function refuseShortTotals({ book, sheet, totals, columns }: Layout, model: number, added: number): void {
  const resolver = openResolver(book);
  for (const [row, { column }] of totals.flatMap((each) => columns.map((other) => [each, other] as const))) {
    const text = cellAt(sheet, row, column)?.formula?.text ?? '';
    const { regions } = resolver.readsOf(tokenize(text), { sheet, row, column });
    const takes = (record: number) => regions.some((region) => region.sheet === sheet && holds(region, record, column));
    if (!takes(model) || takes(added)) continue;
    const place = placeOf(sheet, row, column);
    refuse(
      book,
      `the total in ${place} (=${text}) names its rows one by one, and would miss the new ones. Set it to a SUM first`,
      `${place} 的合计（=${text}）逐个引用各行，会漏掉新行，请先改为 SUM 公式`,
    );
  }
}

function placeFor(editing: Editing, layout: Layout, before: number | undefined): { at: number; block: Span } {
  const { book, sheet, header } = layout;
  const blocks = blocksOf(layout);
  const last = blocks.at(-1) ?? [header[1] + 1, header[1]];
  const at = before === undefined ? last[1] + 1 : rowNow(editing, sheet, before);
  if (at <= header[1]) {
    refuse(
      book,
      `row ${before} is not below the header, which is in row ${header[1]}`,
      `第 ${before} 行不在表头（第 ${header[1]} 行）之下`,
    );
  }
  const block = blocks.findLast(([top]) => top <= at) ?? blocks[0] ?? last;
  // Before a total, or after the end, is after the last record.
  return { at: Math.min(Math.max(at, block[0]), block[1] + 1), block };
}

export function addRows(editing: Editing, layout: Layout, edit: EditOf<'add_rows'>): string {
  const { book, sheet } = layout;
  const long = edit.rows.find((values) => values.length > layout.columns.length);
  if (long) {
    const known = listColumns(book, layout.columns);
    refuse(
      book,
      `a new row has ${long.length} values, but ${sheet.name} has only the columns ${known}`,
      `新行有 ${long.length} 个值，但 ${sheet.name} 只有这些列：${known}`,
    );
  }
  const { at, block: old } = placeFor(editing, layout, edit.before);
  const count = edit.rows.length;
  const [span, block]: [Span, Span] = [
    [at, at + count - 1],
    [old[0], old[1] + count],
  ];
  const stripe = stripesOf(layout);
  moveTable(layout, { axis: 'row', kind: 'insert', at, count, block: old });
  const rows = numbersIn(span);
  const model = old[1] < old[0] ? 0 : at > old[0] ? at - 1 : at + count;
  layout.records = [...layout.records, ...rows].sort((a, b) => a - b);
  if (model) refuseShortTotals(layout, model, at);
  const merges = mergesOf(sheet);
  const own = merges.filter(({ top, bottom }) => top === model && bottom === model);
  for (const row of rows) {
    sheet.grid.rows[row] = { attributes: visibleRow(sheet.grid.rows[model]), cells: [] };
    for (const merge of own) addMerge(sheet, withSpan(merge, 'row', [row, row]));
  }

  const typedOver: { row: number; column: number; cell: Cell }[] = [];
  for (const column of numbersIn(columnSpan(layout))) {
    const look = cellAt(sheet, model, column);
    const fill = model ? fillerFor(layout, column, span, block) : undefined;
    const place = layout.columns.findIndex((each) => each.column === column);
    const cover =
      merges.find((merge) => holds(merge, at, column)) ??
      own.find((merge) => merge.left < column && column <= merge.right);
    for (const [index, row] of rows.entries()) {
      const cell = newCell(editing, sheet, row, edit.rows[index]?.[place] ?? null, look?.style ?? 0);
      if (cover && isFilled(cell) && !sameValue(cell.value, cellAt(sheet, cover.top, cover.left)?.value)) {
        const range = `${sheet.name}!${formatRange(cover)}`;
        refuse(
          book,
          `${describeCell(book, cell)} would be hidden by merged cells like ${range}`,
          `${describeCell(book, cell)}会被合并单元格（${range}）遮住`,
        );
      }
      if (cover || !fill || cell.formula) {
        if (look || isFilled(cell)) writeCell(sheet, row, column, cover ? { style: cell.style, value: null } : cell);
        doubtText(book, sheet, row, column, look);
        continue;
      }
      writeCell(sheet, row, column, { style: look?.style ?? 0, value: undefined, formula: fill(row) });
      if (isFilled(cell)) typedOver.push({ row, column, cell });
    }
  }
  stripe(sheet, layout.records);
  keepGivenValues(layout, typedOver);
  const where = listRows(book, rows);
  return say(
    book,
    `Added ${counted(count, 'record')} to ${sheet.name}, as ${where}.`,
    `在 ${sheet.name} 中新增 ${count} 条记录（${where}）。`,
  );
}

/** A value that was given for a computed column takes the formula's place only where the two differ. */
function keepGivenValues({ book, sheet }: Layout, given: readonly { row: number; column: number; cell: Cell }[]): void {
  if (given.length > 0) recalculate(book);
  const differing = given.filter(({ row, column, cell }) => !sameValue(cell.value, cellAt(sheet, row, column)?.value));
  for (const { row, column, cell } of differing) writeCell(sheet, row, column, cell);
  const places = listSome(
    book,
    differing.map(({ row, column }) => placeOf(sheet, row, column)),
  );
  if (places)
    notify(
      book,
      'formula_replaced',
      `The value given for ${places} differs from what the column's formula gives, and was written in its place.`,
      `${places} 给定的值与该列公式的结果不同，已按给定值写入。`,
    );
}
