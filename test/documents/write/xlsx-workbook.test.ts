import { describe, expect, it } from 'vitest';
import { toWorkbook } from '@/lib/documents/convert/to-workbook';
import { business } from '@/lib/documents/themes/business';
import { type Content, gap, type Row, type Sheet } from '@/lib/documents/write/xlsx/workbook';
import { writeWorkbook } from '@/lib/documents/write/xlsx/write-workbook';
import { readTable } from '@/lib/tables/read/read-table';
import { readCsv, texts, values } from '../../tables/read/sheets';
import { partOf, reread } from './xlsx-cells';

const sheetOf = (rows: Content[][], name = 'Data'): Sheet => ({
  name,
  rows: rows.map((row, at): Row => ({ role: at === 0 ? 'header' : 'record', cells: row.map((value) => ({ value })) })),
});
const write = (...sheets: Sheet[]) => writeWorkbook({ language: 'en', sheets }, business);
const cellsOf = (...sheets: Sheet[]) => Object.values(reread(write(...sheets).bytes).Sheets)[0] ?? {};

describe('a written workbook', () => {
  it('stores a SUM of 2 and 3 with its result, 5', () => {
    expect(cellsOf(sheetOf([['n'], [2], [3], [{ formula: '=SUM(A2:A3)' }]])).A4).toMatchObject({
      f: 'SUM(A2:A3)',
      v: 5,
    });
  });

  it('stores results of every type, from later cells and from a sheet that it had to rename', () => {
    const formulas = ["B2&'a/b'!A2", "'a/b'!A2*2", 'B2>1', '1/0'].map((formula) => ({ formula }));
    const cells = cellsOf(sheetOf([['a'], formulas]), sheetOf([['n'], [4]], 'a/b'));
    expect([cells.A2, cells.B2, cells.C2, cells.D2]).toMatchObject([
      { v: '84', f: "B2&'a b'!A2" },
      { v: 8 },
      { v: true },
      { t: 'e', w: '#DIV/0!' },
    ]);
  });

  it('stores no result that it is not sure of, says so, and has Excel calculate it', () => {
    const { bytes, notices } = write(
      sheetOf([['a'], [{ formula: 'TODAY()' }, { formula: 'A2+1' }, { formula: 'C2' }]]),
    );
    expect(notices).toMatchObject([
      { code: 'uncomputed_formulas', message: expect.stringMatching(/Data!A2, Data!B2, Data!C2.*TODAY/) },
    ]);
    expect(partOf(bytes, 'worksheets/sheet1')).not.toContain('</f><v>');
    expect(partOf(bytes, 'workbook')).toContain('fullCalcOnLoad="1"');
  });

  it.each([
    ['SUM(A1', 'Data!A2'],
    ['Gone!A1', 'Gone'],
  ])('refuses the formula %s, for which Excel would offer a repair', (formula, cause) => {
    expect(() => write(sheetOf([['a'], [{ formula }]]))).toThrow(cause);
  });

  it('keeps text as text', () => {
    const given = ['=1+1', '00731', '110101199003071234', 'a\u0001b\rc', '_x000D_', ' R&D <A> ', '𠮷\ud800'];
    const cells = cellsOf(sheetOf([['text'], ...given.map((text) => [text])]));
    expect(given.map((_, at) => cells[`A${at + 2}`])).toMatchObject(given.map((v) => ({ t: 's', v })));
    expect(cells.A2.f).toBeUndefined();
  });

  it('stores dates and truth values as what they are', () => {
    const cells = cellsOf(
      sheetOf([['a'], [{ date: '2024-02-29' }, { date: '2024-02-29T18:00' }, true, { date: '1850-01-01' }]]),
    );
    expect([cells.A2, cells.B2, cells.C2, cells.D2]).toMatchObject([
      { v: 45351, w: '2024-02-29' },
      { v: 45351.75 },
      { t: 'b' },
      { v: '1850-01-01' },
    ]);
  });

  it('gives its sheets safe and distinct names', () => {
    const names = ['Q1/Q2: [draft]?', 'data', 'DATA', '', 'History', "'x'", '很'.repeat(40), '很'.repeat(41)];
    expect(reread(write(...names.map((name) => sheetOf([['a']], name))).bytes).SheetNames).toEqual([
      'Q1 Q2 draft',
      'data',
      'DATA (2)',
      'Sheet4',
      'History (2)',
      'x',
      '很'.repeat(31),
      `${'很'.repeat(27)} (2)`,
    ]);
  });

  it('freezes, filters and repeats its header, and fits columns and rows to Chinese and English', () => {
    const { bytes } = write(
      sheetOf([
        ['a', 'b', 'c'],
        ['销'.repeat(12), 'n'.repeat(12), 'long words '.repeat(30)],
        ['x', 'y', 'z'],
      ]),
    );
    expect(partOf(bytes, 'worksheets/sheet1')).toMatch(
      /fitToPage="1".*ySplit="1".*state="frozen".*<autoFilter ref="A1:C3"/,
    );
    expect(partOf(bytes, 'workbook')).toContain(`"_xlnm.Print_Titles" localSheetId="0">'Data'!$1:$1<`);
    const cells = reread(bytes).Sheets.Data ?? {};
    expect(cells['!cols']?.map(({ width }) => width)).toEqual([29, 19, 52]);
    expect(cells['!rows']?.[1]?.hpt).toBeGreaterThan(80);
  });

  it('says when it cuts a text, and refuses more rows than Excel has', () => {
    const { bytes, notices } = write(sheetOf([['a'], ['word '.repeat(8000)]]));
    expect(notices).toMatchObject([
      { code: 'lost_text', message: expect.stringContaining('Data!A2') },
      { code: 'tall_rows' },
    ]);
    expect(reread(bytes).Sheets.Data?.A2.v).toHaveLength(32_767);
    expect(() => write({ name: 'Long', rows: Array(1_048_577).fill(gap()) })).toThrow('1,048,577 rows');
  });
});

describe('a sheet that becomes a workbook', () => {
  const convert = async (bytes, filename) => (await toWorkbook({ filename, bytes: Buffer.from(bytes) }, {}, {})).bytes;
  const cellsIn = (bytes) => Object.values(reread(bytes).Sheets)[0];

  it('is written with the same texts, values and totals', async () => {
    const csv =
      'Id,Day,Pay,Share,Ratio\n00731,2024/3/5 9:30,"¥1,200.50",12.5%,0.123456789012\n00732,2024/12/25,¥-3.00,87.5%,2\nTotal,,"¥1,197.50",100.0%,';
    const [table, bytes] = [await readCsv(csv), await convert(csv, 'data.csv')];
    const again = await readTable(bytes, 'data.xlsx');
    expect(texts(again)).toEqual(texts(table));
    expect(values(again)).toEqual(values(table));
    expect(again.totalRows.map(({ cells }) => cells[2])).toMatchObject([{ text: '¥1,197.50', value: 1197.5 }]);
    expect(cellsIn(bytes).B2.v).toBeCloseTo(45356 + 9.5 / 24, 9);
  });

  it('keeps the digits that its format hides, and the value of an amount that no format shows', async () => {
    const rows = [
      { role: 'header', cells: [{ value: 'a' }, { value: 'b' }] },
      { role: 'record', cells: [{ value: 'x' }, { value: 1 / 3, format: '0.0%' }] },
    ];
    expect(cellsIn(await convert(write({ name: 'Data', rows }).bytes, 'data.xlsx')).B2).toMatchObject({
      v: 1 / 3,
      w: '33.3%',
    });
    expect(cellsIn(await convert('a;b\nx;1.234,5 €', 'data.csv')).B2).toMatchObject({ v: 1234.5, w: '€1,234.5' });
  });
});
