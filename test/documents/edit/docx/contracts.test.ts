import { describe, expect, it } from 'vitest';
import { field, paragraph, run, section, wordFile } from '../../join/word-files';
import { edited, outline } from '../text/edited';

const p = (text) => paragraph(run(text));
const edit = (op, what, more) => ({ op, what, ...more });
const swap = (find, text) => ({ op: 'replace', find, with: text });
const file = (...blocks) => wordFile(blocks.join('') + section());

const levels = ['%1.', '%1.%2', '(%3)'].map(
  (text, at) =>
    `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${at === 2 ? 'lowerLetter' : 'decimal'}"/><w:lvlText w:val="${text}"/></w:lvl>`,
);
const numbering = `<w:abstractNum w:abstractNumId="0">${levels.join('')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`;
const numbered = (depth, runs) =>
  paragraph(
    runs,
    `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr>${depth === 0 ? '<w:outlineLvl w:val="0"/>' : ''}`,
  );
const marked = (id, name, text) =>
  `<w:bookmarkStart w:id="${id}" w:name="${name}"/>${run(text)}<w:bookmarkEnd w:id="${id}"/>`;
const cite = (code, shown) => field(` REF ${code} \\h `).replace(run('1'), run(shown));
const contract = (sentence = run('It lasts a year.')) =>
  wordFile(
    [
      numbered(0, run('Term')),
      numbered(1, sentence),
      numbered(0, marked(1, 'pay', 'Payment')),
      numbered(1, marked(2, 'due', 'The Client shall pay:')),
      numbered(2, marked(3, 'fee', 'the fees.')),
      numbered(0, run('Law')),
      numbered(1, run('English law applies.')),
      p('Signed for the Client: ______'),
      section(),
    ].join(''),
    { numbering },
  );
const newFirst = edit('insert', 'section', { before: 'Term', title: 'Scope', text: 'All work.' });
const linesAfter = async (bytes, edits) =>
  (await outline((await edited(bytes, edits)).bytes)).replace(/^ *(\[\d+\] +)?/gm, '');

describe('cross-references', () => {
  it.each([
    ['pay \\r', '2', '3'],
    ['due \\r', '2.1', '3.1'],
    ['fee \\w', '2.1(a)', '3.1(a)'],
    ['fee \\n', '(a)', '(a)'],
  ])('shows the new number in the field %s', async (code, old, shown) => {
    const { bytes, codes } = await edited(contract(run('See clause ') + cite(code, old) + run(' too.')), newFirst);
    expect(await outline(bytes)).toContain(`See clause ${shown} too.`);
    expect(codes).toEqual([]);
  });

  it('shows a heading’s new words, and says so when a field cannot be worked out', async () => {
    const bytes = contract(cite('pay', 'Payment') + run(', ') + cite('due \\r \\p', '2.1 below'));
    const result = await edited(bytes, [edit('rewrite', 'section', { at: 2, title: 'Charges' }), newFirst]);
    expect(await outline(result.bytes)).toContain('Charges, 2.1 below');
    expect(result.codes).toEqual(['references_outdated']);
  });

  it('keeps new words out of a field, where updating it would erase them', async () => {
    const bytes = contract(run('See ') + cite('pay', 'Payment') + run('.'));
    const { xml, codes } = await edited(bytes, swap('See Payment.', 'See Payment and Law.'));
    expect(xml).toMatch(/>Payment<\/w:t><\/w:r><w:r><w:fldChar w:fldCharType="end"\/>.* and Law\.</);
    expect(codes).toEqual([]);
  });

  it.each([
    ['Subject to clause 2.1.', [newFirst], ['broken_reference']],
    ['按第2.1条付款。', [newFirst], ['broken_reference']],
    ['See clauses 1.1 and 3.', [edit('delete', 'section', { at: 'Law' })], ['broken_reference']],
    ['Subject to clause 2.1.', [newFirst, swap('2.1', '3.1')], []],
    ['Subject to clause 2.1.', [edit('delete', 'section', { at: 'Law' })], []],
    ['Under section 2 of the Companies Act.', [newFirst], []],
  ])('gives notice only of a typed number that now misleads: %s', async (sentence, edits, codes) => {
    expect((await edited(contract(run(sentence)), edits)).codes).toEqual(codes);
  });

  it('gives notice of a mention of a deleted article, but not of a law’s', async () => {
    const codesWith = async (text) =>
      (
        await edited(
          file(p('第一条 保密'), p(text), p('第二条 违约'), p('应赔偿。')),
          edit('delete', 'section', { at: 2 }),
        )
      ).codes;
    expect(await codesWith('违反者按第二条处理。')).toEqual(['broken_reference']);
    expect(await codesWith('依《民法典》第二条处理。')).toEqual([]);
  });
});

describe('clauses', () => {
  it('numbers new and rewritten text like the clauses around it', async () => {
    const text = await linesAfter(contract(), [
      edit('rewrite', 'section', { at: 'Term', text: 'It lasts two years.\nIt renews.' }),
      edit('insert', 'paragraph', { before: 'The Client shall', text: 'Invoices are monthly.' }),
      edit('insert', 'section', { title: 'Notices', text: 'By post.\n4.2 By hand.' }),
    ]);
    expect(text).toMatch(/1\.1 It lasts two years\.\n1\.2 It renews\.\n.*\n2\.1 Invoices are monthly\.\n2\.2 The/);
    expect(text).toMatch(/Notices\n4\.1 By post\.\n4\.2 By hand\.\nSigned for/);
  });

  it.each([
    'Clause 2.1 survives termination.',
    'Section 2 applies to renewals.',
    '1.5 times the fee is then due.',
    '第二条规定的费用不予退还。',
  ])('does not take the first words of a sentence for its number: %s', async (text) => {
    const lines = await linesAfter(contract(), [
      edit('insert', 'paragraph', { after: 'English law', text }),
      edit('insert', 'section', { title: 'Notices', text }),
    ]);
    expect(lines).toContain(`3.2 ${text}\n`);
    expect(lines).toContain(`4.1 ${text}\n`);
  });

  it('drops a heading’s typed number, and keeps a figure that opens it', async () => {
    const lines = await linesAfter(contract(), [
      edit('rewrite', 'section', { at: 'Term', title: '1.5 years at most' }),
      edit('insert', 'section', { title: '2.5 million in cover', text: 'It is insured.' }),
      edit('insert', 'section', { title: 'Clause 5 Notices', text: 'By post.' }),
    ]);
    expect(lines).toMatch(/1\. 1\.5 years at most\n.*4\. 2\.5 million in cover\n.*5\. Notices\n/s);
  });

  it('leaves the signatures when the last section goes', async () => {
    expect(await linesAfter(contract(), edit('delete', 'section', { at: -1 }))).toMatch(/the fees\.\nSigned for/);
  });

  it.each([
    ['Dry', '3. Stack them.', []],
    ['Dry', '4. Stack them.', ['typed_numbering']],
    ['Wash', '2. Rinse them.', ['typed_numbering']],
  ])('lets a typed list grow at its end: after %s, %s', async (after, text, codes) => {
    const bytes = file(p('1. Wash the cups.'), p('2. Dry the cups.'));
    expect((await edited(bytes, edit('insert', 'paragraph', { after, text }))).codes).toEqual(codes);
  });
});

describe('a figure that is also written in words', () => {
  it.each([
    ['月工资12000元（大写：壹万贰仟元整）。', swap('12000', '15000'), swap('贰', '伍')],
    ['Pay within thirty (30) days.', swap('30', '45'), swap('thirty', 'forty-five')],
  ])('needs review until both are changed: %s', async (text, figure, words) => {
    const codesOf = async (edits) => (await edited(file(p(text)), edits)).codes;
    expect([await codesOf(figure), await codesOf(words)]).toEqual([['words_outdated'], ['words_outdated']]);
    expect(await codesOf([figure, words])).toEqual([]);
  });
});
