import { columnLetters, formatRange, type Range } from '@/lib/tables/formula/address';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { addSheet } from '../book/add-sheet';
import { numbersIn, type Span, spanOf, within, withSpan } from '../book/area';
import { type Book, type Cell, cellAt, notify, placeOf, writeCell } from '../book/book';
import { inlineCellXml, runsOfCell } from '../book/cell-text';
import { prefixOf } from '../book/elements';
import { isDateStyle } from '../book/shown';
import { referenceTo } from '../formulas/references';
import { openResolver, type Resolver } from '../formulas/resolver';
import type { Located } from '../formulas/walk-formulas';
import { blocksOf, columnReader, columnSpan, type Layout } from '../records/layout';
import { stripesOf } from '../records/order-rows';
import { refuseUnknown } from '../records/select-rows';
import { scopeOf } from '../records/totals';
import { emptyFrame, fitFrame } from './copy-frame';
import { visibleRow } from './new-cells';

interface Copying {
  layout: Layout;
  resolver: Resolver;
  /** The new number of each row that is copied. */
  places: ReadonlyMap<number, number>;
  records: Span;
}

/** The formula for the copy, where all that it reads is copied too. A total's range shrinks to the copied records. */
function localFormula(
  { layout, resolver, places, records }: Copying,
  home: Located,
  isRecord: boolean,
): string | undefined {
  const { sheet, header, beside } = layout;
  if (home.formula.array || home.formula.isPart) return undefined;
  const [first = 0, last = 0] = [layout.records[0], layout.records.at(-1)];
  const rowsFor = ({ top, bottom }: Range): Span | undefined => {
    if (bottom <= header[1]) return [top, bottom];
    const place = places.get(top);
    if (top === bottom && place && (top === home.row || (!isRecord && !within([first, last], top))))
      return [place, place];
    const takesAll = !isRecord && top <= first && bottom >= last && !within([top, bottom], home.row);
    return takesAll ? [Math.min(top, records[0]), records[1]] : undefined;
  };
  const texts = tokenize(home.formula.text).map((token) => {
    if (token.type === 'function') return /^(?:INDIRECT|OFFSET)$/.test(token.name) ? undefined : token.text;
    if (token.type !== 'reference' && token.type !== 'structured')
      return ['name', 'three-d', 'external'].includes(token.type) ? undefined : token.text;
    const region = resolver.regionOf(token, home);
    const rows = region?.sheet === sheet ? rowsFor(region) : undefined;
    if (
      !region ||
      !rows ||
      (region.bottom >= header[0] && beside.some((column) => within(spanOf(region, 'column'), column)))
    )
      return undefined;
    const area = withSpan(region, 'row', rows);
    return token.type === 'reference' && token.from.row
      ? referenceTo({ ...token, prefix: '' }, area)
      : formatRange(area);
  });
  return texts.includes(undefined) ? undefined : texts.join('');
}

function copyCell(
  copying: Copying,
  book: Book,
  cell: Cell,
  row: number,
  column: number,
  kind: 'title' | 'record' | 'total',
): Cell {
  const { layout, records } = copying;
  const { sheet } = layout;
  const { style, value, formula } = cell;
  const text = formula && localFormula(copying, { sheet, row, column, cell, formula }, kind === 'record');
  if (text) return { style, value, formula: { text } };
  const letters = formula || kind === 'total' ? `${sheet.name}!${columnLetters(column)}` : '';
  if (kind === 'total' && (typeof value === 'number' || formula)) {
    const range = formatRange({ top: records[0], bottom: records[1], left: column, right: column });
    if (scopeOf(layout, row, column) === 'all') return { style, value: undefined, formula: { text: `SUM(${range})` } };
    const place = placeOf(sheet, row, column);
    notify(
      book,
      'lost_total',
      `${place} cannot be worked out for a part of the records, so it is blank in the copies.`,
      `${place} 无法按部分记录重新计算，在新表中留空。`,
    );
    return { style, value: null };
  }
  if (formula && value === undefined) refuseUnknown(layout, row, column);
  if (formula) {
    notify(
      book,
      'formulas_to_values',
      `Formulas in column ${letters} read other rows or sheets, so the copies hold their values.`,
      `${letters} 列的公式引用了其他行或其他工作表，新表中保存的是数值。`,
    );
    return { style, value };
  }
  if (book === layout.book) return cell;
  const runs = typeof value === 'string' ? runsOfCell(cell.xml, book.strings) : undefined;
  return { style, value, xml: runs ? inlineCellXml(prefixOf(sheet.grid.root), style, runs) : undefined };
}

/** Gives a way to make a sheet of some records, in this workbook or another, with the titles, header and totals. */
export function recordCopier(layout: Layout): (book: Book, name: string, rows: readonly number[]) => Layout {
  const { sheet: source, header, columns, beside } = layout;
  const resolver = openResolver(layout.book);
  const stripe = stripesOf(layout);
  const isSubtotal = (row: number) => {
    const scopes = columns.map(({ column }) => scopeOf(layout, row, column));
    return scopes.includes('group') && !scopes.includes('all');
  };
  const hasGroups = blocksOf(layout).length > 1;
  const above = hasGroups ? [] : layout.totals.filter((row) => row < (layout.records[0] ?? 0));
  const below = layout.totals.filter((row) => row > (layout.records.at(-1) ?? 0) && !isSubtotal(row));
  // A label that is merged down goes to each of its records. An amount stays in the first, or it would count twice.
  const readers = new Map(columns.map(({ column }) => [column, columnReader(layout, column)]));
  const cellOf = (row: number, column: number) => {
    const [own, merged] = [cellAt(source, row, column), readers.get(column)?.(row)];
    const isLabel =
      merged &&
      (typeof merged.value !== 'number' || isDateStyle(layout.book, merged.style) || column === columns[0]?.column);
    return merged !== own && isLabel && row > header[1] ? { style: merged.style, value: merged.value ?? null } : own;
  };

  return (book, name, rows) => {
    const kept = [...numbersIn([1, header[1]]), ...above, ...rows, ...below];
    const places = new Map(kept.map((row, at) => [row, at + 1]));
    const start = header[1] + above.length + 1;
    const copying: Copying = { layout, resolver, places, records: [start, start + rows.length - 1] };
    const sheet = addSheet(book, name, emptyFrame(source));
    for (const [row, place] of places) {
      const line = source.grid.rows[row];
      if (!line) continue;
      const kind = row <= header[1] ? 'title' : within(copying.records, place) ? 'record' : 'total';
      sheet.grid.rows[place] = {
        attributes: kind === 'title' ? line.attributes : visibleRow(line).replace(/\soutlineLevel=(["']).*?\1/, ''),
        cells: [],
      };
      for (const column of numbersIn([1, Math.max(line.cells.length - 1, columnSpan(layout)[1])])) {
        const cell = row >= header[0] && beside.includes(column) ? undefined : cellOf(row, column);
        if (cell) writeCell(sheet, place, column, copyCell(copying, book, cell, row, column, kind));
      }
    }
    const numbers = numbersIn([1, source.grid.rows.length - 1]).filter((row) => !places.has(row));
    fitFrame(layout, book, sheet, { axis: 'row', kind: 'delete', numbers }, copying.records);
    const records = numbersIn(copying.records);
    stripe(sheet, records);
    return {
      book,
      sheet,
      header,
      columns: [...columns],
      records,
      totals: [...above, ...below].map((row) => places.get(row) ?? row),
      beside: [],
    };
  };
}
