import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { fillTemplate } from '@/lib/documents/template/fill-template';
import { listZip } from '@/lib/system/zip/read-zip';
import {
  docxTemplate,
  paragraph,
  paragraphsOfPart,
  pptxTemplate,
  run,
  table,
  textOfPackage,
  wordNamespaces,
  xmlOfPart,
} from '../../support/templates';
import { filled, textBox, tracked } from './filled';

const slide = 'ppt/slides/slide1.xml';

describe('filling', () => {
  it('fills tags that are split over runs', () => {
    const file = filled(docxTemplate(paragraph('{{姓', '名}}于{{', '部门}}')), { 姓名: '测试甲', 部门: '研发部' });
    expect(paragraphsOfPart(file)).toEqual(['测试甲于研发部']);
  });

  it('gives the value the look of the run where its tag starts, and changes no other', () => {
    const look = '<w:sz w:val="28"/><w:u w:val="single"/>';
    const file = filled(docxTemplate(paragraph('Name: ', run('{{na', look), run('me}} (staff)'))), { name: 'Ann' });
    expect(xmlOfPart(file)).toContain(paragraph('Name: ', run('Ann', look), ' (staff)'));
  });

  it('keeps the values of two rows apart, and gives the same row the same bytes', () => {
    const template = compileTemplate(docxTemplate(['{{a}}'], { footer: ['{{a}}'] }), 'a.docx');
    const [one, two, again] = ['a long marker', 'two', 'a long marker'].map((value) =>
      fillTemplate(template, { values: [value], sections: [] }),
    );
    expect([one, two].map(textOfPackage)).toEqual(['a long marker\na long marker', 'two\ntwo']);
    expect(again).toEqual(one);
  });

  it.each(['R&D <A>\nsecond', '{{b}}', '||', '=1+1', '$& $1', ' "a"\t\'b\' ', '👩‍👩‍👧', ']]>', '&amp;', ''])(
    'keeps %j exactly, in body, footer and slide',
    (a) => {
      const file = filled(docxTemplate(['{{a}}', '{{b}}'], { footer: ['{{a}}'] }), { a });
      expect(textOfPackage(file)).toBe(`${a}\n[b]\n${a}`);
      expect(paragraphsOfPart(filled(pptxTemplate(['{{a}}']), { a }), slide)).toEqual([a]);
    },
  );

  it('writes breaks as elements, and keeps the spaces at the ends of a value', () => {
    const xml = xmlOfPart(filled(docxTemplate('<w:p><w:r><w:t>{{a}}</w:t></w:r></w:p>'), { a: ' 1\r\n2' }));
    expect(xml).toContain('<w:t xml:space="preserve"> 1</w:t><w:br/><w:t xml:space="preserve">2</w:t>');
    const deck = filled(pptxTemplate('<a:p><a:r><a:rPr b="1"/><a:t>{{a}}</a:t></a:r></a:p>'), { a: '1\n2' });
    expect(xmlOfPart(deck, slide)).toContain('</a:r><a:br><a:rPr b="1"/></a:br><a:r><a:rPr b="1"/><a:t>2');
  });

  it('never writes what a program could read as an escaped character', () => {
    const deck = filled(pptxTemplate(['{{a}}']), { a: '_x0041_x0042_' });
    expect(paragraphsOfPart(deck, slide)).toEqual(['_x0041_x0042_']);
    expect(xmlOfPart(deck, slide)).not.toMatch(/_x\d{4}_/);
  });

  it.each(['\0', '\v', '\uD800', '\uFFFE'])('refuses %j, which XML cannot hold', (a) => {
    expect(() => filled(docxTemplate(['{{a}}']), { a })).toThrow(/holds U\+[\dA-F]{4}/);
  });

  it('refuses content made for another template', () => {
    const template = compileTemplate(docxTemplate(['{{a}}']), 'a.docx');
    expect(() => fillTemplate(template, { values: [], sections: [] })).toThrow('lacks a value');
  });

  it('fills notes, comments, text boxes and the title, and copies the packed bytes of other parts', () => {
    const notes = (name) =>
      `<w:${name}s ${wordNamespaces}><w:${name} w:id="1">${paragraph(`{{${name}}}`)}</w:${name}></w:${name}s>`;
    const parts = {
      ...Object.fromEntries(['footnote', 'endnote', 'comment'].map((name) => [`word/${name}s.xml`, notes(name)])),
      'docProps/core.xml':
        '<cp:coreProperties xmlns:cp="c" xmlns:dc="d"><dc:title>For {{box}}</dc:title></cp:coreProperties>',
    };
    const template = docxTemplate(paragraph('{{a', textBox(paragraph('{{box}}')), '}}'), { header: ['No tag'], parts });
    const file = filled(template, { box: 'A&B\nC' });
    expect(textOfPackage(file)).toBe('[comment]\n[a]\nA&B\nC\n[endnote]\n[footnote]\nNo tag');
    expect(xmlOfPart(file, 'docProps/core.xml')).toContain('>For A&amp;B&#10;C<');
    const header = (bytes) => listZip(bytes).find(({ name }) => name === 'word/header1.xml');
    expect(header(file)).toEqual(header(template));
  });

  it('keeps any text', () => {
    const awkward = fc.constantFrom(...'&<>"\'\n\t {}_\u0085\u2028', '_x0041_', '&#10;', '</w:t>');
    const unit = fc.oneof(awkward, fc.string({ unit: 'grapheme', maxLength: 2 }));
    const [word, deck] = [docxTemplate(['<{{a}}|{{b}}>']), pptxTemplate(['<{{a}}|{{b}}>'])];
    const keeps = fc.property(fc.string({ unit }), fc.string({ unit }), (a, b) => {
      for (const template of [word, deck]) expect(textOfPackage(filled(template, { a, b }))).toBe(`<${a}|${b}>`);
    });
    fc.assert(keeps, { seed: 1, numRuns: 150 });
  });

  it('gives the same text however the runs are split and wrapped', () => {
    const text = [...'甲{{姓 名}}&{{#rows}}({{n | number:"0.0"}}){{/rows}}{{^rows}}none{{/}}乙'];
    const wrappers = [
      (inside) => inside,
      (inside) => `<w:proofErr w:type="spellStart"/>${inside}`,
      (inside) => `<w:bookmarkStart w:id="1" w:name="b"/>${inside}<w:bookmarkEnd w:id="1"/>`,
      (inside) => `<w:smartTag w:element="e">${inside}</w:smartTag>`,
      (inside) => `<w:hyperlink w:anchor="b">${inside}</w:hyperlink>`,
      (inside) => `<w:sdt><w:sdtPr><w:id w:val="1"/></w:sdtPr><w:sdtContent>${inside}</w:sdtContent></w:sdt>`,
      (inside) => tracked('ins', 2, inside),
      (inside) => tracked('del', 3, '<w:r><w:delText>}}{{x</w:delText></w:r>') + inside,
    ];
    const cuts = fc.uniqueArray(fc.integer({ min: 1, max: text.length - 1 }), { maxLength: 30, size: 'max' });
    const agrees = fc.property(cuts, fc.infiniteStream(fc.constantFrom(...wrappers)), fc.nat(2), (at, wraps, count) => {
      const pieces = [0, ...at]
        .sort((a, b) => a - b)
        .map((from, index, all) => text.slice(from, all[index + 1]).join(''));
      const word = docxTemplate(paragraph(...pieces.map((piece) => wraps.next().value(run(piece)))));
      const deck = pptxTemplate(
        `<a:p>${pieces.map((piece) => `<a:r><a:t>${piece.replace('&', '&amp;')}</a:t></a:r>`).join('')}</a:p>`,
      );
      for (const template of [word, deck]) {
        const file = filled(template, { rows: Array(count).fill({ n: '1' }) });
        expect(textOfPackage(file)).toBe(`甲[姓 名]&${'(1)'.repeat(count) || 'none'}乙`);
      }
    });
    fc.assert(agrees, { seed: 2, numRuns: 100 });
  });
});

describe('the size of a filled file', () => {
  const numbers = (length) => Array.from({ length }, (_, index) => index);
  const loop = docxTemplate(table([['{{#rows}}{{n}}', 'piece', '{{n}}{{/rows}}']]));
  it.each([
    ['one tag', docxTemplate(['{{a}}']), {}],
    ['300 tags', docxTemplate(numbers(300).map((n) => `Clause ${n} binds {{field${n}}} in full.`)), {}],
    ['a loop of 5 rows', loop, { rows: numbers(5).map((n) => ({ n: `item ${n}` })) }],
    ['a loop of 800 rows', loop, { rows: numbers(800).map((n) => ({ n: `item ${n * 7919}` })) }],
    ['a very long value', docxTemplate(['{{a}}']), { a: 'a long clause, '.repeat(9000) }],
  ])('is within a quarter of plain deflate with %s', (_, template, data) => {
    const file = filled(template, data);
    expect(file.length).toBeLessThan(1.25 * zipSync(unzipSync(file)).length);
  });
});
