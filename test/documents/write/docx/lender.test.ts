import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as Docx from 'docx';
import { describe, expect, it } from 'vitest';
import { checkPackage } from '@/lib/documents/package/check-package';
import { needsSetting } from '../../../support/outside';
import { logo } from '../../../support/pictures';
import { chineseReport } from '../../samples';
import { houseStyle } from './house-style';
import { heading, paragraph, table, written } from './written';

const lender = await houseStyle();
const numbered = [heading(1, '1. Scope'), heading(2, '1.1 Aim'), paragraph('Text'), heading(1, '2. Cost')];

describe('a lender', () => {
  it('lends its styles by their names, and leaves ours where it has none', async () => {
    const { style, file, margin, bytes } = await written(numbered, { lender });
    expect(style('Heading1')).toContain('7030A0');
    expect(style('Heading2')).toContain('<w:basedOn w:val="Heading1"/>');
    expect(style('BodyText')).not.toMatch(/w:line=|w:firstLine/);
    expect(style('TableText')).toContain('w:firstLineChars="0"');
    expect(style('Quote')).not.toContain('00FF00');
    expect(margin('header', 'default')).toContain('<w:pStyle w:val="Header"/>');
    expect(file.text('word/theme/theme1.xml')).toContain('Garamond');
    expect(checkPackage(bytes)).toEqual([]);
  });

  it('lends each header and footer, with its pictures and links', async () => {
    const { margin, file, codes } = await written({ footer: 'Draft' }, { lender, logo: logo() });
    expect(
      ['default', 'even', 'first'].map((type) => /House header|Even header|<a:blip/.exec(margin('header', type))?.[0]),
    ).toEqual(['House header', 'Even header', '<a:blip']);
    expect(file.text('word/_rels/header2.xml.rels')).toContain('"https://example.com/?a=1&amp;b=2"');
    expect(margin('footer', 'default')).toMatch(/Page .*Draft/);
    expect(margin('footer', 'default').match(/PAGE/g)).toHaveLength(1);
    expect(codes).toEqual(['logo_not_added']);
  });

  it('may have a wide font, so a crowded table leaves its figures room for one', async () => {
    const { xml } = await written([table(Array(2).fill(Array(7).fill('00000000')))], { lender });
    const [column, halfPoints] = [/gridCol w:w="(\d+)"/, /<w:tbl>.*?<w:sz w:val="(\d+)"/].map((at) =>
      Number(at.exec(xml)?.[1]),
    );
    const [verdanaDigit, padding] = [0.636, 0.45];
    expect(column / 20).toBeGreaterThan((halfPoints / 2) * (8 * verdanaDigit + 2 * padding));
  });

  it('lends nothing else', async () => {
    const { file } = await written([], { lender });
    expect(
      file.entries.map(({ name }) => name).filter((name) => Buffer.from(file.bytes(name)).includes('SECRET')),
    ).toEqual([]);
  });

  it('sizes tables and charts to its text', async () => {
    const { xml } = await written([table([['a']]), ...chineseReport.blocks.filter(({ type }) => type === 'chart')], {
      lender,
    });
    expect(xml).toMatch(/<w:tblW w:w="6400".*<w:pgSz w:w="8400"/);
    expect(Number(/<wp:extent cx="(\d+)"/.exec(xml)?.[1]) / 12_700).toBeCloseTo(319.5, 0);
  });

  it.each([
    [numbered, []],
    [[heading(1, '1. Scope'), heading(2, 'Aim'), heading(1, '2. Cost')], ['lender_numbering']],
    [[heading(1, '1. Scope'), heading(1, '5. Cost')], ['lender_numbering']],
  ])('never numbers a heading twice', async (blocks, notices) => {
    const { read, codes } = await written(blocks, { lender });
    expect((await read()).blocks).toMatchObject(blocks);
    expect(codes).toEqual(notices);
  });

  it('is named when its header has tags or merge fields left', async () => {
    const children = [new Docx.TextRun('{{公'), new Docx.TextRun('司}}'), new Docx.SimpleMailMergeField('Name')];
    const { notices } = await written([], { lender: await houseStyle(new Docx.Paragraph({ children })) });
    expect(notices).toEqual([
      { code: 'lender_unfilled', message: expect.stringMatching(/house\.docx.*\{\{公司\}\}、MERGEFIELD Name/) },
    ]);
  });

  it('is refused by name when it is no Word file', async () => {
    const broken = { filename: 'house.docx', bytes: lender.bytes.slice(0, 900) };
    await expect(written([], { lender: broken })).rejects.toThrow(/house\.docx is damaged/);
  });

  it('may be a file of ours', async () => {
    const ours = await written({ title: 'Old title', blocks: numbered }, { theme: 'academic' });
    const { margin, read } = await written(
      { title: 'New title', blocks: numbered },
      { lender: { filename: 'old.docx', bytes: ours.bytes } },
    );
    expect(margin('header', 'default')).toContain('New title');
    expect(margin('header', 'default')).not.toContain('Old title');
    expect((await read()).blocks).toMatchObject(numbered);
  });
});

const corpus = needsSetting('OCTAVO_CORPUS');

describe.skipIf(!corpus)("other people's files", () => {
  const names = corpus ? readdirSync(join(corpus, 'word')).filter((name) => name.endsWith('.docx')) : [];

  it.each(names)('%s lends to a sound file that holds our text alone', async (filename) => {
    const blocks = [...numbered, table([['a'], ['b']])];
    const bytes = readFileSync(join(corpus ?? '', 'word', filename));
    const lent = await written({ blocks, contents: true }, { lender: { filename, bytes } });
    expect(checkPackage(lent.bytes)).toEqual([]);
    expect(lent.codes).toContain('contents_estimated');
    expect(await lent.read()).toMatchObject({ title: '测试', blocks });
  });
});
