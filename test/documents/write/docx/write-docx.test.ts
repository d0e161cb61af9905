import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkPackage } from '@/lib/documents/package/check-package';
import { type Chart, type List, plainText } from '@/lib/documents/tree';
import { cleanDocument } from '@/lib/documents/write/clean-document';
import { landscape, logo } from '../../../support/pictures';
import { anyDocument } from '../../any-document';
import { chinesePolicy } from '../../samples';
import { heading, items, paragraph, table, written } from './written';

const themes = ['business', 'academic', 'official'] as const;

describe('the text of a Word file', () => {
  it('sets 甲方“确认” and its quotation marks in 仿宋', async () => {
    const { runWith, file, style } = await written([paragraph('甲方“确认”')], { theme: 'official' });
    expect(runWith('甲方“确认”')).toContain('<w:rFonts w:hint="eastAsia"/>');
    expect(file.text('word/styles.xml')).toMatch(
      /<w:docDefaults>.*w:eastAsia="仿宋".*w:eastAsia="zh-CN".*<\/w:docDefaults>/,
    );
    expect(style('BodyText')).not.toContain('w:rFonts');
  });

  it('keeps Latin quotation marks and apostrophes in English text', async () => {
    const mixed = await written([paragraph('他说“好”，it’s café')]);
    const english = await written({
      language: 'en',
      blocks: [paragraph('She wrote “yes” and then “确认” on the form')],
    });
    expect([mixed.runWith('“好”'), english.runWith('“确认”')].map((run) => run.includes('w:hint'))).toEqual([
      true,
      true,
    ]);
    for (const run of [mixed.runWith('it’s'), mixed.runWith('café'), english.runWith('“yes”')]) {
      expect(run).toMatch(/^<w:r><w:t /);
    }
  });

  it('keeps every mark, link, alignment and break', async () => {
    const content = [
      { text: 'a', underline: true },
      { text: 'b', strike: true },
      { text: 'c', script: 'super' as const },
      { text: 'd', script: 'sub' as const },
      { text: 'R&D <A>', link: 'https://example.com/?a=1&b=2' },
    ];
    const blocks = [paragraph('', { content }), { type: 'break' as const }, paragraph('右', { align: 'right' })];
    expect((await (await written(blocks)).read()).blocks).toMatchObject(blocks);
  });

  it('indents by characters, and not an addressee', async () => {
    const blocks = [paragraph('各部门：', { indent: false }), paragraph('正文')];
    const { style, paragraphWith } = await written(blocks, { theme: 'official' });
    expect(style('BodyText')).toContain('w:firstLineChars="200"');
    expect(paragraphWith('各部门')).toContain('w:firstLineChars="0"');
    expect(paragraphWith('正文')).toContain('<w:pPr><w:pStyle w:val="BodyText"/></w:pPr>');
  });

  it('prints notes as a note that holds just their text', async () => {
    const [note] = (await (await written([{ type: 'notes', text: '先讲\n再问' }])).read()).blocks;
    expect(note.type === 'paragraph' && [note.style, plainText(note.content)]).toEqual(['note', '先讲\n再问']);
  });

  it('is a sound package for any tree in any theme', async () => {
    const opening = fc.constantFrom('block', 'cover', 'centred', 'subject');
    await fc.assert(
      fc.asyncProperty(anyDocument, fc.constantFrom(...themes), opening, async (document, theme, opening) => {
        const { bytes, read } = await written({ ...document, opening }, { theme });
        expect(checkPackage(bytes)).toEqual([]);
        const headings = ({ blocks }) => blocks.filter(({ type }) => type === 'heading');
        expect(headings(await read())).toEqual(headings(cleanDocument(document).document));
      }),
      { seed: 5, numRuns: 15, endOnFailure: true },
    );
  });
});

describe('the pages of a Word file', () => {
  const lines = {
    title: '通知',
    subtitle: '副题',
    issuer: '某办',
    reference: '某办发〔2026〕3号',
    header: '上',
    footer: '下',
  };

  it.each(['block', 'cover', 'centred', 'subject'] as const)('hold every line of a %s opening', async (opening) => {
    for (const theme of themes)
      expect(await (await written({ ...lines, opening }, { theme })).read()).toMatchObject(lines);
  });

  it('have no title block or cover without a title', async () => {
    const { xml, margin } = await written({ title: '', opening: 'cover' });
    expect(xml.match(/<w:p>/g)).toHaveLength(1);
    expect(margin('footer', 'first')).toContain('PAGE');
  });

  it('keep a cover clear of all but the logo', async () => {
    const { margin, paragraphWith } = await written({ opening: 'cover', footer: '内部' }, { logo: logo() });
    expect(margin('header', 'first')).toContain('<a:blip');
    expect(margin('footer', 'first')).not.toMatch(/PAGE|内部/);
    expect(margin('header', 'default')).toMatch(/RunningTitle.*测试/);
    expect(margin('footer', 'default')).toMatch(/ PAGE .* NUMPAGES .*内部/);
    expect(paragraphWith('正文')).toContain('<w:pageBreakBefore/>');
  });

  it('follow GB/T 9704 in the official theme', async () => {
    const { style, margin, file } = await written(lines, { theme: 'official' });
    expect(style('Issuer')).toMatch(/"center".*w:color w:val="C8161D"/);
    expect(style('Reference')).toMatch(/<w:bottom [^>]*"C8161D".*"center"/);
    expect(style('Title')).toContain('<w:sz w:val="44"/>');
    expect(style('BodyText')).toContain('w:line="579" w:lineRule="exact"');
    expect([1, 2].map((level) => /w:eastAsia="(.*?)"/.exec(style(`Heading${level}`))?.[1])).toEqual(['黑体', '楷体']);
    expect(style('PageNumber')).toContain('<w:jc w:val="right"/>');
    expect(margin('footer', 'even')).toMatch(/"left".*— .* PAGE .* —/);
    expect(file.text('word/settings.xml')).toContain('<w:evenAndOddHeaders/>');
  });

  it('narrow a title that would leave one character on its second line', async () => {
    const titled = async (title: string) => (await written({ title }, { theme: 'official' })).style('Title');
    expect(await titled('关于开展第一季度安全生产和消防工作检查的通知')).toMatch(
      /<w:ind w:left="(\d{4})" w:right="\1"/,
    );
    expect(await titled('关于开展检查的通知')).not.toContain('w:right');
  });
});

describe('contents', () => {
  const blocks = [
    heading(1, '一、范围'),
    paragraph('甲'),
    { type: 'break' as const },
    heading(1, '二、要求'),
    paragraph('乙'),
  ];

  it('show their linked entries and pages on opening, with no prompt', async () => {
    const { xml, file, codes } = await written({ blocks, contents: true, opening: 'cover' });
    const [contents = ''] = /<w:sdt>.*<\/w:sdt>/.exec(xml) ?? [];
    expect(contents).toContain('<w:docPartGallery w:val="Table of Contents"/>');
    const texts = [...contents.matchAll(/<w:t [^>]*>(.*?)</g)].map(([, text]) => text);
    expect(texts).toEqual(['目录', '一、范围', '3', '二、要求', '4']);
    const named = (key: string) => [...xml.matchAll(new RegExp(`${key}="(_Toc\\d+)"`, 'g'))].map(([, name]) => name);
    expect(new Set(named('w:anchor')).size).toBe(2);
    expect(named('w:name')).toEqual(named('w:anchor'));
    expect(xml + file.text('word/settings.xml')).not.toMatch(/dirty|updateFields/);
    expect(codes).toEqual(['contents_estimated']);
  });

  it('are left out, with a word, when there is no heading', async () => {
    const { xml, codes } = await written({ contents: true });
    expect(xml).not.toContain('<w:sdt>');
    expect(codes).toEqual(['contents_empty']);
  });
});

describe('numbering', () => {
  /** Each dash before a heading is a level down. Gives what is typed in the file, once the text is known to read back whole. */
  async function typed(outline: string): Promise<string> {
    const blocks = outline.split('|').map((line) => heading((line.lastIndexOf('-') + 2) as 1, line.replace(/^-+/, '')));
    const { xml, read } = await written({ title: '', blocks });
    expect((await read()).blocks).toEqual(blocks);
    return [...xml.matchAll(/<w:t [^>]*>(.*?)</g)].map(([, text]) => text).join('|');
  }

  it.each([
    ['1. a|-1.1 b|-1.2 c|2. d|-2.1 e|--2.1.1 f', 'a|b|c|d|e|f'],
    ['Abstract|1 a|2 b|References', 'Abstract|a|b|References'],
    ['一、甲|-（一）乙|--1.丙|---（1）丁|二、戊|-（一）己', '甲|乙|丙|丁|戊|己'],
    ['第一章 甲|-第一条 乙|第二章 丙|-第二条 丁', '甲|乙|丙|丁'],
    ['第一条　甲|第二条　乙', '第一条　甲|第二条　乙'],
    ['1 a|2 b|-2.2 c', 'a|b|2.2 c'],
    ['1. a|3. b', '1. a|3. b'],
    ['1 March|2025 in review', '1 March|2025 in review'],
    ['-（一）甲|一、乙|二、丙', '甲|乙|丙'],
  ])('lets Word count the regular headings of %s', async (outline, left) => {
    expect(await typed(outline)).toBe(left);
  });

  it('never changes what a heading reads', async () => {
    const label = fc.constantFrom(
      '',
      '1 ',
      '2 ',
      '1. ',
      '2. ',
      '1.1 ',
      '2.1 ',
      '一、',
      '二、',
      '（一）',
      '第一条 ',
      '第二条 ',
      '1.  ',
    );
    const line = fc.tuple(fc.constantFrom('', '-', '--'), label).map((parts) => `${parts.join('')}文`);
    const outline = fc.array(line, { minLength: 2, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(outline, async (lines) => void (await typed(lines.join('|')))),
      { seed: 2, numRuns: 60 },
    );
  });

  it('honours the marker and the start of a list', async () => {
    const inner: List = {
      type: 'list',
      ordered: true,
      marker: { counter: 'lowerRoman', before: '(', after: ')' },
      items: items('x'),
    };
    const marker = { counter: 'chinese', before: '第', after: '条' } as const;
    const list: List = {
      type: 'list',
      ordered: true,
      start: 9,
      marker,
      items: [{ content: [{ text: '甲' }], children: inner }, ...items('乙')],
    };
    for (const theme of themes) expect((await (await written([list], { theme })).read()).blocks).toMatchObject([list]);
  });

  it('numbers each list on its own', async () => {
    const { paragraphWith } = await written(chinesePolicy);
    const listOf = (text: string) => /<w:numId w:val="(\d+)"/.exec(paragraphWith(text))?.[1];
    expect(listOf('本制度适用于')).toBe(listOf('人力资源部负责'));
    expect(new Set(['本制度适用于', '周一至周五', '因公外出'].map(listOf)).size).toBe(3);
  });
});

describe('tables and figures', () => {
  const rows = [
    ['甲', '', '乙'],
    ['一\n二', '三', '四'],
  ];

  it('repeat a header, and stay with the line that introduces them', async () => {
    const { xml, paragraphWith } = await written([paragraph('如下：'), table(rows), table(rows, { look: 'form' })]);
    expect(xml.match(/<w:tblHeader\/>/g)).toHaveLength(1);
    expect(xml).not.toContain('</w:tbl><w:tbl>');
    expect(paragraphWith('如下')).toContain('<w:keepNext/>');
  });

  it('keep their look, spans, line breaks and totals', async () => {
    const spans = [{ row: 0, column: 0, count: 2 }];
    const blocks = [
      table(rows, { look: 'form', spans }),
      table(rows, { look: 'bare' }),
      table(rows, { total: ['计', '', '9'], caption: '表' }),
    ];
    for (const theme of themes) expect((await (await written(blocks, { theme })).read()).blocks).toMatchObject(blocks);
  });

  it('lose no text to a span that runs over it or off the table', async () => {
    const { read } = await written([table(rows, { spans: [{ row: 1, column: 0, count: 9 }] })]);
    expect((await read()).blocks).toMatchObject([table(rows)]);
  });

  it('turn the page for a table too wide for it, with its heading', async () => {
    const wide = table([Array(13).fill('Month'), Array(13).fill('1,234,567')]);
    const { xml } = await written([paragraph('before'), heading(1, 'Wide'), wide, paragraph('after')]);
    const marks = xml.match(/before(?=<)|Wide|after(?=<)|<w:pgSz w:w="\d+"/g);
    expect(marks?.map((mark) => mark.replace(/^<.*"(\d+)"/, '$1'))).toEqual([
      'before',
      '11906',
      'Wide',
      '16838',
      'after',
      '11906',
    ]);
  });

  it('say when no page is wide enough, and never pass the 63 columns that Word can open', async () => {
    const numbers = (length: number) => Array.from({ length }, (_, at) => `${at},000,000`);
    expect((await written([table([numbers(30)])])).codes).toEqual(['table_cramped']);
    const { codes, read } = await written([table([numbers(70)])]);
    const parts = (await read()).blocks.filter((block) => block.type === 'table');
    expect(parts.flatMap(({ columns }) => columns.slice(1).map(({ title }) => title))).toEqual(numbers(70).slice(1));
    expect(parts.map(({ columns }) => columns[0].title)).toEqual(Array(7).fill('0,000,000'));
    expect(codes).toEqual(['table_split']);
  });

  it('fit a picture to the text, describe it, and store it once', async () => {
    const image = { type: 'image', picture: landscape(1600, 80), alt: '山 "A" & B', caption: '图 1' } as const;
    const { xml, file, read } = await written([image, { ...image, width: 100 }]);
    expect([...xml.matchAll(/<wp:extent cx="(\d+)"/g)].map(([, width]) => Math.round(Number(width) / 12_700))).toEqual([
      459, 100,
    ]);
    expect((await read()).blocks[0]).toMatchObject({ alt: image.alt, caption: image.caption });
    expect(file.entries.filter(({ name }) => name.includes('/media/'))).toHaveLength(1);
  });

  it('draw each kind of chart natively, in the brand colour', async () => {
    const charts = (['bar', 'column', 'line', 'pie'] as const).map(
      (kind): Chart => ({
        type: 'chart',
        kind,
        title: kind,
        categories: ['a', 'b'],
        series: [{ name: 's', values: [1, 2] }],
        categoryAxis: '',
        valueAxis: '',
        format: { decimals: 0 },
      }),
    );
    const { file, read } = await written(charts, { color: '0B6E5A' });
    expect((await read()).blocks).toMatchObject(charts.map(({ kind, title, series }) => ({ kind, title, series })));
    for (const number of [1, 2, 3, 4]) expect(file.text(`word/charts/chart${number}.xml`)).toContain('0B6E5A');
  });
});
