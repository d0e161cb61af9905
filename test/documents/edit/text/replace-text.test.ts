import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { docxTemplate, paragraph, paragraphsOfPart, pptxTemplate, run, table } from '../../../support/templates';
import { field, letterTo, wordFile } from '../../join/word-files';
import { edited } from './edited';

const swap = (find, text, more = {}) => ({ op: 'replace', find, with: text, ...more });
const replaced = async (texts, ...edit) => {
  const result = await edited(docxTemplate(texts), swap(...edit));
  return { ...result, texts: paragraphsOfPart(result.bytes) };
};
const bold = (text) => run(text, '<w:b/>');

describe('replacing text', () => {
  it('keeps the look of what is replaced, and of its unchanged beginning and end', async () => {
    const { xml } = await replaced(
      [paragraph('Pay ', bold('thi'), bold('rty'), ' days late')],
      'Pay thirty days',
      'Pay 45 days',
    );
    expect(xml).toContain(paragraph('Pay ', bold('45'), ' days late'));
  });

  it('reaches tables, headers, footers and footnotes, and says that a comment still has it', async () => {
    const { parts, changes, notices } = await edited(letterTo('Ann'), swap('Ann', 'Bo'));
    expect(changes).toEqual(['Replaced “Ann” with “Bo” 5 times, in the body, a table, a header, a footnote.']);
    expect(Object.keys(parts).filter((name) => /\bAnn\b/.test(parts[name]))).toEqual(['word/comments.xml']);
    expect(notices).toEqual([{ code: 'text_remains', message: expect.stringContaining('a comment') }]);
  });

  it('changes both copies of a text box, and counts them once', async () => {
    const box = `<w:pict><v:shape><v:textbox><w:txbxContent>${paragraph('Old name')}</w:txbxContent></v:textbox></v:shape></w:pict>`;
    const both = `<w:r><mc:AlternateContent><mc:Choice Requires="v">${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`;
    const { texts, changes } = await replaced([paragraph(both)], 'Old', 'New');
    expect(texts).toEqual(['', 'New name', 'New name']);
    expect(changes[0]).toContain('once, in a text box');
  });

  it('leaves bookmarks, links, note marks and deleted text whole', async () => {
    const kept = [
      '<w:bookmarkStart w:id="1" w:name="a"/>',
      '<w:bookmarkEnd w:id="1"/>',
      '<w:del w:id="2" w:author="A"><w:r><w:delText>gone </w:delText></w:r></w:del>',
      `<w:hyperlink w:anchor="a">${run('the site')}</w:hyperlink>`,
    ];
    const body = [paragraph('See ', kept[0], 'now', kept[1], kept[2], ' ', kept[3], ' today')];
    const { xml, texts } = await replaced(body, 'See now the site today', 'Visit the site soon');
    expect(texts).toEqual(['Visit the site soon']);
    for (const each of kept) expect(xml).toContain(each);
    await expect(replaced(body, 'gone', 'x')).rejects.toThrow('“gone” was not found');
  });

  it('says that a link still leads to an address that was replaced in its text', async () => {
    const address = 'ann@acme.example';
    const link = `<Relationship Id="mail" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/hyperlink" Target="mailto:${address}" TargetMode="External"/>`;
    const text = run(`Write to acme at ${address}`);
    for (const file of [
      wordFile(paragraph(`<w:hyperlink r:id="mail">${text}</w:hyperlink>`), {}, link),
      wordFile(paragraph(`<w:fldSimple w:instr="HYPERLINK mailto:${address}">${text}</w:fldSimple>`)),
      wordFile(paragraph(field(`HYPERLINK "mailto:${address}"`).replace('>1<', `>Write to acme at ${address}<`))),
    ]) {
      expect((await edited(file, swap(address, 'bo@apex.example'))).codes).toEqual(['text_remains']);
      expect((await edited(file, swap('acme', 'us', { occurrence: 1 }))).codes).toEqual([]);
    }
  });

  it('does not type over a page number', async () => {
    const file = wordFile(paragraph('Page ', field('PAGE'), ' of part 1'));
    expect(paragraphsOfPart((await edited(file, swap('1', '2'))).bytes)).toEqual(['Page 1 of part 2']);
    expect(paragraphsOfPart((await edited(file, swap('Page 1 of', '第1页'))).bytes)).toEqual(['第1页 part 1']);
    await expect(edited(file, swap('Page 1', 'Page 2'))).rejects.toThrow('automatic number');
  });

  it.each([
    ['5', '6', '5 days, 15 days, 2025, 3.5, 5,000 and 5.', '6 days, 15 days, 2025, 3.5, 5,000 and 6.'],
    ['cat', 'dog', 'A cat in a category', 'A dog in a category'],
    ['三年', '五年', '三年或十三年', '五年或十三年'],
    ['"Buyer\'s" 10 kg', 'x', 'The “Buyer’s” 10\u00a0kg', 'The x'],
    ['acme', 'Apex', 'ACME Ltd', 'Apex Ltd'],
  ])('finds %s as a reader would', async (find, text, before, after) => {
    expect((await replaced([before], find, text)).texts).toEqual([after]);
  });

  it('says what it passed over, and when it went inside a word', async () => {
    expect((await replaced(['5 of 15'], '5', '6')).changes[0]).toContain('but not inside “15”');
    expect(await replaced(['category'], 'cat', 'dog')).toMatchObject({
      texts: ['dogegory'],
      codes: ['matched_inside'],
    });
    expect((await replaced(['Acme and ACME'], 'Acme', 'Apex')).codes).toEqual(['similar_text_remains']);
    await expect(replaced(['In 2025'], '5', '6')).rejects.toThrow('except inside “2025”');
  });

  it('takes one occurrence, or one table', async () => {
    const body = ['a b a', table([['a']])];
    expect((await replaced(body, 'a', 'c', { occurrence: 2 })).texts).toEqual(['a b c', 'a']);
    expect((await replaced(body, 'a', 'c', { table: 1 })).texts).toEqual(['a b a', 'c']);
    await expect(replaced(body, 'a', 'c', { occurrence: 4 })).rejects.toThrow('there are only 3');
  });

  it('refuses what is not there with the nearest text, in the language asked for', async () => {
    const file = docxTemplate(['Intro', 'Rent is due. Payment within thirty days.', '乙方应于十日内付款。']);
    await expect(edited(file, [swap('Intro', 'x'), swap('payment in thirty days', 'x')])).rejects.toThrow(
      'Edit 2 (replace) cannot be made. “payment in thirty days” was not found. Nearest: paragraph 2 “Payment within thirty days.”.',
    );
    await expect(edited(file, swap('乙方应在十日内付款', 'x'), 'zh')).rejects.toThrow(/第 1 项修改.*第 3 段/);
  });

  it('frees a content control that Word would refill, and refuses a locked one', async () => {
    const control = (setting) => [
      `<w:sdt><w:sdtPr>${setting}</w:sdtPr><w:sdtContent>${paragraph('Old')}</w:sdtContent></w:sdt>`,
    ];
    const { xml, codes } = await replaced(control('<w:dataBinding w:xpath="/a" w:storeItemID="{1}"/>'), 'Old', 'New');
    expect([xml.includes('dataBinding'), codes]).toEqual([false, ['control_unbound']]);
    await expect(replaced(control('<w:lock w:val="sdtContentLocked"/>'), 'Old', 'New')).rejects.toThrow('locked');
  });

  it('leaves out control characters, and says so', async () => {
    expect(await replaced(['a'], 'a', 'b\u0000c')).toMatchObject({ texts: ['bc'], codes: ['control_characters'] });
  });
});

describe.each([
  [
    'a Word file',
    'word/document.xml',
    (runs) => docxTemplate(paragraph(...runs.map((text, at) => run(text, at % 2 ? '<w:b/>' : '')))),
  ],
  [
    'a deck',
    'ppt/slides/slide1.xml',
    (runs) =>
      pptxTemplate(
        `<a:p>${runs.map((text, at) => `<a:r><a:rPr b="${at % 2}"/><a:t>${text}</a:t></a:r>`).join('')}</a:p>`,
      ),
  ],
])('any text in %s', (_, part, fileOf) => {
  const textFrom = (units, minLength = 0) => fc.string({ unit: fc.constantFrom(...units), minLength, maxLength: 6 });
  const plain = ['甲', '乙', '丙', '😀', '😁', '：'];
  const awkward = textFrom([...plain, ' ', '\n', '\t', '&', '<', '"', '$&', ']]>', '_x0041_', '=1']);
  const any = fc.oneof(awkward, fc.string({ unit: 'grapheme', maxLength: 8 }));

  it('is replaced as it would be in plain text, however the runs are cut', async () => {
    const runs = fc.array(textFrom(plain, 1), { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(runs, fc.nat(), fc.nat(7), any, async (texts, from, length, text) => {
      const letters = [...texts.join('')];
      const find = letters
        .slice(from % letters.length)
        .slice(0, length + 1)
        .join('');
      const { bytes } = await edited(fileOf(texts), swap(find, text));
      expect(paragraphsOfPart(bytes, part)).toEqual([texts.join('').split(find).join(text)]);
    });
    await fc.assert(property, { seed: 5, numRuns: 120 });
  });

  it('survives being inserted and rewritten', async () => {
    const line = any.map((text) => `甲${text.replaceAll('\n', '')}`);
    const property = fc.asyncProperty(line, line, async (first, second) => {
      const { bytes } = await edited(fileOf(['乙：', '丙丙']), [
        { op: 'rewrite', what: 'paragraph', at: 1, text: first },
        { op: 'insert', what: 'paragraph', after: 1, text: second },
      ]);
      expect(paragraphsOfPart(bytes, part)).toEqual([first, second]);
    });
    await fc.assert(property, { seed: 5, numRuns: 40 });
  });
});
