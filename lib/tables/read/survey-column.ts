import type { Cell } from '../table';
import { dayOfSerial } from './calendar-day';
import { isWording } from './cell-kinds';
import { namesDays, namesIds, namesMonths } from './heading-kinds';
import { type DateOrder, parseCompactDate, parseDate } from './parse-date';
import { type DecimalMark, parseNumber } from './parse-number';
import type { Readings } from './settle-convention';
import { totalKindOf } from './total-label';

/** `readings` has an entry for each cell, which is undefined where the cell stays as it is. */
export type Survey =
  | { kind: 'text' | 'code' }
  | { kind: 'number'; readings: (Readings<DecimalMark> | undefined)[] }
  | { kind: 'date'; readings: (Readings<DateOrder> | undefined)[]; firstSerial: number };

/** Decides what a column holds from all of its cells, so that no single one is taken for what it only resembles. */
export function surveyColumn(heading: string, cells: readonly Cell[], chinese: boolean): Survey {
  const counted = cells.filter((cell) => 'value' in cell || (isWording(cell) && !totalKindOf(cell)));
  if (holdsCodes(heading, counted)) return { kind: 'code' };
  const isMost = (type: Cell['type'], readings: readonly unknown[]) => {
    const count = cells.filter((cell, at) => readings[at] || cell.type === type).length;
    return count > 0 && count >= counted.length / 2;
  };

  const dates = cells.map((cell) => (cell.type === 'text' ? parseDate(cell.text, chinese) : undefined));
  const firstSerial =
    namesDays(heading) || namesMonths(heading) || isMost('date', dates) ? addNumericDates(cells, dates) : -1;
  if (isMost('date', dates)) return { kind: 'date', readings: dates, firstSerial };
  const numbers = cells.map((cell) => (cell.type === 'text' ? parseNumber(cell.text) : undefined));
  return isMost('number', numbers) ? { kind: 'number', readings: numbers } : { kind: 'text' };
}

/** Reads 20240315 and the bare serial number 45366 as days, and returns the place of the first serial. */
function addNumericDates(cells: readonly Cell[], dates: (Readings<DateOrder> | undefined)[]): number {
  const found = new Map<number, Cell>();
  let firstSerial = -1;
  for (const [at, { type, text }] of cells.entries()) {
    if (type === 'date' || dates[at] || !/^[\d.,]+$/.test(text)) continue;
    const serial = /^[2-5]\d{4}(?:\.\d+)?$/.test(text) ? dayOfSerial(Number(text)) : undefined;
    const cell: Cell | undefined = serial ? { type: 'date', text, value: serial } : parseCompactDate(text);
    // One number that is no date shows that the rest are none either.
    if (!cell && Number(text) !== 0) return -1;
    if (cell) found.set(at, cell);
    if (serial && firstSerial < 0) firstSerial = at;
  }
  for (const [at, cell] of found) dates[at] = { mdy: cell, dmy: cell, ymd: cell };
  return firstSerial;
}

function holdsCodes(heading: string, cells: readonly Cell[]): boolean {
  if (namesIds(heading) && cells.some(({ text }) => /\dE\+[12]\d$/i.test(text))) return true;
  const digits = cells.filter(({ text }) => /^[\d０-９]+$/.test(text));
  if (digits.length === 0) return false;
  const coded = digits.filter(({ text }) => /^[0０]./.test(text) || text.length > 15);
  if (coded.length > 0) {
    // One 05 among amounts such as 12.50 is a slip, not a sign that they are all codes.
    const amounts = cells.filter(({ text }) => /[.,%¥$€£]/.test(text) && !/e\+/i.test(text) && parseNumber(text));
    return amounts.length <= coded.length;
  }
  if (namesIds(heading)) return digits.some(({ text }) => text.length >= 11);
  const length = digits[0]?.text.length ?? 0;
  const areAlike = digits.length > 1 && digits.every(({ text }) => text.length === length);
  return (
    areAlike &&
    digits.length >= cells.length / 2 &&
    (length >= 13 || digits.every(({ text }) => /^1[3-9]\d{9}$/.test(text)))
  );
}
