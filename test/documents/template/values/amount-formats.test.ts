import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { date, fill, number, scope, shown, slot } from './fill';

const rmb = { type: 'rmb' };
const sum = { type: 'sum' };
const code = (code) => ({ type: 'number', code });

describe('number', () => {
  it.each([
    ['', number(1234567), '1,234,567'],
    ['', number(8500.5, '¥8500.50', '¥'), '8,500.50'],
    ['', number(0.125, '12.5%', '%'), '12.5%'],
    ['', '1.2万', '12,000'],
    ['#,##0.00元', number(1.005), '1.01元'],
    ['#,##0.00', '１２３４．５', '1,234.50'],
    ['0.0%', number(0.125), '12.5%'],
    ['0.00"万"', '1.2万', '1.20万'],
    ['0.0"%"', '12.5%', '12.5%'],
    ['00000', number(731), '00731'],
    ['[DBNum1]General', number(36), '三十六'],
  ])('shows the code %j over %j as %s', (pattern, cell, text) => {
    expect(shown(code(pattern), cell)).toBe(text);
  });

  it('keeps to the unit of its heading', () => {
    expect(shown(code('0.00'), '1.2万', { heading: '金额（万元）' })).toBe('1.20');
  });

  it.each([
    ['0', '1,234', 'could be 1234 or 1.234'],
    ['0', '面议', 'not a number'],
    ['0', date('2024-03-15'), 'not a number'],
    ['¥0', '$5', 'the format shows ¥'],
  ])('refuses the code %j over %j', (pattern, cell, reason) => {
    expect(shown(code(pattern), cell)).toMatch(new RegExp(`^format: .*${reason}`));
  });
});

/** Reads capitals as a bank clerk does, from the left, into 分. */
function readCapitals(text) {
  const small = { 拾: 10n, 佰: 100n, 仟: 1000n };
  let [fen, yi, wan, ones, digit] = [0n, 0n, 0n, 0n, 0n];
  for (const sign of text.replace(/^负|整$/g, '')) {
    const value = '零壹贰叁肆伍陆柒捌玖'.indexOf(sign);
    if (sign in small) ones += digit * small[sign];
    else if (sign === '万') [wan, ones] = [(ones + digit) * 10_000n, 0n];
    else if (sign === '亿') [yi, wan, ones] = [(wan + ones + digit) * 100_000_000n, 0n, 0n];
    else if (sign === '元') fen = (yi + wan + ones + digit) * 100n;
    else if (sign === '角') fen += digit * 10n;
    else if (sign === '分') fen += digit;
    else if (value < 0) throw new Error(`${sign} in ${text}`);
    digit = BigInt(Math.max(value, 0));
  }
  return text.startsWith('负') ? -fen : fen;
}

describe('rmb', () => {
  it.each([
    [100000, '壹拾万元整'],
    [10, '壹拾元整'],
    [0, '零元整'],
    [-0.004, '零元整'],
    [0.05, '伍分'],
    [0.5, '伍角'],
    [-3.2, '负叁元贰角'],
    [2308.6, '贰仟叁佰零捌元陆角'],
    [7003.19, '柒仟零叁元壹角玖分'],
    [418.07, '肆佰壹拾捌元零柒分'],
    [200500, '贰拾万零伍佰元整'],
    [100000001, '壹亿零壹元整'],
    [100010000, '壹亿零壹万元整'],
    [1.005, '壹元零壹分'],
    [4.35 * 100, '肆佰叁拾伍元整'],
    [99.995, '壹佰元整'],
    [1e12, '壹万亿元整'],
  ])('writes %d as %s', (value, text) => {
    expect(shown(rmb, number(value))).toBe(text);
  });

  it('reads back as the same amount, with no stray 零', () => {
    const digits = fc.array(fc.oneof(fc.constant(0), fc.nat(9)), { minLength: 1, maxLength: 15, size: 'max' });
    fc.assert(
      fc.property(digits, fc.constantFrom('', '-'), (list, sign) => {
        const fen = BigInt(sign + list.join(''));
        const text = shown(rmb, number(Number(`${fen}e-2`)));
        expect(readCapitals(text)).toBe(fen);
        if (fen !== 0n) expect(text).not.toMatch(/^零|零[零拾佰仟万亿元角分整]|零$|[角分]整/);
      }),
      { seed: 2, numRuns: 2000 },
    );
  });

  it.each(['$5', '5%', number(1e13)])('refuses %j', (cell) => {
    expect(shown(rmb, cell)).toMatch(/^format: /);
  });

  it.each([
    ['金额（万元）', number(12.5), '壹拾贰万伍仟元整'],
    ['金额/万元', number(0.07), '柒佰元整'],
    ['年薪(万)', number(30), '叁拾万元整'],
    ['金额（万元，含税）', number(1), '壹万元整'],
    ['金额（人民币千元）', number(2), '贰仟元整'],
    ["Fee (RMB '000)", number(2), '贰仟元整'],
    ['金额（万元）', '12.5万', '壹拾贰万伍仟元整'],
    ['每万元保费（元）', number(30), '叁拾元整'],
    ['万科物业费', number(30), '叁拾元整'],
  ])('counts in yuan under the heading %s', (heading, cell, text) => {
    expect(shown(rmb, cell, { heading })).toBe(text);
  });

  it.each(['5000元', number(125000, '12.5')])('refuses %j, which is at odds with a heading in 万元', (cell) => {
    expect(shown(rmb, cell, { heading: '金额（万元）' })).toMatch(/^format: .*unit of its heading/);
  });

  it.each(['金额（美元）', '金额（万美元）', '金额（澳元）', 'amount_usd', '每万元保费', '万元金额', '金额（分）'])(
    'refuses the column %s',
    (heading) => {
      expect(() => shown(rmb, number(1), { heading })).toThrow(heading);
    },
  );

  it("asks for a column's own unit where the sheet states one", () => {
    expect(() => shown(rmb, number(1), { heading: '金额', statedUnit: '万元' })).toThrow('End its heading');
    expect(shown(rmb, number(1), { heading: '单价（元）', statedUnit: '万元' })).toBe('壹元整');
  });

  it('heeds a column that names the currency', () => {
    const faults = (币种) => fill(scope([slot('金额', rmb)]), [{ 金额: number(1), 币种 }]).faults.length;
    expect(['人民币', 'CNY', '', 'USD', '澳元'].map(faults)).toEqual([0, 0, 0, 1, 1]);
  });
});

describe('sum', () => {
  it.each([
    [[number(0.1), number(0.2)], '0.3'],
    [[number(500), number(700)], '1200'],
    [['$950.00', '$200.50'], '$1,150.50'],
    [['1200.00', '3.50'], '1203.50'],
    [['1.234,50 €', '2,25 €'], '1.236,75 €'],
    [[number(1200, '1,200'), number(5)], '1,205'],
    [['$5.00', '($7.50)', number(0, '$-', '$')], '($2.50)'],
    [['-¥7', '2'], '-¥5'],
    [['12.5%', '30%'], '42.5%'],
    [['1.2万', '3万'], '4.2万'],
    [['1.2万', '500'], '12500'],
  ])('shows the total of %j like its cells', (cells, text) => {
    expect(shown(sum, cells)).toBe(text);
  });

  it('passes the total on to a later format', () => {
    expect(shown([sum, code('#,##0.0')], ['999', '2'])).toBe('1,001.0');
    expect(shown([sum, rmb], ['1.5', '2'], { heading: '金额（万元）' })).toBe('叁万伍仟元整');
  });

  it.each([
    ['x', ['$5', '3', '€5']],
    ['x', ['5%', '5']],
    ['金额（万元）', ['1.2万', '3']],
  ])('refuses mixed units under %s: %j', (heading, cells) => {
    expect(shown(sum, cells, { heading })).toMatch(/^format: .*another unit/);
  });

  it('skips a blank only where blanks are allowed', () => {
    expect(shown(sum, ['1', '', '2'])).toBe('blank: is blank');
    expect(shown(sum, ['1', '', '2'], { allowBlank: new Set([0]) })).toBe('3');
  });

  it('is exact to the cent', () => {
    fc.assert(
      fc.property(fc.array(fc.bigInt(-(10n ** 13n), 10n ** 13n), { minLength: 1, maxLength: 60 }), (cents) => {
        const cells = cents.map((each) => Number(`${each}e-2`)).map((value) => number(value, value.toFixed(2)));
        expect(BigInt(shown(sum, cells).replace(/[,.]/g, ''))).toBe(cents.reduce((a, b) => a + b));
      }),
      { seed: 3 },
    );
  });
});
