import { stemOf } from '@/lib/core/formats';
import { detectLanguage, type Language } from '@/lib/core/language';
import { capitalise } from '@/lib/core/text';
import { filterRows } from '@/lib/tables/filter-rows';
import { periodLabel } from '@/lib/tables/periods';
import type { Sheet } from '@/lib/tables/profile';
import { columnOf, makeQuery } from '@/lib/tables/query';
import { daysIn } from '@/lib/tables/run-query';
import { describeFilters } from './describe-filters';
import { metricOf } from './metric';
import type { Study } from './study';

/** What the report is about, over which days and rows, and from which file. */
export function titleBlock(
  sheet: Sheet,
  { focus, scope }: Study,
  language: Language,
): { title: string; subtitle: string } {
  const headline = focus.totals[0] ?? makeQuery({});
  const vague = /^(?:金额|数值|数量|合计|amount|value|total)(?![\p{L} ]+\p{L})/iu.test(headline.measure ?? '');
  const plain = vague || headline.aggregate === 'count' || headline.operator !== null;
  const stem = stemOf(sheet.table.filename).replace(/[_-]+/g, ' ');
  const fileSubject =
    detectLanguage(stem) === language && !/report|报告/i.test(stem) ? stem : { en: 'data', zh: '数据' }[language];
  const subject = plain ? fileSubject : metricOf(sheet, { ...headline, aggregate: 'sum' }, language).name;

  const dated = focus.views
    .flatMap(({ group_by }) => (group_by ? columnOf(sheet, group_by) : []))
    .find(({ role }) => role === 'date');
  const days = dated ? daysIn(filterRows(sheet, scope), dated) : [];
  const span = [...new Set([days[0], days.at(-1)])].flatMap((day) => (day ? periodLabel(day, 'day', language) : []));
  const { filename } = sheet.table;
  const parts = [
    span.join({ en: ' to ', zh: '至' }[language]),
    capitalise(
      describeFilters(
        sheet,
        scope.filter(({ column }) => column !== dated?.heading),
        language,
      ),
    ),
    { en: `Source: ${filename}`, zh: `数据来源：${filename}` }[language],
  ];
  return {
    title: { en: `${capitalise(subject)} report`, zh: `${subject}分析报告` }[language],
    subtitle: parts.filter(Boolean).join(' · '),
  };
}
