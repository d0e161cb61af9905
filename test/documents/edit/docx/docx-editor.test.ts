import { describe, expect, it } from 'vitest';
import { writeDocument } from '@/lib/documents/write/write-document';
import { paragraphsOfPart } from '../../../support/templates';
import { field, letterTo, paragraph, run, section, table, wordFile } from '../../join/word-files';
import { changedParts, edited, outline } from '../text/edited';

const p = (text, settings = '', look = '') => paragraph(run(text, look), settings);
const file = (blocks, parts = {}) => wordFile([blocks, section()].flat().join(''), parts);
const edit = (op, what, more) => ({ op, what, ...more });
const textsAfter = async (bytes, edits) => paragraphsOfPart((await edited(bytes, edits)).bytes);
const xmlOf = (xml, text) => xml.match(/<w:p[ >].*?<\/w:p>/g).find((each) => each.includes(`>${text}<`));

const indent = '<w:ind w:firstLineChars="200"/>';
const styles = '<w:style w:type="paragraph" w:styleId="1"><w:name w:val="heading 1"/></w:style>';
const heading = (text) => p(text, '<w:pStyle w:val="1"/>');
const report = file(
  [
    heading('Aims'),
    p('We aim high.', indent),
    heading('Costs'),
    table(['Item', 'Cost'], ['Tea', '5'], ['Total', '5']),
    heading('Risks'),
    p('There are few.', indent),
  ],
  { styles },
);

describe('the outline of a Word file', () => {
  it('numbers what edits count, with automatic numbers and all the text', async () => {
    expect((await outline(letterTo('Ann'))).split('\n')).toEqual([
      '[1] Dear Ann',
      '[2] Clause 1 Terms',
      '[3] 1. First',
      '[4] 2. Second',
      '[5] Figure 1',
      '[6] Pay is on page 1',
      '[7] Clause 2 Pay',
      '[8] 3. Third',
      'table 1',
      '  row 1: Signed | Ann',
      'header: Header of Ann',
      'footer: Page 1 of 1',
      'footnote: About Ann',
      'footnote: Paid to Ann',
    ]);
  });

  it.each([
    ['outline levels', (text) => p(text, '<w:outlineLvl w:val="0"/>'), 'A', 'B'],
    ['Chinese style ids', heading, 'A', 'B'],
    ['bold type', (text) => p(text, '', '<w:b/>'), 'A', 'B'],
    ['Chinese numbers', p, '一、目标', '二、安排'],
  ])('finds sections by %s', async (_, head, first, second) => {
    const bytes = file(
      [p('Plan', '<w:jc w:val="center"/>'), head(first), p('Some words.'), head(second), p('More words.')],
      { styles },
    );
    expect(await outline(bytes)).toBe(
      `[1] title: Plan\n[2] section 1, level 1: ${first}\n[3] Some words.\n[4] section 2, level 1: ${second}\n[5] More words.`,
    );
    expect(await textsAfter(bytes, edit('move', 'section', { at: 2, before: 1 }))).toEqual([
      'Plan',
      second,
      'More words.',
      first,
      'Some words.',
    ]);
  });
});

describe('paragraphs', () => {
  it('counts in the file as it was given, and keeps insertions in their order', async () => {
    const edits = [
      edit('delete', 'paragraph', { at: 1 }),
      edit('insert', 'paragraph', { after: 2, text: 'x' }),
      edit('insert', 'paragraph', { after: 2, text: 'y' }),
      edit('move', 'paragraph', { at: -1, before: 'b' }),
    ];
    const bytes = file(['a', 'b', 'c', 'd'].map((text) => p(text)));
    expect(await textsAfter(bytes, edits)).toEqual(['d', 'b', 'x', 'y', 'c']);
    await expect(edited(bytes, [edits[0], edits[0]])).rejects.toThrow('An earlier edit deleted paragraph 1');
  });

  it('names the candidates when a place is ambiguous or missing', async () => {
    const bytes = file([p('Pay the rent'), p('Pay the tax')]);
    const remove = (at) => edited(bytes, edit('delete', 'paragraph', { at }));
    await expect(remove('Pay')).rejects.toThrow('paragraph 1 (“Pay the rent”); paragraph 2 (“Pay the tax”)');
    await expect(remove('Pay rents')).rejects.toThrow('Nearest: paragraph 1');
    await expect(remove(9)).rejects.toThrow('they run from 1 to 2');
  });

  it('puts body text after a heading', async () => {
    const { xml } = await edited(report, edit('insert', 'paragraph', { after: 'Costs', text: 'New' }));
    expect(xmlOf(xml, 'New')).toContain(`<w:pPr>${indent}</w:pPr>`);
  });

  it('joins a list, and starts a real one where there is none', async () => {
    const joined = await edited(letterTo('Ann'), edit('insert', 'paragraph', { after: 'First', text: '2. New' }));
    expect(await outline(joined.bytes)).toContain('[4] 2. New\n[5] 3. Second');
    const started = await edited(report, edit('insert', 'paragraph', { text: '- a\n  - b' }));
    expect(await outline(started.bytes)).toContain('[6] - a\n[7]   - b');
  });

  it('keeps a bold lead-in bold, and no more than that', async () => {
    const bytes = file(paragraph(run('期限：', '<w:b/>') + run('三年')));
    const { xml } = await edited(bytes, [
      edit('rewrite', 'paragraph', { at: 1, text: '付款方式：按月' }),
      edit('insert', 'paragraph', { after: 1, text: '押金：两月' }),
    ]);
    expect(Array.from(xml.matchAll(/<w:b\/><\/w:rPr><w:t[^>]*>([^<]*)/g), ([, text]) => text)).toEqual([
      '付款方式：',
      '押金：',
    ]);
  });

  it('takes footnotes and comments along, and says what pointed at the text', async () => {
    const { parts, codes } = await edited(
      letterTo('Ann'),
      [1, 7].map((at) => edit('delete', 'paragraph', { at })),
    );
    expect(parts['word/footnotes.xml'] + parts['word/comments.xml']).not.toContain('Ann');
    expect(codes).toEqual(['comments_deleted', 'broken_reference']);
  });

  it('keeps a section break, a cell’s last paragraph, and tables apart', async () => {
    const { xml } = await edited(
      letterTo('Ann'),
      [6, 'Signed'].map((at) => edit('delete', 'paragraph', { at })),
    );
    expect([xml.match(/<w:sectPr>/g).length, /<w:tc><w:p\b/g.test(xml), xml.includes('<w:tc/>')]).toEqual([
      2,
      true,
      false,
    ]);
    const parted = file([table(['a']), p('between'), table(['b']), p('end')]);
    expect(await textsAfter(parted, edit('delete', 'paragraph', { at: 1 }))).toEqual(['a', '', 'b', 'end']);
  });

  it('adds to the page section of the paragraph that it follows', async () => {
    const { xml } = await edited(letterTo('Ann'), edit('insert', 'paragraph', { after: 6, text: 'New' }));
    expect(xmlOf(xml, 'New')).toContain('<w:sectPr>');
  });

  it('shortens ranges that span paragraphs, and refuses to tear a field', async () => {
    const ends = '<w:bookmarkEnd w:id="1"/><w:commentRangeEnd w:id="2"/><w:r><w:commentReference w:id="2"/></w:r>';
    const spanning = file(
      [
        paragraph(`<w:bookmarkStart w:id="1" w:name="a"/><w:commentRangeStart w:id="2"/>${run('a')}`),
        paragraph(run('b') + ends),
        p('c'),
      ],
      { comments: `<w:comment w:id="2" w:author="A">${p('Why?')}</w:comment>` },
    );
    for (const change of [edit('delete', 'paragraph', { at: 2 }), edit('move', 'paragraph', { at: 2, after: 3 })]) {
      const { xml, bytes } = await edited(spanning, change);
      expect(xml).toMatch(/>a<.*commentRangeEnd.*commentReference.*bookmarkEnd.*>c</);
      expect(changedParts(spanning, bytes)).toEqual(['word/document.xml']);
    }
    const torn = file(paragraph(field('REF a').replace(run('1'), `${run('a')}</w:p><w:p>${run('b')}`)));
    await expect(edited(torn, edit('delete', 'paragraph', { at: 1 }))).rejects.toThrow('one end of a field');
  });

  it('gives notice of typed numbers', async () => {
    const bytes = file([p('1. Wash the cups.'), p('2. Dry the cups.')]);
    expect((await edited(bytes, edit('delete', 'paragraph', { at: 1 }))).codes).toEqual(['typed_numbering']);
  });
});

describe('sections', () => {
  it('inserts one like its neighbours, and deletes one with all that is under it', async () => {
    const { bytes, xml, changes } = await edited(report, [
      edit('insert', 'section', { after: 'Aims', title: 'Scope', text: 'All of it.' }),
      edit('delete', 'section', { at: 2 }),
    ]);
    expect(paragraphsOfPart(bytes)).toEqual(['Aims', 'We aim high.', 'Scope', 'All of it.', 'Risks', 'There are few.']);
    expect([xmlOf(xml, 'Scope'), xmlOf(xml, 'All of it.')]).toEqual([
      expect.stringContaining('w:val="1"'),
      expect.stringContaining(indent),
    ]);
    expect(changes[1]).toBe('Deleted section 2 (“Costs”), with 1 table.');
  });

  it('rewrites its text, and keeps its table with a notice', async () => {
    const { bytes, codes } = await edited(report, [
      edit('rewrite', 'section', { at: 1, title: 'Goals', text: 'First.\nSecond.' }),
      edit('rewrite', 'section', { at: 2, text: 'Low.' }),
    ]);
    expect(paragraphsOfPart(bytes).slice(0, 6)).toEqual(['Goals', 'First.', 'Second.', 'Costs', 'Low.', 'Item']);
    expect(codes).toEqual(['section_partly_kept']);
  });

  it.each([
    ['We aim at lower costs', ['We aim at lower costs', 'Costs', 'Tea is dear.'], ['section_partly_kept']],
    ['We aim low.\nCosts\nTea is cheap.', ['We aim low.', 'Costs', 'Tea is cheap.'], []],
    ['We aim low.\n（一）Costs\nTea is cheap.', ['We aim low.', '（一）Costs', 'Tea is cheap.'], []],
  ])('rewrites its subsections only when a line is one of their headings: %j', async (text, texts, codes) => {
    const subheading = p('Costs', '<w:outlineLvl w:val="1"/>');
    const bytes = file([heading('Aims'), p('We aim high.'), subheading, p('Tea is dear.')], { styles });
    const result = await edited(bytes, edit('rewrite', 'section', { at: 1, text }));
    expect([paragraphsOfPart(result.bytes).slice(1), result.codes]).toEqual([texts, codes]);
  });

  it.each([
    [
      [p('特此通知。'), p('某公司', '<w:jc w:val="right"/>')],
      ['特此通知。', '某公司'],
    ],
    [
      [p('Yours sincerely,'), p('Ann')],
      ['Yours sincerely,', 'Ann'],
    ],
    [
      [table(['甲方（盖章）：']), p('')],
      ['甲方（盖章）：', ''],
    ],
  ])('leaves the farewell and signatures at the end (%#)', async (closing, texts) => {
    const bytes = file([heading('A'), p('Some words.'), heading('B'), p('Few'), ...closing], { styles });
    const edits = [edit('delete', 'section', { at: 2 }), edit('insert', 'section', { title: 'C' })];
    expect(await textsAfter(bytes, edits)).toEqual(['A', 'Some words.', 'C', ...texts]);
  });

  it('keeps the page break after a cover with the first heading, and a subsection under its own', async () => {
    const bytes = file([p('Cover.'), p('A', '<w:pStyle w:val="1"/><w:pageBreakBefore/>'), heading('B')], { styles });
    const result = await edited(bytes, [
      edit('move', 'section', { at: 2, before: 1 }),
      edit('insert', 'section', { after: 1, title: 'C' }),
      edit('insert', 'section', { after: 1, title: 'A1', level: 2 }),
    ]);
    expect(paragraphsOfPart(result.bytes)).toEqual(['Cover.', 'B', 'A', 'A1', 'C']);
    expect(['B', 'A', 'C'].map((text) => xmlOf(result.xml, text).includes('pageBreakBefore'))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('says when a table of figures no longer matches a caption', async () => {
    const list = paragraph(
      field('TOC \\c "Figure"').replace(run('1'), `<w:hyperlink w:anchor="f">${run('Sales')}</w:hyperlink>`),
    );
    const caption = paragraph(`<w:bookmarkStart w:id="1" w:name="f"/>${run('Sales')}<w:bookmarkEnd w:id="1"/>`);
    const { codes } = await edited(file([list, caption]), { op: 'replace', find: 'Sales', with: 'Costs' });
    expect(codes).toEqual(['contents_outdated']);
  });

  it('keeps a table of contents in step with the headings', async () => {
    const blocks = ['Aims', 'Costs', 'Risks', 'Steps'].flatMap((text) => [
      { type: 'heading', level: 1, text },
      { type: 'paragraph', content: [{ text: 'Words.' }] },
    ]);
    const { bytes } = await writeDocument({ title: 'Plan', language: 'en', contents: true, blocks }, 'docx');
    const result = await edited(bytes, [
      edit('delete', 'section', { at: 1 }),
      edit('move', 'section', { at: 4, before: 2 }),
      edit('insert', 'section', { title: 'Dates', text: 'Soon.' }),
      { op: 'replace', find: 'Risks', with: 'Dangers' },
    ]);
    const entries = paragraphsOfPart(result.bytes).filter((text) => text.includes('\t'));
    expect(entries.map((text) => text.split('\t')[0])).toEqual(['Steps', 'Costs', 'Dangers', 'Dates']);
    const names = (pattern) => Array.from(result.xml.matchAll(pattern), ([, name]) => name);
    expect(names(/PAGEREF (\w+)/g)).toEqual(names(/w:name="(_Toc\w+)"/g));
    expect(names(/fldCharType="(\w)/g).join('')).toBe(`bs${'bse'.repeat(4)}e`);
    expect(result.codes).toEqual(['contents_pages']);
  });
});

describe('rows', () => {
  it('adds one above the total, which it says is out of date unless an edit mends it', async () => {
    const add = edit('insert', 'row', { cells: ['Milk', '2'] });
    const { bytes, codes } = await edited(report, add);
    expect(await outline(bytes)).toContain('row 3: Milk | 2\n  row 4: Total | 5');
    expect(codes).toEqual(['total_outdated']);
    expect((await edited(report, [add, edit('rewrite', 'row', { at: 'Total', cells: ['Total', '7'] })])).codes).toEqual(
      [],
    );
    await expect(edited(report, { ...add, cells: ['a', 'b', 'c'] })).rejects.toThrow('the row has 2');
  });

  it.each([
    'Tea, New, Subtotal, Tax, Total',
    'Tea, New, Subtotal, Corkage, Total',
    'Tea, New, Total before VAT, Discount, VAT 20%, Total, Paid, Balance due',
    '茶, New, 合计, 税额, 价税合计',
    'Tea, Subtotal, Milk, New, Subtotal, Tax, Total',
    'Tea, Total drinks, Rice, New, Total food',
    'Tea, Subtotal, Rice, New',
    'Tea, Tax advice, New, Total',
  ])('adds one above the rows that close a bill: %s', async (order) => {
    const rows = order.split(', ').flatMap((label) => (label === 'New' ? [] : [[label, '5']]));
    const bill = file([table(['Item', 'Cost'], ...rows), p('')]);
    const { bytes } = await edited(bill, edit('insert', 'row', { cells: ['New', '2'] }));
    expect((await outline(bytes)).match(/(?<=row \d+: ).+(?= \|)/g).join(', ')).toBe(`Item, ${order}`);
  });

  it.each(['USD 1,200', 'HK$1,200', '1,200 hours', '1 200,50 €'])(
    'sees that a total of %s is out of date',
    async (sum) => {
      const bytes = file([table(['Item', 'Cost'], ['Tea', sum], ['Total', sum]), p('')]);
      const codesOf = async (cells) => (await edited(bytes, edit('rewrite', 'row', { at: 2, cells }))).codes;
      expect(await codesOf(['Tea', sum.replace('200', '300')])).toEqual(['total_outdated']);
      expect(await codesOf(['Tea no. 2', sum])).toEqual([]);
    },
  );

  it('copies a data row, not the header', async () => {
    const bytes = file([
      table(['H'], ['a']).replace(run('H'), run('H', '<w:b/>')).replace(run('a'), run('a', '<w:i/>')),
      p('.'),
    ]);
    expect(xmlOf((await edited(bytes, edit('insert', 'row', { after: 1, cells: ['x'] }))).xml, 'x')).toContain(
      '<w:i/>',
    );
  });

  it('keeps cells that are merged down the table', async () => {
    const merged = table(['H', 'H'], ['East', 'a'], ['^', 'b'], ['West', 'c'])
      .replace(p('East'), `<w:tcPr><w:vMerge w:val="restart"/></w:tcPr>${p('East')}`)
      .replace(p('^'), '<w:tcPr><w:vMerge/></w:tcPr><w:p/>');
    const bytes = file([merged, p('.')]);
    const rows = async (change) =>
      (await outline((await edited(bytes, change)).bytes)).match(/(?<=row \d: ).*/g).slice(1);
    expect(await rows(edit('insert', 'row', { after: 2, cells: ['East', 'x'] }))).toEqual([
      'East | a',
      '^ | x',
      '^ | b',
      'West | c',
    ]);
    expect(await rows(edit('insert', 'row', { after: 3, cells: ['North', 'x'] }))).toEqual([
      'East | a',
      '^ | b',
      'North | x',
      'West | c',
    ]);
    expect(await rows(edit('delete', 'row', { at: 2 }))).toEqual(['East | b', 'West | c']);
    await expect(rows(edit('insert', 'row', { after: 2, cells: ['North', 'x'] }))).rejects.toThrow('merged');
    await expect(rows(edit('move', 'row', { at: 4, after: 2 }))).rejects.toThrow('merged');
  });
});

describe('formatting', () => {
  it('sets properties in the schema’s order', async () => {
    const bytes = file(p('正文。', '<w:keepNext/><w:outlineLvl w:val="9"/>', '<w:strike/><w:lang w:val="zh-CN"/>'));
    const settings = { font: '仿宋', color: '#c00000', size: 16, underline: true, italic: false, bold: true };
    const { xml } = await edited(
      bytes,
      edit('format', 'body', { ...settings, align: 'justify', first_line_indent: 2, line_spacing: 1.5 }),
    );
    expect(xml).toContain(
      '<w:keepNext/><w:spacing w:line="360" w:lineRule="auto"/><w:ind w:firstLineChars="200" w:firstLine="640"/><w:jc w:val="both"/><w:outlineLvl',
    );
    expect(xml).toContain(
      '<w:r><w:rPr><w:rFonts w:ascii="仿宋" w:hAnsi="仿宋" w:eastAsia="仿宋"/><w:b/><w:bCs/><w:i w:val="0"/><w:iCs w:val="0"/><w:strike/><w:color w:val="C00000"/><w:sz w:val="32"/><w:szCs w:val="32"/><w:u w:val="single"/><w:lang',
    );
  });

  it('reaches only the words or the kind of paragraph asked for', async () => {
    const boldIn = async (what, at) =>
      Array.from(
        (await edited(report, edit('format', what, { at, bold: true }))).xml.matchAll(
          /<w:bCs\/><\/w:rPr><w:t[^>]*>([^<]*)/g,
        ),
        ([, text]) => text,
      );
    expect(await boldIn('text', 'aim')).toEqual(['aim']);
    expect(await boldIn('headings')).toEqual(['Aims', 'Costs', 'Risks']);
    expect(await boldIn('body')).toEqual(['We aim high.', 'There are few.']);
    expect(await boldIn('row', 1)).toEqual(['Item', 'Cost']);
  });
});

describe('the file’s own settings', () => {
  const change = { op: 'replace', find: 'a', with: 'b' };
  const withSettings = (settings) => edited(file(p('a'), { settings }), change);

  it('refuses only protection that is enforced', async () => {
    await expect(withSettings('<w:documentProtection w:edit="readOnly" w:enforcement="1"/>')).rejects.toThrow(
      'protected',
    );
    expect((await withSettings('<w:documentProtection w:edit="readOnly" w:enforcement="0"/>')).codes).toEqual([]);
  });

  it('says that edits are not tracked when Track Changes is on', async () => {
    expect((await withSettings('<w:trackRevisions/>')).codes).toEqual(['not_tracked']);
  });
});
