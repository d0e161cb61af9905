import { nameSuggests } from '@/lib/tables/column-names';
import { remember } from '@/lib/tables/read/remember';
import { numbersIn } from '../book/area';
import { type Book, type Cell, cellAt, isFilled, placeCell, restyled } from '../book/book';
import { setColumnWidth } from '../book/column-settings';
import { isDateStyle, shownText } from '../book/shown';
import type { EditOf } from '../records/editing';
import { type Column, type Layout, languageOf, lastTableRow } from '../records/layout';
import { dateFormat, widthFor } from './new-cells';

type Kind = 'number' | 'date' | 'text';

export function kindOfCell(book: Book, cell: Cell | undefined): Kind | undefined {
  if (typeof cell?.value === 'number') return isDateStyle(book, cell.style) ? 'date' : 'number';
  return typeof cell?.value === 'string' && cell.value !== '' ? 'text' : undefined;
}

export function firstCell({ sheet, records }: Layout, column: number): Cell | undefined {
  return cellAt(sheet, records.find((row) => isFilled(cellAt(sheet, row, column))) ?? 0, column);
}

export function formatFor(
  layout: Layout,
  { heading, formula }: EditOf<'add_column'>,
  numbers: readonly number[],
  inputs: readonly Column[],
): string {
  const { book } = layout;
  const cells = inputs.flatMap(({ column }) => firstCell(layout, column) ?? []);
  const date = cells.find((cell) => kindOfCell(book, cell) === 'date');
  const makesDates = date || /^=?\s*(?:DATE|EDATE|EOMONTH|WORKDAY)\(/i.test(formula ?? '');
  if (makesDates && numbers.length > 0 && numbers.every((each) => each > 10_000 && each < 80_000)) {
    return date ? book.styles.formatOf(date.style) : dateFormat(languageOf(layout));
  }
  const isRate = /率|占比|比例|比重|[同环]比|增幅|%|\b(?:rate|share|margin|growth|ratio|percent(?:age)?|pct)\b/i.test(
    heading,
  );
  const isFraction = formula
    ? formula.includes('/') && !/\*\s*100\b/.test(formula) && numbers.every((each) => Math.abs(each) < 20)
    : numbers.every((each) => Math.abs(each) <= 1);
  if (isRate && isFraction && numbers.length > 0) return '0.0%';
  const isWhole = numbers.every((each) => Math.abs(each - Math.round(each)) < 1e-9);
  if (isWhole && (['id', 'year', 'period'] as const).some((hint) => nameSuggests(hint, heading))) return 'General';
  const isMoney = (name: string) => nameSuggests('money', name) || nameSuggests('turnover', name);
  const models = formula
    ? cells
    : layout.columns.flatMap(
        ({ name, column }) => (isMoney(heading) && isMoney(name) && firstCell(layout, column)) || [],
      );
  const amounts = models
    .filter((cell) => kindOfCell(book, cell) === 'number')
    .map((cell) => ({
      code: book.styles.formatOf(cell.style),
      text: shownText(book, { style: cell.style, value: 1000 }),
    }));
  const [richest] = amounts
    .filter(({ code, text }) => code !== 'General' && !text.includes('%'))
    .sort((a, b) => b.text.length - a.text.length);
  if (richest && (isWhole || /\.0/.test(richest.text))) return richest.code;
  if (richest)
    return richest.code.startsWith('builtin') ? '#,##0.00' : richest.code.replace(/0(?![0#.,]|[^[]*\])/g, '0.00');
  if (isWhole) return 'General';
  return numbers.every((each) => Math.abs(each) < 0.1) ? '0.0000' : '0.00';
}

/** Gives each cell of the new column the look of the nearest column that holds the same kind of thing. */
export function dress(layout: Layout, column: number, kind: Kind, format: string): void {
  const { book, sheet, header, records, columns } = layout;
  const others = columns
    .filter((each) => each.column !== column)
    .sort((a, b) => Math.abs(a.column - column) - Math.abs(b.column - column));
  const alike = others.find((each) => kindOfCell(book, firstCell(layout, each.column)) === kind);
  const model = (alike ?? others[0])?.column ?? column;
  const styleFor = remember((key: string) => {
    const [style = 0, isFigure] = key.split(' ').map(Number);
    const isCentred = book.styles.alignmentOf(style) === 'center';
    const align = alike || isCentred ? undefined : isFigure || kind === 'text' ? null : 'right';
    return book.styles.derive(style, { format: isFigure ? format : undefined, align });
  });
  for (const row of numbersIn([header[0], lastTableRow(layout)])) {
    const [look, cell] = [cellAt(sheet, row, model), cellAt(sheet, row, column)];
    if (!look && !cell) continue;
    const isFigure = row > header[1];
    placeCell(
      sheet,
      row,
      column,
      restyled(cell ?? { style: 0, value: null }, styleFor(`${look?.style ?? 0} ${Number(isFigure)}`)),
    );
  }
  const widths = [header[0], header[1], ...records.slice(0, 2000)].map((row) => {
    const cell = cellAt(sheet, row, column);
    return widthFor(book, shownText(book, cell), cell?.style ?? 0) + (row <= header[1] ? 3 : 1);
  });
  setColumnWidth(sheet.grid.root, column, Math.min(50, Math.max(10, ...widths)));
}
