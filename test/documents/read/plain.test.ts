import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';
import { readMd } from '@/lib/documents/read/plain/read-md';
import { readTxt } from '@/lib/documents/read/plain/read-txt';
import { writeDocument } from '@/lib/documents/write/write-document';
import { logo } from '../../support/pictures';
import { linesOf } from './docx-files';

const open = (reader) => async (text) => {
  const { document, losses } = await reader({ filename: 'notes.txt', bytes: Buffer.from(text) });
  return { ...document, losses, lines: linesOf(document.blocks) };
};
const [md, txt] = [open(readMd), open(readTxt)];
const data = `data:image/png;base64,${Buffer.from(logo().bytes).toString('base64')}`;

describe('reading Markdown', () => {
  it('takes a sole leading heading for the title, and moves the others up', async () => {
    expect(await md('# Plan\n## Aims\n##### Deep')).toMatchObject({ title: 'Plan', lines: ['# Aims', '#### Deep'] });
    expect(await md('# One\n## Aims\n# Two')).toMatchObject({ title: '', lines: ['# One', '## Aims', '# Two'] });
  });

  it('drops the HTML that only wraps words, and owns up to any that shows', async () => {
    const wrapped = await md('<p align="center">\n\n# Tool\n\n</p>\n\nPress <kbd>C</kbd> for `<p>`, <a> or <name>');
    expect(wrapped).toMatchObject({ title: 'Tool', lines: ['Press C for <p>, <a> or <name>'] });
    expect(wrapped.losses).toMatchObject([{ code: 'html', isContent: false }]);
    expect((await md('<td>1</td>')).losses).toMatchObject([{ code: 'typed_html', isContent: true }]);
  });

  it('takes the title from front matter, and keeps its other words', async () => {
    const opened = await md('---\ntitle: "Plan: 2026"\nauthor: Sales\ndate: 2026-03-01\n---\n# Aims');
    expect(opened).toMatchObject({ title: 'Plan: 2026', issuer: 'Sales', lines: ['date: 2026-03-01', '# Aims'] });
  });

  it('reads the pictures that the file holds, and lists those that it only names', async () => {
    const { blocks, losses } = await md(`![Logo](${data})\n\n![][a]\n\nSee ![the map](map.png).\n\n[a]: <${data}>`);
    expect(blocks).toMatchObject([
      { type: 'image', alt: 'Logo' },
      { type: 'image' },
      { content: [{ text: 'See the map.' }] },
    ]);
    expect(losses).toMatchObject([{ isContent: true, message: { en: expect.stringContaining('map.png') } }]);
  });

  it('gives back every character that was written, in any mix of styles', async () => {
    const piece = fc.constantFrom(
      'a',
      '销售，',
      '“x”',
      '3',
      '~~',
      '*',
      '_',
      '____',
      '<u>',
      '`',
      '1.',
      '#',
      '[x]',
      '\\',
    );
    const marks = Object.fromEntries(
      ['bold', 'italic', 'underline', 'strike', 'code'].map((mark) => [mark, fc.boolean()]),
    );
    const inline = fc.record(
      { text: piece, script: fc.constantFrom('super', 'sub'), ...marks },
      { requiredKeys: ['text'] },
    );
    await fc.assert(
      fc.asyncProperty(fc.array(inline, { minLength: 1, maxLength: 6 }), async (content) => {
        const blocks = [{ type: 'paragraph', content }];
        const { bytes } = await writeDocument({ title: '', language: 'en', blocks }, 'md');
        expect((await md(bytes)).lines).toEqual(linesOf(blocks));
      }),
      { seed: 5, numRuns: 200 },
    );
  });

  it('loses no address in silence because it ends in the words of its link', async () => {
    const link = '[docs](https://example.com/docs)';
    expect((await md(`# T\n\n_See ${link}_`)).blocks[0].content[1].link).toBe('https://example.com/docs');
    expect((await md(`## See ${link}`)).losses).toMatchObject([{ code: 'links' }]);
    expect((await md('## www.a.com, b@a.com, [a.com](https://a.com/)')).losses).toEqual([]);
  });

  it('follows links by reference, and keeps a list of sources as text', async () => {
    const { blocks, lines } = await md('[Site][s] and [1]\n\n[s]: https://example.com\n[1]: 年度报告');
    expect(blocks[0].content[0]).toEqual({ text: 'Site', link: 'https://example.com' });
    expect(lines).toEqual(['Site and [1]', '[1]: 年度报告']);
  });
});

describe('reading plain text', () => {
  it('keeps lines, and numbers that do not run on', async () => {
    const { blocks, lines } = await txt('Dear Sir,\r\n  two\r\n\r\n1. a\r\n3. b\r\n\r\n2024. A year');
    expect(lines).toEqual(['Dear Sir,\n  two', '1. a\n3. b', '2024. A year']);
    expect(blocks.every(({ type }) => type === 'paragraph')).toBe(true);
  });

  it('finds unmistakable headings and lists', async () => {
    const { lines } = await txt('Scope\n=======\n- a\n- b\n\n第一章 总则\n一、目的\n正文。\n\n一、甲\n二、乙');
    expect(lines).toEqual(['# Scope', '• a', '• b', '# 第一章 总则', '## 一、目的', '正文。', '一、甲\n二、乙']);
  });
});

describe.each([
  ['md', md],
  ['txt', txt],
])('a .%s file', (format, read) => {
  it('is read in GBK and in UTF-16', async () => {
    const gbk = Buffer.from('b9abcbbed4b1b9a4bacfcdacb9dcc0edd6c6b6c8', 'hex');
    expect(await read(gbk)).toMatchObject({
      lines: ['公司员工合同管理制度'],
      language: 'zh',
      losses: [{ code: 'encoding' }],
    });
    expect(await read(Buffer.from('\ufeff合同', 'utf16le'))).toMatchObject({ lines: ['合同'], losses: [] });
  });

  it('is refused when it is no text', async () => {
    await expect(read(logo().bytes)).rejects.toThrow(/notes\.txt is not a text file/);
  });

  it('gives back the parts around the text, and a chart with its values', async () => {
    const front = { title: 'T', subtitle: 'S', issuer: 'I', reference: 'R', header: 'H', footer: 'F' };
    const series = [
      { name: 'a | b', values: [0.125, -0.5] },
      { name: '乙', values: [0, 12] },
    ];
    const chart = {
      type: 'chart',
      kind: 'bar',
      title: 'Up',
      categories: ['x | 1', '北'],
      series,
      categoryAxis: 'c',
      valueAxis: 'v',
      format: { decimals: 1, percent: true },
    };
    const blocks = [...parseMarkdown('#### Deep\n| a | b |\n|-|-|\n| x | 1 |\n| Total | 1 |'), chart];
    const { bytes } = await writeDocument({ ...front, language: 'en', blocks }, format);
    expect(await read(bytes)).toMatchObject({ ...front, blocks, losses: [] });
  });
});
