import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, it } from 'vitest';
import { displayWidth } from '@/lib/core/display-width';
import { parseMarkdown } from '@/lib/documents/markdown';
import type { Document } from '@/lib/documents/tree';
import { writeDocument } from '@/lib/documents/write/write-document';
import { documentOf } from '../reopen';
import { chinesePolicy, englishReport } from '../samples';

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
