import type { Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { sum } from '@/lib/core/sum';
import type { Reading } from '@/lib/documents/reading';
import { decide, problemIn } from '../check';

const totalLabel = /^(?:(?:grand )?total|合计|总计)[:：]?$/i;

export const isTotalRow = (row: readonly string[]): boolean =>
  /^(?:(?:grand |sub)?total|average|[合总小]计|平均)/i.test(row.find(Boolean) ?? '');

export function shown(cell = ''): number {
  const digits = cell.replace(/[$€£¥￥元,\s]/g, '');
  return /^-?\d+(?:\.\d+)?$/.test(digits) ? Number(digits) : Number.NaN;
}

interface Sum {
  where: string | null;
  header: string;
  stated: string;
  parts: number[];
}

/** For each table that ends in a total: the first column that is totalled, if all of it is figures. */
function sumsIn({ parts }: Reading): Sum[] {
  let where: string | null = null;
  return parts.flatMap((part) => {
    if (part.type === 'heading' && part.level === 1) where = part.text;
    const total = part.type === 'table' ? part.rows.at(-1) : undefined;
    if (part.type !== 'table' || !total || !totalLabel.test(total[0] ?? '')) return [];
    const column = total.findIndex((cell) => !Number.isNaN(shown(cell)));
    const body = part.rows.slice(1, -1);
    const values = body.map((row) => shown(row[column]));
    if (values.some(Number.isNaN) || body.some(([label]) => /total|[小合]计/i.test(label ?? ''))) return [];
    return { where, header: part.rows[0]?.[column] ?? '', stated: total[column] ?? '', parts: values };
  });
}

/** The totals, as they are shown, that several rows add up to. */
export function provenTotals(reading: Reading): string[] {
  return sumsIn(reading).flatMap(({ stated, parts }) =>
    Math.abs(sum(parts) - shown(stated)) < 0.005 && !parts.includes(shown(stated)) ? stated : [],
  );
}

/** The figures that a table works out from its others: a column's total, or a product, sum or difference in a row. */
export function derivedFigures({ parts }: Reading): Set<number> {
  const derived = new Set<number>();
  const add = (value: number, from: readonly number[], result: number): void => {
    if (Math.abs(value - result) < 0.005 && !from.includes(value)) derived.add(value);
  };
  for (const part of parts) {
    if (part.type !== 'table') continue;
    const rows = part.rows.slice(1).map((row) => row.map(shown));
    for (const row of rows) {
      for (const [at, value] of row.entries()) {
        const [left = Number.NaN, right = Number.NaN] = row.slice(0, at).filter(Number.isFinite).slice(-2);
        for (const result of [left * right, left + right, left - right]) add(value, [left, right], result);
      }
    }
    if (!totalLabel.test(part.rows.at(-1)?.[0] ?? '')) continue;
    for (const [at, value] of (rows.at(-1) ?? []).entries()) {
      const column = rows.slice(0, -1).flatMap((row) => (Number.isFinite(row[at]) ? (row[at] ?? []) : []));
      add(value, column, sum(column));
    }
  }
  return derived;
}

/** Adds up each table that ends in a total, as its reader would. */
export function checkTableTotals(reading: Reading, language: Language): Check[] {
  const sums = sumsIn(reading);
  if (sums.length === 0) return [];
  const expected = { en: 'Each table’s rows add up to its total.', zh: '各表的分项之和与合计一致。' };
  const fix = { en: 'Make the rows and the total agree.', zh: '请使分项之和与合计一致。' };
  const problems = sums.flatMap(({ where, header, stated, parts }) => {
    const decimals = /\.(\d+)/.exec(stated)?.[1]?.length;
    // Each row may have been rounded by half of its last digit.
    const rounding = decimals ? (parts.length / 2 + 1) * 10 ** -decimals : 1e-6;
    if (Math.abs(sum(parts) - shown(stated)) <= rounding) return [];
    return problemIn(language, {
      expected,
      found: `${header}: ${sum(parts).toLocaleString('en-US')} ≠ ${stated}`,
      where,
      fix,
    });
  });
  const fail = { en: 'A table does not add up', zh: '表格分项之和与合计不符' };
  return [decide({ id: 'table_totals', dimension: 'accuracy', pass: expected, fail }, problems, language)];
}
