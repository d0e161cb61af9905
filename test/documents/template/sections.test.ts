import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import {
  docxTemplate,
  paragraph,
  paragraphsOfPart,
  pptxTemplate,
  run,
  table,
  textOfPackage,
  xmlOfPart,
} from '../../support/templates';
import { filled, rowsOf, textBox } from './filled';
import { repeatedIds } from './hard-templates';

const data = { yes: 'y', no: '', rows: rowsOf('1', '2'), none: [] };
const fill = (body) => filled(docxTemplate(body), data);
const shown = (file) => textOfPackage(file).replaceAll('\n', '¶');
const count = (file, markup, part?) => xmlOfPart(file, part).split(markup).length - 1;

describe('a section among paragraphs', () => {
  it.each([
    ['a{{#yes}}b{{/yes}}{{#no}}c{{/no}}{{^no}}d{{/}}', 'abd'],
    ['a{{#rows}}{{n}},{{/rows}}', 'a1,2,'],
    ['a¶{{#no}}b{{/no}}¶c', 'a¶c'],
    ['{{#rows}}item {{n}}{{/rows}}', 'item 1¶item 2'],
    ['{{#yes}}b{{/yes}}{{^yes}}c{{/yes}}', 'b'],
    ['a¶ {{#rows}} ¶{{n}}¶¶{{/rows}}¶z', 'a¶1¶¶2¶¶z'],
    ['{{#no}}¶a¶{{/no}}{{^no}}¶b¶{{/no}}', 'b'],
    ['{{#yes}}{{#rows}}¶{{n}}¶{{/rows}}{{/yes}}', '1¶2'],
    ['List:{{#rows}}¶{{n}}¶{{/rows}}End', 'List:¶1¶2¶End'],
    ['{{#rows}}{{n}}¶x{{/rows}}', '1¶x¶2¶x'],
    ['a{{#no}}b¶c¶d{{/no}}e', 'ae'],
    ['a{{#yes}}b¶c{{/yes}}d', 'ab¶cd'],
    ['a{{#yes}}b¶c¶{{/yes}}¶z', 'ab¶c¶z'],
    ['a¶{{#no}}¶b¶c{{/no}}d', 'a¶d'],
    ['{{#Yes No}}a{{/yesno}}', 'a'],
    ['{{#no}}¶{{#rows}}{{n}}{{/rows}}¶b{{/no}}c', 'c'],
  ])('makes %s into %s, in a document and on a slide', (written, expected) => {
    const paragraphs = written.split('¶');
    expect(shown(fill(paragraphs))).toBe(expected);
    expect(shown(filled(pptxTemplate(paragraphs), data))).toBe(expected);
  });

  it('shows the right words in the right order for any nesting and any paragraph breaks', () => {
    const { items } = fc.letrec((tie) => ({
      items: fc.array(tie('item'), { maxLength: 4 }),
      item: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('a', 'b', '¶', '¶'),
        fc.record({ name: fc.constantFrom('yes', 'no', 'rows'), inside: tie('items') }),
      ),
    }));
    const write = (list) =>
      list.map((item) => (item.name ? `{{#${item.name}}}${write(item.inside)}{{/}}` : item)).join('');
    const expand = (list) =>
      list.map((item) => (item.name ? expand(item.inside).repeat(data[item.name].length) : item)).join('');
    const agrees = fc.property(items, (list) => {
      const body = write(list).split('¶');
      const file = filled(docxTemplate(table([[body]]), { header: body }), data);
      for (const part of ['word/document.xml', 'word/header1.xml']) {
        expect(paragraphsOfPart(file, part).join('')).toBe(expand(list).replaceAll('¶', ''));
      }
      expect(xmlOfPart(file)).toMatch(/<\/w:p><\/w:tc>/);
    });
    fc.assert(agrees, { seed: 4, numRuns: 300 });
  });

  it.each([
    ['that only closes it', ['{{#no}}', 'a'], '{{/no}}'],
    ['that only opens it', [], '{{#no}}', ['a', '{{/no}}']],
    ['that it covers', [], '{{#no}}a{{/no}}'],
    ['that it repeats', [], '{{#rows}}a{{/rows}}'],
  ])('keeps one page setup from a paragraph %s', (_, before, text, after = []) => {
    const setup = '<w:sectPr><w:pgSz w:w="100" w:h="200"/></w:sectPr>';
    expect(count(fill([...before, `<w:p><w:pPr>${setup}</w:pPr>${run(text)}</w:p>`, ...after, 'z']), setup)).toBe(1);
  });

  it('leaves a paragraph, with no number, in a cell, a text box and a header', () => {
    const gone = `<w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>${run('{{#no}}a{{/no}}')}</w:p>`;
    const file = filled(docxTemplate([table([[gone]]), paragraph(textBox(gone))], { header: gone }), data);
    expect(xmlOfPart(file)).toMatch(/<w:tc><w:p>.*<w:txbxContent><w:p>/);
    expect(xmlOfPart(file)).not.toContain('numPr');
    expect(paragraphsOfPart(file, 'word/header1.xml')).toEqual(['']);
  });

  it('keeps the bookmarks of a paragraph that vanishes', () => {
    const file = fill([paragraph('<w:bookmarkStart w:id="1" w:name="b"/>', '{{#yes}}'), 'a', '{{/yes}}']);
    expect([shown(file), count(file, '<w:bookmarkStart')]).toEqual(['a', 1]);
  });

  it('repeats no id', () => {
    const xml = xmlOfPart(filled(repeatedIds, data));
    const ids = (pattern) => xml.match(pattern) ?? [];
    for (const pattern of [/<wp:docPr id="\d+"/g, /<w:ins w:id="\d+"/g]) expect(new Set(ids(pattern)).size).toBe(2);
    for (const pattern of [/paraId/g, /<w:bookmarkStart/g, /<w:bookmarkEnd/g, /<w:id /g, /id="box"/g]) {
      expect(ids(pattern)).toHaveLength(1);
    }
  });
});

describe('a section across cells', () => {
  it.each([
    [
      'repeats its row',
      [
        ['h', 'h'],
        ['{{#rows}}{{n}}', 'x{{/rows}}'],
      ],
      'h¶h¶1¶x¶2¶x',
    ],
    ['takes in the whole row', [['{{n}}', '{{#rows}}a', 'b{{/rows}}']], '1¶a¶b¶2¶a¶b'],
    [
      'drops its row',
      [
        ['h', 'h'],
        ['{{#no}}a', 'b{{/no}}'],
      ],
      'h¶h',
    ],
    ['repeats several rows', [['{{#rows}}{{n}}'], ['b{{/rows}}']], '1¶b¶2¶b'],
    [
      'drops rows that hold only its tags',
      [
        ['{{#rows}}', ''],
        ['{{n}}', 'x'],
        ['', '{{/rows}}'],
      ],
      '1¶x¶2¶x',
    ],
    ['nests', [['{{#yes}}{{#rows}}{{n}}', '{{#no}}x{{/no}}y{{/rows}}{{/yes}}']], '1¶y¶2¶y'],
    ['keeps a cell that holds only its tag', [['{{#rows}}', '{{n}}{{/rows}}']], '¶1¶¶2'],
  ])('%s, in a document and on a slide', (_, rows, expected) => {
    expect(shown(fill([table(rows), 'z']))).toBe(`${expected}¶z`);
    expect(shown(filled(pptxTemplate({ table: rows }), data))).toBe(expected);
  });

  it('takes the table with its last row', () => {
    const rows = [['{{#none}}a', 'b{{/none}}']];
    expect(count(fill([table(rows), 'z']), '<w:tbl>')).toBe(0);
    expect(count(filled(pptxTemplate({ table: rows }), data), 'graphicFrame', 'ppt/slides/slide1.xml')).toBe(0);
  });

  it('says so in the scope, where a tag that stands twice is one slot', () => {
    const body = ['{{a}}{{a}}{{a|sum}}{{^b}}x{{/b}}', table([['{{#rows}}{{a}}', '{{/rows}}']])];
    const a = { field: 'a', formats: [] };
    expect(compileTemplate(docxTemplate(body), 'a.docx').scope).toEqual({
      slots: [a, { field: 'a', formats: [{ type: 'sum' }] }],
      sections: [
        { field: 'b', inverted: true, spansCells: false, body: { slots: [], sections: [] } },
        { field: 'rows', inverted: false, spansCells: true, body: { slots: [a], sections: [] } },
      ],
    });
  });
});
