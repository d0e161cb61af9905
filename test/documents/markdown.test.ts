import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';

const paragraph = (text: string) => ({ type: 'paragraph', content: [{ text }] });

describe('Markdown as models write it', () => {
  it('closes bold after Chinese punctuation, with a table on the very next line', () => {
    expect(parseMarkdown('**期限：**三年\n| 项目 | 金额 |\n|---|---|\n| 租金 | ¥8,500.50 |')).toEqual([
      { type: 'paragraph', content: [{ text: '期限：', bold: true }, { text: '三年' }] },
      {
        type: 'table',
        columns: [
          { title: '项目', align: 'left' },
          { title: '金额', align: 'right' },
        ],
        rows: [['租金', '¥8,500.50']],
      },
    ]);
  });

  it.each([
    '3~5天，增长10~20%',
    '3~~5天，增长10~~20%',
    '3~~5',
    '3天~~5天，10%~~20%',
    '<u>never closed',
    '________',
    '甲方：________，乙方：________。',
    '____年____月____日',
    'Date: __/__/____',
    '<div class="a">R&D</div>',
    '[1]: 年度报告',
    '[^1]: A footnote',
    'one\ntwo',
    '2024.',
  ])('keeps %j as it was typed', (text) => {
    expect(parseMarkdown(text)).toEqual([paragraph(text)]);
  });

  it('keeps emphasis beside a blank', () => {
    expect(parseMarkdown('**Name:**______ and __bold__')).toEqual([
      {
        type: 'paragraph',
        content: [{ text: 'Name:', bold: true }, { text: '______ and ' }, { text: 'bold', bold: true }],
      },
    ]);
  });

  it('takes <br> for one line break', () => {
    expect(parseMarkdown('one<br>two<br/>\nthree')).toEqual([paragraph('one\ntwo\nthree')]);
  });

  it('has four levels of heading', () => {
    expect(parseMarkdown('# a\n## b\n### c\n#### d\n##### e')).toMatchObject(
      [1, 2, 3, 4, 4].map((level) => ({ level })),
    );
  });

  it('strikes, underlines, raises and lowers', () => {
    expect(parseMarkdown('原价~~100~~80<u>**张三**</u>m<sup>2</sup><sub>x</sub>')[0].content).toEqual([
      { text: '原价' },
      { text: '100', strike: true },
      { text: '80' },
      { text: '张三', underline: true, bold: true },
      { text: 'm' },
      { text: '2', script: 'super' },
      { text: 'x', script: 'sub' },
    ]);
  });

  it('centres a column, and lets no cell misstate a struck or raised figure', () => {
    expect(parseMarkdown('| a |\n|:-:|\n| ~~9~~ 10<sup>2</sup> |')).toMatchObject([
      { columns: [{ align: 'center' }], rows: [['~~9~~ 10²']] },
    ]);
  });

  it('keeps only web and mail links', () => {
    expect(parseMarkdown('[a](https://example.com) [b](file:///notes)')).toEqual([
      { type: 'paragraph', content: [{ text: 'a', link: 'https://example.com' }, { text: ' b' }] },
    ]);
  });

  it('spells out the address of a link in a heading or a cell', () => {
    const table = '| a |\n|-|\n| [Li](mailto:li@a.com) |\n| www.a.com |';
    expect(parseMarkdown(`# [The **docs**](https://a.com/docs) now\n${table}`)).toMatchObject([
      { text: 'The docs (https://a.com/docs) now' },
      { rows: [['Li (li@a.com)'], ['www.a.com']] },
    ]);
  });

  it('keeps a linked figure a figure, with its address under the table', () => {
    expect(parseMarkdown('| a |\n|-|\n| [1,200](https://a.com/q) |')).toMatchObject([
      { columns: [{ align: 'right' }], rows: [['1,200']] },
      { style: 'note', content: [{ text: '1,200 (https://a.com/q)' }] },
    ]);
  });

  it('makes code a code paragraph and a quotation a quote', () => {
    expect(parseMarkdown('```js\na___b\n  c\n```\n> said')).toEqual([
      { type: 'paragraph', content: [{ text: 'a___b\n  c', code: true }] },
      { ...paragraph('said'), style: 'quote' },
    ]);
  });

  it('lifts a table out of a list, which then counts on', () => {
    expect(parseMarkdown('1. one\n   - inner\n\n   | a |\n   |---|\n   | b |\n2. two')).toMatchObject([
      {
        type: 'list',
        items: [{ content: [{ text: 'one' }], children: { items: [{ content: [{ text: 'inner' }] }] } }],
      },
      { type: 'table', rows: [['b']] },
      { type: 'list', ordered: true, start: 2 },
    ]);
  });

  it('finds a table between a list and a sentence, with its extra cells and its total', () => {
    expect(parseMarkdown('- item\n| a | b |\n|---|---|\n| x | 1 | extra |\n| **合计** | 1 |\nAfter.')).toMatchObject([
      { type: 'list' },
      { type: 'table', rows: [['x', '1', 'extra']], total: ['合计', '1', ''] },
      paragraph('After.'),
    ]);
  });
});
