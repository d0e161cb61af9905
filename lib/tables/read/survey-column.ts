import type { Cell } from '../table';
import { dayOfSerial, isDayNumber } from './calendar-day';
import { isWording } from './cell-kinds';
import { blank } from './grid';
import { namesDays, namesIds, namesMonths } from './heading-kinds';
import { type DateOrder, mayBeDate, parseCompactDate, parseDate } from './parse-date';
import { type DecimalMark, mayBeNumber, parseNumber } from './parse-number';
import { remember } from './remember';
import type { Readings } from './settle-convention';
import { totalKindOf } from './total-label';

/** `readings` has an entry at the place of each cell that does not stay as it is. */
export type Survey =
  | { kind: 'text' | 'code' }
  | { kind: 'number'; readings: (Readings<DecimalMark> | undefined)[] }
  | { kind: 'date'; readings: (Readings<DateOrder> | undefined)[]; firstSerial: number };

/** Decides what a column holds from all of its cells, so that no single one is taken for what it only resembles. */
export function surveyColumn(heading: string, cells: readonly Cell[], chinese: boolean): Survey {
  if (holdsCodes(heading, cells)) return { kind: 'code' };
  const dates = readAll(cells, mayBeDate, (text) => parseDate(text, chinese));
  const areDates = isMost(cells, 'date', dates);
  const firstSerial = areDates || namesDays(heading) || namesMonths(heading) ? addNumericDates(cells, dates) : -1;
  if (areDates || isMost(cells, 'date', dates)) return { kind: 'date', readings: dates, firstSerial };
  const numbers = readAll(cells, mayBeNumber, parseNumber);
  return isMost(cells, 'number', numbers) ? { kind: 'number', readings: numbers } : { kind: 'text' };
}

/** Empty where no text can be read, as in most columns of a workbook. */
function readAll<Reading>(
  cells: readonly Cell[],
  mayFit: (text: string) => boolean,
  parse: (text: string) => Reading | undefined,
): (Reading | undefined)[] {
  const read = remember(parse);
  const isCandidate = ({ type, text }: Cell) => type === 'text' && mayFit(text);
  return cells.some(isCandidate) ? cells.map((cell) => (isCandidate(cell) ? read(cell.text) : undefined)) : [];
}

function isCounted(cell: Cell): boolean {
  return 'value' in cell || (isWording(cell) && !totalKindOf(cell));
}

function isMost(cells: readonly Cell[], type: Cell['type'], readings: readonly unknown[]): boolean {
  const count = cells.reduce((sum, cell, at) => (cell.type === type || readings[at] !== undefined ? sum + 1 : sum), 0);
  return count > 0 && (count >= cells.length / 2 || count >= cells.filter(isCounted).length / 2);
}

/** Reads 20240315 and the bare serial number 45366 as days, and returns the place of the first serial. */
function addNumericDates(cells: readonly Cell[], dates: (Readings<DateOrder> | undefined)[]): number {
  const found = new Map<number, Cell>();
  let firstSerial = -1;
  for (let at = 0; at < cells.length; at++) {
    const { type, text } = cells[at] ?? blank;
    if (type === 'date' || dates[at] || !/^[\d.,]+$/.test(text)) continue;
    const serial = isDayNumber(text) ? dayOfSerial(Number(text)) : undefined;
    const cell: Cell | undefined = serial ? { type: 'date', text, value: serial } : parseCompactDate(text);
    // One number that is no date shows that the rest are none either.
    if (!cell && Number(text) !== 0) return -1;
    if (cell) found.set(at, cell);
    if (serial && firstSerial < 0) firstSerial = at;
  }
  if (found.size > 0) dates.length = cells.length;
  for (const [at, cell] of found) dates[at] = { mdy: cell, dmy: cell, ymd: cell };
  return firstSerial;
}

function holdsCodes(heading: string, cells: readonly Cell[]): boolean {
  const isNamed = namesIds(heading);
  const digits: Cell[] = [];
  let coded = 0;
  for (const cell of cells) {
    const { text } = cell;
    if (cell.type === 'date' || !opensWithDigit(text)) continue;
    if (/^[\d０-９]+$/.test(text)) {
      digits.push(cell);
      if (text.length > 15 || /^[0０]./.test(text)) coded++;
    } else if (isNamed && /\dE\+[12]\d$/i.test(text)) return true;
  }
  if (digits.length === 0) return false;
  if (coded >= cells.length / 2) return true;
  if (coded > 0) {
    // One 05 among amounts such as 12.50 is a slip, not a sign that they are all codes.
    const amounts = cells.filter(({ text }) => /[.,%¥$€£]/.test(text) && !/e\+/i.test(text) && parseNumber(text));
    return amounts.length <= coded;
  }
  if (isNamed) return digits.some(({ text }) => text.length >= 11);
  const length = digits[0]?.text.length ?? 0;
  const areAlike = digits.length > 1 && digits.every(({ text }) => text.length === length);
  return (
    areAlike &&
    (length >= 13 || digits.every(({ text }) => /^1[3-9]\d{9}$/.test(text))) &&
    digits.length >= cells.filter(isCounted).length / 2
  );
}

function opensWithDigit(text: string): boolean {
  const first = text.charCodeAt(0);
  return (first >= 0x30 && first <= 0x39) || (first >= 0xff10 && first <= 0xff19);
}
