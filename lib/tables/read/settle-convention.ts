import type { Cell } from '../table';
import type { DateOrder } from './parse-date';
import type { DecimalMark } from './parse-number';

/** What one text means under each convention that it fits. */
export type Readings<Convention extends string> = Partial<Record<Convention, Cell>>;

/** The convention that a column's texts are read under, and the others that could be meant. */
export interface Choice<Convention extends string> {
  taken: Convention;
  rivals: readonly Convention[];
}

export const marks: readonly DecimalMark[] = ['point', 'comma'];
export const orders: readonly DateOrder[] = ['mdy', 'dmy', 'ymd'];

export function cellValue(cell: Cell | undefined): string | number | undefined {
  return cell && 'value' in cell ? cell.value : undefined;
}

/** The conventions that read the most of a column's texts, in the order given, and whether some text fits none of those. */
function fittingConventions<Convention extends string>(
  readings: readonly (Readings<Convention> | undefined)[],
  conventions: readonly Convention[],
): { fitting: Convention[]; isMixed: boolean } {
  const misses = conventions.map((convention) => countMisses(readings, convention));
  const fewest = Math.min(...misses);
  return { fitting: conventions.filter((_, at) => misses[at] === fewest), isMixed: fewest > 0 };
}

function countMisses<Convention extends string>(
  readings: readonly (Readings<Convention> | undefined)[],
  convention: Convention,
): number {
  return readings.reduce((count, each) => (each && !each[convention] ? count + 1 : count), 0);
}

/** Whether a text has different values under two of the conventions. */
export function differs<Convention extends string>(
  readings: Readings<Convention> | undefined,
  conventions: readonly Convention[],
): boolean {
  let first: string | number | undefined;
  for (const convention of conventions) {
    const value = cellValue(readings?.[convention]);
    first ??= value;
    if (value !== undefined && value !== first) return true;
  }
  return false;
}

/** The convention that a sheet's columns prove, where they do not contradict each other. */
export function provenConvention<Convention extends string>(
  columns: readonly (readonly (Readings<Convention> | undefined)[])[],
  conventions: readonly Convention[],
): Convention | undefined {
  const fits = columns.map((readings) => fittingConventions(readings, conventions).fitting);
  const [only, ...more] = new Set(fits.filter((fitting) => fitting.length === 1).flat());
  return more.length === 0 ? only : undefined;
}

export function chooseMark(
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

export function chooseOrder(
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
