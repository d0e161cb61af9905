import { clip, counted } from '@/lib/core/text';
import { columnLetters } from '@/lib/tables/formula/address';
import { hasFlag } from '../../package/parse-xml';
import { numbersIn } from './book/area';
import { cellAt, isFilled, type Sheet } from './book/book';
import { columnSetting, readColumns } from './book/column-settings';
import { child } from './book/elements';
import { describeCell, isDateStyle, shownText } from './book/shown';
import { isHiddenRow } from './formulas/calculator';
import { type Editing, layoutIfAny, listRows } from './records/editing';
import { type Layout, lastTableRow, profileOf } from './records/layout';

const [mostSheets, mostColumns, firstRows, mostValues] = [20, 60, 5, 12];

function rowLine({ book, sheet }: Layout, row: number): string {
  const cells = (sheet.grid.rows[row]?.cells ?? []).flatMap((cell, column) => {
    if (!isFilled(cell)) return [];
    const text = cell.formula
      ? `${shownText(book, cell)} (${describeCell(book, cell)})`
      : clip(shownText(book, cell), 40);
    return [`${columnLetters(column)}: ${text}`];
  });
  return `  Row ${row}${isHiddenRow(sheet.grid.rows[row]) ? ' (hidden)' : ''} | ${cells.slice(0, mostColumns).join(' | ')}`;
}

function columnLines(layout: Layout): string[] {
  const { book, sheet, records, columns } = layout;
  const settings = readColumns(sheet.grid.root);
  const lines = profileOf(layout).map(({ heading, role, values, distinct, additive, blanks }, at) => {
    const column = columns[at]?.column ?? 0;
    const cell = cellAt(sheet, records.find((row) => isFilled(cellAt(sheet, row, column))) ?? 0, column);
    const isNumber = typeof cell?.value === 'number';
    const stored = !cell ? 'empty' : isNumber ? (isDateStyle(book, cell.style) ? 'date' : 'number') : 'text';
    const kind = role === 'measure' && additive && isNumber ? 'amount' : stored;
    const isListed = (role === 'category' || role === 'period') && distinct <= mostValues;
    const notes = [
      kind,
      !isNumber && (role === 'measure' || role === 'date') && `holds ${role === 'date' ? 'dates' : 'numbers'}`,
      cell?.formula && 'computed, so a new row gives null',
      cell && blanks > 0 && 'some blank',
      /1|true/.test(columnSetting(settings, column, 'hidden') ?? '') && 'hidden',
      isListed && `values: ${values.map((value) => clip(value, 30)).join(' / ')}`,
    ];
    return `  Column ${columnLetters(column)} ${JSON.stringify(heading)}: ${notes.filter(Boolean).join('; ')}`;
  });
  return lines.length > mostColumns
    ? [...lines.slice(0, mostColumns), `  … and ${lines.length - mostColumns} more columns`]
    : lines;
}

function tableLines(layout: Layout, isMain: boolean): string[] {
  const { book, sheet, header, records, totals } = layout;
  const isFilledRow = (row: number) => sheet.grid.rows[row]?.cells.some(isFilled);
  const titles = numbersIn([1, header[0] - 1])
    .filter(isFilledRow)
    .slice(0, 5);
  const notes = numbersIn([lastTableRow(layout) + 1, sheet.grid.rows.length - 1])
    .filter(isFilledRow)
    .slice(0, 3);
  const count = isMain ? (records.length <= 20 ? 20 : firstRows) : 2;
  const sample = [...new Set([...records.slice(0, count), ...records.slice(-1)])];
  const section = (title: string, rows: readonly number[]) =>
    rows.length > 0 ? [title, ...rows.map((row) => rowLine(layout, row))] : [];
  return [
    ...section('Above the header:', titles),
    `Header in ${listRows(book, numbersIn(header))}:`,
    ...columnLines(layout),
    ...section(
      `${counted(records.length, 'record')} in ${listRows(book, records)}${sample.length < records.length ? ', of which the first and the last' : ''}:`,
      sample,
    ),
    ...section(`Totals in ${listRows(book, totals)}:`, totals.slice(-5)),
    ...section('Below the table:', notes),
  ];
}

export async function outlineBook(editing: Editing, main: Sheet): Promise<string> {
  const sheets = [main, ...editing.book.sheets.filter((sheet) => sheet !== main)];
  const lines: string[] = [];
  for (const [at, sheet] of sheets.entries()) {
    const layout = at < mostSheets ? await layoutIfAny(editing, sheet) : undefined;
    const notes = [
      sheet === main && 'edited unless another is named',
      sheet.isHidden && 'hidden',
      hasFlag(child(sheet.grid.root, 'sheetProtection'), 'sheet') && 'protected',
      at < mostSheets && !layout && 'empty',
    ].filter(Boolean);
    lines.push(
      `Sheet ${JSON.stringify(sheet.name)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`,
      ...(layout ? tableLines(layout, sheet === main) : []),
    );
  }
  return lines.join('\n');
}
