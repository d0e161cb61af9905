import { describe, expect, it } from 'vitest';
import { openBook } from '@/lib/documents/edit/xlsx/book/open-book';
import { findFaults } from '@/lib/documents/edit/xlsx/find-faults';
import { reorder } from '@/lib/documents/edit/xlsx/follow/move';
import { xlsxEditor } from '@/lib/documents/edit/xlsx/xlsx-editor';
import { listed, orders } from './orders';
import {
  apply,
  cellsOf,
  edit,
  f,
  is,
  partsOf,
  set,
  sortBy,
  style,
  styled,
  valuesOf,
  workbook,
  zipParts,
} from './workbooks';

const staff = () =>
  workbook({
    员工: [
      ['工号', '姓名', '部门', '入职年份', '工资', '出勤率'],
      [1001, '张三', '销售', 2020, 9000, 0.9],
      [1002, '阿明', '研发', 2021, 12_000, 1],
      [1003, null, '销售', 2019, '7000', 0.8],
      [1004, '李四', '研发', 2022, 9000, 0.95],
    ],
  });
const column = (sheet, at) => valuesOf(sheet).map((row) => row[at]);

describe('setting cells', () => {
  it('widens a column for its records’ new text, and not for a note below or text that it held already', async () => {
    const address = 'alice.moreno@example.com';
    const rows = [
      ['Name', 'Email', 'Pay'],
      ['Alice', null, 900],
      ['Benedict Okafor-Smith', null, 800],
    ];
    const widths = async (...edits) => {
      const { xml } = await edit(workbook({ Staff: rows }), ...edits);
      return [...xml.matchAll(/<col min="(\d+)"[^>]* width="([\d.]+)"/g)].map(([, at, width]) => [
        at,
        width > address.length,
      ]);
    };
    expect(await widths(set('B2', address))).toEqual([['2', true]]);
    expect(await widths(set('A2', 'Alice Moreno'), set('A6', 'Prepared by the payroll office for review'))).toEqual([]);
  });

  it('recalculates what depends on the cell, and leaves all else byte for byte', async () => {
    const before = partsOf(orders());
    const { sheet, sheets, parts, xml, changes } = await edit(orders(), set('D3', 3));
    expect([sheet.F3.v, sheet.F7.v, sheets.Summary.B3.v]).toEqual([900, 1725, 1380]);
    expect(changes).toEqual(['Changed D3 from 2 to 3 on Orders.']);
    for (const path of [
      'xl/worksheets/sheet3.xml',
      'xl/styles.xml',
      'xl/sharedStrings.xml',
      'xl/comments1.xml',
      'xl/calcChain.xml',
      'xl/workbook.xml',
    ]) {
      expect(parts[path]).toBe(before[path]);
    }
    expect(xml).toContain(/<row r="4".*<row r="7"/.exec(before['xl/worksheets/sheet1.xml'])[0]);
  });

  it('stores the result of a new SUM, in an empty sheet too', async () => {
    const cells = [
      { cell: 'A1', value: 2 },
      { cell: 'A2', value: 3 },
      { cell: 'A3', value: { formula: '=sum(A1:A2)' } },
    ];
    expect((await edit(workbook({ Blank: [] }), { op: 'set_cells', cells })).sheet.A3).toMatchObject({
      f: 'SUM(A1:A2)',
      v: 5,
    });
  });

  it.each(['=1+1', '00731', ' R&D <A> ', 'a\u0001b', '_x0041_'])('keeps %j as text', async (text) => {
    const { sheet, bytes } = await edit(staff(), set('B2', text));
    expect([sheet.B2.t, sheet.B2.f]).toEqual(['s', undefined]);
    expect(openBook({ filename: 'a.xlsx', bytes }, 'en').sheets[0].grid.rows[2].cells[2].value).toBe(text);
  });

  it('counts dates from 1904 where the workbook does, and makes room for them', async () => {
    const bytes = workbook(
      {
        Days: [
          ['Name', 'Day'],
          ['a', null],
        ],
      },
      { properties: '<workbookPr date1904="1"/>' },
    );
    const { xml } = await edit(bytes, set('B2', { date: '2024-03-15' }));
    expect(xml).toMatch(/<col min="2" max="2" width="1\d".*<v>43904<\/v>/);
  });

  it('edits cells that have no address', async () => {
    const parts = partsOf(staff());
    parts['xl/worksheets/sheet1.xml'] = parts['xl/worksheets/sheet1.xml'].replace(/ r="(?!C4)\w+"/g, '');
    const { sheet } = await edit(zipParts(parts), set('E2', 1), { op: 'delete_columns', columns: ['姓名'] });
    expect(column(sheet, 3)).toEqual(['工资', 1, 12_000, '7000', 9000]);
  });

  it('follows a chain of 10,000 formulas that each read the next', async () => {
    const chain = Array.from({ length: 10_000 }, (_, at) => [f(`A${at + 3}+1`, 10_000 - at)]);
    const { bytes, faults } = await apply(workbook({ Chain: [['Step'], ...chain, [0]] }), [set('A10002', 5)]);
    expect(faults).toEqual([]);
    expect(partsOf(bytes)['xl/worksheets/sheet1.xml']).toContain('<f>A3+1</f><v>10005</v>');
  }, 60_000);

  it('removes a result that it cannot calculate, with those that depend on it, and says so', async () => {
    const bytes = workbook({
      A: [
        ['x', 'y', 'z'],
        [1, f('BESSELJ(A2,1)', 0.44), f('B2*2', 0.88)],
      ],
    });
    const { xml, parts, notices } = await edit(bytes, set('A2', 2));
    expect(xml).not.toMatch(/0\.44|0\.88/);
    expect(parts['xl/workbook.xml']).toContain('fullCalcOnLoad="1"');
    expect(notices).toEqual([{ code: 'lost_results', message: expect.stringContaining('A!B2 and A!C2') }]);
  });

  it('works with formulas that were saved without results', async () => {
    const bytes = workbook({
      A: [
        ['Name', 'Base', 'Pay'],
        ['a', 300, f('B2*2')],
        ['b', 200, f('B3*2')],
      ],
    });
    const { sheet } = await edit(bytes, sortBy('Pay'), { op: 'add_total' });
    expect([sheet.A2.v, sheet.C4.v]).toEqual(['b', 1000]);
  });

  it('raises a column by a formula that reads it', async () => {
    const { sheet } = await edit(staff(), {
      op: 'set_where',
      column: '工资',
      value: { formula: '[工资]*1.1' },
      where: is('部门', '研发'),
    });
    expect(column(sheet, 4)).toEqual(['工资', 9000, 13_200, '7000', 9900]);
  });

  it('replaces words and keeps the formatting within a cell', async () => {
    const bytes = workbook({
      A: [['Name'], ['<r><rPr><b/></rPr><t>Acme</t></r><r><t xml:space="preserve"> Ltd</t></r>'], ['Acme']],
    });
    const { sheet, xml } = await edit(bytes, { op: 'replace', find: 'Acme', with: 'R$&D' });
    expect(column(sheet, 0)).toEqual(['Name', 'R$&D Ltd', 'R$&D']);
    expect(xml).toContain('<b/></rPr><t xml:space="preserve">R$&amp;D');
  });

  it('takes row numbers and letters as the file was given', async () => {
    const { sheet } = await edit(
      staff(),
      { op: 'delete_rows', rows: [2] },
      { op: 'delete_columns', columns: ['A'] },
      set('B5', '王五'),
      { op: 'delete_rows', rows: [3] },
    );
    expect(column(sheet, 0)).toEqual(['姓名', null, '王五']);
  });

  const dropFirst = { op: 'delete_rows', rows: [2] };
  const dropName = { op: 'delete_columns', columns: ['姓名'] };
  const addOne = { op: 'add_rows', rows: [[1005, '王五', '销售', 2023, 500, 1]] };
  const setPay = (formula) => ({ op: 'set_where', column: '工资', value: { formula }, where: is('工号', 1002) });
  it.each([
    [dropFirst, set('G3', { formula: 'E3*F3' }), 'G2', 'E2*F2'],
    [dropFirst, set('H1', { formula: 'SUM(E2:E5)+SUM(E:E)+SUM(E3:E99)' }), 'H1', 'SUM(E2:E4)+SUM(E:E)+SUM(E2:E99)'],
    [sortBy('入职年份'), set('G4', { formula: 'F4*SUM(E2:E5)' }), 'G2', 'F2*SUM(E2:E5)'],
    [addOne, set('H1', { formula: 'SUM(E2:E5)+E6' }), 'H1', 'SUM(E2:E6)+E6'],
    [dropName, setPay('F2*100'), 'D3', 'E3*100'],
    [dropFirst, { op: 'add_column', heading: '比', formula: 'F2/$F$5' }, 'G2', 'F2/$F$4'],
  ])('takes a new formula’s references as the file was given: %j, %j', async (first, second, cell, formula) => {
    expect((await edit(staff(), first, second)).sheet[cell].f).toBe(formula);
  });

  it('refuses a new formula that reads a cell which an earlier edit deleted', async () => {
    await expect(apply(staff(), [dropFirst, set('H1', { formula: 'E2' })])).rejects.toThrow('E2 was deleted');
  });

  it('takes the formulas among a new column’s values as the file was given', async () => {
    const values = [2, 3, 4, 5].map((row) => ({ formula: `E${row}*2` }));
    const { sheet } = await edit(staff(), { op: 'add_column', heading: '双薪', values, before: '工资' });
    expect([sheet.E2.f, sheet.E2.v]).toEqual(['F2*2', 18_000]);
  });

  it('follows a range of sheets that all moved alike, and refuses one whose sheets did not', async () => {
    const month = [
      ['Item', 'Cost'],
      ['Tea', 1],
      ['Milk', 2],
      ['Rice', 3],
    ];
    const bytes = workbook({ Jan: month, Dec: month, Year: month });
    const [jan, dec] = ['Jan', 'Dec'].map((sheet) => ({ ...dropFirst, sheet }));
    const sum = set('Year!D1', { formula: 'SUM(Jan:Dec!B3)' });
    const rename = { op: 'rename_sheet', sheet: 'Dec', name: 'Last' };
    const { parts } = await edit(bytes, jan, dec, rename, sum);
    expect(parts['xl/worksheets/sheet3.xml']).toContain('<f>SUM(Jan:Last!B2)</f>');
    await expect(apply(bytes, [jan, sum])).rejects.toThrow(/Jan:Dec!B3 .*only some/);
  });

  it.each([
    ['SUMPRODUCT([工资],[出勤率])', 'SUMPRODUCT($E$2:$E$5,$F$2:$F$5)'],
    ['[工资]/SUMPRODUCT(([部门]=[@部门])*ABS([工资]))+[工资]', 'E2/SUMPRODUCT(($C$2:$C$5=C2)*ABS($E$2:$E$5))+E2'],
    ['INDEX([姓名],MATCH([工号],[工号],0))', 'INDEX($B$2:$B$5,MATCH(A2,$A$2:$A$5,0))'],
    ['CORREL([工资],[出勤率])+PERCENTILE([工资],[出勤率])', 'CORREL($E$2:$E$5,$F$2:$F$5)+PERCENTILE($E$2:$E$5,F2)'],
  ])('takes a whole column where %s needs one', async (formula, stored) => {
    expect((await edit(staff(), set('H2', { formula }))).xml).toContain(`<f>${stored}</f>`);
  });

  it('refuses to compare a whole column with itself', async () => {
    const formula = 'SUMPRODUCT(([部门] = [部门])*[工资])';
    await expect(apply(staff(), [set('H2', { formula })])).rejects.toThrow('[@部门]');
  });

  it('says that a signature is void, unless the workbook was only copied from', async () => {
    const signed = zipParts({ ...partsOf(staff()), '_xmlsignatures/sig1.xml': '<Signature/>' });
    expect((await edit(signed, set('E2', 1))).codes).toEqual(['signature_void']);
    expect((await edit(signed, { op: 'split', by: '部门', into: 'files' })).codes).not.toContain('signature_void');
  });

  it.each(['RRI(2,E2,E3)', 'AGGREGATE(9,6,E2:E5)', 'T.INV.2T(F2,3)'])(
    'marks %s as newer than Excel 2007',
    async (formula) => {
      expect((await edit(staff(), set('H1', { formula }))).xml).toContain(`<f>_xlfn.${formula}</f>`);
    },
  );
});

describe('sorting', () => {
  it('orders Chinese by pinyin, with blanks last either way', async () => {
    expect(column((await edit(staff(), sortBy('姓名'))).sheet, 1)).toEqual(['姓名', '阿明', '李四', '张三', null]);
    expect(column((await edit(staff(), sortBy('姓名', true))).sheet, 1)).toEqual([
      '姓名',
      '张三',
      '李四',
      '阿明',
      null,
    ]);
  });

  it('is stable, and puts a number that is stored as text among the numbers', async () => {
    expect(column((await edit(staff(), sortBy('工资', true))).sheet, 0)).toEqual(['工号', 1002, 1001, 1004, 1003]);
  });

  it('keeps stripes and row numbers in place, and hidden rows hidden', async () => {
    const rows = ['d', 'a', 'c', 'b'].map((name, at) =>
      [f('ROW()-1', at + 1), name].map((each) => styled(at % 2 ? style.header : style.text, each)),
    );
    const { sheet, xml } = await edit(
      workbook({ A: { rows: [['No', 'Name'], ...rows], rowAttributes: { 2: ' hidden="1"' } } }),
      sortBy('Name'),
    );
    expect(valuesOf(sheet).slice(1).join(' ')).toBe('1,a 2,b 3,c 4,d');
    expect([...xml.matchAll(/<c r="B[2-5]"[^>]* s="(\d)"/g)].map(([, each]) => each).join('')).toBe('2121');
    expect(xml).toContain('<row r="5" hidden="1"');
  });
});

describe('new columns and totals', () => {
  it('gives a computed amount its formulas, its format and its total, and a share a percentage', async () => {
    const { sheet, xml } = await edit(
      orders(),
      { op: 'add_column', heading: 'Tax', formula: '[Amount] * 0.13' },
      { op: 'add_column', heading: 'Share', formula: '[Amount] / SUM([Amount])' },
    );
    expect(sheet.G3).toMatchObject({ f: 'F3 * 0.13', v: 78, w: '78.00' });
    expect(sheet.G7).toMatchObject({ f: 'SUM(G3:G6)', w: '185.25' });
    expect(sheet.H3).toMatchObject({ f: 'F3 / SUM($F$3:$F$6)', w: '42.1%' });
    expect(sheet.H7).toBeUndefined();
    expect(xml).toMatch(
      new RegExp(`<c r="G2" s="${style.figureHeader}".*<c r="G7" s="${style.totalMoney}".*ref="A2:H6".*ref="A1:H1"`),
    );
  });

  it('totals amounts only, once, and warns of numbers stored as text', async () => {
    const { sheet, changes, notices } = await edit(staff(), { op: 'add_total' }, { op: 'add_total' });
    expect(valuesOf(sheet).slice(5)).toEqual([['合计', null, null, null, 30_000, null]]);
    expect(changes[1]).toContain('already has this total');
    expect(notices).toEqual([{ code: 'text_numbers', message: expect.stringContaining('E4') }]);
  });

  it('does not count subtotals into a total', async () => {
    const rows = [
      ['Name', 'Pay'],
      ['a', 100],
      ['b', 200],
      ['Subtotal', f('SUM(B2:B3)', 300)],
      ['c', 400],
      ['d', 1],
      ['Subtotal', f('SUM(B5:B6)', 401)],
    ];
    expect((await edit(workbook({ A: rows }), { op: 'add_total' })).sheet.B8).toMatchObject({
      f: 'SUM(B2:B3,B5:B6)',
      v: 701,
    });
  });

  it('gives a new row the formula that its column shares, and no other', async () => {
    const rows = [
      ['a', 1, f('B2*2', 2), f('B2', 1)],
      ['b', 2, f('B3*2', 4), f('B2+1', 2)],
      ['c', 3, 99, f('C4*7', 693)],
    ];
    const { sheet } = await edit(workbook({ A: [['Name', 'Base', 'Pay', 'Odd'], ...rows] }), {
      op: 'add_rows',
      rows: [['d', 4]],
    });
    expect([sheet.C5.f, sheet.C5.v, sheet.D5]).toEqual(['B5*2', 8, undefined]);
  });

  it('keeps a typed total right', async () => {
    const { sheet, codes } = await edit(
      workbook({
        A: [
          ['Name', 'Pay'],
          ['a', 1],
          ['b', 2],
          ['Total', 3],
        ],
      }),
      { op: 'add_rows', rows: [['c', 4]] },
    );
    expect([sheet.B5.v, codes]).toEqual([7, ['typed_totals']]);
  });
});

describe('filtering and splitting', () => {
  it('copies the title, the header and the records into a new sheet, with totals of its own', async () => {
    const { sheets, parts } = await edit(orders(), {
      op: 'filter',
      where: [{ column: 'Date', test: 'at_least', value: '2024-01-20' }],
      name: 'Summary',
    });
    const copy = sheets['Summary (2)'];
    expect(column(copy, 0)).toEqual(['Orders in 2024', 'Item', 'Chair', 'Shelf', 'Total']);
    expect([copy.F3.f, copy.F5.f, copy.F5.w, copy.A3.l.Target]).toEqual([
      'D3*E3',
      'SUM(F3:F4)',
      '570.00',
      expect.stringContaining('chair'),
    ]);
    expect(parts['xl/worksheets/sheet4.xml']).toMatch(/ySplit="2".*width="14".*ref="A1:F1".*sqref="F3:F4"/s);
    expect(parts['xl/worksheets/sheet1.xml']).toBe(partsOf(orders())['xl/worksheets/sheet1.xml']);
  });

  it('puts nothing of other rows or sheets into a split-off file', async () => {
    const { bytes, others } = await edit(orders(), { op: 'split', by: 'Region', into: 'files' });
    expect([bytes, others.map(({ filename }) => filename)]).toEqual([
      null,
      ['book-East.xlsx', 'book-West.xlsx', 'book-North.xlsx'],
    ]);
    expect(cellsOf(others[0].bytes).East.F5.v).toBe(1080);
    expect(Object.values(partsOf(others[2].bytes)).join()).not.toMatch(
      /Desk|Lamp|chair|Back order|Confidential|Summary|1425|>600</i,
    );
  });

  it('gives parts safe and distinct names, and values for formulas that read other rows', async () => {
    const rows = ['a/b', 'a:b', null].map((team, at) => [`p${at}`, team, 10, f(`C${at + 2}/SUM($C$2:$C$4)`, 1 / 3)]);
    const { sheets, codes } = await edit(workbook({ A: [['Name', 'Team', 'Pay', 'Share'], ...rows] }), {
      op: 'split',
      by: 'Team',
    });
    expect(Object.keys(sheets)).toEqual(['A', 'a b', 'a b (2)', '(blank)']);
    expect([sheets['a b'].D2.v, sheets['a b'].D2.f, codes]).toEqual([1 / 3, undefined, ['formulas_to_values']]);
  });

  it('makes a table of the copy of a table', async () => {
    const { sheets, parts } = await edit(listed(), { op: 'filter', where: is('Item', 'Lamp') });
    expect([sheets.Lamp.D2.f, sheets.Lamp.D3.v]).toEqual(['B2*C2', 250]);
    expect(parts['xl/tables/table2.xml']).toMatch(/id="2".*ref="A1:D2".*TableStyleMedium2/);
  });
});

describe('what a model is told', () => {
  it('outlines sheets, columns, records and totals', async () => {
    const outline = await xlsxEditor.outline({ filename: 'a.xlsx', bytes: orders() }, { language: 'en' });
    for (const line of [
      'Header in row 2',
      'Column C "Date": date',
      '"Amount": amount; computed',
      '4 records in rows 3–6',
      'Row 4 | A: Lamp',
      'Totals in row 7',
      'Sheet "Summary"',
    ]) {
      expect(outline).toContain(line);
    }
  });

  it.each([
    [sortBy('Prise'), /Edit 1 \(sort_rows\).*no column "Prise". Its columns are "Price"/],
    [{ ...sortBy('Item'), sheet: 'Order' }, /The sheets are "Orders"/],
    [{ op: 'delete_rows', where: is('Region', 'Wes') }, /holds "West"/],
    [{ op: 'delete_rows', rows: [2] }, /row 2 is the header/],
    [{ op: 'delete_rows' }, /either/],
    [{ op: 'replace', find: 'chairs', with: 'x' }, /nearest are "Chair"/],
    [set('B1', 'x'), /Set A1 instead/],
    [set('A3:A4', 'x'), /not one cell/],
    [set('D3', { formula: 'F7' }), /depends on its own result/],
    [set('D3', { formula: 'SUM(E3' }), /not valid/],
    [set('D3', { formula: 'E3 E4 +' }), /not valid/],
    [set('D3', 999_999_200_001_011_200), /15 digits/],
    [{ op: 'add_column', heading: 'X', formula: '[Cost]*2' }, /no column "Cost"/],
    [{ op: 'add_column', heading: 'X', formula: '[Item]*2' }, /#VALUE! in every row/],
    [{ op: 'add_column', heading: 'X', values: [1] }, /1 values for 4 records/],
    [{ op: 'add_column', heading: 'price' }, /already has/],
  ])('refuses %j', async (bad, reason) => {
    await expect(apply(orders(), [bad])).rejects.toThrow(reason);
  });

  it('refuses in Chinese', async () => {
    await expect(apply(staff(), [sortBy('薪资')], { language: 'zh' })).rejects.toThrow(
      /第 1 项修改.*没有“薪资”列，现有：“工资”/,
    );
  });
});

describe('checking the saved file', () => {
  const sheet = 'xl/worksheets/sheet1.xml';
  it.each([
    ['a record torn apart', sheet, /(<c r="D3"[^>]*><v>)10/, '$12', /Orders!D3/],
    ['a formula that did not follow', sheet, '<f>D3*E3</f>', '<f>D4*E4</f>', /not what the formula gives in Orders!F3/],
    ['another sheet changed', 'xl/worksheets/sheet3.xml', 'r="A2"', 'r="B2"', /Notes changed/],
    ['a broken package', sheet, 'r:id="rId2"', 'r:id="rId9"', /no relationship rId9/],
  ])('finds %s', async (_, path, from, to, fault) => {
    const { parts } = await edit(orders(), { op: 'swap_rows', rows: [3, 4] });
    const faultsOf = (files) => {
      const file = { filename: 'a.xlsx', bytes: zipParts(files) };
      const steps = [
        reorder(
          'row',
          [
            [3, 4],
            [4, 3],
          ],
          [1, 6],
        ),
      ];
      return findFaults({ ...file, bytes: orders() }, openBook(file, 'en'), file.bytes, [
        { name: 'Orders', path: 'xl/worksheets/sheet1.xml', steps },
      ]).join();
    };
    expect(faultsOf(parts)).toBe('');
    expect(faultsOf({ ...parts, [path]: parts[path].replace(from, to) })).toMatch(fault);
  });
});

describe('a summary sheet', () => {
  const summary = (...below) =>
    workbook({
      Summary: [
        ['Region', 'Amount', 'Owner'],
        ['North', f('SUMIF(Data!A:A,A2,Data!B:B)'), 'Ann'],
        ['South', f('SUMIF(Data!A:A,A3,Data!B:B)'), 'Bob'],
        ['Total', f('SUM(B2:B3)')],
        [],
        ...below,
      ],
      Data: [
        ['Region', 'Amount'],
        ['North', 5],
        ['South', 3],
      ],
    });
  const firstColumn = ({ bytes }) => valuesOf(cellsOf(bytes).Summary).map(([label]) => label);

  it('takes a line that is set off below the total for no record', async () => {
    const result = await edit(summary(['Budget', 90]), { op: 'add_rows', rows: [['West']] }, sortBy('Amount'));
    expect(firstColumn(result)).toEqual(['Region', 'West', 'South', 'North', 'Total', null, 'Budget']);
  });

  it('needs review when it quotes, as a typed number, a total that has changed', async () => {
    const bytes = workbook({
      Data: [
        ['Region', 'Amount'],
        ['North', 1200],
        ['South', 34],
        ['Total', f('SUM(B2:B3)', 1234)],
      ],
      Overview: [['Revenue', 1234]],
    });
    const noticesOf = async (change) => (await edit(bytes, change)).notices.map(({ message }) => message);
    expect(await noticesOf(set('B3', 50))).toEqual([expect.stringContaining('Overview!B1 still shows the old total')]);
    expect(await noticesOf(sortBy('Amount'))).toEqual([]);
  });

  it('still takes a whole record there for one', async () => {
    const result = await edit(summary(['East', 9, 'Cy']), { op: 'delete_rows', where: is('Owner', 'Cy') });
    expect(firstColumn(result)).not.toContain('East');
  });

  it('needs review while it looks up a label that was replaced in the data alone', async () => {
    const rename = (sheet) => ({ op: 'replace', sheet, find: 'North', with: 'Nord' });
    const codesOf = async (...edits) => (await edit(summary(), ...edits)).notices.map(({ code }) => code);
    expect(await codesOf(rename('Data'))).toEqual(['stale_text']);
    expect(await codesOf(rename('Summary'), rename('Data'))).toEqual([]);
    expect(await codesOf(rename('Data'), rename('Summary'))).toEqual([]);
  });
});
