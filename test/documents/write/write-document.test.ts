import { describe, expect, it } from 'vitest';
import { outputFormats } from '@/lib/core/formats';
import { parseMarkdown } from '@/lib/documents/markdown';
import type { Chart } from '@/lib/documents/tree';
import { losesContent, writeDocument } from '@/lib/documents/write/write-document';
import { documentOf, readBack, reopen } from '../reopen';

const pie: Chart = {
  type: 'chart',
  kind: 'pie',
  title: 'Profit',
  categories: ['a', 'b'],
  series: [{ name: 'Profit', values: [5, -2] }],
  categoryAxis: '',
  valueAxis: '',
  format: { decimals: 0 },
};

describe.each(outputFormats)('writing %s', (format) => {
  const chart = format === 'pdf' ? { type: 'label', text: 'Profit' } : { type: 'chart', title: 'Profit' };

  it('keeps blanks, tildes and quotation marks, and leaves out control characters', async () => {
    const text = '甲方________“确认”3~5天，增长10~20%，____年____月';
    const { parts } = await reopen(documentOf(parseMarkdown(`${text}\u0007\uFFFF\n\n________`)), format);
    expect(parts).toEqual([text, '________'].map((kept) => ({ type: 'paragraph', text: kept })));
  });

  it('writes a document that is only a title', async () => {
    expect(await reopen(documentOf([], 'R&D'), format)).toMatchObject({ title: 'R&D', parts: [] });
  });

  it('fills out short rows and keeps extra cells', async () => {
    const table = { columns: [{ title: 'a', align: 'left' as const }], rows: [['1', '2'], ['3']] };
    const { parts } = await reopen(documentOf([{ type: 'table', ...table }]), format);
    expect(parts).toEqual([
      {
        type: 'table',
        rows: [
          ['a', ''],
          ['1', '2'],
          ['3', ''],
        ],
      },
    ]);
  });

  it.each(['bar', 'column', 'line'] as const)('draws a %s chart whose values are all zero', async (kind) => {
    const { parts } = await reopen(documentOf([{ ...pie, kind, series: [{ name: '', values: [0, 0] }] }]), format);
    expect(parts).toEqual([chart]);
  });

  it('draws a pie with a negative value as bars, and says so', async () => {
    const { bytes, notices } = await writeDocument(documentOf([pie]), format);
    expect(notices[0].code).toBe('pie_as_bars');
    expect((await readBack(bytes, format)).parts).toEqual([chart]);
  });
});

describe('a chart that cannot be drawn', () => {
  it('is named in a notice when it has no data', async () => {
    const { notices } = await writeDocument(documentOf([{ ...pie, categories: [], series: [] }]), 'md');
    expect(notices).toEqual([{ code: 'empty_chart', message: expect.stringContaining('Profit') }]);
  });

  it('is refused when a value is no number', async () => {
    const broken = { ...pie, series: [{ name: 'x', values: [1, Number.NaN] }] };
    await expect(writeDocument(documentOf([broken]), 'md')).rejects.toMatchObject({ code: 'invalid_input' });
  });
});

it.each(['docx', 'pdf', 'pptx'] as const)(
  'asks for a review when %s cuts the figures of a wide table',
  async (format) => {
    const row = (cell: string) => `${`| ${cell} `.repeat(40)}|\n`;
    const { notices } = await writeDocument(documentOf(parseMarkdown(row('A') + row('-') + row('1,234,567'))), format);
    expect(notices.filter(losesContent)).toHaveLength(1);
  },
);
