import { scaleOf } from '@/lib/core/number-words';
import { scaleWordIn } from '@/lib/tables/column-names';
import { ratioBehind } from '@/lib/tables/find-ratio';
import { isError } from '@/lib/tables/formula/coerce';
import type { Value } from '@/lib/tables/formula/value';
import type { Grain } from '@/lib/tables/periods';
import { type ColumnProfile, profileTable, type Sheet } from '@/lib/tables/profile';
import { makeQuery, rangeOf } from '@/lib/tables/query';
import { dayOfSerial, serialOfIso } from '@/lib/tables/read/calendar-day';
import { blank, cellAt, flawOf } from '@/lib/tables/read/grid';
import { remember } from '@/lib/tables/read/remember';
import type { Cell, Row, Table } from '@/lib/tables/table';

/** What a column's values mean, which settles how they are shown and which facts they are. */
export interface Shape {
  type: 'text' | 'number' | 'date' | 'truth';
  /** A `label` is a year or a code. A `reduction` is (old − new) / old. */
  kind?: 'count' | 'label' | 'rate' | 'share' | 'change' | 'reduction';
  /** How a ratio is written: 0.125 as 12.5%, or as the bare number 12.5. */
  percent?: 'sign' | 'hundredfold';
  /** Its heading says %, yet no value is above 1, and no other columns show what is meant. */
  mayBeFractions?: boolean;
  currency?: { unit: string; prefix: string; suffix: string };
  isMixed?: boolean;
  /** At least this many are shown. */
  decimals?: number;
  /** What one stands for, and the heading's word for that: 10,000 and 万元. */
  scale?: number;
  unit?: string;
  /** Each date stands for the period that it begins. */
  grain?: Grain;
}

/** One value for each row. A date is its serial number. */
export interface Series {
  name: string;
  shape: Shape;
  values: Value[];
  /** How the values are shown, where that is settled. */
  cells?: Cell[];
  /** `sheet` is as a file has it, `code` is worked out from a file, and `model` is only what was typed. */
  origin: 'sheet' | 'code' | 'model';
  ranges: string[];
}

export interface Frame {
  columns: Series[];
  rows: Row[];
}

const frames = new WeakMap<Table, Frame>();

/** A result that is queried again keeps what is known of its columns. */
export function keepFrame(table: Table, columns: Series[]): void {
  frames.set(table, { columns, rows: table.rows });
}

export function frameOf(table: Table): Frame {
  const known = frames.get(table);
  if (known) return known;
  const sheet = profileTable(table);
  const serialOf = remember(serialOfIso);
  const columns = sheet.columns.map((column): Series => {
    const cells = table.rows.map((row) => cellAt(row, column.index));
    const inUnit = sheet.table === table ? cells : sheet.table.rows.map((row) => cellAt(row, column.index));
    const shape = shapeOf(sheet, column, inUnit);
    const values = inUnit.map((cell): Value => {
      if (cell.type === 'blank') return null;
      if (flawOf(cell) && cell.flaw !== 'lost_digits') return { error: cell.text };
      if (cell.type === 'date') return shape.type === 'date' ? serialOf(cell.value) : cell.text;
      return cell.type === 'number' && shape.type !== 'date' ? cell.value : cell.text;
    });
    return { name: column.heading, shape, values, cells, origin: 'sheet', ranges: [rangeOf(sheet, [column])] };
  });
  const frame = { columns, rows: table.rows };
  frames.set(table, frame);
  return frame;
}

/** The currency as this amount writes it. */
export function currencyIn(text: string, unit: string): NonNullable<Shape['currency']> {
  const [, prefix = '', suffix = ''] =
    /^(\D*)\d(?:.*\d)?(\D*)$/.exec(text.replace(/[-−+()千百万萬亿億]/g, '').trim()) ?? [];
  return prefix || suffix ? { unit, prefix, suffix } : { unit, prefix: unit, suffix: '' };
}

function shapeOf(sheet: Sheet, { heading, role, units, unit }: ColumnProfile, cells: readonly Cell[]): Shape {
  if (role === 'date') return { type: 'date' };
  const numbers = cells.filter((cell) => cell.type === 'number');
  if (role !== 'measure') {
    const isNumbered = numbers.length > cells.filter(({ type }) => type === 'text').length;
    return isNumbered ? { type: 'number', kind: 'label' } : { type: 'text' };
  }
  const places = numbers
    .slice(0, 500)
    .map(({ text }) => /(?:\.(\d+)|,(\d\d?))(?![\d,.千百万萬亿億])\D*$/.exec(text)?.slice(1).join('').length ?? 0);
  const shape: Shape = { type: 'number', decimals: Math.min(4, Math.max(0, ...places)), isMixed: units.length > 1 };
  const [own] = units;
  if (shape.isMixed) return shape;
  if (own === '%') return { ...shape, kind: 'rate', percent: 'sign' };
  if (unit === '%') {
    const ratio = ratioBehind(sheet, makeQuery({ aggregate: 'avg', measure: heading }));
    if (ratio?.factor === 1)
      return { ...shape, decimals: Math.max(0, (shape.decimals ?? 0) - 2), kind: 'rate', percent: 'sign' };
    const mayBeFractions =
      !ratio && numbers.every(({ value }) => Math.abs(value) <= 1) && numbers.some(({ value }) => value !== 0);
    return { ...shape, kind: 'rate', percent: 'hundredfold', unit, mayBeFractions };
  }
  const sample = own && numbers.find((cell) => cell.unit === own);
  const word = scaleWordIn(unit);
  return {
    ...shape,
    ...(sample && { currency: currencyIn(sample.text, own) }),
    ...(word && { scale: scaleOf(word), unit }),
  };
}

/** The values at these places. A place of -1 gives a blank. */
export function pick(series: Series, places: readonly number[]): Series {
  const { values, cells } = series;
  return {
    ...series,
    values: places.map((at) => values[at] ?? null),
    cells: cells && places.map((at) => cells[at] ?? blank),
  };
}

export function pickRows({ columns, rows }: Frame, places: readonly number[]): Frame {
  return { columns: columns.map((column) => pick(column, places)), rows: places.flatMap((at) => rows[at] ?? []) };
}

export function textAt({ cells, values, shape }: Series, at: number): string {
  const value = values[at] ?? null;
  if (cells?.[at]) return cells[at].text;
  if (isError(value)) return value.error;
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return (shape.type === 'date' && typeof value === 'number' && dayOfSerial(value)) || String(value ?? '');
}

/** The distinct texts, commonest first. */
export function commonTexts(series: Series): string[] {
  const counts = new Map<string, number>();
  for (const at of series.values.keys()) {
    const text = textAt(series, at);
    if (text !== '') counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).map(([text]) => text);
}

export function placesWhere(values: readonly Value[], test: (value: Value, at: number) => boolean): number[] {
  const places: number[] = [];
  for (let at = 0; at < values.length; at++) if (test(values[at] ?? null, at)) places.push(at);
  return places;
}
