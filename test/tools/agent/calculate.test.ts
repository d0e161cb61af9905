import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calculateTool } from '@/lib/tools/agent/calculate';
import { contextWith, grounds } from './reading-context';

const calculate = (...expressions) => calculateTool.run({ expressions }, contextWith());

describe('calculate', () => {
  it.each([
    ['0.1 + 0.2', '0.3'],
    ['1234567.89 - 1234567.88', '0.01'],
    ['1,200.50 × 3 ÷ 2', '1,800.75'],
    ['（5万＋3）＊2', '100,006'],
    ['$1,200.50 * 3', '$3,601.50'],
    ['1200 / 4 * 6%', '18'],
    ['ROUND(2.675, 2)', '2.68'],
    ['SUM(1,200, 3,400)', '4,600'],
    ['MAX(100,200)', '200'],
    ['(1350 - 1200) / 1200', '0.125 (12.5%)'],
    ['IF(80 + 90 > 150, "over", "under")', 'over'],
    ['2025-03-31 - 2025-01-01', '89'],
    ['2024-02-28 + 2', '2024-03-01 (Friday)'],
    ['EDATE("2025-01-31", 1)', '2025-02-28 (Friday)'],
    ['WORKDAY(2025-03-07, 3)', '2025-03-12 (Wednesday)'],
    ['WEEKDAY(2025-03-07)', '6 (Friday)'],
  ])('works out %s', async (expression, result) => {
    expect((await calculate(`x = ${expression}`)).text.split('\n')[0]).toBe(`x = ${result}`);
  });

  it('decides a condition on an earlier result', async () => {
    const { text } = await calculate('Q1 total = 0.1 + 0.2', 'Q1 total > 0.3', '0.1 + 0.2 = 0.3');
    expect(text).toBe('Q1 total = 0.3\nQ1 total > 0.3 is FALSE\n0.1 + 0.2 = 0.3 is TRUE');
  });

  it.each([
    ['150 / 1200', 'The share is 12.5%.', 'The share is 15%.'],
    ['150 / 1200 * 100', 'The share is 12.5%.', 'Sales rose by 12.5%.'],
    ['ROUND(100 * (1350 - 1200) / 1200, 1)', 'Sales rose by 12.5%.', 'Sales fell by 12.5%.'],
    ['900 / 1200 - 1', '销售额下降 25%。', '销售额增长 25%。'],
    ['(1200 - 900) / 1200', 'Costs fell by 25%.', 'Costs rose by 25%.'],
    ['growth = 300 / 1200', 'Sales grew 25%.', 'Sales fell 25%.'],
    ['1200 * 1.1', 'It costs $1,320.', 'It costs $1,300.'],
    ['2025-03-01 + 30', 'It was paid on 31 March 2025.', 'It was paid on 30 March 2025.'],
  ])('grounds a true account of %s, and no other', async (expression, right, wrong) => {
    const outcome = await calculate(expression);
    expect([grounds(outcome, right), grounds(outcome, wrong)]).toEqual([true, false]);
  });

  it('reports the numbers that went in, and takes no typed word for a source', async () => {
    const outcome = await calculate('a = ROUND(1,250.5 * 10%, 2)', 'a + 40', 'a > 150', '2031-05-06', '"999 deals"');
    expect(outcome.operands).toEqual([1250.5, 0.1, 40]);
    expect(outcome.source).toBe('');
  });

  it.each([
    ['TODAY()', 'no TODAY'],
    ['RAND()', 'no RAND'],
    ['1 / 0', 'division by zero'],
    ['2025-02-30 + 1', 'no day 2025-02-30'],
    ['SUM(1,000,2,500)', 'without separators'],
    ['price * 2', '"price" is out of place'],
    ['FOO(1)', 'the function FOO'],
  ])('says what is wrong with %s, and still answers the rest', async (expression, cause) => {
    expect(await calculate(expression)).toMatchObject({
      isError: true,
      text: expect.stringContaining(cause),
      facts: [],
    });
    expect(await calculate(expression, '2 + 2')).toMatchObject({
      isError: false,
      text: expect.stringContaining('= 4'),
    });
  });

  it('answers or explains, whatever is typed', async () => {
    const pieces =
      '1 2.5 0 9e99 1,000 % ( ) + - * / ^ = > , " x IF( ROUND( SUM( DATE( EDATE( 2025-01-01 万 [ ] AND IN'.split(' ');
    const expression = fc
      .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 7 })
      .map((parts) => parts.join(''));
    const answers = async (typed) => {
      const { text, facts } = await calculate(typed);
      expect(text).not.toMatch(/NaN|undefined|∞/);
      expect(facts.every(({ value }) => Number.isFinite(value))).toBe(true);
    };
    await fc.assert(fc.asyncProperty(expression, answers), { seed: 3, numRuns: 2000 });
  });
});
