import { format as formatNumber, isDateFormat } from 'numfmt';
import type { Value } from '@/lib/tables/formula/value';
import { remember } from '@/lib/tables/read/remember';
import { countLines, hasChinese, heightOf, pointsPerDigit, textWidth } from './measure-text';
import { isTabular, type Looks } from './roles';
import type { Cell, Row, Sheet } from './workbook';

export const tallestRow = 409;

/** In digits. The padding leaves room for the cell's indents, and for a filter's button. */
const [narrowest, widest, widestForEssays, padding, narrowestPage] = [9, 52, 90, 5.5, 72];

export function formatOf({ value, format }: Cell): string {
  if (format) return format;
  if (typeof value !== 'object' || !value || !('date' in value)) return 'General';
  return value.date.length > 10 ? 'yyyy\\-mm\\-dd hh:mm' : 'yyyy\\-mm\\-dd';
}

/** Where the one cell of a line of prose stands, which then runs across the sheet; otherwise -1. */
export function loneProseIn({ role, cells }: Row): number {
  if (isTabular(role) || role === 'plain' || cells.filter(Boolean).length !== 1) return -1;
  return cells.findIndex((cell) => cell && cell.across === undefined);
}

export function fitColumns({ rows }: Sheet, looks: Looks, valueIn: (cell: Cell) => Value): number[] {
  const needs: number[] = [];
  // Numbers of one format and size are equally wide, so one of each is formatted.
  const shapeOf = remember((format: string) => {
    const isDate = isDateFormat(format);
    const show = remember((sample: number) => formatNumber(format, sample, { throws: false, nbsp: false }));
    const wednesdayInSeptember = 45_560.99;
    return (value: number) =>
      show(isDate ? wednesdayInSeptember : Math.sign(value) * 10 ** Math.floor(Math.log10(Math.abs(value) * 1.06)));
  });
  let prose = 0;
  for (const row of rows) {
    const look = looks[row.role];
    const lone = loneProseIn(row);
    row.cells.forEach((cell, column) => {
      for (let at = needs.length; at < column + (cell?.across ?? 1); at++) needs.push(0);
      const value = cell && valueIn(cell);
      if (!cell || value === null) return;
      const format = formatOf(cell);
      const isFormatted = typeof value === 'number' && format !== 'General' && format !== '@';
      const text = isFormatted ? shapeOf(format)(value) : typeof value === 'object' ? value.error : String(value);
      const across = cell.across ?? 1;
      if (column !== lone && text.length * look.size * 1.1 <= (needs[column] ?? 0)) return;
      const lines = text.includes('\n') ? text.split('\n') : [text];
      const width = lines.reduce((most, line) => Math.max(most, textWidth(line, look)), 0);
      if (column === lone) prose = Math.max(prose, width);
      // A long heading wraps before it widens a column of short figures.
      const share = row.role === 'header' && width > 120 ? Math.max(120, width / 2 + 20) : width / across;
      for (let at = column; column !== lone && at < column + across; at++) needs[at] = Math.max(needs[at] ?? 0, share);
    });
  }
  const widths = needs.map((points) => {
    const digits = points / pointsPerDigit + padding;
    return Math.max(narrowest, Math.min(digits > 12 * widest ? widestForEssays : widest, digits));
  });
  const total = widths.reduce((sum, width) => sum + width, 0);
  const wanted = prose > 0 ? Math.min(90, Math.max(narrowestPage, prose / pointsPerDigit + 2)) : 0;
  return widths.map((width) => Math.ceil(width * Math.max(1, wanted / total)));
}

/** The height that a row's text needs, which may be more than Excel allows, and the columns whose text wraps. */
export function fitRow(row: Row, widths: readonly number[], looks: Looks, valueIn: (cell: Cell) => Value) {
  const look = looks[row.role];
  const lone = loneProseIn(row);
  const wrapped = new Set<number>();
  let height = heightOf(1, look, false);
  row.cells.forEach((cell, column) => {
    const text = cell && valueIn(cell);
    if (!cell || typeof text !== 'string') return;
    let digits = 0;
    const end = column === lone ? widths.length : column + (cell.across ?? 1);
    for (let at = column; at < end; at++) digits += widths[at] ?? narrowest;
    const room = Math.max(2, digits - (look.isInset ? 3.5 : 1)) * pointsPerDigit;
    if (row.role === 'header' || !isTabular(row.role)) wrapped.add(column);
    if (!text.includes('\n') && (text.length * look.size * 1.1 <= room || textWidth(text, look) <= room)) return;
    wrapped.add(column);
    height = Math.max(height, heightOf(countLines(text, room, look), look, hasChinese(text)) / (cell.down ?? 1));
  });
  return { height: row.height ?? Math.ceil(height), wrapped };
}
