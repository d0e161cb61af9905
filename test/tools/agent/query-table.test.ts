import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { estimateTokens } from '@/lib/models/estimate-tokens';
import { contextWith, grounds, query, workbook } from './reading-context';

const orders = `Date,Region,Rep,Unit Price,Qty,Discount,Notes
2024-03-30,East,Ann,"$1,200.50",2,10%,rush order
2025-01-05,West,Bob,$300.00,n/a,5%,
2025-01-20,east,O'Neil,$450.10,3,,New York
2025-03-01,West,Ann,$99.99,10,0%,R&D <A>
2025-03-15,,Cy,$10.00,1,15%,=1+1
Total,,,"$2,060.59",16,,`;

const chinese = `单位：万元
月份,部门,姓名,销售额,目标（万元）,完成率（%）
10月,市场部,张三,—,50,
1月,销售部,安娜,120.5,100,120.5
2月,销售部,王五,80,100,80
2月,市场部,李四,60,50,120`;

const ofOrders = (args, fields) => query(contextWith({ 'orders.csv': orders }, fields), args);
const ofChinese = (args) => query(contextWith({ '销售.csv': chinese }, { language: 'zh' }), args);

describe('filtering', () => {
  it.each([
    ['[Region] = "EAST"', "Ann O'Neil"],
    ["region == 'east' && unit_price > 1,000", 'Ann'],
    ['"Unit Price" >= $450.10 OR Notes = New York', "Ann O'Neil"],
    ['AND(Qty > 1, NOT(Region = "West"))', "Ann O'Neil"],
    ['Region != East and (Qty = 1 or Qty = 10)', 'Ann Cy'],
    ["Rep not in ('Ann', 'Bob')", "O'Neil Cy"],
    ['Qty in (1,10)', 'Ann Cy'],
    ["Rep = 'O''Neil'", "O'Neil"],
    ['Notes contains "r&d"', 'Ann'],
    ["Notes like 'new%k'", "O'Neil"],
    ['Notes = "=1+1"', 'Cy'],
    ['Notes is blank or Region = ""', 'Bob Cy'],
    ['Discount < 5%', 'Ann'],
    ['2 < Qty <= 10', "O'Neil Ann"],
    ['Date = 2024', 'Ann'],
    ['Date = "2025-03"', 'Ann Cy'],
    ['Date <= 2025-01', "Ann Bob O'Neil"],
    ['Date between 2025-01-20 and "2025-03-01"', "O'Neil Ann"],
    ['month(Date) = "2025-03"', 'Ann Cy'],
    ['MONTH([Date]) = 3', 'Ann Ann Cy'],
    ['Date = "2024-Q1"', 'Ann'],
    ['[Unit Price] > avg([Unit Price])', "Ann O'Neil"],
  ])('reads %s', async (where, reps) => {
    expect((await ofOrders({ where, select: ['Rep'] })).rows.join(' ')).toBe(reps);
  });

  it('reads Chinese with no spaces, and an amount in the unit of its column', async () => {
    expect((await ofChinese({ where: '部门＝销售部且销售额>100万', select: '姓名' })).rows).toEqual([['安娜']]);
    expect((await ofChinese({ where: '完成率<100% 或 月份>2月', select: '姓名' })).rows).toEqual([['张三'], ['王五']]);
  });

  it('grounds the period that the matching rows cover, and no date that was only typed', async () => {
    const { source } = await ofOrders({ where: 'Date >= "2025-02-07" and Date < "2031-01-01"', select: ['sum(Qty)'] });
    expect(source.match(/\d{4}-\d\d-\d\d/g)).toEqual(['2025-03-01', '2025-03-15']);
  });

  it('lists the values that exist when one matches nothing, and grounds nothing on the wrong one', async () => {
    const { text, rows, source } = await ofOrders({ where: 'Region = "Area 51"' });
    expect(rows).toEqual([]);
    expect(text).toContain('No Region matches "Area 51". Its values: West, East, east.');
    expect(source).not.toContain('51');
  });

  it.each([
    [{ where: 'Regoin = "East"' }, /no column "Regoin". The columns are: Date, Region, Rep/],
    [{ where: '"Cost" > 5' }, /no column "Cost"/],
    [{ select: ['"Cost"'] }, /no column "Cost"/],
    [{ sort: ['Unit Cost desc'] }, /no column "Unit Cost"/],
    [{ where: 'Date > "03/04/2025"' }, /such as "2025-03-31"/],
    [{ where: 'Date > 2025/3' }, /a date against a number/],
    [{ where: 'Rep > 5' }, /cannot be put in order/],
    [{ where: 'Qty' }, /needs a condition/],
    [{ where: '(Qty > 1' }, /not complete/],
    [{ select: ['sum(Rep)'] }, /has no sum/],
    [{ select: ['Rep', 'max(Qty)'] }, /group_by.*sort and limit/],
    [{ group_by: ['Rep'], where: 'sum(Qty) > 2' }, /query the result/],
    [{ derive: ['Age = TODAY() - Date'] }, /no TODAY/],
    [{ derive: ['x = Rep * 2'] }, /cannot be worked out/],
    [{ table: 'nothing' }, /The tables are: orders.csv/],
  ])('says how to mend %j', async (args, message) => {
    await expect(ofOrders(args)).rejects.toThrow(message);
  });
});

describe('deriving and grouping', () => {
  it('totals a derived column in its currency, with shares and a total row', async () => {
    const outcome = await ofOrders({
      derive: ['Sales = [Unit Price] * Qty'],
      group_by: ['Region'],
      select: ['sum(Sales)', 'count(*)', 'share(Sales)', 'avg(Discount)'],
      sort: ['Sales desc'],
    });
    expect(outcome.columns).toEqual(['Region', 'Total Sales', 'Count', 'Share of Sales', 'Average Discount']);
    expect(outcome.rows).toEqual([
      ['East', '$3,751.30', '2', '78.8%', '10.0%'],
      ['West', '$999.90', '2', '21.0%', '2.5%'],
      ['(blank)', '$10.00', '1', '0.2%', '15.0%'],
    ]);
    expect(outcome.table.table.totalRows[0].cells[1]).toEqual({
      type: 'number',
      text: '$4,761.20',
      value: 4761.2,
      unit: '$',
    });
    expect(grounds(outcome, 'East sold $3,751.30, or 78.8% of $4,761.20.')).toBe(true);
    expect(grounds(outcome, 'West sold $3,751.30.')).toBe(false);
    expect(grounds(outcome, 'East grew by 78.8%.')).toBe(false);
  });

  it('keeps the months of different years apart, in time order, and knows which way they changed', async () => {
    const outcome = await ofOrders({ group_by: ['month(Date)'], select: ['Units = sum(Qty)', 'growth(Units)'] });
    expect(outcome.rows).toEqual([
      ['Mar 2024', '2', ''],
      ['Jan 2025', '3', '50.0%'],
      ['Mar 2025', '11', '266.7%'],
    ]);
    expect(grounds(outcome, 'Units rose by 266.7%.')).toBe(true);
    expect(grounds(outcome, 'Units fell by 266.7%.')).toBe(false);
  });

  it('measures growth within each group', async () => {
    const { rows } = await ofChinese({ where: '销售额 > 0', group_by: ['部门, 月份'], select: ['growth(销售额)'] });
    expect(rows).toEqual([
      ['销售部', '1月', ''],
      ['销售部', '2月', '-33.6%'],
      ['市场部', '2月', ''],
    ]);
  });

  it('gives each aggregate', async () => {
    const select = [
      'min(Qty), max(Qty), median(Qty), AVERAGE(Qty)',
      'count(distinct Rep)',
      'count(Qty > 2)',
      'max(Date)',
    ];
    expect((await ofOrders({ select })).rows).toEqual([['1', '10', '2.5', '4', '4', '2', '2025-03-15']]);
  });

  it('sets a group against the other groups', async () => {
    const { rows } = await ofOrders({ group_by: ['year(Date)'], select: ['n = sum(Qty)', 'n - avg(n) AS gap'] });
    expect(rows).toEqual([
      ['2024', '2', '-6'],
      ['2025', '14', '6'],
    ]);
  });

  it('takes a year for the column that it heads', async () => {
    const context = contextWith({ 'a.csv': 'Region,2024,2025\nEast,200,250\nWest,400,300\nNorth,80,80' });
    const { rows, operands } = await query(context, {
      select: ['Region', 'Change = (2025 - "2024") / [2024]'],
      sort: '2025',
    });
    expect(rows).toEqual([
      ['North', '0%'],
      ['East', '25%'],
      ['West', '-25%'],
    ]);
    expect(operands).toEqual([]);
  });

  it('carries 万元 into the heading and the facts', async () => {
    const outcome = await ofChinese({
      group_by: ['部门'],
      select: ['总额＝sum（销售额）', '达成率 = sum(销售额)/sum(目标)'],
    });
    expect(outcome.columns).toEqual(['部门', '总额（万元）', '达成率']);
    expect(outcome.rows[1]).toEqual(['销售部', '200.5', '100.3%']);
    expect(grounds(outcome, '销售部完成 200.5 万元。')).toBe(true);
    expect(grounds(outcome, '销售部完成 200.5 元。')).toBe(false);
  });

  it('sums to the cent', async () => {
    const cents = fc.array(fc.integer({ min: -1e11, max: 1e11 }), { minLength: 3, maxLength: 60 });
    const isExact = async (amounts) => {
      const csv = `Name,Amount\n${amounts.map((each, at) => `n${at},${(each / 100).toFixed(2)}`).join('\n')}`;
      const { table } = await query(contextWith({ 'a.csv': csv }), { select: ['sum(Amount)'] });
      expect(table.table.rows[0].cells[0].value).toBe(amounts.reduce((a, b) => a + b) / 100);
    };
    await fc.assert(fc.asyncProperty(cents, isExact), { seed: 7, numRuns: 40 });
  });
});

describe('what could distort a result', () => {
  it('names cells with no number and the sheet’s own totals, to the model and to the user', async () => {
    const { text, rows, notices } = await ofOrders({ select: ['sum(Qty)'] }, { language: 'zh' });
    expect(rows).toEqual([['16']]);
    expect(text).toContain('Qty has no number in row 3 (n/a)');
    expect(text).toContain("The sheet's own totals (row 7) are left out");
    expect(notices).toContainEqual({ code: 'left_out', message: expect.stringContaining('“Qty”在第 3 行') });
  });

  it('names hidden rows and errors', async () => {
    const rows = [
      ['Name', 'Pay'],
      ['A', 10],
      ['B', 20],
      ['C', '#N/A'],
      ['D', 40],
    ];
    const outcome = await query(contextWith({ 'pay.xlsx': workbook({ Pay: rows }, [3]) }), { select: ['sum(Pay)'] });
    expect(outcome.rows).toEqual([['70']]);
    expect(outcome.text).toMatch(/includes hidden row 3[\s\S]*holds an error.* row 4/);
    expect(outcome.notices.map(({ code }) => code)).toEqual(expect.arrayContaining(['hidden_rows', 'flawed_cells']));
  });

  it('takes a blank as 0 only in adding, and leaves a division by zero blank', async () => {
    const context = contextWith({ 'a.csv': 'Name,Base,Bonus\nA,100,\nB,200,0\nC,300,50' });
    const { rows, text } = await query(context, { select: ['Base + Bonus', 'Times = Base / Bonus'] });
    expect(rows).toEqual([
      ['100', ''],
      ['200', ''],
      ['350', '6'],
    ]);
    expect(text).toMatch(/Bonus is blank in row 2.*\n.*row 3 \(a division by zero\)/);
  });

  it('adds up one currency at a time', async () => {
    const context = contextWith({ 'a.csv': 'Office,Cost\nA,$10\nA,$5\nB,€20' });
    await expect(query(context, { select: ['sum(Cost)'] })).rejects.toThrow('mixes $ and €');
    const { rows, table } = await query(context, { group_by: ['Office'], select: ['sum(Cost)'] });
    expect(rows).toEqual([
      ['A', '$15'],
      ['B', '€20'],
    ]);
    expect(table.table.totalRows).toEqual([]);
  });
});

describe('sorting', () => {
  it('is stable, by number, with no number last either way', async () => {
    const reps = async (sort) => (await ofOrders({ select: ['Rep'], sort })).rows.join(' ');
    expect(await reps(['Qty desc'])).toBe("Ann O'Neil Ann Cy Bob");
    expect(await reps(['Qty'])).toBe("Cy Ann O'Neil Ann Bob");
    expect(await reps(['Region desc'])).toBe("Bob Ann Ann O'Neil Cy");
    expect(await reps(['Region, -Date'])).toBe("O'Neil Ann Ann Bob Cy");
  });

  it('puts names in pinyin order and months in time order', async () => {
    expect((await ofChinese({ select: '姓名', sort: '姓名' })).rows.join('')).toBe('安娜李四王五张三');
    expect((await ofChinese({ select: '月份', sort: '月份 降序' })).rows.join('')).toBe('10月2月2月1月');
  });

  it('says when the limit parts a tie, and gives a cut table no total', async () => {
    const { text, table } = await ofOrders({ group_by: ['Region'], sort: ['count() desc'], limit: 1 });
    expect(text).toContain('1 more that tie');
    expect(table.table.totalRows).toEqual([]);
  });
});

describe('looking up', () => {
  const sales = [
    ['Emp', 'Amount'],
    ['e1', 10],
    ['E2', 20],
    ['E9', 40],
    ['E1', 5],
  ];
  const staff = [
    ['ID', 'Team'],
    ['E1', 'A'],
    ['E2', 'B'],
    ['E2', 'C'],
  ];
  const context = () => contextWith({ 'book.xlsx': workbook({ Sales: sales, Staff: staff }) });

  it('neither drops nor repeats a row, and reports unmatched and duplicate keys', async () => {
    const args = { join: 'Staff', join_on: 'Emp = ID', group_by: 'Team', select: 'sum(Amount)' };
    const { rows, text, notices } = await query(context(), args);
    expect(rows).toEqual([
      ['A', '15'],
      ['B', '20'],
      ['(blank)', '40'],
    ]);
    expect(text).toMatch(/no match for row 4 \(E9\).*\n.*several rows for E2/);
    expect(notices.map(({ code }) => code)).toEqual(['unmatched', 'duplicate_keys']);
  });

  it('asks for a key that it cannot tell', async () => {
    await expect(query(context(), { join: 'book.xlsx!Staff' })).rejects.toThrow(/Give join_on.*ID, Team/);
  });
});

describe('the result', () => {
  it('is kept whole, while the text fits the room and says what it leaves out', async () => {
    const csv = `Name,Amount\n${Array.from({ length: 500 }, (_, at) => `Person ${at},${at + 1000}`).join('\n')}`;
    const context = contextWith({ 'a.csv': csv }, { room: 150 });
    const { text, rows, facts } = await query(context, { derive: ['Double = Amount * 2'] });
    expect(rows).toHaveLength(500);
    expect(estimateTokens(text)).toBeLessThanOrEqual(150);
    const shown = Number(/^table1: 500 rows[\s\S]*Only the first (\d+)/.exec(text)[1]);
    expect(facts.filter(({ label }) => label.startsWith('Double'))).toHaveLength(shown);
    expect(facts[0]).toMatchObject({
      value: 2000,
      subject: { column: 'Name', name: 'Person 0' },
      range: 'a.csv!B2:B501',
    });
    const again = await query(context, { table: 'table1', select: ['max(Double)'] });
    expect([again.table.name, again.rows]).toEqual(['table2', [['2,998']]]);
  });

  it('never passes the model’s own words or numbers off as the sheet’s, even when queried again', async () => {
    const context = contextWith({ 'orders.csv': orders });
    const derive = [
      'Won 888 = "We won 777 deals"',
      'Tax = ROUND([Unit Price] * 17%, 2)',
      'Due = "2031-05-06"',
      'n = VALUE("555")',
    ];
    const first = await query(context, { derive });
    expect(first.operands).toEqual([0.17, 555]);
    for (const { source } of [first, await query(context, { table: 'table1' })]) {
      expect(source).toContain('$1,200.50');
      expect(source).not.toMatch(/777|888|555|2031|204\.09/);
    }
  });
});

describe('a unit in a heading', () => {
  const of = (csv, args) => query(contextWith({ 'a.csv': csv }), args);
  const codesOf = ({ notices }) => notices.map(({ code }) => code);

  it('takes 0.125 under (%) for 12.5% where the other columns show it', async () => {
    const csv = 'Item,Revenue,Profit,Margin (%)\nDesk,800,100,0.125\nLamp,500,40,0.08\nSofa,900,270,0.3';
    expect((await of(csv, { where: '[Margin (%)] > 10%', select: ['Item'] })).rows).toEqual([['Desk'], ['Sofa']]);
    expect(grounds(await of(csv, {}), 'Desk has a margin of 12.5%.')).toBe(true);
    const top = await of(csv, { select: ['max([Margin (%)])'] });
    expect([grounds(top, 'It is 30%.'), codesOf(top)]).toEqual([true, []]);
  });

  it('says how it read (%) where nothing shows which is meant', async () => {
    const select = ['max([Defects (%)])'];
    const small = await of('Line,Defects (%)\nA,0.125\nB,0.3', { select });
    expect(codesOf(small)).toEqual(['small_percentages']);
    expect(small.text).toContain('0.5 as 0.5%');
    expect(codesOf(await of('Line,Defects (%)\nA,12.5\nB,0.3', { select }))).toEqual([]);
  });

  it.each([
    ['万', '20万元'],
    ['千', '2万元'],
  ])('counts %s once where the cells say it too', async (word, total) => {
    const result = await of(`区域,销售额（${word}元）\n华东,12${word}\n华南,8${word}`, { select: ['sum(销售额)'] });
    expect(grounds(result, `合计${total}。`)).toBe(true);
    expect([result.columns, result.rows]).toEqual([[`Total 销售额（${word}元）`], [['20']]]);
  });
});
