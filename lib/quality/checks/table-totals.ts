import type { Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import { sum } from '@/lib/core/sum';
import { clip } from '@/lib/core/text';
import type { Reading } from '@/lib/documents/reading';
import { nameSuggests } from '@/lib/tables/column-names';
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
  /** It is the first figure in its total row. */
  isFirst: boolean;
}

/** For each table that ends in a total: the columns that have a figure there and in every row. */
function sumsIn({ parts }: Reading): Sum[] {
  let where: string | null = null;
  return parts.flatMap((part) => {
    if (part.type === 'heading' && part.level === 1) where = part.text;
    const total = part.type === 'table' ? part.rows.at(-1) : undefined;
    if (part.type !== 'table' || !total || !totalLabel.test(total[0] ?? '')) return [];
    const body = part.rows.slice(1, -1);
    if (body.some(([label]) => /total|[小合]计/i.test(label ?? ''))) return [];
    const first = total.findIndex((cell) => !Number.isNaN(shown(cell)));
    return total.flatMap((stated, column) => {
      const values = body.map((row) => shown(row[column]));
      if (Number.isNaN(shown(stated)) || values.some(Number.isNaN)) return [];
      return { where, header: part.rows[0]?.[column] ?? '', stated, parts: values, isFirst: column === first };
    });
  });
}

function addsUp({ stated, parts, isFirst }: Sum): boolean {
  const decimals = /\.(\d+)/.exec(stated)?.[1]?.length ?? 0;
  // Each row may have been rounded by half of its last digit.
  const rounding = decimals ? (parts.length / 2 + 1) * 10 ** -decimals : isFirst ? 1e-6 : parts.length / 2;
  return Math.abs(sum(parts) - shown(stated)) <= rounding;
}

/** A total row may also hold an average, a closing balance, or a count of customers that several rows share. */
function isMeantAsSum({ header, stated, parts, isFirst }: Sum): boolean {
  const total = shown(stated);
  const suggests = (...hints: Parameters<typeof nameSuggests>[0][]): boolean =>
    hints.some((hint) => nameSuggests(hint, header));
  const isAmongRows = parts.some((part) => part <= total) && parts.some((part) => part >= total);
  const isNamedOtherwise = suggests('averaged', 'level', 'running');
  if (isFirst) return !(isNamedOtherwise && isAmongRows);
  if (isNamedOtherwise || isAmongRows) return false;
  const isAmount =
    /[$€£¥￥元]/.test(header + stated) || suggests('turnover') || (suggests('money') && !suggests('counted'));
  return isAmount || total > sum(parts);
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

/** Adds up the columns of each table that ends in a total, as its reader would, and names those that it vouches for. */
export function checkTableTotals(reading: Reading, language: Language): Check[] {
  const sums = sumsIn(reading).filter((each) => addsUp(each) || isMeantAsSum(each));
  if (sums.length === 0) return [];
  const expected = { en: 'A column’s rows add up to its total.', zh: '分项之和与合计一致。' };
  const fix = { en: 'Make the rows and the total agree.', zh: '请使分项之和与合计一致。' };
  const problems = sums
    .filter((each) => !addsUp(each))
    .map(({ where, header, stated, parts }) =>
      problemIn(language, {
        expected,
        found: `${header}: ${sum(parts).toLocaleString('en-US')} ≠ ${stated}`,
        where,
        fix,
      }),
    );
  const headers = [...new Set(sums.map(({ header, stated }) => header || stated))];
  const pass = {
    en: `These columns add up to their totals: ${clip(headers.join(', '), 200)}.`,
    zh: `以下各列的分项之和与合计一致：${clip(headers.join('、'), 200)}。`,
  };
  const fail = { en: 'A table does not add up', zh: '表格分项之和与合计不符' };
  return [decide({ id: 'table_totals', dimension: 'accuracy', pass, fail }, problems, language)];
}
