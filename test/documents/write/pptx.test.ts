import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';
import { readDocument } from '@/lib/documents/read/read-document';
import { writeDocument } from '@/lib/documents/write/write-document';
import { expectedParts } from '../expected-parts';
import { documentOf, partOf, reopen } from '../reopen';
import { chinesePolicy, chineseReport, englishReport } from '../samples';

describe('a deck', () => {
  it('is a cover and one slide for each short section', async () => {
    expect((await reopen(chinesePolicy, 'pptx')).pages).toBe(5);
  });

  it('titles a chart slide with the finding, in a real placeholder, under the heading', async () => {
    const slide = partOf((await writeDocument(chineseReport, 'pptx')).bytes, 'ppt/slides/slide3.xml');
    expect(slide).toMatch(/月度趋势.*<p:ph type="title"\/>.*销售额逐季上升.*type="slidenum"/s);
  });

  it('holds thirteen rows and a total on one slide', async () => {
    const rows = Array.from({ length: 13 }, (_, index) => `| 区域${index} | 1,000 |`).join('\n');
    const section = `# 区域\n华东最高。\n\n| 区域 | 销售额 |\n|---|---|\n${rows}\n| 合计 | 13,000 |`;
    expect((await reopen(documentOf(parseMarkdown(section)), 'pptx')).pages).toBe(2);
  });

  it.each([
    '各部门应当在每个季度结束后的十个工作日内提交预算执行情况的书面说明，并附上主要差异的原因和改进措施。',
    'Each department sends a written account of its budget within ten working days, with the reasons for any gap.',
  ])('spreads fourteen long bullets evenly over further slides', async (bullet) => {
    const document = documentOf(parseMarkdown(`# 预算\n${`- ${bullet}\n`.repeat(14)}`));
    const { bytes, notices } = await writeDocument(document, 'pptx');
    const { parts, pages } = await readDocument(bytes, 'pptx');
    expect(parts).toEqual(expectedParts(document));
    expect(notices).toEqual([]);
    expect(pages).toBeGreaterThan(2);
    expect(partOf(bytes, `ppt/slides/slide${pages}.xml`).split(bullet).length - 1).toBeGreaterThanOrEqual(4);
  });

  it('says so when a title cannot fit', async () => {
    const { notices } = await writeDocument(documentOf(parseMarkdown(`# ${'标题'.repeat(300)}\n正文`)), 'pptx');
    expect(notices).toMatchObject([{ code: 'slide_overflow' }]);
  });

  it('keeps a zero in the workbook behind a chart', async () => {
    const files = Object.entries(unzipSync((await writeDocument(englishReport, 'pptx')).bytes));
    const sheets = files.flatMap(([path, file]) =>
      path.endsWith('.xlsx') ? [partOf(file, 'xl/worksheets/sheet1.xml')] : [],
    );
    expect(sheets.join('')).toContain('<c r="B4"><v>0</v>');
  });
});
