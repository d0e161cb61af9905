import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, it } from 'vitest';
import { displayWidth } from '@/lib/core/display-width';
import { parseMarkdown } from '@/lib/documents/markdown';
import type { Document } from '@/lib/documents/tree';
import { writeDocument } from '@/lib/documents/write/write-document';
import { logo } from '../../support/pictures';
import { chinesePolicy, englishReport } from '../samples';

const documentOf = (blocks) => ({ title: '测试', language: 'zh', blocks });
const marked = [
  { text: '10' },
  { text: '2', script: 'super' },
  { text: '\n' },
  { text: '旧价', strike: true },
  { text: '张三', underline: true },
];
const clauses = {
  type: 'list',
  ordered: true,
  start: 3,
  marker: { counter: 'chinese', before: '第', after: '条' },
  items: [{ content: [{ text: '期限' }] }],
};
const form = {
  type: 'table',
  look: 'form',
  columns: ['姓名', '张三'].map((title) => ({ title, align: 'left' })),
  rows: [['一段跨过两栏的很长的备注', '']],
  spans: [{ row: 1, column: 0, count: 2 }],
};
const image = { type: 'image', picture: logo(), alt: '标志', caption: '图 1' };

async function textOf(document: Document, format: 'md' | 'txt'): Promise<string> {
  return new TextDecoder().decode((await writeDocument(document, format)).bytes);
}

describe('a Markdown file', () => {
  it('puts the title above its sections, and leaves blanks readable', async () => {
    const text = await textOf(chinesePolicy, 'md');
    expect(text).toMatch(/^# 员工考勤与休假管理制度\n\n## 第一章 总则\n/);
    expect(text).toContain('本制度适用于与________公司');
  });

  it('is bold in a viewer that knows nothing of Chinese punctuation', async () => {
    const text = await textOf(documentOf(parseMarkdown('**期限：**三年')), 'md');
    expect(text).not.toContain('&#');
    expect(fromMarkdown(text).children[1]).toMatchObject({ children: [{ type: 'strong' }, { value: '：三年' }] });
  });

  it.each(['<b>x</b> *y* [z](u)', 'Name:____, date:____.', '________'])(
    'shows %j as text in any viewer',
    async (value) => {
      const text = await textOf(documentOf([{ type: 'paragraph', content: [{ text: value }] }]), 'md');
      expect(fromMarkdown(text).children[1]).toMatchObject({ children: [{ type: 'text', value }] });
    },
  );

  it('keeps raised, struck and underlined text', async () => {
    const text = await textOf(documentOf([{ type: 'paragraph', content: marked }]), 'md');
    expect(parseMarkdown(text)[1].content).toEqual([marked[0], marked[1], { text: '\n' }, marked[3], marked[4]]);
  });

  it('holds a small picture, and gives notice of a large one', async () => {
    const large = { ...image, picture: { ...image.picture, bytes: new Uint8Array(300_000) } };
    const { bytes, notices } = await writeDocument(documentOf([image, large]), 'md');
    expect(new TextDecoder().decode(bytes)).toMatch(/!\[标志]\(data:image\/png;base64,.*\n\n_图 1_\n\n\\\[图片] 标志/);
    expect(notices).toEqual([{ code: 'lost_pictures', message: expect.stringContaining('1 张图片') }]);
  });

  it('does not make a header of the first row of a form', async () => {
    expect(await textOf(documentOf([form]), 'md')).toMatch(/\n\| +\| +\|\n[-| ]+\n\| 姓名/);
  });

  it('draws a chart as labelled bars in a code fence', async () => {
    expect(await textOf(englishReport, 'md')).toMatch(
      /```text chart\n[^`]*Printers +\| +0\.0%\nPaper +\| +-4\.1% ░+\n/,
    );
  });
});

describe('a text file', () => {
  it('lines up a table of Chinese and digits, and does not wrap paragraphs', async () => {
    const lines = (await textOf(chinesePolicy, 'txt')).split('\n');
    const table = lines.filter((line) => /^[|+]/.test(line));
    expect(table).toHaveLength(7);
    expect(new Set(table.map(displayWidth)).size).toBe(1);
    expect(lines).toContainEqual(expect.stringMatching(/^为规范.*制定本制度。$/));
  });
});

describe('a text file of a form', () => {
  it('runs a cell over its columns', async () => {
    const lines = (await textOf(documentOf([form]), 'txt')).split('\n').filter((line) => /^[|+]/.test(line));
    expect(lines).toContain('| 一段跨过两栏的很长的备注 |');
    expect(new Set(lines.map(displayWidth)).size).toBe(1);
  });

  it('lets no raised or struck figure be misread', async () => {
    expect(await textOf(documentOf([{ type: 'paragraph', content: marked }]), 'txt')).toContain('10²\n~~旧价~~张三');
  });

  it('gives the address of a link, unless its words are the address', async () => {
    const markdown = 'See the [docs](https://example.com/docs), www.example.org, https://example.net or a@example.com';
    const text = await textOf(documentOf(parseMarkdown(markdown)), 'txt');
    expect(text.match(/<.*>/g)).toEqual(['<https://example.com/docs>']);
  });

  it('gives notice of a picture, and keeps its words', async () => {
    const { bytes, notices } = await writeDocument(documentOf([image]), 'txt');
    expect(new TextDecoder().decode(bytes)).toContain('[图片] 标志\n图 1');
    expect(notices).toMatchObject([{ code: 'lost_pictures' }]);
  });
});

describe.each(['md', 'txt'] as const)('a .%s file', (format) => {
  it('keeps the numbers that the text may cite, and notes', async () => {
    const text = await textOf(documentOf([clauses, { type: 'notes', text: '讲稿' }]), format);
    expect(text).toMatch(/第三条 期限\n\n_?讲稿/);
  });

  it('says what it set differently, without calling it lost', async () => {
    const { notices } = await writeDocument({ ...englishReport, contents: true }, format);
    expect(notices.map(({ code }) => code)).toEqual(['charts_as_text', 'plain_layout']);
  });
});
