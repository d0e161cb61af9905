import { joinList, type Phrase } from '@/lib/core/language';
import { capitalise } from '@/lib/core/text';
import type { Chart, Table } from '@/lib/documents/tree';
import type { Fact } from '@/lib/tables/fact';
import { type Grain, periodLabel } from '@/lib/tables/periods';
import type { Group, QueryResult, Tally } from '@/lib/tables/query';
import { chartValues, type Finding, type FindingContext, paragraphOf } from './finding';
import { closingLabel, groupColumns, showsRecords } from './group-table';
import { columnName } from './metric';

interface Point extends Group {
  name: string;
  /** "in Mar 2025", or "on 4 Mar". */
  when: string;
  subject: Fact['subject'];
}

const grainNames: Record<Grain, Phrase & { every: string }> = {
  day: { en: 'day', zh: '日期', every: '每日' },
  week: { en: 'week', zh: '周', every: '每周' },
  month: { en: 'month', zh: '月份', every: '月度' },
  quarter: { en: 'quarter', zh: '季度', every: '季度' },
  year: { en: 'year', zh: '年份', every: '年度' },
};

/** Null where a percentage would mislead: from nothing, from a loss, between rates, or with a partial period. */
function changeBetween(from: Point | undefined, to: Point, { metric }: FindingContext): number | null {
  if (!from || from.value <= 0 || from.partial || to.partial || to.key === '') return null;
  return metric.percent || metric.unit === '%' ? null : to.value / from.value - 1;
}

function describeMove(from: Point, to: Point, context: FindingContext): string {
  const { ledger, language, metric } = context;
  const [before, after] = [ledger.amount(from.value, from.subject), ledger.amount(to.value, to.subject)];
  if (Math.abs(to.value - from.value) <= Math.abs(from.value) * 1e-9) {
    return {
      en: `${capitalise(metric.name)} stood at ${after} both ${from.when} and ${to.when}.`,
      zh: `${to.name}${metric.name}为 ${after}，与${from.name}持平。`,
    }[language];
  }
  const change = changeBetween(from, to, context);
  const verb = to.value > from.value ? { en: 'rose', zh: '增长' } : { en: 'fell', zh: '下降' };
  if (change === null) {
    return {
      en: `${capitalise(metric.name)} ${verb.en} from ${before} ${from.when} to ${after} ${to.when}.`,
      zh: `${metric.name}从${from.name}的 ${before} ${verb.zh}到${to.name}的 ${after}。`,
    }[language];
  }
  const percent = ledger.change(change);
  return {
    en: `${capitalise(metric.name)} ${verb.en} ${percent} from ${from.name} to ${to.name}, to ${after}.`,
    zh: `${to.name}${metric.name}为 ${after}，比${from.name}${verb.zh} ${percent}。`,
  }[language];
}

function tableOf(points: readonly Point[], total: Tally, axis: string, context: FindingContext): Table {
  const { ledger, language, metric } = context;
  const changes = points.map((point, index) => changeBetween(points[index - 1], point, context));
  const hasChanges = changes.some((change) => change !== null);
  const pooled = showsRecords(context, points);
  const row = (name: string, tally: Tally, change: string, subject?: Fact['subject']): string[] => [
    name,
    ledger.cell(tally.value, subject),
    ...(hasChanges ? [change] : []),
    ...(pooled ? [ledger.count(tally.rows, subject)] : []),
  ];
  const titles = [
    metric.title,
    ...(hasChanges ? [{ en: 'Change', zh: '较上期' }[language]] : []),
    ...(pooled ? [{ en: 'Records', zh: '记录数' }[language]] : []),
  ];
  return {
    type: 'table',
    columns: groupColumns(axis, titles),
    rows: points.map((point, index) => {
      const change = changes[index] ?? null;
      const signed = change === null ? '–' : `${change < 0 ? '-' : change > 0 ? '+' : ''}${ledger.change(change)}`;
      const mark = point.partial ? { en: ' (partial)', zh: '（不完整）' }[language] : '';
      return row(point.name + mark, point, signed, point.subject);
    }),
    total: row(closingLabel(context), total, ''),
  };
}

/** Follows a value through time. Periods that the data covers only in part are shown, but never compared. */
export function describeTrend(context: FindingContext, column: string, result: QueryResult): Finding | null {
  const { ledger, language, metric } = context;
  const { total, grain } = result;
  const years = new Set(result.groups.filter(({ key }) => key !== '').map(({ key }) => key.slice(0, 4)));
  const labelOf = (key: string, withYear: boolean): string => {
    if (key === '') return { en: '(no date)', zh: '（无日期）' }[language];
    return grain ? periodLabel(key, grain, language, withYear) : key;
  };
  const points = result.groups.map((group): Point => {
    const name = ledger.label(labelOf(group.key, years.size > 1 || (grain !== 'day' && grain !== 'week')));
    return { ...group, name, when: `${grain === 'day' ? 'on' : 'in'} ${name}`, subject: { column, name } };
  });
  const whole = points.filter(({ key, partial }) => key !== '' && !partial);
  const [first, previous, last] = [whole[0], whole.at(-2), whole.at(-1)];
  if (!total || points.length === 0) return null;

  const by = columnName(column);
  const heading = {
    en: `${capitalise(metric.name)} trend by ${grain ? grainNames[grain].en : by}`,
    zh: grain ? `${metric.name}${grainNames[grain].every}趋势` : `各${by}${metric.name}趋势`,
  }[language];
  const axis = capitalise(grain ? grainNames[grain][language] : by);
  const table = tableOf(points, total, axis, context);
  const partial = joinList(
    points.filter((point) => point.partial).map(({ name }) => name),
    language,
  );
  const caveat =
    partial &&
    {
      en: `The data covers only part of ${partial}, which is not compared.`,
      zh: `${partial}的数据不完整，未参与比较。`,
    }[language];
  if (!first || !previous || !last) {
    const gist = { en: 'There are too few whole periods to show a trend.', zh: '完整的期间太少，无法判断趋势。' }[
      language
    ];
    return { heading, gist, blocks: [...(caveat ? [paragraphOf([caveat], language)] : []), table] };
  }

  const peak = whole.reduce((a, b) => (b.value > a.value ? b : a));
  const low = whole.reduce((a, b) => (b.value < a.value ? b : a));
  const [high, least] = [ledger.amount(peak.value, peak.subject), ledger.amount(low.value, low.subject)];
  const flat = peak.value - low.value <= Math.abs(low.value) * 1e-9;
  const title = flat
    ? { en: `${capitalise(metric.name)} held steady`, zh: `${metric.name}保持不变` }[language]
    : { en: `${capitalise(metric.name)} peaked ${peak.when}`, zh: `${metric.name}在${peak.name}达到最高` }[language];
  const range = {
    en: `${title} at ${high}; the low was ${least} ${low.when}.`,
    zh: `${title}，为 ${high}；${low.name}最低，为 ${least}。`,
  };
  const steady = { en: `${title} at ${high}.`, zh: `${title}，均为 ${high}。` };
  const overall = whole.length > 2 && !flat && describeMove(first, last, context);
  const chart: Chart = {
    type: 'chart',
    kind: whole.length > 6 ? 'line' : 'column',
    title,
    categories: whole.map(({ key }) => ledger.label(labelOf(key, years.size > 1))),
    categoryAxis: axis,
    ...chartValues(
      whole.map(({ value }) => value),
      context,
    ),
  };
  return {
    heading,
    gist: describeMove(previous, last, context),
    blocks: [paragraphOf([(flat ? steady : range)[language], overall, caveat], language), chart, table],
  };
}
