import { joinList } from '@/lib/core/language';
import { sum } from '@/lib/core/sum';
import { capitalise } from '@/lib/core/text';
import type { Chart, Table } from '@/lib/documents/tree';
import type { Fact } from '@/lib/tables/fact';
import type { Group, QueryResult, Tally } from '@/lib/tables/query';
import { addsUp } from '@/lib/tables/run-query';
import { chartValues, type Finding, type FindingContext, paragraphOf } from './finding';
import { closingLabel, groupColumns, groupSubject, showsRecords } from './group-table';
import { columnName } from './metric';

interface Breakdown extends FindingContext {
  column: string;
  groups: Group[];
  rest: QueryResult['rest'];
  ties: QueryResult['ties'];
  total: Tally;
  /** Shares mean something only for parts of a positive whole. */
  hasShares: boolean;
}

function subjectOf(breakdown: Breakdown, group: Group): NonNullable<Fact['subject']> {
  return groupSubject(breakdown, breakdown.column, group);
}

/** "1,200 (35.0% of the total)" */
function standing(breakdown: Breakdown, group: Group): string {
  const { ledger, language, total, hasShares } = breakdown;
  const subject = subjectOf(breakdown, group);
  const amount = ledger.amount(group.value, subject);
  if (!hasShares) return amount;
  const share = ledger.share(group.value / total.value, subject);
  return { en: `${amount} (${share} of the total)`, zh: `${amount}，占 ${share}` }[language];
}

function describe(breakdown: Breakdown, first: Group): { title: string; sentences: string[] } {
  const { groups, rest, ties, total, hasShares, ledger, metric, language, query } = breakdown;
  const name = (group: Group): string => subjectOf(breakdown, group).name;
  const ends = [
    { en: query.aggregate === 'count' ? 'most' : 'highest', zh: '最高' },
    { en: query.aggregate === 'count' ? 'fewest' : 'lowest', zh: '最低' },
  ] as const;
  const [near, far] = query.sort === 'largest' ? ends : [ends[1], ends[0]];
  const last = rest?.last ?? groups.at(-1) ?? first;

  if (last.value === first.value && last !== first) {
    const [each, by] = [ledger.amount(first.value), columnName(breakdown.column)];
    const title = { en: `Every ${by} has the same ${metric.name}`, zh: `各${by}的${metric.name}相同` }[language];
    return { title, sentences: [{ en: `${title}: ${each}.`, zh: `${title}，均为 ${each}。` }[language]] };
  }

  const several = (example: Group, count: number): string =>
    ({
      en: `${name(example)} and ${ledger.workedOut('count(groups that tie)').count(count - 1)} more`,
      zh: `${name(example)}等 ${ledger.workedOut('count(groups that tie)').count(count)} 项`,
    })[language];
  const leaders =
    ties.first > Math.min(3, groups.length)
      ? several(first, ties.first)
      : joinList(groups.slice(0, ties.first).map(name), language);
  const alone = ties.first === 1;
  const title = {
    en: `${leaders} ${alone ? 'has' : 'share'} the ${near.en} ${metric.name}`,
    zh: `${leaders}的${metric.name}${alone ? '' : '并列'}${near.zh}`,
  }[language];
  const lead = alone ? standing(breakdown, first) : ledger.amount(first.value);
  const sentences = [{ en: `${title}, at ${lead}.`, zh: `${title}，为 ${lead}。` }[language]];

  const [second, third] = groups.slice(ties.first);
  if (second && second.value !== last.value && second.value !== third?.value) {
    const at = standing(breakdown, second);
    sentences.push({ en: `${name(second)} follows with ${at}.`, zh: `其次是${name(second)}，为 ${at}。` }[language]);
  }
  if (hasShares && query.sort === 'largest' && groups.length >= 5) {
    const share = ledger.share(sum(groups.slice(0, 3).map(({ value }) => value)) / total.value);
    sentences.push({ en: `The top three make up ${share} together.`, zh: `前三名合计占 ${share}。` }[language]);
  }
  if (ties.last > 1) {
    const [who, at] = [several(last, ties.last), ledger.amount(last.value)];
    sentences.push({ en: `${who} share the ${far.en}, at ${at}.`, zh: `${who}并列${far.zh}，为 ${at}。` }[language]);
  } else if (last !== first) {
    const at = standing(breakdown, last);
    sentences.push(
      { en: `${name(last)} has the ${far.en}, at ${at}.`, zh: `${name(last)}${far.zh}，为 ${at}。` }[language],
    );
  }
  if (!hasShares || !alone) return { title, sentences };
  const share = ledger.share(first.value / total.value, subjectOf(breakdown, first));
  return { title: { en: `${title}, ${share} of the total`, zh: `${title}，占 ${share}` }[language], sentences };
}

function tableOf(breakdown: Breakdown): Table {
  const { groups, rest, total, hasShares, ledger, metric, language, query, column } = breakdown;
  const pooled = showsRecords(breakdown, groups);
  const hasMeans = pooled && addsUp(query);
  const row = (name: string, { value, rows, mean }: Tally, subject?: Fact['subject']): string[] => [
    name,
    ledger.cell(value, subject),
    ...(hasShares ? [ledger.share(value / total.value, subject)] : []),
    ...(pooled ? [ledger.count(rows, subject)] : []),
    ...(hasMeans ? [ledger.mean(mean, subject).cell] : []),
  ];
  const rows = groups.map((group) => {
    const subject = subjectOf(breakdown, group);
    return row(subject.name, group, subject);
  });
  if (rest) {
    const count = ledger.workedOut('count(other groups)').count(rest.groups);
    rows.push(row({ en: `Others (${count})`, zh: `其他 ${count} 项` }[language], rest));
  }
  const titles = [
    metric.title,
    ...(hasShares ? [{ en: 'Share', zh: '占比' }[language]] : []),
    ...(pooled ? [{ en: 'Records', zh: '记录数' }[language]] : []),
    ...(hasMeans ? [{ en: 'Average', zh: '平均值' }[language]] : []),
  ];
  return {
    type: 'table',
    columns: groupColumns(capitalise(columnName(column)), titles),
    rows,
    total: row(closingLabel(breakdown), total),
  };
}

/** Ranks the groups of one column. */
export function describeBreakdown(context: FindingContext, column: string, result: QueryResult): Finding | null {
  const { total, groups, rest, ties } = result;
  const [first] = groups;
  if (!total || !first) return null;
  const { query, metric, language } = context;
  const parts = [...groups, ...(rest ? [rest.last] : [])];
  const hasShares = addsUp(query) && total.value > 0 && parts.every(({ value }) => value >= 0);
  const breakdown: Breakdown = { ...context, column, groups, rest, ties, total, hasShares };

  const { title, sentences } = describe(breakdown, first);
  const by = columnName(column);
  const chart: Chart = {
    type: 'chart',
    kind: hasShares && !rest && groups.length <= 3 ? 'pie' : 'bar',
    title,
    categories: groups.map((group) => subjectOf(breakdown, group).name),
    categoryAxis: capitalise(by),
    ...chartValues(
      groups.map(({ value }) => value),
      context,
    ),
  };
  return {
    heading: { en: `${capitalise(metric.name)} by ${by}`, zh: `各${by}${metric.name}` }[language],
    gist: { en: `By ${by}, ${sentences[0]}`, zh: `按${by}看，${sentences[0]}` }[language],
    blocks: [paragraphOf(sentences, language), ...(groups.length > 1 ? [chart] : []), tableOf(breakdown)],
  };
}
