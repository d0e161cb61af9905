import type { Cell } from '../table';
import { namesIds } from './heading-kinds';

const digitsKept = 15;
const sampleSize = 500;
const residentId = /^\d{6}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dX]$/i;

/** The places in a column of the ids that Excel has rounded, in order. */
export function findRoundedIds(cells: readonly Cell[], heading: string, holdsCodes: boolean): number[] {
  const holdsIds = holdsCodes || namesIds(heading);
  const rounded: number[] = [];
  const zeroed: number[] = [];
  cells.forEach((cell, at) => {
    if (cell.type === 'number' ? cell.value < 10 ** digitsKept : !mayBeRounded(cell.text)) return;
    if (showsRounding(cell, holdsIds)) rounded.push(at);
    else if (cell.type === 'text' && /^[1-9]\d+$/.test(cell.text)) zeroed.push(at);
  });
  return zeroed.length === 0 ? rounded : [...rounded, ...beyondChance(zeroed, cells)].sort((a, b) => a - b);
}

function mayBeRounded(text: string): boolean {
  return text.length >= 5 && text.charCodeAt(0) <= 0x39 && /^\d(?:\d{14}0+|[\d.,]*E\+\d\d)$/i.test(text);
}

/** Excel keeps 15 digits of a number, and saves one of 12 or more to a CSV as 6.22202E+11. */
function showsRounding(cell: Cell, holdsIds: boolean): boolean {
  const { text } = cell;
  if (cell.type === 'number') return holdsIds || /^\d+$/.test(text);
  const exponent = Number(/^\d(?:[.,]\d+)?E\+([12]\d)$/i.exec(text)?.[1]);
  return exponent >= 11 && (holdsIds || (exponent >= digitsKept && text.length >= 10));
}

/** A rounded id that was then saved as text has only zeros after its 15th digit, but so do some sound ones. */
function beyondChance(zeroed: readonly number[], cells: readonly Cell[]): readonly number[] {
  const textAt = (at: number) => cells[at]?.text ?? '';
  const isSound = ({ type, text }: Cell) => type === 'text' && /^\d{15}0*[1-9]\d*$/.test(text);
  const zeros = [...new Set(zeroed.map(textAt))].reduce((sum, text) => sum + text.length - digitsKept, 0);
  if (zeros >= 6 && !cells.some(isSound)) return zeroed;

  // A Chinese resident id ends in a check digit, which counts only where the column's other ids have a right one.
  const others = cells.slice(0, sampleSize).filter(isSound);
  const failsCheck = (text: string) => residentId.test(text) && !hasCheckDigit(text);
  if (others.filter(({ text }) => !hasCheckDigit(text)).length > others.length / 10) return [];
  const failing = zeroed.filter((at) => failsCheck(textAt(at)));
  // One rounded id in eleven passes by luck.
  return failing.length > zeroed.length / 2 ? zeroed : failing;
}

/** ISO 7064, MOD 11-2. */
function hasCheckDigit(id: string): boolean {
  return [...id].reduce((sum, digit) => (2 * sum + Number(digit)) % 11, 0) === 1;
}
