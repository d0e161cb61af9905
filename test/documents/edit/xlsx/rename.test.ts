import { describe, expect, it } from 'vitest';
import { openBook } from '@/lib/documents/edit/xlsx/book/open-book';
import { renameFaults, strayChanges } from '@/lib/documents/edit/xlsx/rename-faults';
import { orders } from './orders';
import { apply, edit, f, is, partsOf, set, sortBy, spaces, workbook, zipParts } from './workbooks';

const rename = (sheet, name) => ({ op: 'rename_sheet', sheet, name });
const rows = [
  ['Name', 'Pay'],
  ['Cy', 300],
  ['Al', 100],
];
const withFormula = (formula, value = 1, options = {}) =>
  workbook({ Draft: rows, Other: [['Result'], [f(formula, value)]], Empty: [] }, options);
const final = rename('Draft', 'Final');

describe('renaming a sheet', () => {
  it.each([
    ["draft!B2+'Draft'!B3", 'Final!B2+Final!B3'],
    ['SUM(Draft!B2:Draft!B3,Draft!B:B)', 'SUM(Final!B2:Final!B3,Final!B:B)'],
    ["SUM(Draft:Empty!B2,'Other:Draft'!B2)", 'SUM(Final:Empty!B2,Other:Final!B2)'],
    ['Draft!Rate+Draft!#REF!', 'Final!Rate+Final!#REF!'],
    [`"Draft!B2"&[1]Draft!B2&'[1]Draft'!B2&Redraft!B2`, `"Draft!B2"&[1]Draft!B2&'[1]Draft'!B2&Redraft!B2`],
  ])('follows in %s', async (formula, expected) => {
    const { sheets, codes } = await edit(withFormula(formula), final);
    expect([Object.keys(sheets), sheets.Other.A2.f, codes]).toEqual([['Final', 'Other', 'Empty'], expected, []]);
  });

  it.each([`Bob's <R&D> "$&" 100%`, '终稿 1', 'A1', 'R1C1', '2026', 'x '.repeat(15).padEnd(31, 'x')])(
    'goes to %s and back',
    async (name) => {
      const { bytes, sheets, parts } = await edit(orders(), rename('Orders', name));
      expect(Object.keys(sheets)[0]).toBe(name);
      expect(sheets.Summary.B2).toMatchObject({ f: `'${name.replaceAll("'", "''")}'!F7`, v: 1425 });
      const given = partsOf(orders());
      expect(Object.keys(given).filter((path) => given[path] !== parts[path])).toEqual([
        'xl/charts/chart1.xml',
        'xl/worksheets/sheet2.xml',
        'xl/workbook.xml',
      ]);
      const back = await edit(bytes, rename(name, 'Orders'));
      expect(back.parts['xl/workbook.xml'].match(/>Orders!/g)).toHaveLength(3);
    },
  );

  it('follows in rules, links, pivots, controls and the list of titles', async () => {
    const bytes = workbook(
      {
        Draft: rows,
        Other: {
          rows: [['Pay'], [f('Draft!B2', 300, ' t="shared" ref="A2:A3" si="0"')], [f('', 100, ' t="shared" si="0"')]],
          after: `<conditionalFormatting sqref="A2"><cfRule type="expression" priority="1"><formula>Draft!B2&gt;1</formula></cfRule></conditionalFormatting>
<dataValidations><dataValidation sqref="A3"><formula1>Draft!A2:A3</formula1></dataValidation></dataValidations>
<hyperlinks><hyperlink ref="A1" location="Draft!A1"/><hyperlink ref="A2" r:id="rId1" location="Draft!A9"/></hyperlinks>
<extLst><ext uri="x"><sparkline><f>Draft!B2:B3</f><sqref>B1</sqref></sparkline></ext></extLst>`,
          links: [
            ['hyperlink', 'other.xlsx'],
            ['hyperlink', '#Draft!A2'],
          ],
        },
      },
      {
        parts: {
          'xl/cache.xml': [
            'pivotCacheDefinition',
            `<pivotCacheDefinition ${spaces}><cacheSource><worksheetSource ref="A1:B3" sheet="Draft"/></cacheSource></pivotCacheDefinition>`,
          ],
          'xl/chart.xml': [
            'x/drawingml.chart+xml',
            '<c><pivotSource><name>[a.xlsx]Draft!Pivot</name></pivotSource></c>',
          ],
          'xl/box.vml': ['x/officedocument.vmlDrawing', '<xml><x:FmlaLink>Draft!$B$2</x:FmlaLink><br></xml>'],
          'app.xml': [
            'x/extended-properties+xml',
            '<Properties><TitlesOfParts><lpstr>Draft</lpstr><lpstr>Other</lpstr><lpstr>Draft</lpstr><lpstr>Draft!Print_Area</lpstr></TitlesOfParts></Properties>',
          ],
        },
      },
    );
    const given = partsOf(bytes);
    given['_rels/.rels'] = given['_rels/.rels'].replace(
      '</',
      '<Relationship Id="rId2" Type="x/extended-properties" Target="app.xml"/></',
    );
    const { parts, sheets } = await edit(zipParts(given), rename('Draft', '终 稿'));
    const other = parts['xl/worksheets/sheet2.xml'];
    expect([other.match(/'终 稿'!/g).length, other.match(/Draft!\w+/g)]).toEqual([5, ['Draft!A9']]);
    expect(sheets.Other.A3.f).toBe("'终 稿'!B3");
    expect(parts['xl/worksheets/_rels/sheet2.xml.rels']).toContain("#'终%20稿'!A2");
    expect(parts['xl/cache.xml']).toContain('sheet="终 稿"');
    expect(parts['xl/chart.xml']).toContain('[a.xlsx]终 稿!Pivot');
    expect(parts['xl/box.vml']).toContain("'终 稿'!$B$2");
    expect(parts['app.xml']).toMatch(/>终 稿<.*>Other<.*>Draft<.*>'终 稿'!Print_Area</);
  });

  it.each(['Orders', 'Sales'].flatMap((name) => [0, 2, 4].map((at) => [name, at])))(
    'works beside edits that call it %s, as edit %i',
    async (sheet, at) => {
      const edits = [
        { ...sortBy('Item'), sheet },
        set(`${sheet}!D3`, 5),
        set('Summary!C2', { formula: `${sheet}!F7+SUM(${sheet}:${sheet}!F7)` }),
        { op: 'filter', where: is('Region', 'East'), sheet },
      ];
      const { sheets, parts } = await edit(orders(), ...edits.toSpliced(at, 0, rename('Orders', 'Sales')));
      expect(Object.keys(sheets)).toEqual(['Sales', 'Summary', 'Notes', 'East']);
      expect(sheets.Summary.B2.v).toBe(2325);
      expect(parts['xl/worksheets/sheet2.xml']).toMatch(/Sales'?!F7\+SUM\(Sales:Sales!F7\)/);
    },
  );

  it('changes only the case of a name, which INDIRECT does not mind', async () => {
    const { sheets, codes } = await edit(withFormula('INDIRECT("Draft!B2")+Draft!B3'), rename('Draft', 'DRAFT'));
    expect([sheets.Other.A2.f, codes]).toEqual(['INDIRECT("Draft!B2")+DRAFT!B3', []]);
  });

  it('lets two sheets change names, and renames an empty one', async () => {
    const edits = [rename('Draft', 'X'), rename('Other', 'Draft'), rename('X', 'Other'), rename('Empty', 'Void')];
    const { sheets } = await edit(withFormula('Draft!B2', 300), ...edits);
    expect([Object.keys(sheets), sheets.Draft.A2.f]).toEqual([['Other', 'Draft', 'Void'], 'Other!B2']);
  });

  it.each([
    ['', /cannot be empty/],
    ['x'.repeat(32), /32 characters/],
    ...[...':\\/?*[]'].map((mark) => [`a${mark}b`, /allows none of/]),
    ["'a", /apostrophe/],
    ["a'", /apostrophe/],
    ['a\nb', /control character/],
    ['history', /keeps for itself/],
    ['OTHER', /taken by the sheet "Other"/],
    ['Draft', /already has/],
  ])('refuses the name %j', (name, cause) =>
    expect(apply(withFormula('1'), [rename('Draft', name)])).rejects.toThrow(cause),
  );

  it('refuses an unknown sheet, a protected workbook and a name in INDIRECT', async () => {
    await expect(apply(withFormula('1'), [rename('Nope', 'A')])).rejects.toThrow(/no sheet "Nope"/);
    const locked = withFormula('1', 1, { properties: '<workbookProtection lockStructure="1"/>' });
    await expect(apply(locked, [final], { language: 'zh' })).rejects.toThrow(/受保护/);
    await expect(apply(withFormula(`INDIRECT("'draft'!B"&2)`), [final])).rejects.toThrow(/Other!A2.*INDIRECT/);
  });

  it.each([
    ['INDIRECT(A1&"!B2")', ['stale_sheet_name']],
    ['INDIRECT(ADDRESS(2,2,1,1,A1))', ['stale_sheet_name']],
    ['HYPERLINK("#Draft!A1","Go")', ['stale_sheet_name']],
    ['INDIRECT("Empty!B"&2)', []],
    ['INDIRECT(A1)', []],
  ])('tells whether %s may be left behind', async (formula, expected) => {
    expect((await edit(withFormula(formula), final)).codes).toEqual(expected);
  });

  it('tells of macros, and of a result that spelt the old name', async () => {
    const parts = { 'xl/vbaProject.bin': ['application/vnd.ms-office.vbaProject', 'code'] };
    expect((await edit(withFormula('1', 1, { parts }), final)).codes).toEqual(['stale_macros']);
    expect((await edit(withFormula('CELL("filename",Draft!A1)', '[a]Draft'), final)).codes).toEqual(['lost_results']);
  });

  it('finds a reference that was left, and a change that was not asked for', async () => {
    const given = withFormula('Draft!B2&"Draft!"');
    const { parts } = await edit(given, final);
    const open = (bytes) => openBook({ filename: 'a.xlsx', bytes }, 'en');
    const path = 'xl/worksheets/sheet2.xml';
    const spoilt = (from, to) => open(zipParts({ ...parts, [path]: parts[path].replace(from, to) }));
    const names = ['Final', 'Other', 'Empty'];
    expect(renameFaults(open(given), names, 'Draft')).toHaveLength(1);
    expect(renameFaults(spoilt('Final', 'Draft'), names, 'Draft')).toHaveLength(1);
    expect(strayChanges(open(given), spoilt('', ''), 'Draft', 'Final')).toEqual([]);
    expect(strayChanges(open(given), spoilt('"Draft!"', '"Final!"'), 'Draft', 'Final')).toHaveLength(1);
  });
});
