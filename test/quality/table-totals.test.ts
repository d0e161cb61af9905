import { describe, expect, it } from 'vitest';
import { checkTableTotals } from '@/lib/quality/checks/table-totals';

const check = (...rows) => checkTableTotals({ parts: [{ type: 'table', rows }] }, 'en')[0];
const withColumn = (header, east, west, total) =>
  check(['Region', 'Orders', header], ['East', '10', east], ['West', '20', west], ['Total', '30', total]);

describe('a table’s later columns', () => {
  it.each([
    ['Revenue', '100', '200', '350'],
    ['Revenue', '100', '200', '250'],
    ['Q2', '$100', '$200', '$250'],
    ['Q2', '100', '200', '350'],
    ['金额（元）', '100.50', '200.25', '290.75'],
  ])('fail where %s has %s and %s, and a total of %s', (...column) => {
    expect(withColumn(...column)).toMatchObject({ status: 'fail', detail: expect.stringContaining(column[0]) });
  });

  it.each([
    ['Unit price', '$10', '$40', '$30'],
    ['Cost', '$10', '$40', '$30'],
    ['Margin', '10%', '40%', '30%'],
    ['Closing balance', '$100', '$200', '$250'],
    ['Total customers', '100', '200', '250'],
    ['客户数', '100', '200', '250'],
    ['Revenue', '100', 'n/a', '250'],
  ])('are neither failed nor vouched for where %s has %s and %s, and a total of %s', (...column) => {
    expect(withColumn(...column)).toMatchObject({
      status: 'pass',
      detail: 'These columns add up to their totals: Orders.',
    });
  });

  it.each(['300', '301'])('are named when they add up to %s, allowing for rounding', (total) => {
    expect(withColumn('Revenue', '100', '200', total).detail).toBe(
      'These columns add up to their totals: Orders, Revenue.',
    );
  });
});

it('takes an average in the first column for no sum, but adds up a list of prices', () => {
  const statusWith = (total) => check(['Item', 'Price'], ['Desk', '100'], ['Chair', '200'], ['Total', total])?.status;
  expect(['150', '300', '350'].map(statusWith)).toEqual([undefined, 'pass', 'fail']);
});
