import { capitalise } from '@/lib/core/text';
import type { Table } from '@/lib/documents/tree';
import type { QueryResult } from '@/lib/tables/query';
import type { Finding, FindingContext } from './finding';
import { groupColumns, groupSubject } from './group-table';
import { columnName } from './metric';

/** Every measure side by side: for each group of `column`, if there is one, and overall. */
export function compareMeasures(
  measures: readonly (FindingContext & { result: QueryResult })[],
  column: string | null,
): Finding | null {
  const [first] = measures;
  if (!first) return null;
  const { language } = first;
  const by = column === null ? '' : columnName(column);
  const rows = first.result.groups.map((lead) => {
    const subject = groupSubject(first, column ?? '', lead);
    const cells = measures.map((measure) => {
      const group = measure.result.groups.find(({ key }) => key === lead.key);
      return group ? measure.ledger.cell(group.value, subject) : '–';
    });
    return [subject.name, ...cells];
  });
  const overall = [
    { en: 'Overall', zh: '总体' }[language],
    ...measures.map((measure) => (measure.result.total ? measure.ledger.cell(measure.result.total.value) : '–')),
  ];
  const table: Table = {
    type: 'table',
    columns: groupColumns(
      capitalise(by),
      measures.map(({ metric }) => metric.title),
    ),
    ...(rows.length > 0 ? { rows, total: overall } : { rows: [overall] }),
  };
  const heading = by ? { en: `All measures by ${by}`, zh: `各${by}指标对比` } : { en: 'All measures', zh: '各项指标' };
  return { heading: heading[language], gist: '', blocks: [table] };
}
