import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { parseSlot } from '@/lib/documents/template/parse-tag';
import { docxTemplate, paragraph, pptxTemplate, run, table, textOfPackage, xmlOfPart } from '../../support/templates';
import { filled, textBox, wordField } from './filled';

const compile = (body, more?) => compileTemplate(docxTemplate(body, more), 'offer.docx');
const refusal = (code, message) =>
  expect.objectContaining({ name: 'OctavoError', code, message: expect.stringContaining(message) });

function withPart(name: string, change: (xml: string) => Uint8Array) {
  const template = docxTemplate(['{{姓名}}']);
  return zipSync({ ...unzipSync(template), [name]: change(xmlOfPart(template, name)) });
}

describe('tags', () => {
  it('may have any name, and are never run', () => {
    const names = ['月薪（元）', 'first name', 'a.b-c', 'x[0]', 'constructor', '__proto__', '6*7'];
    expect(compile([...names, ...names].map((name) => `{{ ${name} }}`)).fields).toEqual(names);
  });

  it('may have single braces only where there are no double ones', () => {
    expect(compile(['{a} {#b}{c|rmb}{/}'])).toMatchObject({ fields: ['a', 'c'], singleBraces: true });
    const mixed = docxTemplate(['{a}'], { footer: ['｛｛b｝｝'] });
    expect(compileTemplate(mixed, 'a.docx')).toMatchObject({ fields: ['b'], singleBraces: false });
    expect(textOfPackage(filled(mixed))).toBe('{a}\n[b]');
  });

  it('are not seen in JSON, code or a GUID', () => {
    const body = ['{"a": 1} {} if (a) { b(); } { {5C22544A-7EE6-4342-B048-85BDC9FD1C3A}'];
    expect(compile(body)).toMatchObject({ fields: [], singleBraces: false, notices: [] });
  });

  it.each([
    ['a | date:"yyyy年m月d日"', [{ type: 'date', code: 'yyyy年m月d日' }]],
    ['a｜number：“#,##0.00”', [{ type: 'number', code: '#,##0.00' }]],
    ['a | Date', [{ type: 'date', code: '' }]],
    ['a | date: h:mm ', [{ type: 'date', code: 'h:mm' }]],
    ['a | number:"0“ a|b”"', [{ type: 'number', code: '0" a|b"' }]],
    ['a | sum | rmb', [{ type: 'sum' }, { type: 'rmb' }]],
  ])('read the formats of %s', (inside, formats) => {
    expect(compile([`{{${inside}}}`]).scope.slots).toEqual([{ field: 'a', formats }]);
    expect(parseSlot(inside)).toEqual({ field: 'a', formats });
  });

  it('are named in a notice where they cannot be filled', () => {
    const parts = {
      'word/charts/chart1.xml':
        '<c:chartSpace><a:p><a:r><a:t>{{ye</a:t></a:r><a:r><a:t>ar}}</a:t></a:r></a:p></c:chartSpace>',
      'word/_rels/document.xml.rels': '<Relationships><Relationship Target="mailto:%7b%7bmail%7d%7d"/></Relationships>',
    };
    const art = '<w:r><w:pict><v:shape alt="{{photo}}"><v:textpath string="{{mark}}"/></v:shape></w:pict></w:r>';
    const { fields, notices } = compile(paragraph('{{a}} {{@logo}}', art, wordField(['IF {{b}} = 1'])), { parts });
    expect([fields, notices.map(({ code }) => code)]).toEqual([['a'], ['unfilled_tags', 'unfilled_alt_text']]);
    for (const words of [
      '{{year}} in a chart',
      '{{mail}} in a link',
      '{{photo}} in alt',
      '{{mark}} in WordArt',
      '{{@logo}}',
      '{{b}}',
    ]) {
      expect(notices.map(({ message }) => message).join()).toContain(words);
    }
  });

  it.each([
    [['Dear {{name}, hello'], 'offer.docx: {{name} in the body (at "Dear {{name}, hello") is never closed'],
    [['{{a', '}}'], '{{a in the body (at "{{a") is never closed'],
    [['{{ }}'], 'names no field'],
    [['{{a | money}}'], 'unknown format "money"'],
    [['{{a | date:"yyyy}}'], 'quotation mark that is never closed'],
    [['{{#a}}x'], '{{#a}} in the body (at "{{#a}}x") is never closed. Put {{/a}}'],
    [['x{{/a}}'], 'closes no section'],
    [['{{#a}}{{#b}}{{/a}}{{/b}}'], 'does not match {{#b}}'],
    [[paragraph('{{#a}}', textBox(paragraph('{{/a}}')))], 'closes no section'],
    [['{{#a}}', table([['{{/a}}']])], 'not in the same table'],
    [[table([['{{#a}}', 'x{{/a}}', '{{#b}}', '{{/b}}']])], 'shares a table row with {{#a}}'],
    [[paragraph('a{{#a}}', wordField(['HYPERLINK "x"'], run('b{{/a}}c')))], 'only part of a link'],
  ])('are refused in %j', (body, message) => {
    expect(() => compile(body)).toThrow(refusal('invalid_input', message));
  });

  it('are refused with the place of a slide that was moved', () => {
    const [deck, name] = [pptxTemplate(['fine'], ['{{#a}}']), 'ppt/presentation.xml'];
    const moved = xmlOfPart(deck, name).replace(/(<p:sldId [^>]*>)(<p:sldId [^>]*>)/, '$2$1');
    const bytes = zipSync({ ...unzipSync(deck), [name]: strToU8(moved) });
    expect(() => compileTemplate(bytes, 'deck.pptx')).toThrow('{{#a}} in slide 1');
  });

  it('are refused with the number of their slide', () => {
    expect(() => compileTemplate(pptxTemplate(['fine'], ['{{#a}}']), 'deck.pptx')).toThrow('{{#a}} in slide 2');
  });
});

describe('a template file', () => {
  const sound = docxTemplate(['{{a}}']);
  const compound = Buffer.from('d0cf11e0a1b11ae1', 'hex');
  const bomb = Buffer.from(sound);
  bomb.writeUInt32LE(2 ** 30, bomb.indexOf('PK\x01\x02') + 24);

  it.each([
    ['empty', Buffer.alloc(0), 'invalid_input', 'offer.docx is damaged'],
    ['cut short', sound.subarray(0, -40), 'invalid_input', 'offer.docx is damaged'],
    ['overwritten', Buffer.from(sound).fill(0, 60, 70), 'invalid_input', '[Content_Types].xml'],
    ['broken XML', docxTemplate('<w:p><w:r></w:p>'), 'invalid_input', 'word/document.xml'],
    [
      'holding entities',
      withPart('word/document.xml', (xml) => strToU8(xml.replace('姓', '&big;'))),
      'invalid_input',
      '&big;',
    ],
    ['a renamed .doc', compound, 'unsupported', 'old .doc'],
    ['encrypted', Buffer.concat([compound, Buffer.from('EncryptedPackage', 'utf16le')]), 'unsupported', 'password'],
    ['another ZIP', zipSync({ 'a.txt': strToU8('a') }), 'unsupported', 'holds no Word document'],
    ['a ZIP bomb', bomb, 'too_large', '512 MB'],
  ])('is refused when it is %s', (_, bytes, code, message) => {
    expect(() => compileTemplate(bytes, 'offer.docx')).toThrow(refusal(code, message));
  });

  it('may hold UTF-16', () => {
    const template = withPart('word/document.xml', (xml) =>
      Buffer.from(`\uFEFF${xml.replace('UTF-8', 'UTF-16')}`, 'utf16le'),
    );
    expect(textOfPackage(filled(template))).toBe('[姓名]');
  });

  it('may be a .dotx, and gives documents', () => {
    const template = withPart('[Content_Types].xml', (xml) => strToU8(xml.replace('document.main', 'template.main')));
    expect(xmlOfPart(filled(template), '[Content_Types].xml')).toContain('wordprocessingml.document.main');
  });
});
