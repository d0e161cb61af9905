import type { Fact } from './fact';
import { type ColumnProfile, columnsIn, type Sheet } from './profile';
import { type Group, makeQuery, type Query } from './query';
import { addsUp, runQuery } from './run-query';

type Subject = Fact['subject'];

const mostGroups = 50;

function factsOfQuery(sheet: Sheet, query: Query, measure: ColumnProfile | null): Fact[] {
  const { total, groups, range, grain } = runQuery(sheet, query);
  const name = measure?.heading ?? 'records';
  const isRate = measure?.unit === '%';
  const fact = (kind: Fact['kind'], value: number, subject: Subject): Fact => ({
    label: [subject?.name, name].filter(Boolean).join(': '),
    kind,
    value,
    scale: kind === 'amount' && /万/.test(measure?.unit ?? '') ? 1e4 : 1,
    display: String(value),
    subject,
    range,
  });
  const own = measure === null ? 'count' : isRate ? 'rate' : 'amount';
  if (!total) return [];
  if (query.group_by === null) return [fact(own, total.value, null)];

  const column = query.group_by;
  const subjectOf = ({ key }: Group): Subject => ({ column, name: key });
  const isTime = grain !== null || sheet.columns.some(({ heading, role }) => heading === column && role === 'period');
  const ends = [...groups.slice(1).map((group, at) => [groups[at], group]), [groups[0], groups.at(-1)]];
  return [
    ...groups.map((group) => fact(own, group.value, subjectOf(group))),
    ...(addsUp(query) && total.value !== 0
      ? groups.map((group) => fact('share', group.value / total.value, subjectOf(group)))
      : []),
    ...(isTime ? ends : []).flatMap(([from, to]) =>
      from?.value && to
        ? [fact('change', to.value / from.value - 1, null), fact(own, to.value - from.value, null)]
        : [],
    ),
  ];
}

/** What a writer may fairly say of a sheet: its totals, means, extremes and counts, whole and by group, with shares and changes. */
export function factsOfSheet(sheet: Sheet): Fact[] {
  const groupings = [null, ...columnsIn(sheet, 'category', 'name', 'period', 'date').map(({ heading }) => heading)];
  return groupings.flatMap((group_by) => [
    ...factsOfQuery(sheet, makeQuery({ group_by, limit: mostGroups }), null),
    ...columnsIn(sheet, 'measure').flatMap((measure) =>
      (['sum', 'avg', 'min', 'max'] as const).flatMap((aggregate) =>
        factsOfQuery(sheet, makeQuery({ aggregate, measure: measure.heading, group_by, limit: mostGroups }), measure),
      ),
    ),
  ]);
}
