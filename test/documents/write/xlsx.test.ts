import { utils } from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';
import type { Block, Document, Table } from '@/lib/documents/tree';
import { writeDocument } from '@/lib/documents/write/write-document';
import { chineseReport } from '../samples';
import { partOf, reread } from './xlsx-cells';

const tableOf = ([titles = [], ...rows]: string[][], total?: string[]): Table => ({
  type: 'table',
  columns: titles.map((title) => ({ title, align: 'left' })),
  rows,
  total,
});
const write = async (blocks: Block[], more: Partial<Document> = {}) =>
  (await writeDocument({ title: '', language: 'en', blocks, ...more }, 'xlsx')).bytes;
const cellsOf = async (table: Table) => reread(await write([table])).Sheets.Data ?? {};
const columnOf = async (texts: string[], title = 'Value') => {
  const cells = await cellsOf(tableOf([[title], ...texts.map((text) => [text])]));
  return texts.map((_, at) => cells[`A${at + 2}`]);
};

describe('a table in a workbook', () => {
  it.each([
    ['1,234.50', 1234.5],
    ['-8.0%', -0.08],
    ['+3%', 0.03],
    ['$1,200', 1200],
    ['-$5.00', -5],
    ['(1,000)', -1000],
    ['−7', -7],
    ['3,000 元', 3000],
    ['1.5万', 1.5],
    ['2024-02-29', 45351],
    ['2024年2月29日', 45351],
    ['29 February 2024', 45351],
    ['29/2/2024', 45351],
    ['2024-02', 45323],
    ['2024/2/29 18:00', 45351.75],
  ])('stores %s as %d, which shows as the same text', async (text, value) => {
    expect(await columnOf([text])).toMatchObject([{ t: 'n', v: value, w: text }]);
  });

  it.each([
    [['00731', '12']],
    [['110101199003071234']],
    [['13800138000', '13900139000']],
    [['=1+1']],
    [['3~5天']],
    [['1/2/2024', '3/4/2024']],
    [['1.234', '1.234,5']],
    [['2024-02-30']],
  ])('keeps %j as text', async (texts) => {
    expect(await columnOf(texts)).toMatchObject(texts.map((v) => ({ t: 's', v })));
  });

  it('does not store 1.2万 as 1.2 beside whole amounts', async () => {
    expect(await columnOf(['1.2万', '8,000'])).toMatchObject([{ t: 's' }, { v: 8000 }]);
  });

  it('sums a total only where the sum is the figure shown, and keeps it out of the filter', async () => {
    const cells = await cellsOf(
      tableOf(
        [
          ['Item', 'Count', 'Share'],
          ['a', '2', '33.3%'],
          ['b', '3', '66.6%'],
        ],
        ['Total', '5', '100.0%'],
      ),
    );
    expect(cells.B5).toMatchObject({ f: 'SUM(B2:B3)', v: 5 });
    expect([cells.C5.f, cells.C5.v]).toEqual([undefined, 1]);
    expect(cells['!autofilter']).toEqual({ ref: 'A1:C3' });
  });

  it('calculates a column that follows from two others in every row', async () => {
    const rows = [
      ['Price', 'Hours', 'Cost', 'Paid', 'Due'],
      ['19.99', '2.5', '49.98', '20.00', '29.98'],
      ['4.35', '12', '52.20', '11.10', '41.10'],
      ['120.50', '7', '843.50', '800.25', '43.25'],
    ];
    const cells = await cellsOf(tableOf(rows));
    expect([cells.C2, cells.E4]).toMatchObject([
      { f: 'ROUND(A2*B2,2)', v: 49.98 },
      { f: 'C4-D4', v: 43.25 },
    ]);
    const oneOff = await cellsOf(tableOf([...rows, ['2.00', '2', '4.01', '1.00', '3.01']]));
    expect([oneOff.C2.f, oneOff.E2.f]).toEqual([undefined, 'C2-D2']);
  });

  it('sees no formula in small round figures that add up by chance', async () => {
    const cells = await cellsOf(
      tableOf([
        ['2023', '2024', '2025'],
        ['100', '200', '300'],
        ['10', '30', '40'],
        ['2', '3', '5'],
      ]),
    );
    expect([cells.C2.f, cells.C2.v]).toEqual([undefined, 300]);
  });

  it('shares one sheet with its title and a few lines', async () => {
    const book = reread(
      await write([...parseMarkdown('As of March.'), tableOf([['Name'], ['Ann']]), ...parseMarkdown('Source: HR')], {
        title: 'Staff',
      }),
    );
    expect(book.SheetNames).toEqual(['Staff']);
    expect(utils.sheet_to_csv(book.Sheets.Staff ?? {}, { blankrows: false }).trim()).toBe(
      'Staff\nAs of March.\nName\nAnn\nSource: HR',
    );
  });
});

describe('a report as a workbook', () => {
  it('has an overview, a sheet for each table, and charts that refer to cells with their figures', async () => {
    const { bytes, notices } = await writeDocument(chineseReport, 'xlsx');
    const book = reread(bytes);
    expect(notices).toEqual([]);
    expect(book.SheetNames).toEqual(['概览', '月度趋势', '区域表现', '图表数据']);
    const charts = chineseReport.blocks.filter((block) => block.type === 'chart');
    const sources = charts.map(
      (_, at) => /<c:val><c:numRef><c:f>'(.+?)'!(.+?)</.exec(partOf(bytes, `charts/chart${at + 1}`)) ?? [],
    );
    expect(sources.map(([, sheet]) => sheet)).toEqual(book.SheetNames.slice(1));
    const figures = sources.map(([, sheet = '', range = '']) =>
      utils.sheet_to_json(book.Sheets[sheet] ?? {}, { header: 1, range: range.replaceAll('$', '') }).flat(),
    );
    expect(figures).toEqual(charts.map(({ series }) => series[0]?.values));
  });

  it('points a chart that shows a total at cells that hold it', async () => {
    const [categories, values] = [
      ['North', 'South', 'Total'],
      [30, 12, 42],
    ];
    const bytes = await write([
      tableOf([['Region', 'Sales'], ...categories.map((name, at) => [name, String(values[at])])]),
      {
        type: 'chart',
        kind: 'bar',
        title: 'North leads',
        categories,
        series: [{ name: 'Sales', values }],
        categoryAxis: '',
        valueAxis: '',
        format: { decimals: 0 },
      },
    ]);
    const [, sheet = '', range = ''] =
      /<c:val><c:numRef><c:f>'?(.+?)'?!(.+?)</.exec(partOf(bytes, 'charts/chart1')) ?? [];
    const cells = reread(bytes).Sheets[sheet] ?? {};
    expect(utils.sheet_to_json(cells, { header: 1, range: range.replaceAll('$', '') }).flat()).toEqual(values);
  });

  it('gives a paragraph that is taller than a row several rows, and keeps its second link', async () => {
    const { bytes, notices } = await writeDocument(
      {
        title: 'T',
        language: 'en',
        blocks: parseMarkdown(`${'Many words. '.repeat(600)}[a](https://example.com/a) [b](https://example.com/b)`),
      },
      'xlsx',
    );
    const cells = reread(bytes).Sheets.Overview ?? {};
    expect(notices).toEqual([]);
    expect(cells['!merges']?.some(({ s, e }) => e.r > s.r)).toBe(true);
    expect(Object.values(cells).flatMap((cell) => cell?.l?.Target ?? [])).toEqual([
      'https://example.com/a',
      'https://example.com/b',
    ]);
  });
});
