import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';
import { readDocument } from '@/lib/documents/read/read-document';
import { breakLines } from '@/lib/documents/write/text/break-lines';
import { writeDocument } from '@/lib/documents/write/write-document';
import { documentOf, reopen } from '../reopen';
import { chinesePolicy } from '../samples';

describe('a PDF', () => {
  it('names each character that its font lacks, and no other', async () => {
    expect((await writeDocument(documentOf(parseMarkdown('合同 A1 喆 □')), 'pdf')).notices).toEqual([]);
    const { bytes, notices } = await writeDocument(documentOf(parseMarkdown('𠮷田 👍 𠮷')), 'pdf');
    expect(notices).toEqual([{ code: 'missing_glyphs', message: expect.stringContaining('：𠮷、👍。') }]);
    expect((await readDocument(bytes, 'pdf')).parts).toEqual([{ type: 'paragraph', text: '𠮷田 👍 𠮷' }]);
  });

  it('tells apart characters that share a glyph', async () => {
    const text = 'a\u00A0b c·d•e\u2011f-g⼀一';
    expect((await reopen(documentOf(parseMarkdown(text)), 'pdf')).parts).toEqual([{ type: 'paragraph', text }]);
  });

  it('does not spend a page on two last lines', async () => {
    expect((await reopen(chinesePolicy, 'pdf')).pages).toBe(1);
  });
});

describe('line breaking', () => {
  it('never parts punctuation or a figure from its text, at any width, with mixed bold', () => {
    const content = [
      { text: '本季度（含税）的' },
      { text: '销售额', bold: true },
      { text: '，达到1,234.50万元，“' },
      { text: '华东', bold: true },
      { text: '”最高。' },
    ];
    for (let width = 80; width < 300; width++) {
      const lines = breakLines(content, 10, width);
      const texts = lines.map((line) => line.clusters.map((cluster) => cluster.text).join(''));
      expect(texts.filter((text) => /^[，。”）]|[“（]$/.test(text))).toEqual([]);
      expect(texts.join('\n')).toContain('1,234.50万元');
      expect(Math.max(...lines.map((line) => line.width))).toBeLessThanOrEqual(width + 0.001);
    }
  });
});
