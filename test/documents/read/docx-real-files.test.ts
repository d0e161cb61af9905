import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readDocx } from '@/lib/documents/read/docx/read-docx';
import { cleanDocument } from '@/lib/documents/write/clean-document';
import { writeDocument } from '@/lib/documents/write/write-document';
import { needsSetting } from '../../support/outside';
import { asReadBack } from '../as-read-back';
import { gallery } from '../gallery';
import { linesOf } from './docx-files';

const corpus = needsSetting('OCTAVO_CORPUS');
const open = (filename) => readDocx({ filename, bytes: readFileSync(join(corpus, 'word', filename)) });

describe.skipIf(!corpus)("other people's Word files", () => {
  it('loses no content but comments and a picture in a header', async () => {
    const lost = [];
    for (const name of readdirSync(join(corpus, 'word')).filter((each) => each.endsWith('.docx'))) {
      const { document, losses } = await open(name);
      expect(document.blocks, name).not.toEqual([]);
      lost.push(...losses.filter(({ isContent }) => isContent).map(({ code }) => `${name} ${code}`));
    }
    expect(lost).toEqual(['comments.docx comments', 'images.docx header_pictures']);
  });

  it('gives each item the number that its text says Word shows', async () => {
    const lines = linesOf((await open('numbered-lists.docx')).document.blocks);
    const pairs = lines.map((line) => /^\W*(\w+)\W* expect (\w+)/.exec(line)).filter(Boolean);
    expect(pairs.length).toBe(lines.length);
    expect(pairs.map(([, shown]) => shown)).toEqual(pairs.map(([, , expected]) => expected));
  });

  it('keeps the words of first, even and odd headers', async () => {
    const { header } = (await open('mergefield-footnote-headers.docx')).document;
    for (const words of ['Header even', 'on every page', 'on first page']) expect(header).toContain(words);
  });
});

describe('a Word file of ours', () => {
  it.each(gallery.filter(({ formats }) => formats.includes('docx')))('gives back $name', async ({ document, look }) => {
    const { bytes } = await writeDocument(document, 'docx', look);
    const opened = await readDocx({ filename: 'a.docx', bytes });
    const told = ({ title, subtitle, issuer, reference, header, footer, contents, blocks }) => [
      [title, subtitle, issuer, reference, header, footer, Boolean(contents)],
      linesOf(blocks),
      blocks.map(({ caption, rows, total, look, kind, categories }) => ({
        caption,
        rows,
        total,
        look,
        kind,
        categories,
      })),
    ];
    expect(told(opened.document)).toEqual(told(asReadBack(cleanDocument(document).document)));
    expect(opened.losses.filter(({ isContent }) => isContent)).toEqual([]);
  });
});
