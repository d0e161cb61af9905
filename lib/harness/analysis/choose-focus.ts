import { z } from 'zod';
import { namesTopic } from '@/lib/core/text';
import { nameSuggests, splitHeading } from '@/lib/tables/column-names';
import { type ColumnProfile, columnsIn, type Sheet } from '@/lib/tables/profile';
import { columnOf, makeQuery, type Query, querySchema } from '@/lib/tables/query';

/** What an analyst would look at first in a sheet. It names columns, and never a row's values. */
export const focusSchema = z.object({
  /** The headline figure, then the other measures, each over the whole sheet. */
  totals: z.array(querySchema).min(1),
  /** The trend, then the breakdowns. */
  views: z.array(querySchema),
  /** The column by which every measure is set side by side. */
  compareBy: z.string().nullable(),
});
export type Focus = z.infer<typeof focusSchema>;

export function isNamedIn(text: string, { heading }: ColumnProfile): boolean {
  const { name } = splitHeading(heading);
  return name.length > 1 && namesTopic(text, name);
}

function totalOf({ heading, additive }: ColumnProfile): Query {
  return makeQuery({ aggregate: additive ? 'sum' : 'avg', measure: heading });
}

function bestFirst(columns: readonly ColumnProfile[], score: (column: ColumnProfile) => number): ColumnProfile[] {
  return columns.toSorted((a, b) => score(b) - score(a));
}

function chooseTotals(sheet: Sheet, request: string): Query[] {
  const weight = (column: ColumnProfile): number => {
    const { heading, additive } = column;
    const derivative = nameSuggests('averaged', heading) && !/总分|total/i.test(heading);
    const money = nameSuggests('turnover', heading) ? 3 : Number(nameSuggests('money', heading)) * 2;
    return (
      (isNamedIn(request, column) ? 8 : 0) +
      (derivative ? 0 : money) +
      Number(additive) +
      column.units.filter((unit) => unit !== '%').length / 4
    );
  };
  const measures = bestFirst(columnsIn(sheet, 'measure'), weight);
  const totals = measures.slice(0, 5).map(totalOf);
  const quantity = measures.find(({ heading }) => nameSuggests('quantity', heading));
  const price = measures.find(({ heading }) => nameSuggests('price', heading));
  // Quantities and prices with no amount beside them: the amount is what the reader wants.
  if (quantity && price && measures.every((column) => weight(column) < 2)) {
    totals.unshift({ ...totalOf(quantity), operator: 'times', operand: price.heading });
  }
  return totals.length > 0 ? totals : [makeQuery({})];
}

function chooseTrend(sheet: Sheet, request: string, headline: Query): Query[] {
  const candidates = columnsIn(sheet, 'date', 'period').filter(
    ({ heading, distinct }) => distinct > 1 && !nameSuggests('birthday', heading),
  );
  // Beside a year column, a week column alone would add different years together.
  const [time] = bestFirst(
    candidates,
    (column) =>
      (isNamedIn(request, column) ? 4 : 0) +
      (column.role === 'date' ? 2 : Number(nameSuggests('year', column.heading))),
  );
  if (!time) return [];
  // Salaries by joining date are no trend, but the number of people who joined is.
  return [{ ...(nameSuggests('joined', time.heading) ? makeQuery({}) : headline), group_by: time.heading }];
}

function chooseBreakdowns(sheet: Sheet, request: string, headline: Query): Query[] {
  // Ranking hundreds of people one by one is of use only when there is nothing else to group by.
  const isLongRoll = ({ role, distinct }: ColumnProfile): boolean =>
    role === 'name' && distinct > 60 && columnsIn(sheet, 'category').length > 0;
  const perHead = headline.aggregate === 'sum' && nameSuggests('perHead', headline.measure ?? '');
  const rankable = headline.aggregate === 'count' ? columnsIn(sheet, 'category') : columnsIn(sheet, 'category', 'name');
  const candidates = rankable.filter(
    (column) =>
      isNamedIn(request, column) ||
      (column.distinct > 1 && column.blanks <= sheet.table.rows.length / 2 && !isLongRoll(column)),
  );
  const readable = ({ distinct, role }: ColumnProfile): number => {
    if (role === 'name') return 1;
    return distinct >= 3 && distinct <= 15 ? 3 : 2;
  };
  const named = candidates.filter((column) => isNamedIn(request, column));
  const others = bestFirst(candidates, readable).filter((column) => !named.includes(column));
  return [...named, ...others]
    .slice(0, Math.max(3, named.length))
    .map(({ heading, role }) => ({
      ...headline,
      group_by: heading,
      ...(perHead && role === 'category' && { aggregate: 'avg' }),
    }));
}

/** Columns that the request names come first. */
export function chooseFocus(sheet: Sheet, request: string): Focus {
  const totals = chooseTotals(sheet, request);
  const headline = totals[0] ?? makeQuery({});
  const breakdowns = chooseBreakdowns(sheet, request, headline);
  const short = breakdowns.find(({ group_by }) => group_by !== null && columnOf(sheet, group_by).distinct <= 11);
  return {
    totals,
    views: [...chooseTrend(sheet, request, headline), ...breakdowns],
    compareBy: totals.length > 1 ? (short?.group_by ?? null) : null,
  };
}
