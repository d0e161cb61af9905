import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { searchPages } from '@/lib/documents/office/search-pages';
import { verifyPdf } from '@/lib/documents/office/verify-pdf';
import { writeDocument } from '@/lib/documents/write/write-document';
import { needsProgram } from '../../support/outside';
import { letterTo, paragraph, run, section, table, wordFile } from '../join/word-files';
import { englishReport } from '../samples';
import { print } from './print';

describe('verifyPdf', () => {
  it('names the values that are missing, briefly', async () => {
    const { bytes } = await writeDocument(englishReport, 'pdf');
    expect(await verifyPdf(bytes, [englishReport.title, '', ' '])).toBeNull();
    expect(await verifyPdf(bytes, ['张三', '李四', 'x'.repeat(50), '王五'])).toBe(
      `the PDF does not show "张三", "李四", "${'x'.repeat(40)}…" and 1 more`,
    );
  });

  it('refuses a file that is cut short or is no PDF', async () => {
    const { bytes } = await writeDocument(englishReport, 'pdf');
    expect(await verifyPdf(bytes.subarray(0, -2000), [])).toBe('the PDF does not open (its end is missing)');
    expect(await verifyPdf(Buffer.from('text %%EOF'), [])).toMatch(/^the PDF does not open/);
  });
});

describe('searchPages', () => {
  it.each([
    ['an added hyphen', [['the inter-', 'national office']], 'international'],
    ['a hyphen drawn apart', [['the inter', '-', 'national office']], 'international'],
    [
      'a footer and a header',
      [
        ['at 12 Long', 'Page 1'],
        ['Header', 'Street, Leeds'],
      ],
      '12 Long Street',
    ],
    ['radicals', [['⻓江 ⼈⺠']], '长江人民'],
  ])('finds a value despite %s', (_, pages, value) => {
    expect(searchPages(pages)(value)).toBe(true);
  });

  it.each([
    ['a lost sign', [['owes 500']], '-500'],
    ['pieces of other lines', [['Ann', 'Lee', 'Bo', 'Ray']], 'Ann Ray'],
    ['another Arabic name', [['محمد علي']], 'محمود علي'],
  ])('is not deceived by %s', (_, pages, value) => {
    expect(searchPages(pages)(value)).toBe(false);
  });
});

const words = [
  ...'office affluent Straße İıi Nguyễn Ελλάδας Привет internationalization co‑op “q” 1,234.50 -7% (a) ☐ ★ ✓ ½ …'.split(
    ' ',
  ),
  ...'长门民西风 一人大 見﨑神 𠮷田 ｶﾞｷﾞ １２３ ㈱ ー〜～·・—− （甲），。 한국어 がぎ ©™'.split(' '),
  ...'محمد الله السلام فارسی ۱۲۳ שָׁלוֹם עולם हिन्दी ที่นี่ 😀 👨‍👩‍👧 ❤️'.split(' '),
];
const anyValue = fc
  .array(fc.tuple(fc.constantFrom(...words), fc.constantFrom(' ', ' ', '')), { minLength: 1, maxLength: 9 })
  .map((pieces) => pieces.flat().join(''));
const long = Array.from({ length: 400 }, (_, index) => `word${index}`).join(' ');
const textBox = (text, height) =>
  paragraph(
    `<w:r><w:pict xmlns:v="urn:schemas-microsoft-com:vml"><v:shape type="#_x0000_t202" style="position:absolute;width:200pt;height:${height}pt"><v:textbox><w:txbxContent>${paragraph(run(text))}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>`,
  );
const page = (body, header = 'Header') =>
  wordFile(body + paragraph('') + section('<w:headerReference w:type="default" r:id="header"/>'), {
    header: paragraph(run(header)),
    settings: '<w:autoHyphenation/>',
  });
const places = [
  (value) => page(paragraph(run(`Before ${value} after`))),
  (value) => page(paragraph(run(value, '<w:caps/>'), '<w:jc w:val="both"/>')),
  (value) => page(paragraph(run(value, '<w:b/><w:smallCaps/><w:spacing w:val="40"/>'))),
  (value) => page(paragraph(run(`الاسم ${value}`, '<w:rtl/>'), '<w:bidi/>')),
  (value) => page(table(['Left cell', value, 'Right cell'])),
  (value) => page(textBox(value, 150)),
  (value) => page('', value),
];

describe.skipIf(!needsProgram('soffice'))('verifyPdf on what LibreOffice prints', () => {
  it('finds any value in any place', async () => {
    const values = fc.sample(anyValue, { seed: 4, numRuns: 42 });
    const pdfs = await print(values.map((value, index) => places[index % places.length](value)));
    const problems = await Promise.all(pdfs.map((pdf, index) => verifyPdf(pdf, [values[index]])));
    expect(problems.filter(Boolean)).toEqual([]);
  });

  it('follows a value over pages, and catches clipped text and another row', async () => {
    const beside = long.replaceAll('w', 'l');
    const [flowing, split, clipped, other] = await print([
      page(paragraph(run(long))),
      page(table([long, beside])),
      page(textBox(long, 30)),
      letterTo('Ann Lee'),
    ]);
    expect(await verifyPdf(flowing, [long])).toBeNull();
    expect(await verifyPdf(split, [long, beside])).toBeNull();
    expect(await verifyPdf(clipped, [long])).toMatch(/does not show "word0/);
    expect(await verifyPdf(other, ['Ann Ray', 'Terms'])).toBe('the PDF does not show "Ann Ray"');
  });
});
