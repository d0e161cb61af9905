import { describe, expect, it } from 'vitest';
import type { Block } from '@/lib/documents/tree';
import { chinesePolicy, chineseReport } from '../../samples';
import { openPdf, paragraph, table, times } from './open-pdf';

const millimetre = 72 / 25.4;
const heading = (text: string, level: 1 | 2 = 1): Block => ({ type: 'heading', level, text });

describe('the pages of a PDF', () => {
  it('have contents and bookmarks that lead to the page of each heading', async () => {
    const blocks = times(6, (at) => [
      heading(`章${'甲乙丙丁戊己'[at]}`, at % 2 ? 2 : 1),
      paragraph('文'.repeat(900)),
    ]).flat();
    const { pdf, pages } = await openPdf({ title: '报告', opening: 'cover', contents: true, blocks });
    const links = await pages[1].page.getAnnotations();
    const numbers = [...pages[1].text.matchAll(/(\d+)(章.)/g)];
    expect(numbers).toHaveLength(6);
    for (const [at, [, number, text]] of numbers.entries()) {
      expect(pages.findLastIndex((page) => page.text.includes(text)) + 1).toBe(Number(number));
      expect((await pdf.getPageIndex((await pdf.getDestination(links[at].dest))?.[0])) + 1).toBe(Number(number));
    }
    const outline = await pdf.getOutline();
    expect(outline?.map(({ title, items }) => title + items[0].title)).toEqual(['章甲章乙', '章丙章丁', '章戊章己']);
  });

  it('carry the header, the footer and a number, except on the cover', async () => {
    const blocks: Block[] = [paragraph('一'), { type: 'break' }, paragraph('二')];
    const { pages } = await openPdf({
      title: '题',
      issuer: '署',
      header: '眉',
      footer: '脚',
      opening: 'cover',
      blocks,
    });
    expect(pages.map(({ text }) => text)).toEqual(['题署', '一眉脚2/3', '二眉脚3/3']);
  });

  it('start with the text when there is no title, and are one when there is nothing', async () => {
    expect((await openPdf({ opening: 'cover', contents: true, blocks: [paragraph('文')] })).text).toBe('文1/1');
    expect((await openPdf({})).pages).toHaveLength(1);
  });

  it('report a footer that is too long to show', async () => {
    expect((await openPdf({ footer: '脚'.repeat(400) })).codes).toEqual(['lost_label_text']);
  });

  it('follow GB/T 9704 in the official theme', async () => {
    const document = {
      title: '通知',
      issuer: '某局文件',
      reference: '某发三号',
      blocks: [paragraph('文'.repeat(1800))],
    };
    const [first, second] = (await openPdf(document, { theme: 'official' })).pages;
    const middle = 28 * millimetre + 78 * millimetre;
    for (const { x, width } of ['某局', '某发', '通知'].map(first.find)) expect(x + width / 2).toBeCloseTo(middle, 0);
    expect(first.find('通知').size).toBe(22);
    expect(first.find('文文').text).toHaveLength(26);
    expect(second.runs.filter(({ size }) => size === 16).map(({ text }) => text.length)).toEqual(times(22, () => 28));
    expect(first.find('— 1 —').x).toBeGreaterThan(450);
    expect(second.find('— 2 —').x).toBeLessThan(100);
  });

  it('count a list as its marker says', async () => {
    const marker = { counter: 'chinese', before: '第', after: '条' } as const;
    const items = ['甲', '乙'].map((text) => ({ content: [{ text }] }));
    const { text } = await openPdf({ blocks: [{ type: 'list', ordered: true, start: 10, marker, items }] });
    expect(text).toContain('第十条甲第十一条乙');
  });

  it('do not spend one on two last lines', async () => {
    expect((await openPdf(chinesePolicy)).pages).toHaveLength(1);
  });

  it('shrink a chart rather than turn over the last rows of the table under it', async () => {
    const { pages } = await openPdf(chineseReport, { theme: 'official' });
    expect(pages[1].text).toMatch(/全年最高.*2025-12.*合计/);
  });

  it.each([
    ['bar', (at) => `店${at}`, ['lost_label_text']],
    ['column', (at) => `店${at}`, ['lost_label_text']],
    ['pie', (at) => `店${at}`, ['lost_label_text']],
    ['column', (at) => `${1930 + at}-01-31`, []],
    ['line', (at) => `Day ${at}`, []],
  ])('say when a %s chart has no room for every name, unless the names only count on', async (kind, name, codes) => {
    const series = [{ name: '额', values: times(90, (at) => at + 1) }];
    const chart = { type: 'chart', kind, title: '图', categoryAxis: '', valueAxis: '', format: { decimals: 0 } };
    expect((await openPdf({ blocks: [{ ...chart, series, categories: times(90, name) }] })).codes).toEqual(codes);
  });

  it('shrink a tall chart rather than leave a hole', async () => {
    const categories = times(30, (at) => `店${at}`);
    const chart: Block = {
      type: 'chart',
      kind: 'bar',
      title: '图',
      categories,
      series: [{ name: '额', values: times(30, (at) => at) }],
      categoryAxis: '',
      valueAxis: '',
      format: { decimals: 0 },
    };
    const { pages } = await openPdf({ blocks: [paragraph('文'.repeat(600)), chart, paragraph('文'.repeat(600))] });
    expect(categories.filter((name) => !pages[0].text.includes(name))).toEqual([]);
  });
});

describe('a table in a PDF', () => {
  it('continues a row taller than a page under its header, with nothing cut', async () => {
    const { pages, text } = await openPdf({
      blocks: [
        table([
          ['项目', '说明'],
          ['甲', '文'.repeat(5000)],
        ]),
      ],
    });
    expect(pages.length).toBeGreaterThan(2);
    for (const page of pages) {
      expect(page.text).toMatch(/^项目说明/);
      expect(page.runs.filter((run) => run.text.includes('文') && run.y > page.height - 68)).toEqual([]);
    }
    expect(text.match(/文/g)).toHaveLength(5000);
  });

  it('turns the page for many columns, and says when even that cuts figures', async () => {
    const wide = (columns: number) =>
      openPdf({ blocks: [paragraph('前'), table(times(3, () => times(columns, () => '1,234,567'))), heading('后')] });
    const { pages, notices } = await wide(14);
    expect(pages.map(({ width, height }) => width > height)).toEqual([false, true, false]);
    expect(pages[1].text.match(/1,234,567/g)).toHaveLength(42);
    expect(notices).toEqual([]);
    expect((await wide(60)).codes).toEqual(['wide_table']);
  });

  it('does not leave a title alone on an upright page before a wide table', async () => {
    const wide = table(times(3, () => times(14, () => '1,234,567')));
    const blocks = [heading('三月'), paragraph('单位：元', { keepWithNext: true }), wide];
    const { pages } = await openPdf({ title: '工资表', blocks });
    expect(pages.map(({ width, height }) => width > height)).toEqual([true]);
  });

  it('sets a crowded table smaller, rather than its remarks one character to a line', async () => {
    const rows = times(3, (at) => [...times(14, () => '1,234,567'), at ? '试用期按八成发放' : '备注']);
    const { pages } = await openPdf({ blocks: [table(rows)] });
    expect(pages[0].find('试').text).toMatch(/^试用期按/);
  });

  it('lets a cell of a form run over its neighbours, but never over their text', async () => {
    const rows = [
      ['事由', '文'.repeat(30), '', ''],
      ['姓名', '甲', '部门', '乙'],
    ];
    const spans = [
      { row: 0, column: 1, count: 9 },
      { row: 1, column: 1, count: 2 },
    ];
    const [{ page, find, text }] = (await openPdf({ blocks: [table(rows, { look: 'form', spans })] })).pages;
    expect(find('文').text).toHaveLength(30);
    expect(text).toContain('姓名甲部门乙');
    expect(JSON.stringify(await page.getStructTree()).match(/"T[HD]"/g)).toEqual(times(6, () => '"TD"'));
  });
});
