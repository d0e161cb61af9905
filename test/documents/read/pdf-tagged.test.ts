import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';
import { readPdfText } from '@/lib/documents/read/pdf/read-pdf';
import type { Document } from '@/lib/documents/tree';
import { cleanDocument } from '@/lib/documents/write/clean-document';
import { writeDocument } from '@/lib/documents/write/write-document';
import { landscape } from '@/test/support/pictures';
import { anyDocument } from '../any-document';
import { asReadBack } from '../as-read-back';
import { gallery } from '../gallery';
import { open, outline, type Pdf, put, readDrawn } from './pdf-files';

type Look = Parameters<typeof writeDocument>[2];

async function expectRoundTrip(original: Document, look?: Look) {
  const opened = await open((await writeDocument(original, 'pdf', look)).bytes);
  const texts = ({ title, subtitle, issuer, reference, header, footer, blocks }: Document) => ({
    ...{ title, subtitle, issuer, reference, header, footer },
    lines: outline(blocks),
  });
  const { document } = cleanDocument(original);
  expect(texts(opened.document)).toEqual(texts(asReadBack(document)));
  const hasChart = document.blocks.some((block) => block.type === 'chart');
  expect(opened.losses.map((loss) => loss.code)).toEqual(hasChart ? ['charts'] : []);
  return opened.document;
}

describe('reading our own PDF', () => {
  it.each(gallery.filter((sample) => sample.formats.includes('pdf')))(
    'gives back every text of $name',
    async ({ document, look }) => {
      await expectRoundTrip(document, look);
    },
  );

  it('gives back every text of any tree', async () => {
    await fc.assert(
      fc.asyncProperty(anyDocument, async (document) => void (await expectRoundTrip(document))),
      { seed: 7, endOnFailure: true, numRuns: Number(process.env.ROUND_TRIPS ?? 8) },
    );
  });

  it.each(['business', 'academic', 'official'] as const)(
    'joins what runs over pages, and finds the header and footer, in the %s theme',
    async (theme) => {
      const long = '销售额达到1,234,567.89元，well-known 同比增长。'.repeat(70);
      const blocks = parseMarkdown(
        `# 长文\n${long}\n1. ${long}\n2. 完\n\n| 甲 | 乙 |\n|-|-|\n| 1 | ${long} |\n| 2 | |`,
      );
      await expectRoundTrip(
        { title: '测试', language: 'zh', header: '内部资料 2026', footer: 'R&D 部', blocks },
        { theme },
      );
    },
  );

  it('does not take a table’s repeated header for the page’s', async () => {
    const blocks = parseMarkdown(`| Part |\n|-|\n${'| Bolt |\n'.repeat(60)}`);
    await expectRoundTrip({ title: 'Parts', language: 'en', blocks });
  });

  it('keeps merged cells, forms, list markers and the contents', async () => {
    const columns = ['Name', '', 'Date'].map((title) => ({ title, align: 'left' as const }));
    const blocks: Document['blocks'] = [
      { type: 'heading', level: 1, text: 'One' },
      { type: 'table', columns, rows: [['a', 'b', 'c']], look: 'form', spans: [{ row: 0, column: 0, count: 2 }] },
      { type: 'heading', level: 4, text: 'Two' },
      {
        type: 'list',
        ordered: true,
        start: 3,
        marker: { counter: 'chinese', before: '第', after: '条' },
        items: [{ content: [{ text: '1. Rent' }] }],
      },
      { type: 'heading', level: 1, text: 'Three' },
    ];
    expect(await expectRoundTrip({ title: 'Form', language: 'en', contents: true, blocks })).toMatchObject({
      contents: true,
      blocks,
    });
  });

  it('skips pictures for a caller that wants only text, and does not take them for charts', async () => {
    const image = {
      type: 'image' as const,
      picture: landscape(96, 54),
      alt: 'Hills',
      caption: 'The valley',
      width: 200,
    };
    const { bytes } = await writeDocument({ title: 'Site', language: 'en', blocks: [image] }, 'pdf');
    const { document, losses } = await readPdfText({ filename: 'site.pdf', bytes });
    expect(outline(document.blocks)).toEqual(['~ The valley']);
    expect(losses).toMatchObject([{ code: 'skipped_pictures', isContent: false }]);
  });
});

describe('reading the tags of another program', () => {
  const tagged = { tagged: true, pdfVersion: '1.7' } as const;
  const element = (pdf: Pdf, role: string, text: string, x: number, y: number) =>
    pdf.struct(role, {}, () => put(pdf, text, x, y));

  it('follows their order, and keeps text that has no tag in its place', async () => {
    const { lines } = await readDrawn((pdf) => {
      const item = pdf.struct('LI', {}, [element(pdf, 'LBody', '(b) Second clause', 60, 260)]);
      pdf.addStructure(
        pdf.struct('Document', {}, [
          element(pdf, 'H2', 'Terms of the lease', 300, 150),
          element(pdf, 'P', 'Read this after the heading.', 60, 150),
          pdf.struct('L', {}, [item]),
        ]),
      );
      put(pdf, 'Added later.', 60, 200);
    }, tagged);
    expect(lines).toEqual([
      '## Terms of the lease',
      'Read this after the heading.',
      'Added later.',
      '(b) Second clause',
    ]);
  });

  it('keeps a browser’s runs of text in one paragraph', async () => {
    const { lines } = await readDrawn((pdf) => {
      const runs = [element(pdf, 'NonStruct', 'Paid in', 60, 150), element(pdf, 'NonStruct', 'full.', 94, 150)];
      pdf.addStructure(pdf.struct('P', {}, runs));
    }, tagged);
    expect(lines).toEqual(['Paid in full.']);
  });

  it('places figures by position when the tags leave out blank cells', async () => {
    const rows = [
      ['Item', 'In', 'Out'],
      ['Rent', '', '900'],
      ['Sales', '1,200', ''],
      ['Fees', '5', '7'],
    ];
    const { lines, codes } = await readDrawn((pdf) => {
      const cells = (row: string[], y: number) =>
        row.flatMap((text, at) => (text ? [element(pdf, 'TD', text, 60 + at * 100, y)] : []));
      pdf.addStructure(
        pdf.struct(
          'Table',
          {},
          rows.map((row, at) => pdf.struct('TR', {}, cells(row, 150 + at * 18))),
        ),
      );
    }, tagged);
    expect(lines).toEqual(rows.map((row) => `|${row.join('|')}|`));
    expect(codes).toEqual(['rebuilt_tables']);
  });
});
