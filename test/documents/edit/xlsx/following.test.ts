import { describe, expect, it } from 'vitest';
import { listed, orders } from './orders';
import { apply, edit, f, is, partsOf, set, sortBy, spaces, valuesOf, workbook, zipParts } from './workbooks';

const stool = { op: 'add_rows', rows: [['Stool', 'West', { date: '2024-03-15' }, 3, 40]] };
const rows = [
  ['Name', 'Base', 'Bonus'],
  ['Cy', 300, 30],
  ['Al', 100, 10],
  ['Bo', 200, 20],
];
const withFormula = (formula, value) => workbook({ Pay: rows, Other: [['Result'], [f(formula, value)]] });
const pivot = {
  'xl/pivotCache/cache.xml': [
    'pivotCacheDefinition',
    `<pivotCacheDefinition ${spaces}><cacheSource type="worksheet"><worksheetSource ref="A1:C4" sheet="Pay"/></cacheSource></pivotCacheDefinition>`,
  ],
};
const swap = (...columns) => ({ op: 'swap_columns', columns });

describe('what refers to cells follows them', () => {
  it('takes a row added at the end into totals, names, rules, the filter and the chart', async () => {
    const { sheet, sheets, xml, parts } = await edit(orders(), stool);
    expect(sheet.F7).toMatchObject({ f: 'D7*E7', v: 120, z: '#,##0.00' });
    expect(sheet.C7.w).toBe('2024-03-15');
    expect(sheet.F8).toMatchObject({ f: 'SUM(F3:F7)', v: 1545 });
    expect([sheets.Summary.B2.f, sheets.Summary.B4.v]).toEqual(['Orders!F8', 1745.85]);
    for (const part of ['autoFilter ref="A2:F7"', 'sqref="F3:F7"', 'sqref="B3:B7"', 'dimension ref="A1:F9"'])
      expect(xml).toContain(part);
    expect(parts['xl/workbook.xml']).toMatch(/\$A\$1:\$F\$22.*\$2:\$2.*\$F\$3:\$F\$7/);
    expect(parts['xl/charts/chart1.xml']).toMatch(/\$A\$3:\$A\$7.*val="5".*Stool.*\$F\$3:\$F\$7.*idx="4"><c:v>120/);
    expect(parts['xl/drawings/drawing1.xml']).toMatch(/<xdr:row>10<.*<xdr:row>21</);
    expect(Object.keys(parts)).not.toContain('xl/calcChain.xml');
  });

  it('sorts records with their formulas, heights, comments and links, and leaves the total', async () => {
    const { sheet, xml, parts } = await edit(orders(), sortBy('Item'));
    expect(
      valuesOf(sheet)
        .map(([item]) => item)
        .slice(2, 7),
    ).toEqual(['Chair', 'Desk', 'Lamp', 'Shelf', 'Total']);
    expect([sheet.F3.f, sheet.F3.v, sheet.F7.f]).toEqual(['D3*E3', 480, 'SUM(F3:F6)']);
    expect(sheet.A3.l.Target).toContain('chair');
    expect(sheet.A5.c[0].t).toBe('Back order');
    expect(xml).toContain('<row r="5" ht="24"');
    expect(parts['xl/drawings/notes.vml']).toMatch(/1, 15, 3, 10, 3, 15, 7, 4<.*Row>4</);
    expect(parts['xl/charts/chart1.xml']).toMatch(/Chair.*Desk.*480.*600/);
  });

  it('deletes a row with its comment and its words', async () => {
    const { sheet, parts } = await edit(orders(), { op: 'delete_rows', where: is('Item', 'lamp') });
    expect(sheet.F6).toMatchObject({ f: 'SUM(F3:F5)', v: 1170 });
    expect(Object.values(parts).join()).not.toMatch(/Lamp|Back order|v:shape/);
  });

  it('swaps columns with their widths and rules, and leaves the title and the note', async () => {
    const { sheet, sheets, xml } = await edit(orders(), swap('Item', 'Quantity'));
    expect([sheet.A1.v, sheet.A8.v, sheet.D3.v, sheet.F3.f, sheet.A7.f]).toEqual([
      'Orders in 2024',
      'Note: prices are before tax.',
      'Desk',
      'A3*E3',
      'SUM(A3:A6)',
    ]);
    expect(xml).toMatch(/min="4" max="4" width="14".*mergeCell ref="A1:F1".*\$A3&gt;5.*hyperlink ref="D5"/s);
    expect(sheets.Summary.B3.v).toBe(1080);
  });

  it('keeps the title, the note and the label of the total when their column is deleted', async () => {
    const plain = partsOf(orders());
    await expect(apply(orders(), [{ op: 'delete_columns', columns: ['Item'] }])).rejects.toThrow(
      /a chart.*\$A\$3:\$A\$6/,
    );
    const bytes = workbook({
      Pay: {
        rows: [
          ['Payroll'],
          ['No', 'Name', 'Base'],
          [1, 'Al', 5],
          [2, 'Bo', 6],
          ['Total', null, f('SUM(C3:C4)', 11)],
          ['Note: in dollars.'],
        ],
        before: /<sheetViews>.*<\/sheetViews>/.exec(plain['xl/worksheets/sheet1.xml'])[0],
        after: '<mergeCells><mergeCell ref="A1:C1"/></mergeCells>',
      },
    });
    const { sheet, xml } = await edit(bytes, { op: 'delete_columns', columns: ['No'] });
    expect(valuesOf(sheet).map(([first]) => first)).toEqual([
      'Payroll',
      'Name',
      'Al',
      'Bo',
      'Total',
      'Note: in dollars.',
    ]);
    expect(xml).toMatch(/<pane ySplit="2" topLeftCell="A3" activePane="bottomLeft".*ref="A1:B1"/);
  });

  it('keeps an Excel table true to its cells', async () => {
    const { sheet, parts } = await edit(
      listed(),
      { op: 'add_rows', rows: [['Stool', 3, 40]] },
      { op: 'add_column', heading: 'Tax amount', formula: '[Amount] * 0.1' },
      set('C1', 'Price [net]'),
      swap('Item', 'Quantity'),
    );
    expect([sheet.D4.v, sheet.D5.v, sheet.E5.v]).toEqual([120, 970, 97]);
    expect(sheet.D2.f).toContain("[Price '[net']]");
    expect(parts['xl/tables/table1.xml']).toMatch(
      /ref="A1:E5".*ref="A1:E4".*count="5".*"Quantity".*"Item".*"Price \[net\]".*"Tax amount" totalsRowFunction="custom"/,
    );
    await expect(apply(listed(), [{ op: 'delete_columns', columns: ['Price'] }])).rejects.toThrow(/Sales!D2.*deleted/);
  });

  it.each([
    ['Cost', 'Sales[@Cost]*[@Cost]*[@[Cost]]'],
    ['Unit cost', 'Sales[@[Unit cost]]*[@[Unit cost]]*[@[Unit cost]]'],
  ])('keeps a reference to its own row when a table’s heading becomes %s', async (heading, formula) => {
    const parts = partsOf(listed());
    const path = 'xl/worksheets/sheet1.xml';
    parts[path] = parts[path].replace(/(?<=<f>)Sales[^<]*/, 'Sales[@Price]*[@Price]*[@[Price]]');
    expect((await edit(zipParts(parts), set('C1', heading))).xml).toContain(`<f>${formula}</f>`);
  });

  it('goes on with a running balance through a new row, and refuses to sort it', async () => {
    const ledger = workbook({
      Cash: [
        ['Item', 'Paid', 'Balance'],
        ['c', 1, f('B2', 1)],
        ['a', 2, f('C2+B3', 3)],
        ['b', 4, f('C3+B4', 7)],
      ],
    });
    const { sheet } = await edit(
      ledger,
      { op: 'add_rows', rows: [['x', 10]], before: 3 },
      { op: 'add_rows', rows: [['y', 100]] },
    );
    expect(valuesOf(sheet).map((row) => row[2])).toEqual(['Balance', 1, 11, 13, 17, 117]);
    await expect(apply(ledger, [sortBy('Item')])).rejects.toThrow(/Cash!C3.*running total/);
  });

  it('writes a sum as its pieces when a swap parts them', async () => {
    const bytes = workbook({
      Pay: [
        ['Name', 'Base', 'Bonus', 'Age', 'Pay'],
        ['Al', 100, 10, 30, f('SUM(B2:C2)', 110)],
      ],
    });
    expect((await edit(bytes, swap('Bonus', 'Age'))).sheet.E2).toMatchObject({ f: 'SUM(B2:B2,D2:D2)', v: 110 });
  });

  it('leaves what stands beside the table, and a second table below it', async () => {
    const bytes = workbook({
      Pay: [
        [...rows[0], null, 'Setting', 'Value'],
        [...rows[1], null, 'Rate', 0.1],
        rows[2],
        rows[3],
        ['Di', 50, f('B5*$F$2', 5)],
        [],
        ['Office', 'Rent', 'Fees'],
        ['Leeds', 1, 2],
      ],
    });
    const { sheet } = await edit(bytes, sortBy('Base'));
    expect(valuesOf(sheet).map(([name]) => name)).toEqual(['Name', 'Di', 'Al', 'Bo', 'Cy', null, 'Office', 'Leeds']);
    expect([sheet.F2.v, sheet.C2.f]).toEqual([0.1, 'B2*$F$2']);
    await expect(apply(bytes, [{ op: 'delete_rows', rows: [2] }])).rejects.toThrow(/Pay!E2.*not part of the table/);
  });

  it('works under a header of two rows, with a label merged down beside the records', async () => {
    const merges = ['A1:A2', 'B1:B2', 'C1:D1', 'A3:A4'].map((ref) => `<mergeCell ref="${ref}"/>`).join('');
    const lines = [
      ['部门', '姓名', '收入'],
      [null, null, '工资', '津贴'],
      ['研发', '张三', 9000, 800],
      [null, '李四', 8000, 600],
      ['销售', '王五', 7000, 500],
    ];
    const bytes = workbook({ 工资: { rows: lines, after: `<mergeCells>${merges}</mergeCells>` } });
    const { sheet, xml } = await edit(
      bytes,
      { op: 'delete_rows', rows: [3] },
      { op: 'add_column', heading: '应发', formula: '[工资]＋[津贴]' },
    );
    expect(valuesOf(sheet)[2]).toEqual(['研发', '李四', 8000, 600, 8600]);
    expect(xml).toContain('ref="C1:D1"/><mergeCell ref="E1:E2"/>');
    const { sheets } = await edit(bytes, { op: 'split', by: '部门' });
    expect(
      valuesOf(sheets.研发)
        .slice(2)
        .map(([team, name]) => team + name),
    ).toEqual(['研发张三', '研发李四']);
  });

  it('has Excel refresh a pivot table whose figures were changed, and says so', async () => {
    const { parts, codes } = await edit(workbook({ Pay: rows }, { parts: pivot }), set('B2', 1));
    expect([parts['xl/pivotCache/cache.xml'].includes('refreshOnLoad="1"'), codes]).toEqual([true, ['stale_pivot']]);
  });

  it('moves an array formula whole, and never a part of it', async () => {
    const bytes = workbook({
      Pay: [
        [...rows[0], 'Both'],
        [...rows[1], f('B2:B4+C2:C4', 330, ' t="array" ref="D2:D4"')],
        [...rows[2], 110],
        [...rows[3], 220],
      ],
    });
    expect((await edit(bytes, { op: 'add_column', heading: 'Team', before: 'Base' })).xml).toContain(
      '<f t="array" ref="E2:E4">C2:C4+D2:D4</f>',
    );
    for (const each of [sortBy('Name'), set('D3', 1), { op: 'delete_rows', rows: [3] }]) {
      await expect(apply(bytes, [each])).rejects.toThrow(/array formula/);
    }
  });
});

describe('what cannot follow is refused by name, and only when the edit would affect it', () => {
  const append = { op: 'add_column', heading: 'Team' };
  const sparkline =
    '<extLst><ext uri="{05C60535-1F16-4fd2-B633-F4F36F0B64E0}" xmlns:x14="x14" xmlns:xm="xm"><x14:sparklineGroups><x14:sparklineGroup><x14:sparklines><x14:sparkline><xm:f>Pay!B2:C2</xm:f><xm:sqref>A2</xm:sqref></x14:sparkline></x14:sparklines></x14:sparklineGroup></x14:sparklineGroups></ext></extLst>';
  const groups = [rows[0], rows[1], rows[2], ['Subtotal', f('SUM(B2:B3)', 400), null], rows[3]];

  it.each([
    [
      'a deleted cell',
      withFormula('Pay!C3', 10),
      { op: 'delete_columns', columns: ['Bonus'] },
      /Other!A2.*Pay!C3.*deleted/,
      sortBy('Name'),
    ],
    [
      'VLOOKUP',
      withFormula('VLOOKUP("Al",Pay!A2:C4,3,FALSE)', 10),
      swap('Base', 'Bonus'),
      /Other!A2.*VLOOKUP/,
      sortBy('Name'),
    ],
    ['INDIRECT', withFormula('INDIRECT("Pay!B2")', 300), sortBy('Name'), /Other!A2.*INDIRECT/, append],
    [
      'OFFSET',
      withFormula('OFFSET(Pay!A1,1,2)', 30),
      { op: 'delete_columns', columns: ['Base'] },
      /Other!A2.*OFFSET/,
      append,
    ],
    ['a row that is taken by number', withFormula('INDEX(Pay!B2:B4,1)', 300), sortBy('Name'), /Other!A2/, append],
    [
      'two ranges read in step',
      withFormula('SUMPRODUCT(Pay!B2:B4,{1;2;3})', 1100),
      sortBy('Name'),
      /Other!A2.*result would change/,
      append,
    ],
    [
      'the first match of a lookup',
      withFormula('MATCH("Al",Pay!A2:A4,0)', 2),
      sortBy('Name'),
      /Other!A2.*result would change/,
      append,
    ],
    ['several sheets at once', withFormula('SUM(Pay:Other!B3)', 100), sortBy('Name'), /several sheets/, append],
    [
      'merged rows',
      workbook({ Pay: { rows, after: '<mergeCells><mergeCell ref="C2:C3"/></mergeCells>' } }),
      sortBy('Name'),
      /merged cells Pay!C2:C3/,
      append,
    ],
    [
      'a sparkline',
      workbook({ Pay: { rows, after: sparkline } }),
      sortBy('Name'),
      /sparkline/,
      { op: 'swap_rows', rows: [3, 4] },
    ],
    [
      'a pivot table',
      workbook({ Pay: rows }, { parts: pivot }),
      { op: 'delete_rows', rows: [2] },
      /pivot table.*Pay!A1:C4/,
      sortBy('Name'),
    ],
    [
      'protection',
      workbook({ Pay: { rows, after: '<sheetProtection sheet="1"/>' } }),
      set('B2', 1),
      /"Pay" is protected/,
      { op: 'split', by: 'Name' },
    ],
    ['subtotals', workbook({ Pay: groups }), sortBy('Name'), /subtotals.*row 4/, { op: 'swap_rows', rows: [2, 3] }],
    [
      'a total of single cells',
      workbook({ Pay: [...rows, ['Total', f('B2+B3+B4', 600)]] }),
      { op: 'add_rows', rows: [['Di', 1]] },
      /Pay!B6.*would miss/,
      sortBy('Name'),
    ],
    [
      'a sum of the whole column',
      withFormula('SUM(Pay!B:B)', 600),
      { op: 'add_total' },
      /Other!A2.*count the total/,
      { op: 'add_total', columns: ['Bonus'] },
    ],
  ])('%s', async (_, bytes, refused, reason, harmless) => {
    await expect(apply(bytes, [refused])).rejects.toThrow(reason);
    expect((await apply(bytes, [harmless])).faults).toEqual([]);
  });
});
