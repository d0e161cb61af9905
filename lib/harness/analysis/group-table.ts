import type { Table } from '@/lib/documents/tree';
import type { Fact } from '@/lib/tables/fact';
import type { Group } from '@/lib/tables/query';
import { addsUp } from '@/lib/tables/run-query';
import type { FindingContext } from './finding';

export function groupSubject(
  { ledger, language }: FindingContext,
  column: string,
  { key }: Group,
): NonNullable<Fact['subject']> {
  return { column, name: ledger.label(key || { en: '(blank)', zh: '（空白）' }[language]) };
}

/** A column of names, then columns of figures. */
export function groupColumns(names: string, figures: readonly string[]): Table['columns'] {
  return [{ title: names, align: 'left' }, ...figures.map((title) => ({ title, align: 'right' as const }))];
}

/** A count of records says something only where it differs between groups, and is not the figure itself. */
export function showsRecords({ query }: FindingContext, groups: readonly Group[]): boolean {
  return query.aggregate !== 'count' && groups.some(({ rows }) => rows !== groups[0]?.rows);
}

export function closingLabel({ query, language }: FindingContext): string {
  return (addsUp(query) ? { en: 'Total', zh: '合计' } : { en: 'Overall', zh: '总体' })[language];
}
