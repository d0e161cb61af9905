import type { Notice } from '@/lib/core/notice';
import type { Cell, Row } from '../table';
import { cellAt, isChinese } from './grid';
import { namesIds } from './heading-kinds';
import type { Column } from './name-columns';
import type { DateOrder } from './parse-date';
import type { DecimalMark } from './parse-number';
import { cellValue, differs, fittingConventions, type Readings } from './settle-convention';
import { type Survey, surveyColumn } from './survey-column';
import { listRows, quote } from './wording';

export interface TypedColumn extends Column {
  kind: Survey['kind'];
}

/** The convention that a column's texts are read under, and the others that could be meant. */
interface Choice<Convention extends string> {
  taken: Convention;
  rivals: readonly Convention[];
}

const marks: readonly DecimalMark[] = ['point', 'comma'];
const orders: readonly DateOrder[] = ['mdy', 'dmy', 'ymd'];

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
): { columns: TypedColumn[]; notices: Notice[] } {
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

  const notices: Notice[] = [];
  for (const [place, { column, cells, survey }] of surveyed.entries()) {
    const name = `Column ${quote(column.name)}`;
    const apply = <Convention extends string>(
      kind: keyof typeof fixes,
      readings: readonly (Readings<Convention> | undefined)[],
      { taken, rivals }: Choice<Convention>,
    ) => {
      for (const [at, row] of rows.entries()) {
        const reading = readings[at];
        if (reading)
          row.cells[place] =
            reading[taken] ?? Object.values<Cell | undefined>(reading).find(Boolean) ?? cellAt(row, place);
      }
      const at = readings.findIndex((reading) => differs(reading, rivals));
      const row = rows[at];
      if (!row) return;
      const cell = cellAt(row, place);
      const other = rivals
        .map((rival) => cellValue(readings[at]?.[rival]))
        .find((value) => value !== undefined && value !== cellValue(cell));
      const message = `${name} can be read in more than one way: ${quote(cell.text)} in row ${row.number} was read as ${cellValue(cell)}, but may mean ${other}. To settle it, ${fixes[kind]}.`;
      notices.push({ code: 'ambiguous', message });
    };

    if (survey.kind === 'number') apply('number', survey.readings, chooseMark(survey.readings, sheetMark, separator));
    if (survey.kind === 'date') {
      apply('date', survey.readings, chooseOrder(survey.readings, sheetOrder, likelyOrder));
      const row = rows[survey.firstSerial];
      if (row) {
        const cell = cellAt(row, place);
        const message = `${name} holds day numbers with no date format: ${cell.text} in row ${row.number} was read as ${cellValue(cell)}.`;
        notices.push({ code: 'date_serials', message });
      }
    }

    const lost = rows.filter((row, at) => hasLostDigits(cells[at] ?? cellAt(row, place), column, survey));
    if (lost[0]) {
      const message = `${name} holds a long id that was stored as a number, so its last digits are lost: ${cellAt(lost[0], place).text} (${listRows(lost)}). Format the column as Text and enter the ids again.`;
      notices.push({ code: 'lost_digits', message });
    }
    for (const row of survey.kind === 'code' ? rows : lost) {
      const { type, text } = cellAt(row, place);
      if (type === 'number') row.cells[place] = { type: 'text', text };
    }
  }
  return { columns: surveyed.map(({ column, survey }) => ({ ...column, kind: survey.kind })), notices };
}

/** Excel keeps 15 digits of a number, and saves one of 12 or more to a CSV as 6.22202E+11. */
function hasLostDigits({ type, text }: Cell, column: Column, survey: Survey): boolean {
  if (text.length < 5) return false;
  if (type === 'number') return /^\d{16,}$/.test(text);
  const exponent = Number(/^\d(?:[.,]\d+)?E\+([12]\d)$/i.exec(text)?.[1]);
  return exponent >= 11 && (survey.kind === 'code' || namesIds(column.name) || (exponent >= 15 && text.length >= 10));
}

/** The convention that a sheet's columns prove, where they do not contradict each other. */
function provenConvention<Convention extends string>(
  columns: readonly (readonly (Readings<Convention> | undefined)[])[],
  conventions: readonly Convention[],
): Convention | undefined {
  const fits = columns.map((readings) => fittingConventions(readings, conventions).fitting);
  const [only, ...more] = new Set(fits.filter((fitting) => fitting.length === 1).flat());
  return more.length === 0 ? only : undefined;
}

function chooseMark(
  readings: readonly (Readings<DecimalMark> | undefined)[],
  sheetMark: DecimalMark | undefined,
  separator: string | null,
): Choice<DecimalMark> {
  const { fitting, isMixed } = fittingConventions(readings, marks);
  if (isMixed || fitting.length === 1) return { taken: fitting[0] ?? 'point', rivals: isMixed ? marks : [] };
  // Files with decimal commas are seldom separated by commas, so another column's 1,5 may be a list.
  const isOdd = sheetMark === 'comma' && (separator === ',' || separator === null);
  if (sheetMark) return { taken: sheetMark, rivals: isOdd ? marks : [] };
  const example = readings.find((reading) => differs(reading, marks))?.point?.text ?? '';
  if (separator === ';') return { taken: example.includes(',') ? 'comma' : 'point', rivals: marks };
  // No price has three decimals.
  return /€|EUR/.test(example) && example.includes('.')
    ? { taken: 'comma', rivals: marks }
    : { taken: 'point', rivals: [] };
}

function chooseOrder(
  readings: readonly (Readings<DateOrder> | undefined)[],
  sheetOrder: DateOrder | undefined,
  likelyOrder: DateOrder,
): Choice<DateOrder> {
  const { fitting, isMixed } = fittingConventions(readings, orders);
  const pick = (order: DateOrder | undefined) => fitting.find((each) => each === order);
  const likeliest = pick(sheetOrder) ?? pick(likelyOrder) ?? fitting[0] ?? likelyOrder;
  if (isMixed) return { taken: likeliest, rivals: orders };
  if (pick(sheetOrder)) return { taken: likeliest, rivals: [] };
  // Wherever dates are written with dots and the year last, the day comes first.
  const areDotted = readings.every((reading) => !differs(reading, fitting) || /^\d+\./.test(reading?.dmy?.text ?? ''));
  if (areDotted && pick('dmy') && !pick('ymd')) return { taken: 'dmy', rivals: [] };
  return { taken: likeliest, rivals: fitting };
}
