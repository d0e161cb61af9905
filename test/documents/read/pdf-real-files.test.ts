import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { describe, expect, it } from 'vitest';
import { needsSetting } from '@/test/support/outside';
import { open, outline } from './pdf-files';

const corpus = needsSetting('OCTAVO_CORPUS');
const fileOf = (name: string) => readFileSync(join(corpus ?? '', 'pdf', name));
const characters = (text: string) => text.replace(/[\s|#]|!\[\]/g, '');

describe.skipIf(!corpus)('PDFs from other programs', () => {
  it.each(['inventory-report', 'stock-list-zh'])('gives every character of %s, in order', async (name) => {
    const expected = JSON.parse(fileOf(`${name}.expected.json`).toString());
    const { document, pages } = await open(fileOf(`${name}.pdf`));
    expect(pages).toBe(expected.pageCount);
    expect(characters(document.title + outline(document.blocks).join(''))).toBe(characters(expected.pages.join('')));
  });

  it('keeps the figures of a sparse borderless table in their columns', async () => {
    const lines = outline((await open(fileOf('inventory-report.pdf'))).document.blocks);
    expect(lines.slice(4, 9)).toEqual([
      '|Product Code|Location|Expected|Actual|Variance|Status|',
      '|SKU-8847|A-12|450||||',
      '||B-07||289|-23||',
      '|SKU-9201||780|778||OK|',
      '||C-15|||+15||',
    ]);
  });

  it('rebuilds from positions the same table that the tags give', async () => {
    const pdf = await PDFDocument.load(fileOf('stock-list-zh.pdf'));
    pdf.catalog.delete(PDFName.of('StructTreeRoot'));
    const [tagged, untagged] = [await open(fileOf('stock-list-zh.pdf')), await open(await pdf.save())];
    expect(outline(untagged.document.blocks)).toEqual(outline(tagged.document.blocks));
    expect([tagged, untagged].map(({ losses }) => losses.map((loss) => loss.code))).toEqual([[], ['rebuilt_tables']]);
  });
});
