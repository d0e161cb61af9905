import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type OutputFormat, outputFormats } from '@/lib/core/formats';
import { parseMarkdown } from '@/lib/documents/markdown';
import { type Part, readingOf } from '@/lib/documents/reading';
import type { Document } from '@/lib/documents/tree';
import { cleanDocument } from '@/lib/documents/write/clean-document';
import { anyDocument } from './any-document';
import { documentOf, reopen } from './reopen';
import { awkwardCharts, chinesePolicy, chineseReport, englishReport } from './samples';

/** Plain text cannot mark a note or break a line inside a cell. It and Markdown also give each link's address. */
function asFormatTells(parts: Part[], format: OutputFormat): Part[] {
  const said = parts.filter((part) => part.type !== 'label' || !part.text.startsWith('https://'));
  // A PDF holds a chart's title and its drawing, but not its data.
  if (format === 'pdf') return said.map((part) => (part.type === 'chart' ? { type: 'label', text: part.title } : part));
  const withoutBlankRows = (part) =>
    part.rows ? { ...part, rows: part.rows.filter((row) => row.some(Boolean)) } : part;
  if (format === 'xlsx') return said.map(withoutBlankRows);
  if (format !== 'txt') return said;
  return said.map((part) => {
    if (part.type === 'label') return { ...part, type: 'paragraph' };
    if (part.type !== 'table') return part;
    return { ...part, rows: part.rows.map((row) => row.map((cell) => cell.replaceAll('\n', ' '))) };
  });
}

async function expectRoundTrip(document: Document, format: OutputFormat): Promise<void> {
  const reading = await reopen(document, format);
  const cleaned = cleanDocument(document).document;
  expect(reading.title).toBe(cleaned.title);
  expect(asFormatTells(reading.parts, format)).toEqual(
    asFormatTells(readingOf({ document: cleaned, pages: null }).parts, format),
  );
}

describe.each(outputFormats)('reading back a %s file', (format) => {
  it('gives every part of a report, whole and in order', async () => {
    for (const document of [chineseReport, englishReport, chinesePolicy, awkwardCharts]) {
      await expectRoundTrip(document, format);
    }
  });

  it.each(['销售额达到1,234,567.89元，同比增长。', 'Revenue rose to 1,234.50 this well-known year. '])(
    'joins a paragraph, an item and a table row that are each taller than a page',
    async (sentence) => {
      const long = sentence.repeat(120).trim();
      const markdown = `# 长文\n${long}\n1. ${long}\n2. 完\n\n| 甲 | 乙 | 丙 |\n|-|-|-|\n| 1 | ${long} | |\n| 合计 | 2 | ${long} |`;
      await expectRoundTrip(documentOf(parseMarkdown(markdown)), format);
    },
  );

  it('gives every part of any tree, whole and in order', async () => {
    await fc.assert(
      fc.asyncProperty(anyDocument, (document) => expectRoundTrip(document, format)),
      { seed: 7, endOnFailure: true, numRuns: Number(process.env.ROUND_TRIPS ?? 10) },
    );
  });
});
