import { PDFDict, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { academic } from '@/lib/documents/themes/academic';
import { official } from '@/lib/documents/themes/official';
import { breakLines, type Line, textWidth } from '@/lib/documents/write/text/break-lines';
import { openPdf, paragraph } from './open-pdf';

const textOf = (line: Line) => line.clusters.map(({ text }) => text).join('');

describe('the text of a PDF', () => {
  it.each(['business', 'academic', 'official'] as const)(
    'is embedded and searchable in the %s theme',
    async (theme) => {
      const written = '合同A1喆□Łódź·•☐✓👍🏽👨‍👩‍👧⼀一';
      const { text, notices, bytes } = await openPdf({ blocks: [paragraph(written)] }, { theme });
      expect(text).toContain(written);
      expect(notices).toEqual([]);
      const descriptors = (await PDFDocument.load(bytes)).context
        .enumerateIndirectObjects()
        .flatMap(([, object]) => (object instanceof PDFDict && object.has(PDFName.of('FontName')) ? [object] : []));
      expect(descriptors.map((font) => font.has(PDFName.of('FontFile2')))).toEqual([true, true, true, true]);
    },
  );

  it('names each character that it cannot set, once, and keeps it searchable', async () => {
    const { text, notices } = await openPdf({ blocks: [paragraph('田ก田ก'), paragraph('ש')] });
    expect(notices).toEqual([{ code: 'missing_glyphs', message: expect.stringContaining('：ก、ש。') }]);
    expect(text).toContain('田ก田กש');
  });

  it('raises and lowers scripts, and makes a link of a link', async () => {
    const content = [
      { text: 'm' },
      { text: '2', script: 'super' as const },
      { text: '3', script: 'sub' as const },
      { text: '网站', link: 'https://example.com/中' },
    ];
    const [{ find, page }] = (await openPdf({ blocks: [{ type: 'paragraph', content }] })).pages;
    expect(find('2').y).toBeLessThan(find('m').y);
    expect(find('3').y).toBeGreaterThan(find('m').y);
    expect(await page.getAnnotations()).toMatchObject([{ url: 'https://example.com/%E4%B8%AD' }]);
  });
});

describe('measuring', () => {
  const fontsOf = (text: string) =>
    breakLines([{ text }], 16, 999, official.fonts.body)[0].clusters.map(
      ({ shape }) => shape.typeface.font.postscriptName,
    );

  it('sets Chinese quotation marks in the font of their text, and English ones in theirs', () => {
    expect(new Set(fontsOf('甲方“确认”'))).toEqual(new Set(['NotoSerifSC-Light']));
    expect(new Set(fontsOf('It’s “done”'))).toEqual(new Set(['Tinos-Regular']));
  });

  it('has the widths of Arial and Times New Roman', () => {
    expect(textWidth('Hello', 1000)).toBeCloseTo(2279, 0);
    expect(textWidth('Hello', 1000, false, academic.fonts.body)).toBeCloseTo(2222, 0);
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
      const lines = breakLines(content, 10, width, academic.fonts.body, { trimsMarks: width % 2 === 0 });
      expect(lines.map(textOf).filter((text) => /^[，。”）]|[“（]$/.test(text))).toEqual([]);
      expect(lines.map(textOf).join('\n')).toContain('1,234.50万元');
    }
  });

  it('keeps every character, and every line within its width', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab 1,中文，。“”—\n\u200B\u0301👍'), maxLength: 60 });
    const fits = fc.property(
      fc.array(fc.record({ text, bold: fc.boolean() })),
      fc.integer({ min: 60, max: 200 }),
      (content, width) => {
        const lines = breakLines(content, 10, width, official.fonts.body, { indent: 20, tracking: -0.2 });
        expect(lines.map(textOf).join('')).toBe(content.map(({ text }) => text).join(''));
        for (const [at, line] of lines.entries()) expect(line.width).toBeLessThan(width - (at === 0 ? 20 : 0) + 0.01);
      },
    );
    fc.assert(fits, { seed: 7 });
  });

  it('breaks a title between words', () => {
    const lines = breakLines([{ text: '关于安全生产的通知' }], 10, 50, official.fonts.title, { keepsWords: true });
    expect(lines.map(textOf)).toEqual(['关于安全', '生产的通知']);
  });
});
