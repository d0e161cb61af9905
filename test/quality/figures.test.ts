import { describe, expect, it } from 'vitest';
import { checkFigures } from '@/lib/quality/checks/figures';

const fact = (kind, value, name, scale = 1) => ({
  label: name ?? 'Revenue',
  range: 'Sales!B2:B9',
  kind,
  value,
  scale,
  subject: name ? { column: 'Region', name } : null,
});
const facts = [
  fact('amount', 1_234_567.89),
  fact('amount', 722_222.22, 'East'),
  fact('amount', 512_345.67, 'West'),
  fact('share', 0.585, 'East'),
  fact('share', 0.415, 'West'),
  fact('amount', 88, '华东', 1e4),
  fact('amount', 66, '华南', 1e4),
  fact('change', -0.123),
];

function review(text, given = {}) {
  const expectations = {
    request: '',
    language: 'en',
    facts: [],
    sources: [],
    labels: [],
    generalKnowledge: false,
    ...given,
  };
  const { check, terms } = checkFigures([{ type: 'paragraph', text, section: 'Body' }], expectations);
  return { status: check.status, terms };
}

describe('against facts', () => {
  it.each([
    'Revenue was 1,234,567.89.',
    'Revenue was $1.2 million, or 1,234,568 to the dollar.',
    'Revenue was about 1,200,000.',
    '销售额为 123.46 万元。',
    '华东为 88 万元，华南为 660,000 元。',
    'East holds 58.5% and West 41.5%.',
    'East and West hold 58.5% and 41.5% respectively.',
    'East makes up 58.5% of revenue.',
    'East leads, at 58.5% against 41.5% for West.',
    'Revenue fell 12.3%.',
    '销售额下降１２．３％。',
  ])('grounds "%s"', (text) => {
    expect(review(text, { facts })).toEqual({ status: 'pass', terms: [] });
  });

  it.each([
    'Revenue was 1,234,967.89.',
    'Revenue was $1.3 million.',
    'Revenue was 1,200,000.',
    '华东为 88 元。',
    '销售额为三百万元。',
    '华东占百分之三十。',
    'East holds 41.5% and West 58.5%.',
    '华南为 88 万元。',
    'West saw a 41.5% increase.',
    'Revenue rose 12.3%.',
    'East brought in 999,999 and should get more budget.',
    'We sell in 7 regions.',
  ])('fails "%s"', (text) => {
    expect(review(text, { facts }).status).toBe('fail');
  });

  it('lets a recommendation propose a target', () => {
    expect(review('Set a target of 45% for West.', { facts })).toMatchObject({
      status: 'pass',
      terms: [expect.stringContaining('45%')],
    });
  });
});

describe('in a draft', () => {
  it.each([
    'Core hours start at 9:00.',
    'Give three days’ notice.',
    'Staff may claim up to $50 for internet.',
    'Passwords must have at least 12 characters.',
    'Claims close on 31 December each year.',
    '员工应提前三个工作日提出申请。',
    '迟到超过 30 分钟按旷工处理。',
    '每月补贴 200 元。',
  ])('lists the term in "%s"', (text) => {
    expect(review(text)).toEqual({ status: 'pass', terms: [expect.any(String)] });
  });

  it.each([
    'Remote work can raise productivity by 13%.',
    'A survey found that 77% of staff should work from home.',
    'We have 250 employees.',
    'This policy takes effect on 1 January 2024.',
    'The company was founded in 1998.',
    '公司现有员工 250 人。',
    '新增客户八十家。',
    '销售额增长三成。',
    '当前980家客户在用。',
    'It won ninety customers.',
    'Founded 25 years ago, our company serves 8 countries.',
    '本办法自2024年1月1日起施行。',
  ])('fails the invented claim in "%s"', (text) => {
    expect(review(text).status).toBe('fail');
  });

  it.each([
    'See Section 4 and ISO 27001.',
    '遇火情请拨打119。',
    '这一点十分重要。',
    '1. Use WPA2 or AES-256, 24/7.',
    '依照第 3 条统一执行，每周一汇报。',
  ])('finds no figure in "%s"', (text) => {
    expect(review(text)).toEqual({ status: 'pass', terms: [] });
  });

  it('lists a term even when its number occurs in the request', () => {
    expect(review('应在3个工作日内归还。', { request: '写一份办法，包含三部分' }).terms).toHaveLength(1);
  });

  it('takes a date from the request in any spelling, but not with a year added', () => {
    const request = 'The office is closed on 4 March';
    expect(['Closed on March 4th.', '3月4日闭馆。'].map((text) => review(text, { request }).status)).toEqual([
      'pass',
      'pass',
    ]);
    expect(['Closed on 4 March 2023.', 'Closed on 5 March.'].map((text) => review(text, { request }).status)).toEqual([
      'fail',
      'fail',
    ]);
  });

  it.each([
    ['10月1日至7日放假', '10月1日至10月7日放假。'],
    ['十月一日放假', '10月1日放假。'],
    ['10.1-10.7放假', '10月7日结束。'],
    ['closed December 24-26', 'We reopen after December 26.'],
    ['closed 12/24 and march 3', 'We close on 24 December and 3 March.'],
    ['招聘二十名，奖金五千', '共招聘20名，奖金为5000元。'],
    ['twelve people, Friday at 3pm', 'All 12 came at 15:00.'],
  ])('knows the user’s "%s" in another spelling', (request, text) => {
    expect(review(text, { request })).toEqual({ status: 'pass', terms: [] });
  });

  it.each([
    ['Confirm the fee of $500 per month', 'The fee is $5,000 per month.'],
    ['住宿标准每晚300元', '住宿标准为每晚800元。'],
    ['Invite them for Friday at 3pm', 'Please come at 10:30.'],
  ])('takes no figure for a proposal where "%s" gave another', (request, text) => {
    expect(review(text, { request }).status).toBe('fail');
  });

  it.each([
    'Churn rose 5%.',
    'The term is 12 years.',
    'Revenue was €2.4 million.',
    'Delivery takes 30 days.',
    '会议定于十月二十日。',
  ])('fails "%s" against a text that says otherwise', (text) => {
    const sources = ['Revenue $2.4 million. Churn fell 5%. Term 12 months, delivery in 14 days. 会议3月15日。'];
    expect(review('Churn fell 5% in 12 months, to $2.4 million.', { sources }).status).toBe('pass');
    expect(review(text, { sources }).status).toBe('fail');
  });

  it.each([
    ['pass', '预算为3-5万元。', '预算为3万元至5万元。'],
    ['pass', 'It cost $3 million to $5 million.', 'It cost $3-5 million.'],
    ['fail', 'It cost 3-5 million dollars.', 'It cost $3.'],
    ['pass', '预算为5000至2万元。', '预算最低为5000元。'],
  ])('gives a range’s scale to both its ends: %s with "%s" for "%s"', (status, source, text) => {
    expect(review(text, { sources: [source] }).status).toBe(status);
  });

  it('takes no miscopied amount for a proposal when there is a source', () => {
    const sources = ['Budget for temporary staff approved: $18,500.'];
    const statusOf = (amount) => review(`A budget of ${amount} is approved.`, { sources }).status;
    expect(['$18,500', '$19,500'].map(statusOf)).toEqual(['pass', 'fail']);
  });

  it('leaves public knowledge unchecked, and never passes it', () => {
    for (const text of ['The war ended in 1945.', '1807年，汽船试航成功。']) {
      expect(review(text, { generalKnowledge: true })).toEqual({ status: 'unchecked', terms: [] });
    }
  });
});

describe('a real figure in another unit', () => {
  const conflicts = [
    ['Doors open at 9am.', 'Doors open at 9pm.'],
    ['Doors open at 9:30 a.m.', 'Doors open at 21:30.'],
    ['Doors open at 12pm.', 'Doors open at 12am.'],
    ['上午9点开门。', '晚上9点开门。'],
    ['下午三点开门。', '凌晨3:00开门。'],
    ['租金为5000港元。', '租金为5000元。'],
    ['租金为5000元。', '租金为5000日元。'],
    ['租金为港币5000元。', '租金为人民币5000元。'],
    ['租金为3000至5000港元。', '租金为3000美元。'],
    ['The rent is HK$5,000.', 'The rent is US$5,000.'],
    ['The rent is HKD 5,000.', 'The rent is 5,000 yuan.'],
    ['租金3000港元，押金2000港元。', '租金3000港元，押金2000港元，合计5000元。'],
    ['Margin rose 2 percentage points.', 'Margin rose 2%.'],
    ['Margin rose 2-3 percentage points.', 'Margin rose 2%.'],
    ['Margin rose 2%.', 'Margin rose 2 percentage points.'],
    ['毛利率提高了2个百分点。', '毛利率提高了2%。'],
  ];
  const statuses = (given, text) => [{ sources: [given] }, { request: given }].map((each) => review(text, each).status);

  it.each(conflicts)('fails where "%s" became "%s"', (given, text) => {
    expect(statuses(given, given)).toEqual(['pass', 'pass']);
    expect(statuses(given, text)).toEqual(['fail', 'fail']);
  });

  it.each([
    ['Doors open at 9pm.', 'Doors open at 21:00.'],
    ['Doors open at 9pm.', 'Doors open at 9:00.'],
    ['Doors open at 9:00.', 'Doors open at 9pm.'],
    ['Open 9am to 9pm.', 'We close at 9pm.'],
    ['Open 9-5pm.', 'We open at 9am.'],
    ['上午9点至1点开门。', '下午1点关门。'],
    ['晚上12点关门。', 'We close at 12am.'],
    ['晚上1点关门。', '凌晨1点关门。'],
    ['中午12点开门。', 'We open at 12pm.'],
    ['We close at 24:00.', 'We close at 12am.'],
    ['租金为5000港元。', '租金为港币5000元。'],
    ['租金为5000港元。', '租金为5000元港币。'],
    ['租金为5000港元。', '租金为港币伍仟元整。'],
    ['租金为5000港元。', '金额均以港元计。租金为5000元。'],
    ['租金港币5000元，押金8000元。', '押金为8000港元。'],
    ['租金为5000港元。', 'The rent is HK$5,000.'],
    ['The rent is HK$5,000.', 'The rent is $5,000.'],
    ['租金为5000日元。', '租金为¥5000。'],
    ['The rent is €5,000.', 'The rent is 5 thousand euros.'],
    ['租金为¥5000。', '租金为人民币伍仟元整。'],
    ['租金3000港元，押金2000港元。', '租金3000港元，押金2000港元，合计港币5000元。'],
    ['毛利率提高了2个百分点。', 'Margin rose 2 percentage points.'],
    ['Margin | 10% | 12% | +2%', 'Margin rose 2 percentage points.'],
    ['Margins of 12% and 10%.', 'Margins of 12% and 10% are 2 percentage points apart.'],
    ['Margin rose 2 percentage points.', 'Change in percentage points: 2%.'],
  ])('passes where "%s" became "%s"', (given, text) => {
    expect(review(text, { sources: [given] })).toEqual({ status: 'pass', terms: [] });
    expect(review(text, { request: given }).status).toBe('pass');
  });
});
