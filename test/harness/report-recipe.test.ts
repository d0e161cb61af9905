import * as xlsx from '@e965/xlsx';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkFile } from '@/lib/harness/check-file';
import { makeQuery } from '@/lib/tables/query';
import { kindOf, scriptedWriter, sectionOf } from '../support/scripted-writer';
import { salesCsv } from '../support/sheets';
import { idsWith, testApp } from '../support/test-app';

async function report(csv, { message = 'data.csv', script, ...fields } = {}) {
  const { run, requests } = await testApp({ script });
  return { ...(await run(message, { attach: { 'data.csv': csv }, format: 'txt', ...fields })), requests };
}

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

describe('a report with no model', () => {
  it('states the total, the leader, its share and the change', async () => {
    const task = await report(salesCsv);
    expect(task).toMatchObject({ quality: { verdict: 'passed' }, usage: { model_calls: 0 } });
    expect(task.text).toContain('Total revenue: 6,000');
    expect(task.text).toContain('East has the highest revenue, at 3,510 (58.5% of the total).');
    expect(task.text).toContain('Revenue rose 90.3% from Feb 2025 to Mar 2025, to 2,950.');
  });

  it('links each figure to the cells and the query that gave it', async () => {
    const { quality } = await report('Region,Revenue\nEast,585\nWest,300\nWest,115\n');
    const linked = (text) => quality.figures.find((figure) => figure.text === text).fact;
    const range = 'data.csv!A2:A4,B2:B4';
    expect(linked('415')).toMatchObject({ value: 415, sheet: 'data.csv', range, query: 'sum(Revenue) by Region' });
    expect(linked('58.5%')).toMatchObject({ value: 0.585, range, query: 'share of sum(Revenue) by Region' });
    expect(quality.figures.filter(({ source }) => source !== 'computed')).toEqual([]);
  });

  it('counts every row, never a sample', async () => {
    const { text } = await report(`Amount\n${lines(1000, (index) => index + 1)}`);
    expect(text).toContain('Total amount came to 500,500, across 1,000 records.');
  });

  it('writes in the language of the request, else of the sheet', async () => {
    const csv = '区域,销售额（万元）\n华东,30\n华南,10\n';
    expect((await report(csv)).text).toContain('华东的销售额最高，为 30 万元，占 75.0%。');
    const english = await report(csv, { message: 'Make a report of this' });
    expect(english.text).toContain('华东 has the highest');
    expect(idsWith(english, 'fail')).toEqual([]);
  });

  it('carries the unit that the sheet states above its table', async () => {
    const { text } = await report('单位：万元,,\n区域,收入,人数\n华东,30,4\n华南,10,2\n');
    expect(text).toMatch(/收入合计: 40 万元[\s\S]*人数合计: 6\n/);
  });

  it.each([
    'Make a sales report from this sheet for my manager',
    'Analyse revenue by region',
    'Sales report for 2025',
    '麻烦帮忙把这个表格做成一份分析报告，明天开会要用，谢谢',
    '生成报告，包含总体情况和趋势分析',
    '分析这份销售数据，生成一份季度报告',
  ])('passes the general request "%s"', async (message) => {
    expect((await report(salesCsv, { message })).quality.verdict).toBe('passed');
  });

  it('averages what cannot be added, and does not add ids', async () => {
    const { text } = await report(
      '学号,姓名,班级,数学\n1001,甲一,一班,90\n1002,乙二,一班,80\n1003,丙三,二班,70\n1004,丁四,二班,60\n',
    );
    expect(text).toContain('平均数学: 75.00');
    expect(text).not.toMatch(/合计|4,010/);
  });

  it('does not call an unfinished month a fall', async () => {
    const { text } = await report(`Date,Sales\n${lines(125, (index) => `${day(index)},100`)}`);
    expect(text).toContain('The data covers only part of May 2025');
    expect(text).toContain('from Mar 2025 to Apr 2025');
    expect(text).not.toMatch(/to May 2025/);
  });

  it('follows a value across month columns', async () => {
    const { text } = await report('产品,1月,2月,3月,合计\n桌子,10,20,30,60\n椅子,5,5,20,30\n');
    expect(text).toContain('合计: 90');
    expect(text).toContain('比2月增长 100.0%');
  });

  it('joins a year and a month column, so that a year just begun is no collapse', async () => {
    const { text } = await report(
      `Year,Month,Visitors\n${lines(14, (index) => `${2024 + Math.floor(index / 12)},${(index % 12) + 1},${100 + index}`)}`,
    );
    expect(text).toContain('Visitors rose 0.9% from Jan 2025 to Feb 2025, to 113.');
  });

  it('compares pay by its average, and sets the other measures beside it', async () => {
    const { text } = await report('Team,Salary,Age\nOps,10,30\nOps,10,40\nOps,10,50\nLaw,20,60\n');
    expect(text).toContain('Law has the highest average salary');
    expect(text).toMatch(/All measures by team[\s\S]*Ops +\| +30 \| +40\.00/);
  });

  const day = (index) => new Date(Date.UTC(2025, 0, 1 + index)).toISOString().slice(0, 10);

  it.each([
    ['a running balance', '日期,收入,余额\n2025-01-01,100,1100\n2025-02-01,200,1300\n', /收入合计: 300/, /余额/],
    ['a monthly headcount', 'Month,Headcount\nJan,40\nFeb,50\n', /Average headcount: 45/, /Total/],
    [
      'marks under any heading',
      'Class,Midterm\nA,90\nB,60\nB,61\nB,55\n',
      /A has the highest average midterm/,
      /Share/,
    ],
    [
      'a total price',
      'Item,Quantity,Unit Price,Total Price\nDesk,2,100,200\nLamp,5,10,50\n',
      /Total price: 250/,
      /Average total/,
    ],
    [
      'a target beside the result',
      '区域,目标销售额,实际销售额\n华东,900,300\n华南,500,400\n',
      /华南的实际销售额最高/,
      /目标销售额最高/,
    ],
    [
      'spending stored as negatives',
      'Item,Amount\nRent,-6000\nCoffee,-20\n',
      /By item, Rent has the lowest/,
      /By item, Coffee/,
    ],
    ['kinds of customer', '类型,金额\n个人用户,300\n企业客户,700\n', /金额合计: 1,000/, /不同性质/],
    ['survey questions', 'Team,Q1,Q2,Q3\nOps,4,5,3\nLaw,2,3,4\n', /Average Q1/, /trend/],
    [
      'steady weekly figures',
      `Date,Sales\n${lines(26, (index) => `${day(index * 7)},1000`)}`,
      /held steady/,
      /rose|fell/,
    ],
    [
      'a month that lacks its last days',
      `Date,Sales\n${lines(148, (index) => `${day(index)},100`)}`,
      /only part of May/,
      /to May/,
    ],
    [
      'a fiscal year',
      'Fiscal Year,Month,Sales\nFY2025,Nov,100\nFY2025,Dec,110\nFY2025,Jan,120\n',
      /from Nov to Jan/,
      /fell/,
    ],
    [
      'many ties',
      `Name,Score\n${lines(20, (index) => `Pupil ${index},${index < 14 ? 100 : 50}`)}`,
      /13 more share the highest[\s\S]*5 more share the lowest/,
      /has the/,
    ],
    [
      'blanks that mean "as above"',
      'Region,Sales\nEast,1\n,2\n,3\nWest,4\n,5\n',
      /no breakdown by “Region”/,
      /\(blank\)/,
    ],
  ])('is not misled by %s', async (_, csv, right, wrong) => {
    const { text } = await report(csv);
    expect(text).toMatch(right);
    expect(text).not.toMatch(wrong);
  });

  it.each([
    ['Date,Daily active users\n2025-01-01,1000\n2025-01-02,3000\n', 'Average daily active users: 2,000'],
    ['Day,DAU\nMon,1000\nTue,3000\n', 'Average DAU: 2,000'],
    ['日期,日活\n2025-01-01,1000\n2025-01-02,3000\n', '平均日活: 2,000'],
    ['月份,月活跃用户数\n1月,1000\n2月,3000\n', '平均月活跃用户数: 2,000'],
    ['日期,新增活跃用户\n2025-01-01,1000\n2025-01-02,3000\n', '新增活跃用户合计: 4,000'],
    ['App,DAU\nMail,1000\nChat,3000\n', 'Total DAU: 4,000'],
  ])('averages active users over time, and only then: %j', async (csv, figure) => {
    expect((await report(csv)).text).toContain(figure);
  });

  it.each([
    ['an outlier', `Amount\n${lines(30, (index) => (index === 20 ? 9000 : 100 + index))}`],
    ['an outlier, in Chinese', `金额\n${lines(30, (index) => (index === 20 ? 9000 : 100 + index))}`],
    ['two periods', 'Date,Sales\n2025-01-01,200\n2025-02-01,300\n'],
    ['a steady figure', 'Date,Sales\n2025-01-01,200\n2025-02-01,200\n2025-03-01,200\n'],
    ['no whole period', `Date,Sales\n${lines(10, (index) => `${day(index + 25)},200`)}`, 'Report by month'],
  ])('says nothing twice of %s', async (_, csv, message) => {
    const { text } = await report(csv, { message, format: 'md' });
    const { checks } = await checkFile({ filename: 'a.md', bytes: Buffer.from(text) }, { topics: [], sources: [] });
    expect(checks.find(({ id }) => id === 'repeats')).toMatchObject({ status: 'pass' });
  });

  it.each([
    ['Make a report titled "Week 50 sales"', 'Week 50 sales'],
    ['生成报告，标题为“第50周销售”', '第50周销售'],
  ])('takes its title from %s', async (message, title) => {
    const task = await report(salesCsv, { message, format: 'md' });
    expect(task.text.split('\n')[0]).toBe(`# ${title}`);
    expect(task.quality.verdict).toBe('passed');
  });

  it.each([
    [
      'a share',
      'Ad,Channel,Impressions,Clicks,CTR\nA,Search,1000000,10000,1.0%\nB,Search,1000,200,20.0%\nC,Mail,1000,40,4.0%\n',
      /Search +\| +1,001,000 \| +10,200 \| +1\.0%/,
    ],
    ['a variance', 'Team,Budget,Actual,Variance %\nOps,3000,2810,-6.3%\nLaw,200,390,95.0%\n', /Overall .*\| +0\.0%/],
    ['bare fractions', 'Team,Budget,Actual,Variance %\nOps,3000,2700,-0.1\nLaw,200,390,0.95\n', /Overall .*\| +-3\.4%/],
    ['a margin', '产品,收入,成本,毛利率（%）\n桌子,9000,8100,10\n椅子,1000,500,50\n', /总体 .*\| +14\.00/],
    ['a return', 'Channel,Spend,Revenue,ROI\nSearch,9000,13500,1.5\nMail,1000,6500,6.5\n', /Overall .*\| +2\.00/],
    ['no ratio', 'Team,Budget,Actual,Uptime\nOps,3000,2810,90%\nLaw,200,390,80%\n', /Average uptime[\s\S]*85\.0%/],
  ])('works out a group’s rate from its totals, where the rows show how: %s', async (_, csv, row) => {
    const task = await report(csv);
    expect(task.text).toMatch(row);
    expect(task.quality.verdict).toBe('passed');
  });

  it.each([
    [
      'Metric,This week,Last week\nRevenue,140000,119000\nOrders,910,790\nConversion rate,1.94%,2.00%\n',
      /Revenue: 140,000 \(This week\), up 17\.6% from 119,000[\s\S]*Conversion rate +\| +1\.94% \| +2\.00%/,
    ],
    [
      'Item,Week 48,Week 49,Week 50\nRevenue,$1200,$1250,$1000\nOrders,80,83,79\nNPS,41,43,40\n',
      /Revenue: \$1,000 \(Week 50\), down 20\.0% from \$1,250[\s\S]*NPS: 40 \(Week 50\), 43/,
    ],
    [
      '项目,上周,本周\n销售额（万元）,120,150\n订单数,800,760\n转化率,2.0%,1.9%\n',
      /订单数：本周 760，比上周 800 下降 5\.0%/,
    ],
    ['Metric,Dec,Jan\nRevenue,1000,1100\nOrders,10,9\n', /1,100 \(Jan\), up 10\.0%/],
    ['Metric,Jan,Feb,2025\nRevenue,1000,1100,2100\nOrders,10,9,19\n', /1,100 \(Feb\), up 10\.0%/],
    ['KPI,Value\nUptime,99.9%\nOutages,3\n', /Uptime: 99\.9%/],
  ])('gives each metric of a scorecard on its own: %j', async (csv, right) => {
    const task = await report(csv);
    expect(task.text).toMatch(right);
    expect(task.text).not.toMatch(/total|average|合计|平均/i);
    expect(task.quality.verdict).toBe('passed');
  });

  it.each([
    ['区域,销售额（万元）\n华东,12万\n华南,8万\n', /华东的销售额最高，为 12 万元/],
    ['区域,销售额（万元）\n华东,12万\n华南,8\n华北,5000元\n合计,20.5万\n', /销售额合计: 20\.50 万元/],
    ['单位：万元,\n区域,收入\n华东,1.2亿元\n华南,8万元\n', /收入合计: 12,008 万元/],
    ['指标,上周,本周\n销售额（万元）,12万,15\n订单数,800,760\n', /本周 15，比上周 12 增长 25\.0%/],
    ['单位：万元,,\n指标,上周,本周\n销售额,12万,15万\n订单数,800,760\n', /销售额 +\| +12万 \| +15万/],
  ])('scales a cell that says 万 once, though its heading says so too: %j', async (csv, right) => {
    const task = await report(csv);
    expect(task.text).toMatch(right);
    expect(task.text).not.toMatch(/0,000/);
    expect(task.quality.verdict).toBe('passed');
  });

  it('shows no amount as a percentage because another cell is one', async () => {
    expect((await report('Team,Result\nOps,1400\nLaw,1.9%\n')).text).toContain('at 1,400.00.');
  });

  it('makes a scorecard that holds when it is checked against its sheet', async () => {
    const csv = 'Metric,This week,Last week\nRevenue,140000,119000\nConversion rate,1.9%,2.0%\n';
    const { text } = await report(csv, { format: 'md' });
    const sources = [{ filename: 'data.csv', bytes: Buffer.from(csv) }];
    const { verdict } = await checkFile({ filename: 'a.md', bytes: Buffer.from(text) }, { topics: [], sources });
    expect(verdict).toBe('passed');
  });

  it('follows the step that the request names', async () => {
    expect(
      (await report(`Date,Sales\n${lines(365, (index) => `${day(index)},1`)}`, { message: 'Report sales by quarter' }))
        .text,
    ).toContain('Q3 2025');
  });

  it('needs review when another sheet of the workbook holds more of the same records', async () => {
    const book = xlsx.utils.book_new();
    for (const name of ['1月', '2月'])
      xlsx.utils.book_append_sheet(
        book,
        xlsx.utils.aoa_to_sheet([
          ['区域', '销售额'],
          ['华东', 150],
        ]),
        name,
      );
    const { run } = await testApp();
    const attach = { 'a.xlsx': xlsx.write(book, { type: 'buffer', bookType: 'xlsx' }) };
    const task = await run('a.xlsx', { attach });
    expect(idsWith(task, 'fail')).toEqual(['source']);
    expect(task.text).toContain('“1月”工作表');
    expect((await run('a.xlsx', { attach, sheet: '2月' })).quality.verdict).toBe('passed');
  });

  it('multiplies quantity by price when the sheet has no amount', async () => {
    expect((await report('Item,Quantity,Unit price\nDesk,2,100\nLamp,5,10\n')).text).toContain(
      'Total quantity × unit price: 250',
    );
  });

  it('names the row of an outlier', async () => {
    const { text } = await report(`Amount\n${lines(30, (index) => (index === 20 ? 9000 : 100 + index))}`);
    expect(text).toContain('the furthest is row 22, at 9,000');
  });

  it('takes a long tail for no outliers', async () => {
    const { text } = await report(`Amount\n${lines(200, (index) => (index % 10 === 0 ? 900 : 10 + (index % 90)))}`);
    expect(text).not.toContain('Unusual');
  });

  it('rounds a long figure in a sentence, and keeps it whole in the table', async () => {
    const { text } = await report('区域,销售额（元）\n华东,1234567.89\n华南,10\n');
    expect(text).toMatch(/华东的销售额最高，为 123\.46 万元[\s\S]*华东 +\| +1,234,567\.89/);
  });

  it('leaves out the sheet’s own total row, and says so', async () => {
    const task = await report('Region,Sales\nEast,30\nWest,10\nTotal,40\n');
    expect(task.text).toMatch(/Total sales: 40\n[\s\S]*in row 4, are not counted again/);
    expect(task.quality.verdict).toBe('passed');
  });

  it.each([
    ['text among the amounts', 'Region,Sales\nEast,30\nWest,pending\nNorth,5\n', /row 3/],
    ['a total row that disagrees', 'Region,Sales\nEast,30\nWest,10\nTotal,55\n', /is 55, but its rows add up to 40/],
    ['a currency column', 'Vendor,Currency,Amount\nAcme,USD,30\nBolt,JPY,9000\n', /unlike things/],
    ['income beside spending', '类型,金额\n收入,600\n支出,480\n收入,20\n', /不同性质/],
    ['percentages among amounts', 'Team,Result\nOps,1400\nLaw,1.9%\n', /mixes units/],
    [
      'metrics that recur',
      'Month,Metric,Value\nJan,Revenue,900\nJan,Orders,8\nFeb,Revenue,950\nFeb,Orders,9\n',
      /unlike things/,
    ],
    ['two currencies', 'Region,Sales\nEast,$30\nWest,€10\n', /mixes units/],
    ['dates that read either way', 'Date,Sales\n01/02/2024,3\n02/03/2024,4\n03/04/2024,5\n', /Date/],
  ])('needs review for %s', async (_, csv, cause) => {
    const task = await report(csv);
    expect(idsWith(task, 'fail')).toEqual(['source']);
    expect(task.quality.checks.find(({ id }) => id === 'source').detail).toMatch(cause);
  });

  it.each([
    'Which product sold best in March?',
    'Report on the East only',
    '对比两种产品的利润率',
    'Translate this into French',
    'Sales report for 2024',
    'east report',
    'Make a profit report',
    'Make a report titled Weekly sales',
  ])('does not claim to have answered "%s"', async (message) => {
    const task = await report(salesCsv, { message });
    expect(task.quality.verdict).toBe('needs_review');
    expect(idsWith(task, 'unchecked')).toEqual(['fulfils_request']);
  });

  it('meets a required topic with a breakdown, and fails one that needs writing', async () => {
    const task = await report(salesCsv, { required_topics: ['product', 'trend', 'risks'] });
    expect(idsWith(task, 'fail')).toEqual(['section:risks']);
  });

  it('passes its own review whatever the labels and amounts, in every format', async () => {
    const { run } = await testApp();
    const label = fc.constantFrom(
      'East',
      'R&D <A>',
      '**bold**',
      '[none]',
      '华东 2 区',
      'A-100',
      '=1+1',
      '50% off',
      'TBD',
      'a|b',
      '"two\nlines"',
      '',
    );
    const row = fc.tuple(fc.integer({ min: 0, max: 500 }), label, fc.integer({ min: -99_999, max: 99_999_999 }));
    const property = fc.asyncProperty(
      fc.array(row, { minLength: 2, maxLength: 40 }),
      fc.constantFrom('Date,Team,Amount', '日期,团队,金额'),
      fc.constantFrom('docx', 'pdf', 'pptx', 'md', 'txt'),
      async (rows, header, format) => {
        const day = (offset) => new Date(Date.UTC(2024, 0, 1 + offset)).toISOString().slice(0, 10);
        const csv = [
          header,
          ...rows.map(([offset, team, cents]) => `${day(offset)},${team},${(cents / 100).toFixed(2)}`),
        ].join('\n');
        const task = await run('data.csv', { attach: { 'data.csv': csv }, format });
        expect(task.error).toBeNull();
        expect(task.quality.checks.filter(({ status }) => status !== 'pass')).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 8, numRuns: 25, endOnFailure: true });
  });
});

describe('a report with a model', () => {
  it('answers the question from a query that code runs, and shows the model no row', async () => {
    const margin = makeQuery({
      aggregate: 'sum',
      measure: 'Revenue',
      operator: 'minus',
      operand: 'Cost',
      group_by: 'Product',
    });
    const script = scriptedWriter({
      queries: () => ({ json: { scope: [], queries: [margin] } }),
      write: (request) => (sectionOf(request) === 'Answer' ? 'Desk earns the most, at 1,760.' : undefined),
    });
    const task = await report(salesCsv, { message: 'Which product earns the most after costs?', script });
    expect(task.text).toMatch(
      /Answer\n=+\n\nDesk earns the most, at 1,760\.[\s\S]*Revenue − cost by product[\s\S]*Commentary/,
    );
    expect(task.quality.verdict).toBe('passed');
    expect(task.requests.find((request) => kindOf(request) === 'queries').prompt).not.toContain('1860');
  });

  it('narrows the whole report to the rows asked for, and says which', async () => {
    const queries = () => ({ json: { scope: [{ column: 'Region', test: 'is', value: 'west' }], queries: [] } });
    const { text } = await report(salesCsv, {
      message: 'Report on the West only',
      script: scriptedWriter({ queries }),
    });
    expect(text).toMatch(/West · Source[\s\S]*Total revenue: 2,490/);
  });

  it.each([
    ['is_not', ['source']],
    ['is', []],
  ])('doubts a total while its scope (%s GBP) leaves several currencies', async (test, failed) => {
    const queries = () => ({ json: { scope: [{ column: 'Currency', test, value: 'GBP' }], queries: [] } });
    const task = await report('Vendor,Currency,Amount\nAcme,USD,30\nBolt,JPY,9000\nCork,GBP,20\n', {
      message: 'Report on spending',
      script: scriptedWriter({ queries }),
    });
    expect(idsWith(task, 'fail')).toEqual(failed);
  });

  it('keeps a query with filters of its own inside the report’s scope', async () => {
    const lamps = makeQuery({
      aggregate: 'sum',
      measure: 'Revenue',
      filters: [{ column: 'Product', test: 'is', value: 'Lamp' }],
    });
    const queries = () => ({ json: { scope: [{ column: 'Region', test: 'is', value: 'West' }], queries: [lamps] } });
    const { text } = await report(salesCsv, {
      message: 'In the West, how did lamps do?',
      script: scriptedWriter({ queries }),
    });
    expect(text).toContain('West, Lamp: Total revenue came to 1,390');
  });

  it('leaves out a query that cannot run, with a notice', async () => {
    const bad = makeQuery({
      aggregate: 'sum',
      measure: 'Revenue',
      filters: [{ column: 'Date', test: 'is', value: 'spring' }],
    });
    const script = scriptedWriter({ queries: () => ({ json: { scope: [], queries: [bad] } }) });
    const task = await report(salesCsv, { message: 'Report on spring', script });
    expect(task.notices).toContainEqual({ code: 'query_dropped', message: expect.stringContaining('"spring"') });
  });

  it('still delivers the figures when the provider is down, and says what is missing', async () => {
    const script = () => ({ status: 401 });
    const general = await report(salesCsv, { script });
    expect(general).toMatchObject({ quality: { verdict: 'passed' }, errors: [expect.stringMatching(/^Commentary/)] });
    expect(general.notices.map(({ code }) => code)).toContain('part_omitted');
    expect(idsWith(await report(salesCsv, { script, message: 'Which region leads?' }), 'fail')).toEqual(['steps']);
  });
});

it('adds up no-shows, though “No” may head a column of ids', async () => {
  const task = await report('Clinic,No-shows\nNorth,400\nSouth,700\nNorth,250\n');
  expect(task.text).toContain('1,350');
});

describe('the boundary', () => {
  it.each([
    ['a file that it cannot read', 'Summarise this', { 'scan.tif': 'x' }, 'unsupported', /scan\.tif.*\.xlsx/],
    ['a damaged workbook', 'Report', { 'a.xlsx': 'PK\u0003\u0004 broken' }, 'invalid_input', /a\.xlsx/],
    ['a sheet with no rows', 'Report', { 'a.csv': 'Region,Sales\n' }, 'invalid_input', /no rows/],
    ['two sheets', 'Report', { 'a.csv': salesCsv, 'b.csv': salesCsv }, 'unsupported', /a\.csv and b\.csv/],
    ['work that it cannot do', 'Send this to the team', { 'a.csv': salesCsv }, 'unsupported', /It writes documents/],
  ])('refuses %s, and names the cause', async (_, message, attach, code, cause) => {
    const task = await (await testApp()).run(message, { attach });
    expect(task).toMatchObject({ status: 'failed', error: { code, message: expect.stringMatching(cause) } });
  });
});
