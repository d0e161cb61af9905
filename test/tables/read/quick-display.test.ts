import fc from 'fast-check';
import { format } from 'numfmt';
import { expect, it } from 'vitest';
import { dayOfSerial } from '@/lib/tables/read/calendar-day';
import { numberDisplay } from '@/lib/tables/read/number-display';
import { quickAmount, quickDay } from '@/lib/tables/read/quick-display';

const seeded = { seed: 20240315, numRuns: 300 };
const amounts = fc
  .tuple(fc.integer({ min: -1000, max: 2e9 }), fc.integer({ min: -2, max: 6 }))
  .map(([digits, places]) => Number(`${digits}e${-places}`));
const slowly = (code: string, value: number) => format(code, value, { nbsp: false }).trim();

it.each([
  '0',
  '0.00_ ',
  '#,##0',
  '#,##0.00"元"',
  '\\¥#,##0.00;[Red]\\-#,##0.00',
  '"$"#,##0_);\\("$"#,##0\\)',
  '_ "¥"* #,##0.00_ ;_ "¥"* \\-#,##0.00_ ;_ "¥"* "-"??_ ;_ @_ ',
  '#,##0.000\\ €',
])('shows an amount under %s as numfmt does', (code) => {
  const show = quickAmount(code);
  expect(show(12_345)).toBe(slowly(code, 12_345));
  fc.assert(
    fc.property(amounts, (value) => [undefined, slowly(code, value)].includes(show(value))),
    seeded,
  );
});

it.each(['yyyy"年"m"月"d"日";@', 'yyyy\\-mm\\-dd', 'm/d/yyyy', 'dd\\.mm\\.yyyy', 'yyyy年mm月'])(
  'shows a day under %s as numfmt does',
  (code) => {
    const show = quickDay(code);
    const serials = fc.integer({ min: 400, max: 80_000 });
    fc.assert(
      fc.property(serials, (serial) => show(dayOfSerial(serial) ?? '') === slowly(code, serial)),
      seeded,
    );
  },
);

it('leaves every other code to numfmt', () => {
  for (const code of ['0%', '0.0,', '[>=100]0.0;0', '0;0;[=1]0', '00', '0.0#', '[DBNum2]0', '0E+00']) {
    expect(quickAmount(code)(5), code).toBeUndefined();
  }
  for (const code of ['d-mmm-yyyy', 'dddd', 'm/d/yy', 'yyyy-mm-dd hh:mm', '[DBNum1]yyyy"年"']) {
    expect(quickDay(code)('2024-03-15'), code).toBeUndefined();
  }
});

it('shows a fraction with no format as numfmt does', () => {
  const show = numberDisplay('General', { chinese: false, date1904: false });
  const fractions = amounts.filter((value) => Math.abs(value) < 1e8);
  fc.assert(
    fc.property(fractions, (value) => show(value).text === slowly('General', value)),
    seeded,
  );
});
