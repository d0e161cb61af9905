import fc from 'fast-check';
import { expect, it } from 'vitest';
import { inTimeOrder } from '@/lib/tables/periods';
import { makeQuery } from '@/lib/tables/query';
import { runQuery } from '@/lib/tables/run-query';
import { salesCsv, sheetOf } from '../support/sheets';

const revenue = (fields) => makeQuery({ aggregate: 'sum', measure: 'Revenue', ...fields });
const pairs = ({ groups }) => groups.map(({ key, value }) => [key, value]);

it('agrees to the cent with whole-number arithmetic, and loses no row to the limit', async () => {
  const row = fc.tuple(fc.integer({ min: 0, max: 20 }), fc.integer({ min: -1e9, max: 1e9 }));
  const property = fc.asyncProperty(fc.array(row, { minLength: 2, maxLength: 200 }), async (rows) => {
    const csv = ['Team,Revenue', ...rows.map(([team, cents]) => `team ${team},${(cents / 100).toFixed(2)}`)].join('\n');
    const { total, groups, rest } = runQuery(await sheetOf(csv), revenue({ group_by: 'Team' }));
    const centsOf = (members) => members.reduce((sum, [, cents]) => sum + cents, 0);
    expect(Math.round(total.value * 100) + 0).toBe(centsOf(rows));
    for (const { key, value } of groups) {
      expect(Math.round(value * 100) + 0).toBe(centsOf(rows.filter(([team]) => key === `team ${team}`)));
    }
    expect(groups.reduce((count, group) => count + group.rows, rest?.rows ?? 0)).toBe(rows.length);
  });
  await fc.assert(property, { seed: 3, numRuns: 60 });
});

it.each([
  [[['Region', 'is', 'east']], 3510],
  [
    [
      ['Region', 'is', 'East'],
      ['Region', 'is', 'West'],
    ],
    6000,
  ],
  [
    [
      ['Region', 'is_not', 'East'],
      ['Product', 'contains', 'amp'],
    ],
    1390,
  ],
  [[['Revenue', 'at_least', '1,200']], 3060],
  [[['Date', 'is', '2025-02']], 1550],
  [[['Date', 'at_most', '2025-02']], 3050],
  [[['Region', 'is', 'Mars']], undefined],
])('filters by %j', async (filters, total) => {
  const query = revenue({ filters: filters.map(([column, test, value]) => ({ column, test, value })) });
  expect(runQuery(await sheetOf(salesCsv), query).total?.value).toBe(total);
});

it.each([
  ['Margin', '%', 'at_least', '14.3%', 6],
  ['Margin', '%', 'is', '14.3%', 2],
  ['Margin (%)', '', 'above', '10%', 6],
  ['Margin (%)', '', 'above', '10', 6],
  ['Margin (%)', 'e-2', 'above', '10%', 6],
])('filters %s, written as 14.3%s, by %s %s', async (column, mark, test, value, total) => {
  const sheet = await sheetOf(`Revenue,${column}\n1,9.5${mark}\n2,14.3${mark}\n4,20.1${mark}\n`);
  expect(runQuery(sheet, revenue({ filters: [{ column, test, value }] })).total?.value).toBe(total);
});

it('counts weeks in Chinese numerals beyond the twelfth', async () => {
  const sheet = await sheetOf('周次,Revenue\n第二十周,4\n第二周,1\n第十三周,2\n第二十一周,8\n');
  const filters = [{ column: '周次', test: 'at_least', value: '第十周' }];
  expect(pairs(runQuery(sheet, revenue({ group_by: '周次', filters })))).toEqual([
    ['第十三周', 2],
    ['第二十周', 4],
    ['第二十一周', 8],
  ]);
});

it('divides one total by the other, not row by row, and names the cells that it read', async () => {
  const result = runQuery(await sheetOf(salesCsv), revenue({ operator: 'divided_by', operand: 'Cost' }));
  expect(result).toMatchObject({ total: { value: 2 }, range: 'data.csv!D2:D7,E2:E7' });
});

it('joins spellings of one group, and keeps blanks as a group of their own', async () => {
  const sheet = await sheetOf('Region,Revenue\nEast,1\neast.,2\nＥａｓｔ,4\n,8\nWest,16\n');
  expect(pairs(runQuery(sheet, revenue({ group_by: 'Region' })))).toEqual([
    ['West', 16],
    ['', 8],
    ['East', 7],
  ]);
});

it('shows a month with no orders as zero, but makes up no figure for a month that a monthly sheet lacks', async () => {
  const valuesWith = async (days) => {
    const rows = [4, 1, 2, 5].flatMap((month) => days.map((day) => `2025-0${month}-${day},${month}`));
    const sheet = await sheetOf(['Date,Revenue', ...rows].join('\n'));
    return runQuery(sheet, revenue({ group_by: 'Date' })).groups.map(({ value }) => value);
  };
  expect(await valuesWith(['01', '28'])).toEqual([2, 4, 0, 8, 10]);
  expect(await valuesWith(['01'])).toEqual([1, 2, 4, 5]);
});

it('orders periods by time, and keeps a fiscal year’s order', () => {
  expect(inTimeOrder(['10月', '2月', '1月'])).toEqual(['1月', '2月', '10月']);
  expect(inTimeOrder(['Q1 2025', 'Q3 2024', 'Q4 2024'])).toEqual(['Q3 2024', 'Q4 2024', 'Q1 2025']);
  expect(inTimeOrder(['Nov', 'Dec', 'Jan', 'Feb'])).toEqual(['Nov', 'Dec', 'Jan', 'Feb']);
});

it.each([
  ['21 13 20', '13 20 21'],
  ['W21 W13 W20', 'W13 W20 W21'],
  ['Mar Jan Feb', 'Jan Feb Mar'],
  ['4月 1月 2月 3月', '1月 2月 3月 4月'],
  ['Q3 Q1 Q2', 'Q1 Q2 Q3'],
  ['Q3 Q4 Q1 Q2'],
  ['W51 W52 W1'],
  ['11 12 1'],
  ['Sep Nov Jan Mar'],
  ['Apr May Jun Jul Aug Sep Oct Nov Jan Feb Mar'],
])('takes %s for a fiscal year only if it runs through the year’s end', (given, ordered = given) => {
  expect(inTimeOrder(given.split(' ')).join(' ')).toBe(ordered);
});

it('names a column that is missing or holds no amounts', async () => {
  const sheet = await sheetOf(salesCsv);
  expect(() => runQuery(sheet, revenue({ measure: 'Profit' }))).toThrow(/no column "Profit".*Revenue/);
  expect(() => runQuery(sheet, revenue({ measure: 'Region' }))).toThrow(/"Region" does not hold amounts/);
});
