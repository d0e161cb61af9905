import type { Cell } from '@/lib/tables/table';
import { type Decimal, round, shift } from './decimal';

export type NumberCell = Extract<Cell, { type: 'number' }>;

/** How a cell writes its number, worked out from its text because a cell keeps no format code. */
export interface Look {
  prefix: string;
  suffix: string;
  point: string;
  /** Undefined where the number is too small to tell. */
  separator: string | undefined;
  places: number;
  /** 4 for 1.2万, and -2 for 12%. */
  power: number;
  /** A negative number is shown as (12). */
  bracketed: boolean;
}

const powers: Record<string, number> = { 十: 1, 百: 2, 千: 3, 万: 4, 萬: 4, 亿: 8, 億: 8, '%': -2, '‰': -3 };

/** The power of ten that signs such as 万, 百万 and % in the text stand for. */
export function powerIn(text: string): number {
  return [...text].reduce((sum, sign) => sum + (powers[sign] ?? 0), 0);
}

/** Undefined where the text is not the value in plain digits, as with 1.2E+05 or a format that divides by 1,000. */
export function lookOf({ text, value }: NumberCell): Look | undefined {
  const narrow = text.replace(/[０-９．，％（）－]/g, (wide) => wide.normalize('NFKC'));
  const [, before = '', digits, after = ''] = /^(\D*?)(\.?\d(?:[\d.,'’\s]*\d)?)(\D*)$/.exec(narrow) ?? [];
  if (!digits) return undefined;
  const power = powerIn(after);
  const size = Math.abs(value) / 10 ** power;
  for (const point of ['.', ',']) {
    const [whole = '', fraction = '', extra] = digits.split(point);
    const gap = Math.abs(Number(`${whole.replace(/\D/g, '')}.${fraction}`) - size);
    if (extra !== undefined || !(gap <= 0.51 * 10 ** -fraction.length + size * 1e-14)) continue;
    const unsigned = (part: string) => part.replace(/[-+−–()]/g, '');
    return {
      prefix: unsigned(before).trimStart(),
      suffix: unsigned(after).trimEnd(),
      point,
      separator: /\D/.exec(whole)?.[0] ?? (whole.length > 3 ? '' : undefined),
      places: fraction.length,
      power,
      bracketed: before.includes('('),
    };
  }
  return undefined;
}

/** One look for the total of numbers that have these: their finest scale, and the most decimals. */
export function sharedLook(looks: readonly Look[]): Look | undefined {
  const power = looks.reduce((least, look) => Math.min(least, look.power), Number.POSITIVE_INFINITY);
  const finest = looks.filter((look) => look.power === power);
  const model = finest.find(({ prefix, suffix }) => prefix || suffix) ?? finest[0];
  if (!model) return undefined;
  const places = looks.reduce((most, look) => Math.max(most, look.places - look.power + power), 0);
  const point = looks.find((look) => look.places > 0 || look.separator)?.point ?? '.';
  // Where every number is below 1,000, money is taken to have separators and a count to have none.
  const usual = model.prefix || model.suffix || places === 2 ? (point === '.' ? ',' : '.') : '';
  const separator = looks.find((look) => look.separator !== undefined)?.separator ?? usual;
  return { ...model, point, separator, places, bracketed: looks.some((look) => look.bracketed) };
}

export function showLike(amount: Decimal, look: Look): string {
  const { negative, whole, fraction } = round(shift(amount, -look.power), look.places);
  const grouped = whole.replace(/\B(?=(?:\d{3})+$)/g, look.separator ?? '');
  const text = look.prefix + grouped + (fraction && look.point + fraction) + look.suffix;
  if (!negative) return text;
  return look.bracketed ? `(${text})` : `-${text}`;
}
