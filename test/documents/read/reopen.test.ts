import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { describe, expect, it } from 'vitest';
import type { OutputFormat } from '@/lib/core/formats';
import { rewriteZip } from '@/lib/documents/write/rewrite-zip';
import { writeDocument } from '@/lib/documents/write/write-document';
import { readBack } from '../reopen';
import { chineseReport } from '../samples';

async function expectRefused(bytes: Uint8Array, format: OutputFormat, reason: RegExp): Promise<void> {
  await expect(readBack(bytes, format)).rejects.toThrow(reason);
}

const written = async (format: OutputFormat) => (await writeDocument(chineseReport, format)).bytes;

describe('a damaged file', () => {
  it.each(['docx', 'pptx', 'pdf'] as const)('is refused when a %s is cut short', async (format) => {
    await expectRefused((await written(format)).slice(0, 9000), format, /damaged|cut short|no ZIP directory/);
  });

  it('is refused when a page of a PDF is overwritten', async () => {
    const bytes = Buffer.from(await written('pdf'));
    const page = /\/Contents (\d+) 0 R/.exec(bytes.toString('latin1'))?.[1];
    const stream = bytes.indexOf('stream', bytes.indexOf(`\n${page} 0 obj`));
    await expectRefused(bytes.fill(0, stream + 20, stream + 400), 'pdf', /damaged/);
  });

  it.each<[string, 'docx' | 'pptx', string, (xml: string) => string | null, RegExp]>([
    ['a bare ampersand', 'pptx', 'docProps/app.xml', (xml) => xml.replace('<Company>', '$&R&D'), /app.xml is not well/],
    ['a control character', 'docx', 'word/document.xml', (xml) => xml.replace('华东', '\u0001'), /not well-formed/],
    ['an unclosed element', 'docx', 'word/styles.xml', (xml) => xml.replace('</w:style>', ''), /not well-formed/],
    ['a declared part missing', 'pptx', 'ppt/slides/slide2.xml', () => null, /slide2.xml, which is missing/],
    [
      'a dangling relationship',
      'docx',
      'word/_rels/document.xml.rels',
      (xml) => xml.replace('styles.xml', 'x.xml'),
      /x.xml/,
    ],
    ['two shapes with one id', 'pptx', 'ppt/slides/slide2.xml', (xml) => xml.replace('id="3"', 'id="2"'), /two shapes/],
  ])('is refused with %s', async (_, format, part, damage, reason) => {
    const bytes = rewriteZip(await written(format), { xml: (path, xml) => (path === part ? damage(xml) : xml) });
    await expectRefused(bytes, format, reason);
  });

  it('is refused under the wrong extension', async () => {
    await expectRefused(await written('pptx'), 'docx', /really a PowerPoint deck/);
  });
});

describe('a file made elsewhere', () => {
  it('gives the lines of an untagged PDF, and leaves the bytes usable', async () => {
    const pdf = new PDFDocument();
    pdf.text('First line').text('Second line').end();
    const bytes = new Uint8Array(await buffer(pdf));
    const parts = ['First line', 'Second line'].map((text) => ({ type: 'paragraph', text }));
    expect(await readBack(bytes, 'pdf')).toEqual({ title: '', parts, pages: 1 });
    expect(bytes.length).toBeGreaterThan(0);
  });

  it.each(['md', 'txt'] as const)('loses no word of a %s file', async (format) => {
    const text = [
      '\uFEFF---\r\nw1: w2\r\n---',
      '<!-- w3 -->\n<table><tr><td>w4</td></tr></table>',
      '[w5](./a.md) ![w8](a.png) [^w10]',
      '[^w10]: w11\n[w12]: https://example.com/w13',
      '| w14 |\n|---|\n| w15 | w16 |',
      '+-----+\n| w17 | w18\n+-----+',
      '  - w19\n\n        w20\n> w21\n###### w22\n```\nw23',
    ].join('\n\n');
    const found = JSON.stringify(await readBack(new TextEncoder().encode(text), format));
    expect(new Set(found.match(/w\d+/g))).toEqual(new Set(text.match(/w\d+/g)));
  });
});
