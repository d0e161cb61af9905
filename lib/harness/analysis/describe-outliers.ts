import { capitalise, clip } from '@/lib/core/text';
import type { Table } from '@/lib/documents/tree';
import type { Outliers } from '@/lib/tables/find-outliers';
import { columnsIn } from '@/lib/tables/profile';
import { type Finding, type FindingContext, paragraphOf } from './finding';
import { columnName } from './metric';

export function describeOutliers(context: FindingContext, { rows, count, median }: Outliers): Finding | null {
  const { sheet, ledger, metric, language } = context;
  const [furthest] = rows;
  if (!furthest) return null;

  const shown = [
    ...columnsIn(sheet, 'date', 'period').slice(0, 1),
    ...columnsIn(sheet, 'name', 'category').slice(0, 2),
  ];
  const many = ledger.workedOut('count(rows far from the median)').count(count);
  const typical = ledger.workedOut(`median(${metric.name})`).mean(median).amount;
  const ofRow = (number: number) => ledger.workedOut(`${metric.name} in row ${number}`);
  const [row, value] = [ledger.label(String(furthest.number)), ofRow(furthest.number).exact(furthest.value)];
  const stand = count === 1 ? 'record stands' : 'records stand';
  const gist = {
    en: `${many} ${stand} out on ${metric.name}${count === 1 ? ':' : ', above all'} row ${row}, at ${value}.`,
    zh: `有 ${many} 条记录的${metric.name}异常，${count === 1 ? '即' : '最突出的是'}第 ${row} 行，为 ${value}。`,
  }[language];
  const detail = {
    en: `${many} ${stand} far from the median ${metric.name} of ${typical}; the furthest is row ${row}, at ${value}.`,
    zh: `有 ${many} 条记录的${metric.name}明显偏离中位数（${typical}），偏离最大的是第 ${row} 行，为 ${value}。`,
  }[language];
  const method = {
    en: 'Such records are worth checking for errors, and are included in every figure here.',
    zh: '建议核对录入是否有误；各项统计均已包含这些记录。',
  }[language];
  const table: Table = {
    type: 'table',
    caption: count > rows.length ? { en: 'The furthest from the median', zh: '偏离最大的记录' }[language] : undefined,
    columns: [
      { title: { en: 'Row', zh: '行号' }[language], align: 'left' },
      ...shown.map(({ heading }) => ({ title: capitalise(columnName(heading)), align: 'left' as const })),
      { title: metric.title, align: 'right' },
    ],
    rows: rows.map(({ number, cells, value }) => [
      ledger.label(String(number)),
      ...shown.map(({ index }) => ledger.label(clip(cells[index] ?? '', 60))),
      ofRow(number).cell(value),
    ]),
  };
  return {
    heading: { en: 'Unusual records', zh: '异常记录' }[language],
    gist,
    blocks: [paragraphOf([detail, method], language), table],
  };
}
