import * as XLSX from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { readFile } from '@/lib/documents/read/read-file';
import { writeSheetTool } from '@/lib/tools/agent/write-sheet';
import { faultsOf, resultOf, write } from './writing-context';

const table = (...rows) =>
  rows
    .toSpliced(1, 0, rows[0].replace(/[^|]+/g, '-'))
    .map((row) => `|${row}|`)
    .join('\n');
const tables = {
  table1: await resultOf('工号,备注,入职,工资\n007,=1+1,2021-03-01,"18,500"\n012,=SUM(D2:D3),2019-07-15,"9,800"'),
};

/** Every workbook must also pass review, and is read back by another library than ours. */
async function book(content, context = { tables }) {
  const made = await write(writeSheetTool, 'book', content, context);
  expect(await faultsOf(made.file)).toEqual([]);
  const { Sheets, SheetNames } = XLSX.read(made.file.bytes, { cellNF: true });
  return { ...made, names: SheetNames, sheets: Sheets, cells: Sheets[SheetNames[0]] };
}

const order = table(
  'Item|Qty|Price|Amount|Share',
  'Desk|2|$450.00|=B2*C2*1|=D2/$D$4',
  'Lamp|4|$25.00|=B3*C3*1|=D3/$D$4',
  '**Total**|||**=SUM(D2:D3)**|',
);

describe('write_sheet', () => {
  it('gives each table a sheet that its heading names, with the header in row 1', async () => {
    const { names, sheets, text } = await book(
      `# Budget\n## Q1/Q2\n${table('a|b', 'x|1')}\n## Staff\n{{table1}}\n\n${table('c|d', 'y|2')}`,
    );
    expect(names).toEqual(['Q1 Q2', 'Staff', 'Staff (2)']);
    expect(names.map((name) => sheets[name].A1.v)).toEqual(['a', '工号', 'c']);
    expect(text).toBe('Wrote book.xlsx: 3 tables, 4 rows.');
  });

  it('types amounts, rates and dates, and keeps ids as text', async () => {
    const { cells } = await book(table('Staff ID|Branch|Pay|Rise|Start', '1001|007|¥1,200.50|12.5%|2026-01-05'));
    expect(['A2', 'B2', 'C2', 'D2', 'E2'].map((at) => [cells[at].v, cells[at].w])).toEqual([
      ['1001', '1001'],
      ['007', '007'],
      [1200.5, '¥1,200.50'],
      [0.125, '12.5%'],
      [46_027, '2026-01-05'],
    ]);
  });

  it('shows a column’s figures and their total alike', async () => {
    const { cells } = await book(table('a|b', 'x|1200.5', 'y|78', 'Total|=SUM(B2:B3)'));
    expect([cells.B2.w, cells.B3.w, cells.B5.w]).toEqual(['1200.5', '78.0', '1278.5']);
  });

  it('keeps a closing average out of the records that a filter sorts', async () => {
    const { cells, text } = await book(table('序号|姓名|分数', '1|张伟|88', '2|李娜|53', '平均||=AVERAGE(C2:C3)'));
    expect([cells['!autofilter'].ref, cells.C5.v]).toEqual(['A1:C3', 70.5]);
    expect(text).toContain('平均 分数 = 70.5');
  });

  it('stores real formulas with their results, shown as the figures that they come from', async () => {
    const { cells, facts, operands, file } = await book(order);
    expect(cells.D2).toMatchObject({ f: 'B2*C2*1', v: 900, w: '$900.00' });
    expect(cells.E2).toMatchObject({ f: 'D2/$D$5', v: 0.9, w: '90.0%' });
    expect(cells.D5).toMatchObject({ f: 'SUM(D2:D3)', v: 1000, w: '$1,000.00' });
    expect(facts).toContainEqual(expect.objectContaining({ label: 'Total Amount', value: 1000, range: 'Data!D5' }));
    expect(operands.toSorted()).toEqual([2, 25, 4, 450]);
    const request = '2 desks at $450 and 4 lamps at $25';
    expect(await faultsOf(file, ['figures'], { request, facts })).toEqual([]);
  });

  it('moves references with a table that prose pushes down, from any sheet', async () => {
    const summary = table(
      'No.|Measure|Value',
      "=ROW()-1|Cost|='Our order'!D4",
      "=ROW()-1|Lines|=COUNTA('Our order'!A:A)-2",
    );
    const { cells, sheets } = await book(
      `# Budget\n## Our order\nPrices exclude tax.\n\n${order}\n\nAsk first.\n## Summary\nIn short:\n\n${summary}`,
    );
    expect([cells.A1.v, cells.A3.v, cells.A5.v, cells.A11.v]).toEqual([
      'Budget',
      'Prices exclude tax.',
      'Item',
      'Ask first.',
    ]);
    expect(cells.D9).toMatchObject({ f: 'SUM(D6:D7)', v: 1000 });
    expect(sheets.Summary.C5).toMatchObject({ f: "'Our order'!D9", v: 1000 });
    expect([sheets.Summary.A6.v, sheets.Summary.C6.v]).toEqual([2, 2]);
  });

  it('numbers rows as the model counted them, in a table that prose pushes down', async () => {
    const { cells } = await book(`In short:\n\n${table('a|b|c', 'x|=ROW(A1)|=ROW()-ROW($A$1)')}`);
    expect([cells.A4.v, cells.B4.v, cells.C4.v]).toEqual(['x', 1, 1]);
  });

  it('keeps a negative amount of money a number in a .csv file, and a formula text', async () => {
    const table1 = await resultOf('Name,Net\n-A1+1,-$12.50\n-$A$1,-30元');
    const { file } = await write(writeSheetTool, 'a.csv', '{{table1}}', { tables: { table1 } });
    expect(Buffer.from(file.bytes).toString()).toContain(`"'-A1+1",-$12.50\r\n"'-$A$1",-30元`);
  });

  it('says what a .csv file has no place for, a heading apart', async () => {
    const tables = { table1: await resultOf('Name,Net\nAnn,12\nBob,30') };
    const csv = (content) => write(writeSheetTool, 'a.csv', content, { tables });
    const { text, file } = await csv('Amounts exclude tax.\n\n{{table1}}\n\n{{chart bar: Bob leads}}');
    expect(text).toMatch(/left out: .*Amounts exclude tax.*Bob leads/);
    expect((await faultsOf(file, ['rendering'])).join()).toContain('left out');
    expect((await csv('# Net\n\n{{table1}}')).file.notices).toEqual([]);
  });

  it('keeps placed text that looks like a formula as text, and sums placed cells', async () => {
    const { cells, operands, placed } = await book('{{table1}}\n| 合计 | | | =SUM(D2:D3) |');
    expect([cells.A2.v, cells.B2.v, cells.B3.v, cells.C2.t, cells.D2.v]).toEqual([
      '007',
      '=1+1',
      '=SUM(D2:D3)',
      'n',
      18_500,
    ]);
    expect([cells.B2.f, cells.B3.f]).toEqual([undefined, undefined]);
    expect(cells.D5).toMatchObject({ v: 28_300, w: '28,300' });
    expect([operands, placed.length]).toEqual([[], 2]);
  });

  it('keeps the exact value of a placed cell that is shown rounded', async () => {
    const table1 = await resultOf('Team,Mean\nA,3.33');
    table1.rows[0].cells[1].value = 10 / 3;
    expect((await book('{{table1}}', { tables: { table1 } })).cells.B2).toMatchObject({ v: 10 / 3, w: '3.33' });
  });

  it('lists the numbers inside a formula among those that the model typed', async () => {
    expect((await book(table('a|b', 'x|=ROUND(98765*1.37,2)'))).operands).toEqual([98_765, 1.37]);
  });

  it('calculates in a column of labelled values', async () => {
    const { cells } = await book(
      table(
        'Term|Value',
        'Client|Acme',
        'City|Leeds',
        'Agent|None',
        'Start|2026-03-01',
        'Fee|$1,200',
        'Due|=B5+30',
        'Tax|=B6*0.2',
      ),
    );
    expect([cells.B7.w, cells.B8.w]).toEqual(['2026-03-31', '$240']);
  });

  it('draws a chart from the results of formulas, tied to their cells', async () => {
    const { file, names } = await book(`${order}\n{{chart bar Amount: Desks cost most}}`);
    const chart = (await readFile(file)).document.blocks.find(({ type }) => type === 'chart');
    expect([names, chart.series[0].values]).toEqual([['Data'], [900, 100]]);
  });

  it('points out a total that misses a row', async () => {
    expect((await book(table('a|b', 'x|1', 'y|2', 'z|3', 'Total|=SUM(B2:B3)'))).text).toContain(
      'rows above it are 2 to 4',
    );
  });

  it.each([
    'Name,Pay\n"Lee, A",1200',
    '```csv\nName,Pay\n"Lee, A",1200\n```',
    '## Pay\nName\tPay\nLee, A\t1200',
    '|Name|Pay|\n|Lee, A|1200|',
  ])('takes %j for a table', async (content) => {
    const { cells } = await book(content);
    expect([cells.A1.v, cells.A2.v, cells.B2.v]).toEqual(['Name', 'Lee, A', 1200]);
  });

  it.each([
    [
      table('a|b', 'x|1', 'y|2', 'Total|=SUM(B2:B4)'),
      /in B4 has no result.*depends on itself.*last row of "Data" is row 4/,
    ],
    [table('a|b', 'x|=B9*2'), /outside the table/],
    [table('a|b', 'x|=A2*2'), /gives #VALUE!/],
    [table('a|b', 'x|=Other!A1'), /The sheets are: Data/],
    [table('a|b', 'x|=SUM(1,'), /cannot be written/],
    [table('a|b', 'x|1.2万', 'y|8,000', 'Total|=SUM(B2:B3)'), /would skip "1.2万"/],
    ['Name,Pay\nAnn,1,200\nBob,900', /Markdown table/],
    ['Only words.', /needs a table/],
  ])('refuses %j, and says why', async (content, message) => {
    await expect(write(writeSheetTool, 'book', content)).rejects.toThrow(message);
  });
});
