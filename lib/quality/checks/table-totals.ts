import type { Language } from '@/lib/core/language';
import type { Check } from '@/lib/core/quality';
import type { Reading } from '@/lib/documents/reading';
import { sum } from '@/lib/tables/run-query';
import { decide, problemIn } from '../check';

function shown(cell = ''): number {
  return /^-?[\d,]+(?:\.\d+)?$/.test(cell) ? Number(cell.replaceAll(',', '')) : Number.NaN;
}

/** Adds up the first column of figures in each table that ends in a total, as its reader would. */
export function checkTableTotals({ parts }: Reading, language: Language): Check[] {
  const tables = parts.flatMap((part) =>
    part.type === 'table' && /^(?:Total|合计)$/.test(part.rows.at(-1)?.[0] ?? '') && shown(part.rows.at(-1)?.[1])
      ? [part.rows]
      : [],
  );
  if (tables.length === 0) return [];
  const expected = { en: 'Each table’s rows add up to its total.', zh: '各表的分项之和与合计一致。' };
  const fix = { en: 'Check the table against the sheet.', zh: '请对照原表核对。' };
  const problems = tables.flatMap((rows) => {
    const stated = rows.at(-1)?.[1] ?? '';
    const added = sum(rows.slice(1, -1).map((row) => shown(row[1])));
    const rounding = (rows.length / 2) * 10 ** -(stated.split('.')[1]?.length ?? 0);
    if (Math.abs(added - shown(stated)) <= (stated.includes('.') ? rounding : 0)) return [];
    const found = `${rows[0]?.slice(0, 2).join(' / ')}: ${added.toLocaleString('en-US')} ≠ ${stated}`;
    return [problemIn(language, { expected, found, where: null, fix })];
  });
  const fail = { en: 'A table does not add up', zh: '表格分项之和与合计不符' };
  return [decide({ id: 'table_totals', dimension: 'accuracy', pass: expected, fail }, problems, language)];
}
