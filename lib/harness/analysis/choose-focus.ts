import { namesTopic } from '@/lib/core/text';
import { nameSuggests, splitHeading } from '@/lib/tables/column-names';
import { scorecardColumn } from '@/lib/tables/metric-rows';
import type { Grain } from '@/lib/tables/periods';
import { type ColumnProfile, columnsIn, type Sheet } from '@/lib/tables/profile';
import { columnOf, makeQuery, type Query } from '@/lib/tables/query';
import { numberIn } from '@/lib/tables/table';

/** What an analyst would look at first in a sheet. */
export interface Focus {
  /** The headline figure, then the other measures, each over the whole sheet. */
  totals: Query[];
  /** The trend, then the breakdowns. */
  views: Query[];
  /** The column by which every measure is set side by side. */
  compareBy: string | null;
  /** The column of names, where each row is a metric of its own. Nothing is then totalled. */
  scorecard?: ColumnProfile;
}

interface Wishes {
  sheet: Sheet;
  request: string;
  /** The columns that an earlier report of the same kind was built on. */
  earlier: readonly string[];
}

function isNamedIn(text: string, { heading }: ColumnProfile): boolean {
  const { name } = splitHeading(heading);
  return name.length > 1 && namesTopic(text, name);
}

/** Columns that the request names come first, then those of the earlier report, then by `score`, from 0 to 10. */
function bestFirst(
  columns: readonly ColumnProfile[],
  { request, earlier }: Wishes,
  score: (column: ColumnProfile) => number,
): ColumnProfile[] {
  const rank = (column: ColumnProfile): number =>
    Number(isNamedIn(request, column)) * 40 + Number(earlier.includes(column.heading)) * 20 + score(column);
  return columns.toSorted((a, b) => rank(b) - rank(a));
}

function totalOf({ heading, additive }: ColumnProfile): Query {
  return makeQuery({ aggregate: additive ? 'sum' : 'avg', measure: heading });
}

function weightOf({ heading, additive, units }: ColumnProfile): number {
  if (!additive) return Number(nameSuggests('total', heading));
  const kind = nameSuggests('turnover', heading)
    ? 5
    : nameSuggests('amount', heading)
      ? 4
      : Number(nameSuggests('money', heading)) * 3;
  // What happened comes before what was planned, and this year before last.
  const year = Number(/(?:19|20)\d\d/.exec(heading)?.[0] ?? 0) / 10_000;
  return 1 + kind + units.length / 4 + year - Number(nameSuggests('planned', heading)) / 2;
}

function chooseTotals(wishes: Wishes): Query[] {
  const all = bestFirst(columnsIn(wishes.sheet, 'measure'), wishes, weightOf);
  const plain = all.filter(
    (column) => column.additive || !nameSuggests('running', column.heading) || isNamedIn(wishes.request, column),
  );
  const measures = plain.length > 0 ? plain : all;
  const totals = measures.slice(0, 5).map(totalOf);
  const quantity = measures.find(({ heading }) => nameSuggests('quantity', heading));
  const price = measures.find(({ heading, additive }) => nameSuggests('price', heading) && !additive);
  // Quantities and prices with no amount beside them: the amount is what the reader wants.
  if (quantity && price && measures.every((column) => weightOf(column) < 5 && !isNamedIn(wishes.request, column))) {
    totals.unshift({ ...totalOf(quantity), operator: 'times', operand: price.heading });
  }
  return totals.length > 0 ? totals : [makeQuery({})];
}

const grainWords: [Grain, RegExp][] = [
  ['day', /\b(?:by|per) day\b|按[天日]/i],
  ['week', /\b(?:by|per) week\b|按周/i],
  ['month', /\b(?:by|per) month\b|按月/i],
  ['quarter', /\b(?:by|per) quarter\b|按季/i],
  ['year', /\b(?:by|per) year\b|按年(?!龄|级)/i],
];

function chooseTrend(wishes: Wishes, headline: Query): Query[] {
  const candidates = columnsIn(wishes.sheet, 'date', 'period').filter(
    ({ heading, distinct }) => distinct > 1 && !nameSuggests('birthday', heading),
  );
  // Beside a year column, a week column alone would add different years together.
  const [time] = bestFirst(candidates, wishes, ({ role, heading }) =>
    role === 'date' ? 2 : Number(nameSuggests('year', heading)),
  );
  if (!time) return [];
  const period = grainWords.find(([, words]) => words.test(wishes.request))?.[0] ?? null;
  // Salaries by joining date are no trend, but the number of people who joined is.
  return [{ ...(nameSuggests('joined', time.heading) ? makeQuery({}) : headline), group_by: time.heading, period }];
}

/** With so many blanks, the blank group would lead. They often mean "same as above". */
export function isPatchy({ blanks }: ColumnProfile, { table }: Sheet): boolean {
  return blanks > table.rows.length / 4;
}

function chooseBreakdowns(wishes: Wishes, headline: Query): Query[] {
  const { sheet, request } = wishes;
  const categories = columnsIn(sheet, 'category');
  // Ranking hundreds of people one by one is of use only when there is nothing else to group by.
  const names = columnsIn(sheet, 'name').filter(
    (column) => column.distinct <= 60 || categories.length === 0 || isNamedIn(request, column),
  );
  const candidates = [...categories, ...(headline.measure ? names : [])].filter(
    (column) => isNamedIn(request, column) || (column.distinct > 1 && !isPatchy(column, sheet)),
  );
  const readable = ({ distinct, role }: ColumnProfile): number =>
    role === 'name' ? 1 : distinct >= 3 && distinct <= 15 ? 3 : 2;

  const measure = headline.measure === null ? null : columnOf(sheet, headline.measure);
  const perHead = headline.aggregate === 'sum' && nameSuggests('perHead', headline.measure ?? '');
  // Where spending is stored as negative amounts, the biggest item is the lowest.
  const sort = measure && sheet.table.rows.every((row) => (numberIn(row, measure) ?? 0) <= 0) ? 'smallest' : 'largest';
  return bestFirst(candidates, wishes, readable)
    .filter((column, index) => index < 3 || isNamedIn(request, column))
    .map(({ heading, role }) => ({
      ...headline,
      sort,
      group_by: heading,
      ...(perHead && role === 'category' && { aggregate: 'avg' }),
    }));
}

export function chooseFocus(sheet: Sheet, request: string, earlier: readonly string[] = []): Focus {
  const scorecard = scorecardColumn(sheet);
  if (scorecard) return { totals: [], views: [], compareBy: null, scorecard };
  const wishes = { sheet, request, earlier };
  const totals = chooseTotals(wishes);
  const headline = totals[0] ?? makeQuery({});
  const breakdowns = chooseBreakdowns(wishes, headline);
  const short = breakdowns.find(({ group_by }) => group_by !== null && columnOf(sheet, group_by).distinct <= 11);
  return {
    totals,
    views: [...chooseTrend(wishes, headline), ...breakdowns],
    compareBy: totals.length > 1 ? (short?.group_by ?? null) : null,
  };
}
