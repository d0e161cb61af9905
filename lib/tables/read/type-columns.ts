import type { Notice } from '@/lib/core/notice';
import type { Cell, Row } from '../table';
import { findRoundedIds } from './find-rounded-ids';
import { cellAt, isChinese } from './grid';
import type { Column } from './name-columns';
import {
  type Choice,
  cellValue,
  chooseMark,
  chooseOrder,
  differs,
  marks,
  orders,
  provenConvention,
  type Readings,
} from './settle-convention';
import { type Survey, surveyColumn } from './survey-column';
import { listRows, quote } from './wording';

export interface TypedColumn extends Column {
  kind: Survey['kind'];
}

/** A notice that may be about one column only. */
export type ColumnNotice = Notice & { column?: string };

/** One column of the rows. */
interface Target {
  rows: readonly Row[];
  place: number;
  name: string;
}

const fixes = {
  number:
    'write its numbers without thousands separators and with two or four decimals, or as number cells in an .xlsx file',
  date: 'write its dates with the year first, as in 2024-03-15, or as date cells in an .xlsx file',
};

/** Turns numbers and dates that are stored as text into values, in place, under one convention for each column. */
export function typeColumns(
  rows: readonly Row[],
  columns: readonly Column[],
  separator: string | null,
): { columns: TypedColumn[]; notices: ColumnNotice[] } {
  const chinese = isChinese(columns.map(({ name }) => name));
  const surveyed = columns.map((column, place) => {
    const cells = rows.map((row) => cellAt(row, place));
    return { column, cells, survey: surveyColumn(column.name, cells, chinese) };
  });
  const sheetMark = provenConvention(
    surveyed.flatMap(({ survey }) => (survey.kind === 'number' ? [survey.readings] : [])),
    marks,
  );
  const sheetOrder = provenConvention(
    surveyed.flatMap(({ survey }) => (survey.kind === 'date' ? [survey.readings] : [])),
    orders,
  );
  const likelyOrder = chinese ? 'ymd' : separator === ';' || sheetMark === 'comma' ? 'dmy' : 'mdy';

  const notices = surveyed.flatMap(({ column, cells, survey }, place) => {
    const target = { rows, place, name: column.name };
    const lost = findRoundedIds(cells, column.name, survey.kind === 'code').flatMap((at) => rows[at] ?? []);
    const found: ColumnNotice[] = [];
    if (survey.kind === 'number') {
      found.push(
        ...applyReadings(target, survey.readings, chooseMark(survey.readings, sheetMark, separator), fixes.number),
      );
    }
    if (survey.kind === 'date') {
      found.push(
        ...applyReadings(target, survey.readings, chooseOrder(survey.readings, sheetOrder, likelyOrder), fixes.date),
      );
      found.push(...serialNotices(target, survey.firstSerial));
    }
    if (survey.kind === 'code') keepAsText(rows, place);
    for (const row of lost) row.cells[place] = { type: 'text', text: cellAt(row, place).text, flaw: 'lost_digits' };
    return [...found, ...lostDigitNotices({ ...target, rows: lost })];
  });
  return { columns: surveyed.map(({ column, survey }) => ({ ...column, kind: survey.kind })), notices };
}

function applyReadings<Convention extends string>(
  { rows, place, name }: Target,
  readings: readonly (Readings<Convention> | undefined)[],
  { taken, rivals }: Choice<Convention>,
  fix: string,
): ColumnNotice[] {
  readings.forEach((reading, at) => {
    const cell = reading && (reading[taken] ?? Object.values<Cell | undefined>(reading).find(Boolean));
    const row = rows[at];
    if (cell && row) row.cells[place] = cell;
  });
  const at = rivals.length > 0 ? readings.findIndex((reading) => differs(reading, rivals)) : -1;
  const row = rows[at];
  if (!row) return [];
  const cell = cellAt(row, place);
  const other = rivals
    .map((rival) => cellValue(readings[at]?.[rival]))
    .find((value) => value !== undefined && value !== cellValue(cell));
  const message = `Column ${quote(name)} can be read in more than one way: ${quote(cell.text)} in row ${row.number} was read as ${cellValue(cell)}, but may mean ${other}. To settle it, ${fix}.`;
  return [{ code: 'ambiguous', message, column: name }];
}

function keepAsText(rows: readonly Row[], place: number): void {
  for (const row of rows) {
    const { type, text } = cellAt(row, place);
    if (type === 'number') row.cells[place] = { type: 'text', text };
  }
}

function serialNotices({ rows, place, name }: Target, first: number): Notice[] {
  const row = rows[first];
  if (!row) return [];
  const cell = cellAt(row, place);
  const message = `Column ${quote(name)} holds day numbers with no date format: ${cell.text} in row ${row.number} was read as ${cellValue(cell)}.`;
  return [{ code: 'date_serials', message }];
}

function lostDigitNotices({ rows, place, name }: Target): Notice[] {
  if (!rows[0]) return [];
  const message = `Column ${quote(name)} holds a long id that was stored as a number, so its last digits are lost: ${cellAt(rows[0], place).text} (${listRows(rows)}). Format the column as Text and enter the ids again.`;
  return [{ code: 'lost_digits', message }];
}
