import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readDocx } from '@/lib/documents/read/docx/read-docx';
import { logo } from '../../support/pictures';
import { field, paragraph, run, wordFile } from '../join/word-files';
import { cell, grid, line, linesOf, link, read, style, styled } from './docx-files';

const underline = '<w:u w:val="single"/>';
const centred = '<w:jc w:val="center"/>';
const ruled = '<w:tblBorders><w:top w:val="single"/><w:insideH w:val="single"/></w:tblBorders>';
const mark = (type, inner = '') => `<w:r><w:fldChar w:fldCharType="${type}">${inner}</w:fldChar></w:r>`;
const start = (instruction) =>
  `${mark('begin')}<w:r><w:instrText>${instruction}</w:instrText></w:r>${mark('separate')}`;
const drawing = (inner) =>
  `<w:r><w:drawing><wp:inline><wp:extent cx="1270000"/><wp:docPr descr="Seal"/>${inner}</wp:inline></w:drawing></w:r>`;

describe("a Word file's text", () => {
  it('tells of a link in a cell whose address only contains its words', async () => {
    const links = link('far', 'hyperlink', 'https://example.com/docs', 'TargetMode="External"');
    const linked = cell(paragraph(`<w:hyperlink r:id="far">${run('docs')}</w:hyperlink>`));
    expect((await read(grid(ruled, ['a', 'b'], ['c', linked]), {}, links)).lost).toEqual(['plain_cells']);
  });

  it('keeps underlined values, and makes underscores of blanks and ruled tabs', async () => {
    const { blocks, lines } = await read(
      paragraph(
        run('甲方：') + run('张三', underline) + run('，日期：') + run('  ', underline) + run('\u3000', underline),
      ) +
        paragraph(
          `${run('Sign:')}<w:r><w:tab/></w:r>`,
          '<w:tabs><w:tab w:val="left" w:leader="underscore" w:pos="1800"/></w:tabs>',
        ),
    );
    expect(blocks[0].content).toEqual([
      { text: '甲方：' },
      { text: '张三', underline: true },
      { text: '，日期：____' },
    ]);
    expect(lines[1]).toBe('Sign:__________');
  });

  it('draws no underline that has a colour but no kind, as Pages writes on plain text', async () => {
    const { blocks } = await read(line('Plain   words.', '', '<w:u w:color="000000"/>'));
    expect(blocks[0].content).toEqual([{ text: 'Plain   words.' }]);
  });

  it("keeps the text of someone else's style that is named like one of the theme's", async () => {
    const { lines, blocks } = await read(
      styled('Short', 'Sleep and memory.') +
        grid('<w:tblStyle w:val="TimelineTable"/>', ['Task', 'Owner', 'May'], ['Plan', 'Ann', '']),
      { styles: style('Short', 'Running Title') },
    );
    expect.soft(lines[0]).toBe('Sleep and memory.');
    expect(blocks.at(-1).columns.map(({ title }) => title)).toEqual(['Task', 'Owner', 'May']);
  });

  it('keeps alignment, first-line indents and page breaks', async () => {
    const { blocks } = await read(
      line('a.', '<w:ind w:firstLineChars="200"/>') +
        paragraph(`${run('b.')}<w:r><w:br w:type="page"/></w:r>${run('c.')}`, '<w:jc w:val="right"/>') +
        line('d.', '<w:sectPr/>') +
        line('e.', '<w:sectPr/>') +
        `${line('f.')}<w:sectPr><w:type w:val="continuous"/></w:sectPr>`,
    );
    const [flush, right, page] = [{ indent: false }, { align: 'right' }, { type: 'break' }];
    expect(blocks).toMatchObject([{ indent: true }, right, page, right, flush, page, flush, flush]);
  });

  it('sets two parties on one line side by side', async () => {
    const { blocks } = await read(
      line('甲方：北辰        乙方：张三') + line('日期：    年  月  日        日期：    年'),
    );
    expect(blocks).toMatchObject([
      {
        look: 'bare',
        columns: [{ title: '甲方：北辰' }, { title: '乙方：张三' }],
        rows: [['日期：    年  月  日', '日期：    年']],
      },
    ]);
  });

  it('reads changes as accepted and leaves hidden text out, and says so', async () => {
    const { lines, losses } = await read(
      paragraph(
        `${run('Pay ')}<w:del><w:r><w:delText>5</w:delText></w:r></w:del><w:ins>${run('6')}</w:ins>`,
        '<w:rPr><w:del/></w:rPr>',
      ) + paragraph(run(' days') + run(' secret', '<w:vanish/>')),
    );
    expect(lines).toEqual(['Pay 6 days']);
    expect(losses).toMatchObject([
      { code: 'tracked_changes', isContent: false, message: { zh: expect.stringContaining('2 处修订') } },
      { code: 'hidden_text', isContent: false },
    ]);
  });

  it('gives links, the results of fields, controls, boxes and symbols', async () => {
    const box = (checked) =>
      `${mark('begin', `<w:ffData><w:checkBox>${checked}</w:checkBox></w:ffData>`)}${mark('end')}`;
    const { blocks, lines, lost } = await read(
      paragraph(
        `<w:hyperlink r:id="web">${run('a')}</w:hyperlink>${start('HYPERLINK "https://example.org"')}${run('b')}${mark('end')}`,
      ) +
        paragraph(
          `${field('SEQ Table')}<w:sdt><w:sdtPr/><w:sdtContent>${run(' chosen ')}</w:sdtContent></w:sdt>${box('<w:checked/>')}${box('')}`,
        ) +
        paragraph(
          `<w:r><w:sym w:font="Wingdings 2" w:char="0052"/><w:sym w:font="Symbol" w:char="F0B3"/></w:r>${run('þ', '<w:rFonts w:ascii="Wingdings"/>')}`,
        ),
      {},
      link('web', 'hyperlink', 'https://example.com/?a=1&amp;b=2', 'TargetMode="External"'),
    );
    expect(blocks[0].content.map((inline) => inline.link)).toEqual([
      'https://example.com/?a=1&b=2',
      'https://example.org',
    ]);
    expect(lines.slice(1)).toEqual(['1 chosen ☑☐', '☑≥☑']);
    expect(lost).toEqual([]);
  });

  it('marks notes, and sets them at the end', async () => {
    const { lines, blocks } = await read(
      paragraph(`${run('Rent')}<w:r><w:endnoteReference w:id="2"/><w:footnoteReference w:id="7"/></w:r>`),
      {
        footnotes: `<w:footnote w:id="7">${line('Net')}</w:footnote>`,
        endnotes: `<w:endnote w:id="2">${line('Yearly')}</w:endnote>`,
      },
    );
    expect(blocks[0].content[1]).toEqual({ text: 'i1', script: 'super' });
    expect(lines.slice(1)).toEqual(['1 Net', 'i Yearly']);
  });

  it('writes an equation on one line, with the brackets that it then needs', async () => {
    const part = (name, text) => `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`;
    const square = `<m:sSup>${part('e', 'x')}${part('sup', '2')}</m:sSup>`;
    const { lines, lost } = await read(
      paragraph(`<m:oMath><m:f>${part('num', 'a+b')}<m:den>${square}</m:den></m:f></m:oMath>`),
    );
    expect([lines, lost]).toEqual([['(a+b)/(x^2)'], ['equations']]);
  });

  it('reads a text box once', async () => {
    const box = `<w:txbxContent>${line('Boxed.')}</w:txbxContent>`;
    const copies = `<mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback>`;
    const { lines, lost } = await read(paragraph(`<w:r><mc:AlternateContent>${copies}</mc:AlternateContent></w:r>`));
    expect([lines, lost]).toEqual([['Boxed.'], ['text_boxes']]);
  });

  it('keeps a picture with its caption, and lists one that it cannot', async () => {
    const { blocks, losses } = await read(
      paragraph(drawing('<a:blip r:embed="png"/>')) +
        styled('Caption', '图 1') +
        paragraph(drawing('<a:blip r:embed="emf"/>')),
      {},
      link('png', 'image', 'a.png') + link('emf', 'image', 'b.emf'),
      { 'word/a.png': logo().bytes, 'word/b.emf': 'not a bitmap' },
    );
    expect(blocks[0]).toMatchObject({ type: 'image', alt: 'Seal', caption: '图 1', width: 100 });
    expect(losses).toMatchObject([{ isContent: true, message: { en: expect.stringContaining('b.emf') } }]);
  });

  it.each([
    ['Page |of|', undefined],
    ['第 | 页 共 | 页', undefined],
    ['Confidential - | / | -', 'Confidential'],
  ])('takes the page numbers out of the footer %j', async (pattern, words) => {
    const [a, b, c] = pattern.split('|').map((text) => run(text));
    const footer = paragraph(a + field('PAGE') + b + field('NUMPAGES') + c);
    const opened = await read('<w:sectPr><w:footerReference w:type="default" r:id="footer"/></w:sectPr>', { footer });
    expect([opened.footer, opened.lost]).toEqual([words, []]);
  });

  it.each([
    ['an element that it does not know', '<w:r><w:novel><w:t>违约金 5000</w:t></w:novel></w:r>'],
    ['a field that is never closed', mark('begin') + run('违约金 5000')],
  ])('owns up to words in %s', async (_, runs) => {
    const { losses } = await read(line('Terms') + paragraph(runs));
    const en = expect.stringMatching(/^7 characters.*违约金 5000/);
    expect(losses).toMatchObject([{ code: 'unread_text', isContent: true, message: { en } }]);
  });
});

describe("a Word file's tables", () => {
  it('tells a table with a header from a form and from text set side by side', async () => {
    const bold = (text) => cell(line(text, '', '<w:b/>'));
    const { blocks } = await read(
      grid(ruled, [bold('Item'), bold('Sum')], ['a', '1'], ['Total', '1']) +
        grid(ruled, ['Name', 'Li'], ['Age', '3']) +
        grid('', [bold('甲方'), bold('乙方')], ['', '']),
    );
    expect(blocks.map(({ look }) => look)).toEqual([undefined, 'form', 'bare']);
    expect(blocks[0].total).toEqual(['Total', '1']);
  });

  it('keeps spans, and the words of merged and nested cells', async () => {
    const area = cell(paragraph(run('10') + run('2', '<w:vertAlign w:val="superscript"/>') + run('9', '<w:strike/>')));
    const { blocks, lost } = await read(
      grid(
        ruled,
        [cell(line('wide'), '<w:gridSpan w:val="3"/>')],
        [cell(line('tall'), '<w:vMerge w:val="restart"/>'), cell(grid('', ['a', 'b']), '<w:gridSpan w:val="2"/>')],
        [cell(line(''), '<w:vMerge/>'), area],
      ),
    );
    expect(blocks).toMatchObject([
      {
        rows: [
          ['tall', 'a | b'],
          ['', '10²~~9~~'],
        ],
        spans: [{ row: 0, column: 0, count: 2 }],
      },
    ]);
    expect(lost.sort()).toEqual(['merged_rows', 'nested_tables', 'plain_cells']);
  });
});

describe("a Word file's outline", () => {
  it('finds the title and headings of a file with no styles, and leaves bold labels alone', async () => {
    const big = (size) => `<w:b/><w:sz w:val="${size}"/>`;
    const text = line('双方经平等协商，自愿签订本合同，共同遵守。');
    const opened = await read(
      [line('合同编号：HT-01'), line('劳动合同', centred, big(44)), line('甲方：北辰', '', '<w:b/>'), text]
        .concat(line('一、期限', '', big(28)), line('（一）试用', '', '<w:b/>'), text)
        .join(''),
    );
    expect(opened).toMatchObject({
      title: '劳动合同',
      reference: '合同编号：HT-01',
      opening: 'centred',
      language: 'zh',
    });
    expect(opened.lines.filter((each) => each.startsWith('#'))).toEqual(['# 一、期限', '## （一）试用']);
  });

  it('takes a table of contents for a wish to have one, unless nothing could make it again', async () => {
    const contents = line('Contents') + paragraph(start('TOC \\o "1-3"') + run('Scope 2')) + paragraph(mark('end'));
    const opened = await read(contents + line('Scope', '<w:outlineLvl w:val="0"/>'));
    expect(opened).toMatchObject({ contents: true, lines: ['# Scope'], lost: [] });
    expect((await read(contents)).lines).toEqual(['Contents', 'Scope 2']);
  });

  it('survives styles that are based on each other', async () => {
    const styles = style('a', 'heading 1', '<w:basedOn w:val="b"/>') + style('b', 'Mine', '<w:basedOn w:val="a"/>');
    expect((await read(styled('b', 'Scope'), { styles })).lines).toEqual(['# Scope']);
  });

  it('reads a file whose library chose other prefixes', async () => {
    const parts = unzipSync(wordFile(styled('x', 'Scope'), { styles: style('x', 'heading 1') }));
    const renamed = Object.entries(parts).map(([path, part]) => [
      path,
      strToU8(strFromU8(part).replace(/\bw(?=[:=])/g, 'ns0')),
    ]);
    const { document } = await readDocx({ filename: 'a.docx', bytes: zipSync(Object.fromEntries(renamed)) });
    expect(linesOf(document.blocks)).toEqual(['# Scope']);
  });

  it('names a file that is cut short', async () => {
    const bytes = wordFile(line('a')).subarray(0, 300);
    await expect(async () => readDocx({ filename: 'cut.docx', bytes })).rejects.toThrow(/cut\.docx is damaged/);
  });
});

describe('a Word file that was laid out by hand', () => {
  it('gives a table the caption typed over it, but not a sentence that cites it', async () => {
    const table = grid(ruled, ['a', 'b'], ['1', '2']);
    const { blocks } = await read(
      `${line('Intro.')}${line('表 1 费用', centred)}${table}${line('Table 2 shows more')}${table}`,
    );
    expect(blocks.map(({ type, caption }) => caption ?? type)).toEqual([
      'paragraph',
      '表 1 费用',
      'paragraph',
      'table',
    ]);
  });

  it('keeps the headings of a CV that is set in a table, and says that its columns are gone', async () => {
    const section = (name, ...texts) =>
      cell(line(name, '<w:outlineLvl w:val="0"/>') + texts.map((text) => line(text)).join(''));
    const { lines, lost } = await read(grid('', [section('Skills', 'SQL'), section('Work', ...'abcde')]));
    expect(lines).toEqual(['# Skills', 'SQL', '# Work', ...'abcde']);
    expect(lost).toEqual(['layout_tables']);
    expect((await read(grid('', [section('甲方', '签字：'), section('乙方', '签字：')]))).lines).toEqual(['<table>']);
  });
});
