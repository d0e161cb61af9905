import type { Language } from '@/lib/core/language';
import { capitalise } from '@/lib/core/text';
import type { KeyFigures } from '@/lib/documents/tree';
import type { QueryResult, Tally } from '@/lib/tables/query';
import { addsUp } from '@/lib/tables/run-query';
import type { Finding, FindingContext } from './finding';

type Totalled = FindingContext & { total: Tally };

export interface Overview {
  figures: KeyFigures['items'];
  gist: string;
}

function labelOf({ query, metric, language }: FindingContext): string {
  if (query.aggregate !== 'sum' || !addsUp(query) || /total|[总合]/.test(metric.name)) return capitalise(metric.name);
  return { en: `Total ${metric.name}`, zh: `${metric.name}合计` }[language];
}

function gistOf(totalled: Totalled): string {
  const { query, ledger, language, total } = totalled;
  const rows = ledger.count(total.rows);
  const records = total.rows === 1 ? 'record' : 'records';
  if (query.aggregate === 'count')
    return { en: `The data holds ${rows} ${records}.`, zh: `共有 ${rows} 条记录。` }[language];
  const [label, amount] = [labelOf(totalled), ledger.exact(total.value)];
  return {
    en: `${label} came to ${amount}, across ${rows} ${records}.`,
    zh: `共 ${rows} 条记录，${label}为 ${amount}。`,
  }[language];
}

/** A single figure needs no section: its sentence goes in the summary. */
export function describeTotal(context: FindingContext, { total }: QueryResult): Finding | null {
  return total && { heading: '', gist: gistOf({ ...context, total }), blocks: [] };
}

/** The first total is the headline. */
export function describeTotals(totals: readonly Totalled[], language: Language): Overview {
  const [headline, ...others] = totals;
  if (!headline) {
    return { figures: [], gist: { en: 'No record has a value.', zh: '没有可统计的记录。' }[language] };
  }
  const { query, ledger, total } = headline;
  const figureOf = (totalled: Totalled): KeyFigures['items'][number] => ({
    label: labelOf(totalled),
    value: totalled.ledger.exact(totalled.total.value),
  });
  const figures = [figureOf(headline)];
  if (query.aggregate !== 'count') {
    figures.push({ label: { en: 'Records', zh: '记录数' }[language], value: ledger.count(total.rows) });
    if (addsUp(query))
      figures.push({
        label: { en: 'Average per record', zh: '平均每条' }[language],
        value: ledger.mean(total.mean).amount,
      });
  }
  return { figures: [...figures, ...others.map(figureOf)].slice(0, 4), gist: gistOf(headline) };
}
