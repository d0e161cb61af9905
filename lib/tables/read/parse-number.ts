import type { Cell } from '../table';
import { splitCurrency } from './currencies';

export type DecimalMark = 'point' | 'comma';

const powers: Record<string, number> = {
  千: 3,
  万: 4,
  萬: 4,
  百万: 6,
  千万: 7,
  亿: 8,
  億: 8,
  万亿: 12,
  '%': -2,
  '‰': -3,
};

const shapes: Record<DecimalMark, RegExp> = {
  // The second kind of grouping is India's 12,34,567.
  point: /^(?:(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?|\.\d+)$/,
  comma: /^(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d+)?$/,
};

const numberOpening = /^(?:[^A-Za-z\u4e00-\u9fff]|[A-Z]{1,2}[$¥＄￥]|[A-Z]{3}(?![A-Z]|-\d+-)|[人美欧港日英元圆円])/;

/** Moves the decimal point in the text, because 1.1 * 10000 and 14.3 / 100 are both inexact. */
export function shiftDecimal(decimal: string, places: number): number {
  const [digits, exponent = 0] = decimal.split(/e/i);
  return Number(`${digits}e${Number(exponent) + places}`);
}

/** Turns away most names, addresses and codes at little cost. */
export function mayBeNumber(text: string): boolean {
  return text.length <= 40 && numberOpening.test(text) && /[\d０-９]/.test(text);
}

/** What the text means under each decimal mark that it fits; undefined where it is no number under either. */
export function parseNumber(text: string): Partial<Record<DecimalMark, Cell>> | undefined {
  if (/^-?[1-9]\d{0,14}$/.test(text)) {
    const cell: Cell = { type: 'number', text, value: Number(text) };
    return { point: cell, comma: cell };
  }
  if (/^-?(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)\.\d\d?$/.test(text) && text.length <= 40) {
    return { point: { type: 'number', text, value: Number(text.replaceAll(',', '')) } };
  }
  if (!mayBeNumber(text)) return undefined;
  // NFKC would also turn ① and ² into digits.
  const plain = text.replace(/[\uff01-\uff5e\uffe0-\uffe6]/g, (wide) => wide.normalize('NFKC')).replace(/\s+/g, ' ');
  const money = splitCurrency(plain.replace(/[−–]/g, '-'));
  const parts = money?.rest
    .trim()
    .match(
      /^(\()? *([-+])? *([\d.](?:[\d.,'’ ]*\d)?)(e[-+]\d{1,3})? *(万亿|[百千]万|[千万萬亿億%‰])? *(-)? *(\))? *(%)?$/i,
    );
  if (!money || !parts) return undefined;
  const [, open, sign, digits = '', exponent = '', inner, trailingMinus, close, outer] = parts;
  const signs = [open, sign, trailingMinus].filter(Boolean).length;
  if (Boolean(open) !== Boolean(close) || signs > 1 || (inner && outer)) return undefined;
  // Phone numbers and ids: +8613800138000, and more digits than a number can hold.
  if (/^\d{16,}$/.test(digits) || (sign === '+' && !money.unit && /^[\d ]{10,}$/.test(digits))) return undefined;

  const power = powers[inner ?? outer ?? ''] ?? 0;
  const unit = power < 0 ? '%' : money.unit;
  const minus = signs === 1 && sign !== '+' ? '-' : '';
  const read = (decimal: string): Cell | undefined => {
    const value = shiftDecimal(minus + decimal + exponent, power) + 0;
    return Number.isFinite(value) ? { type: 'number', text, value, ...(unit && { unit }) } : undefined;
  };
  const point = shapes.point.test(digits) ? read(digits.replace(/[^\d.]/g, '')) : undefined;
  // No one who writes 万 or 元 writes a decimal comma.
  const mayBeComma = !(point && (unit === '¥' || power > 0)) && shapes.comma.test(digits);
  const comma = mayBeComma ? read(digits.replace(/[^\d,]/g, '').replace(',', '.')) : undefined;
  return point || comma ? { point, comma } : undefined;
}
