import { isDateFormat } from 'numfmt';
import type { Language } from '@/lib/core/language';
import type { Table } from '@/lib/documents/tree';
import { formulaOf } from '@/lib/documents/write/xlsx/calculate-cells';
import { cellConverter } from '@/lib/documents/write/xlsx/cell-converter';
import { tableRows } from '@/lib/documents/write/xlsx/table-rows';
import { typeColumn } from '@/lib/documents/write/xlsx/type-column';
import type { Cell, Row } from '@/lib/documents/write/xlsx/workbook';
import { textCell } from '@/lib/tables/read/grid';
import { namesIds } from '@/lib/tables/read/heading-kinds';
import { totalKindOf } from '@/lib/tables/read/total-label';
import type { Cell as Copied } from '@/lib/tables/table';

/** A table where it lands on its sheet. */
export interface TypedTable {
  sheet: string;
  /** The row of its header. */
  top: number;
  rows: Row[];
  /** The header and each row that has cells: `lines[1]` is what the model calls row 2. */
  lines: Row[];
  /** How many records code copied. */
  copied: number;
  /** The formulas that the model wrote. */
  formulas: Map<Cell, string>;
}

const isFormula = (text: string): boolean => /^=[^=]/.test(text);

export function isAmount(cell: Cell | null | undefined): boolean {
  return typeof cell?.value === 'number' && !isDateFormat(cell.format ?? 'General');
}

/** "No." counts rows, and "Mobile" or "Card" may head amounts. */
function holdsIds(title: string, texts: readonly string[]): boolean {
  const isDoubtful = /^(?:no\.?|#|序号|number|mobile|phone|account|card)$/i.test(title);
  return namesIds(title) && !isDoubtful && texts.every((text) => /^\d*$|\p{L}/u.test(text));
}

/** 78 under 91.5 shows as 78.0, so that their digits line up. */
function evenDecimals(cells: readonly Cell[]): void {
  const amounts = cells.filter(isAmount);
  const formats = amounts.map(({ format = 'General' }) => format.replace('General', '0'));
  const isAlike = new Set(formats.map((format) => format.replace(/\.0+/g, ''))).size === 1;
  const longest = formats.reduce((most, format) => (format.length > most.length ? format : most), '');
  if (isAlike && longest.includes('.0')) for (const cell of amounts) cell.format = longest;
}

/** Gives each cell its type. Copied cells keep theirs, so only what the model typed can be a formula. */
export function typeTable(
  table: Table,
  copied: readonly Copied[][],
  place: { sheet: string; top: number },
  language: Language,
): TypedTable {
  const body = table.total ? [...table.rows, table.total] : table.rows;
  const isOwnFormula = (row: number, text = '') => row >= copied.length && isFormula(text);
  const constants = body.map((texts, row) => texts.map((text) => (isOwnFormula(row, text) ? '' : text)));
  const hasFormulas = constants.some((texts, row) => texts.some((text, column) => text !== body[row]?.[column]));
  // A last row of formulas under "Average" is no record either.
  const last = body.at(-1) ?? [];
  const sumsUp =
    body.length > 2 && last.some((text) => isOwnFormula(body.length - 1, text)) && totalKindOf(textCell(last[0] ?? ''));
  const total = table.total || sumsUp ? constants.pop() : undefined;
  const { rows } = tableRows({ ...table, rows: constants, total }, place.top, language);
  const lines = rows.filter(({ cells }) => cells.length > 0);
  const formulas = new Map<Cell, string>();

  table.columns.forEach(({ title }, column) => {
    const convert = cellConverter(copied.map((cells) => cells[column]));
    const texts = body.map((cells) => cells[column] ?? '');
    const isComputed = texts.some((text, row) => isOwnFormula(row, text));
    const isCode = !isComputed && holdsIds(title, texts);
    const isMixed = !texts.some((text) => /^0\d|^\d{11}|\d[万亿]/.test(text));
    const typeAlone = (text: string) => typeColumn(title, [text], language === 'zh')[0];
    texts.forEach((text, row) => {
      const line = lines[row + 1];
      const cell = line?.cells[column];
      if (!cell) return;
      const isSum = line.role === 'total' && formulaOf(cell) !== undefined && !isComputed && !isCode;
      if (isOwnFormula(row, text)) formulas.set(cell, text.slice(1));
      // As in Excel, an apostrophe keeps what looks like a formula as text.
      else if (row >= copied.length && text.startsWith("'="))
        Object.assign(cell, { value: text.slice(1), format: undefined });
      else if (isCode) Object.assign(cell, { value: text, format: undefined });
      else if (row < copied.length && !(isSum && copied[0]?.[column]?.type === 'number'))
        Object.assign(cell, { value: '', format: undefined }, convert(copied[row]?.[column]));
      // A total that only seemed to be the sum, while the formulas above it were empty.
      else if (isComputed && formulaOf(cell)) Object.assign(cell, { value: text }, typeAlone(text));
      // Formulas may read the odd figure in a column of labelled values.
      else if (hasFormulas && cell.value === text && isMixed) Object.assign(cell, typeAlone(text));
    });
    if (copied.length === 0) evenDecimals(lines.flatMap(({ cells }) => cells[column] ?? []));
    if (isCode) for (const { cells } of lines) Object.assign(cells[column] ?? {}, { align: 'left' });
  });
  return { ...place, rows, lines, copied: copied.length, formulas };
}
