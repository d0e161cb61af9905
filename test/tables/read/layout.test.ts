import { describe, expect, it } from 'vitest';
import { codes, lastColumn, notice, readCsv, readSheet, texts, values } from './sheets';

const header = 'Customer,Region,Amount';
const body = 'Acme,North,10\nBolt,South,25';
const records = [
  ['Acme', 'North', 10],
  ['Bolt', 'South', 25],
];

describe('a messy file gives what the clean one gives', () => {
  it.each([
    ['a title', `Sales\n\n${header}\n${body}`, ['header_row']],
    ['lines about the report', `Sales,,\nPrinted:,2024-03-15,\nOwner,Ann,\n\n${header}\n${body}`, ['header_row']],
    ['captions across the top', `部门：销售,日期：3月,币种：元\n${header}\n${body}`, ['header_row']],
    ['comments', `# sales, by customer, 2024\n${header}\n${body}`, ['header_row']],
    ['blank rows and columns', '\n,Customer,,Region,Amount,\n,,,,,\n,Acme,,North,10,\n \n,Bolt,,South,25,\n', []],
    ['a repeated header', `${header}\nAcme,North,10\n${header}\nBolt,South,25`, ['repeated_header']],
    ['a line of dashes', `${header}\n---,---,---\n${body}`, []],
    ['a row of units', `${header}\n,,万元\n${body}`, ['stated_units']],
    ['a stated unit', `单位：万元\n${header}\n${body}`, ['header_row', 'stated_units']],
    ['footnotes', `${header}\n${body}\n\n注：\n1. 未审计\n制表人：张三,,审核：李四`, ['note_rows']],
    ['a source line', `${header}\n${body}\nSource: ledger, unaudited`, ['note_rows']],
    ['a remark after the total', `${header}\n${body}\nTotal,,35\nUnaudited`, ['note_rows', 'total_rows']],
    ['semicolons', `${header}\n${body}`.replaceAll(',', ';'), []],
    ['tabs', `${header}\n${body}`.replaceAll(',', '\t'), []],
    ['full-width commas', `${header}\n${body}`.replaceAll(',', '，'), []],
    ['a sep= line', `sep=|\r\n${`${header}\r${body}`.replaceAll(',', '|')}`, []],
    ['spaces around quotes', `${header}\n"Acme", "North" , 10\nBolt , South, 25`, []],
    ['a code fence', `\`\`\`csv\n${header}\n${body}\n\`\`\`\n`, []],
  ])('with %s', async (_, text, expected) => {
    const table = await readCsv(text);
    expect([table.columns, values(table), codes(table)]).toEqual([header.split(','), records, expected]);
  });
});

describe('the header', () => {
  it('is found under a merged title, shown, and changeable', async () => {
    const rows = [['三月工资表'], ['姓名', '工资'], ['张伟', 8500]];
    const found = await readSheet(rows, ['A1:B1']);
    expect([found.headerRow, found.columns]).toEqual([2, ['姓名', '工资']]);
    expect(notice(found, 'header_row')).toMatch(/row 2.*--header-row/);
    const chosen = await readSheet(rows, ['A1:B1'], { header_row: 1 });
    expect([chosen.headerRow, chosen.rows.length]).toEqual([1, 2]);
  });

  it('joins groups to their columns, merged or not', async () => {
    const rows = [
      ['地区', '收入', null, '成本', null],
      [null, 'Q1', 'Q2', 'Q1', 'Q2'],
      ['华东', 1, 2, 3, 4],
    ];
    const merges = ['A1:A2', 'B1:C1', 'D1:E1'];
    for (const table of [await readSheet(rows, merges), await readCsv(rows.join('\n'))]) {
      expect(table.columns).toEqual(['地区', '收入 Q1', '收入 Q2', '成本 Q1', '成本 Q2']);
      expect(values(table)).toEqual([['华东', 1, 2, 3, 4]]);
    }
    expect((await readSheet(rows, merges, { header_row: 2 })).columns.slice(0, 3)).toEqual(['地区', 'Q1', 'Q2']);
  });

  it.each([
    ['years', 'Sales\nRegion,2023,2024\nNorth,5,6', ['Region', '2023', '2024']],
    ['months', 'Region,2024-01,2024-02\nNorth,5,6', ['Region', '2024-01', '2024-02']],
    ['a blank corner', ',Amount\nNorth,5', ['Column A', 'Amount']],
    ['a blank heading over text', 'Name,,Team\nAnn,Lee,Sales', ['Name', 'Column B', 'Team']],
    ['repeated headings', 'a,a,a (2)\n1,2,3', ['a', 'a (3)', 'a (2)']],
    ['headings that end in colons', 'Name:,Team:\nAnn,Sales', ['Name:', 'Team:']],
    ['a column of totals', 'Total,Name\n5,Ann', ['Total', 'Name']],
    ['one column', 'Name\nAnn; Bob', ['Name']],
    ['one column under a title', 'Payments\n\nAmount\n12', ['Amount']],
  ])('may have %s', async (_, text, columns) => {
    const table = await readCsv(text);
    expect([table.columns, table.rows.length]).toEqual([columns, 1]);
    expect(codes(table)).not.toContain('ambiguous');
  });

  it('alone is a table with no rows', async () => {
    expect(await readCsv(`Sales\n${header}\n`)).toMatchObject({ headerRow: 2, letters: ['A', 'B', 'C'], rows: [] });
  });

  it('is never taken from a record with remarks beside it', async () => {
    const table = await readCsv('姓名,部门,,\n张三,销售,,\n,,,\n李四,技术,试用,兼职\n王五,技术,,');
    expect([table.headerRow, table.rows.length]).toEqual([1, 3]);
  });

  it('is not suspected in a record whose figures are all remarks', async () => {
    const table = await readCsv('姓名,语文,数学\n甲,90,缺考\n乙,请假,缺考\n丙,80,70\n丁,85,75');
    expect(codes(table)).toEqual(['mixed_column', 'mixed_column']);
  });

  it('is never taken from a sparse record', async () => {
    const table = await readCsv('Name,Team,Pay\nAnn,,\n\nBob,Sales,TBD\nCy,Sales,5\nDee,,');
    expect([table.headerRow, table.rows.length]).toEqual([1, 4]);
  });

  it.each([
    ['is missing', body, /Row 1 .* looks like a record/],
    ['may be the next row', `Who,Where,What\n${header}\n${body}`, /--header-row 2/],
    ['is followed by a second table', `${header}\n${body}\n\nCity,Country,People\nRome,Italy,3`, /Row 5 looks like/],
    ['may follow pairs of labels', 'Report,Sales\nOwner,Ann\nTeam,EU\n\nRegion,Amount\nNorth,5', /--header-row 5/],
    ['is shorter than a line', `${header}\nAcme,North,1,250\nBolt,South,25`, /more values than headings in row 2/],
  ])('raises a doubt when it %s', async (_, text, message) => {
    expect(notice(await readCsv(text), 'ambiguous')).toMatch(message);
  });
});

describe('merged cells', () => {
  it('give their label to every row, and their amount to the first only', async () => {
    const rows = [
      ['Region', 'Item', 'Freight'],
      ['North', 'pen', 30],
      ['stale', 'ink', 30],
      ['South', 'pad', 5],
    ];
    const table = await readSheet(rows, ['A2:A3', 'C2:C3']);
    expect(values(table)).toEqual([
      ['North', 'pen', 30],
      ['North', 'ink', ''],
      ['South', 'pad', 5],
    ]);
    expect(notice(table, 'merged_numbers')).toContain('"Freight" in rows 2–3');
  });

  it('across the whole table are a heading, not a record', async () => {
    const table = await readSheet([['Name', 'Pay'], ['Sales team'], ['Ann', 1], ['Bob', 2]], ['A2:B2']);
    expect([lastColumn(table), codes(table)]).toEqual([[1, 2], ['note_rows']]);
  });
});

describe('totals', () => {
  it.each([
    '合计,,35',
    '合　计：,,99',
    'Total,,35',
    ',TOTAL,99',
    'Grand Total,All,35',
    'Total sales,-,35',
    '总计（元）,,35',
    ',,35',
  ])('leaves out the last row %s, with a notice', async (line) => {
    const table = await readCsv(`${header}\n${body}\n${line}`);
    expect([values(table), table.totalRows.map((row) => row.number)]).toEqual([records, [4]]);
    expect(codes(table)).toEqual(['total_rows']);
    expect(notice(table, 'total_rows')).toContain('row 4');
  });

  it.each([
    '华东,甲,1\n华东,乙,2\n华东,小计,3\n华北,丙,4\n华北小计,,4\n合计,,7',
    'East,a,1\nEast,b,2\nEast Total,,3\nWest,c,4\nWest Total,,4\nGrand Total,,7',
    'East,a,1\nEast,Total,1\nWest,b,2\nWest,c,4\nWest,Total,6',
    'Total,,7\nEast,a,1\nEast,b,2\nWest,c,4',
  ])('leaves out subtotals wherever they stand: %j', async (lines) => {
    const table = await readCsv(`Region,Name,Amount\n${lines}`);
    expect([lastColumn(table), codes(table)]).toEqual([[1, 2, 4], ['total_rows']]);
  });

  it.each([
    'Total Energies,West,40',
    'Total,West,40',
    '合计科技有限公司,West,40',
    'Average,West,40',
    'Sum,,40',
    ',,40',
    'Cole,,',
  ])('keeps the record %s', async (line) => {
    const table = await readCsv(`${header}\n${body}\n${line}`);
    expect([table.rows.length, table.notices]).toEqual([3, []]);
  });

  it('knows a total by its formula, whatever its label', async () => {
    const table = await readSheet([
      header.split(','),
      ...records,
      ['Everyone', null, { t: 'n', v: 35, f: 'SUM(C2:C3)' }],
    ]);
    expect(values(table)).toEqual(records);
  });

  it('leaves out an average without calling it a total', async () => {
    const table = await readCsv(`${header}\n${body}\n平均,,17.5`);
    expect([values(table), table.totalRows, codes(table)]).toEqual([records, [], ['statistic_rows']]);
  });

  it('raises a doubt about figures below the last total', async () => {
    const table = await readCsv(`${header}\n${body}\nSubtotal,,35\nTax,,7`);
    expect(notice(table, 'ambiguous')).toMatch(/row 5 \("Tax"\) come after the last total/);
  });

  it('raises a doubt where a row could be either', async () => {
    const table = await readCsv(`${header}\n${body}\nTotal Energies,,40`);
    expect(texts(table)).toHaveLength(3);
    expect(notice(table, 'ambiguous')).toMatch(/Row 4 has "Total Energies".*counted as a record/);
  });
});
