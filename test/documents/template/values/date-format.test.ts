import { afterEach, expect, it, vi } from 'vitest';
import { date, number, shown } from './fill';

const as = (code, cell, language = 'zh') => shown({ type: 'date', code }, cell, { language });
const day = date('2024-03-15', '3/15/24');

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['', day, '2024年3月15日'],
  ['yyyy-MM-dd', day, '2024-03-15'],
  ['[DBNum1]yyyy年m月d日 aaaa', day, '二〇二四年三月十五日 星期五'],
  ['ddd, mmm d', day, 'Fri, Mar 15'],
  ['', '15/3/2024', '2024年3月15日'],
  ['', number(20240315), '2024年3月15日'],
  ['', date('2024-03-01', '2024年3月'), '2024年3月'],
  ['m月d日', date('2024-03-15', '2024年3月'), '3月15日'],
  ['m月d日', date('2024-03-01'), '3月1日'],
  ['m/d hh:mm', date('2024-03-15', '3/15/2024 9:05 PM'), '3/15 21:05'],
  ['hh:mm', date('2024-03-15', '3/15/2024 12:05 AM'), '00:05'],
  ['d hh:mm:ss', date('2024-03-15', '2024-03-15T23:59:59+08:00'), '15 23:59:59'],
  ['上午/下午h时mm分', '14:30', '下午2时30分'],
  ['hh:mm', date('2024-03-15', '2024年3月15日 下午3点'), '15:00'],
])('shows the code %j over %j as %s', (code, cell, text) => {
  expect(as(code, cell)).toBe(text);
});

it.each(['Pacific/Kiritimati', 'America/Los_Angeles'])('gives the same day in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  expect(as('', day, 'en')).toBe('15 March 2024');
});

it.each([
  ['', '3/4/2024', 'could be 2024-03-04 or 2024-04-03'],
  ['', 'soon', 'not a date'],
  ['', '2023-02-29', 'not a date'],
  ['', number(45366), 'not a date'],
  ['', date('1899-12-31'), 'before March 1900'],
  ['yyyy-mm-dd', date('2024-03-01', 'Mar-24'), 'no day'],
  ['yyyy-mm-dd hh:mm', day, 'does not show the time'],
  ['hh:mm:ss', date('2024-03-15', '2024-03-15 09:30'), 'does not show the time'],
])('invents nothing for the code %j over %j', (code, cell, reason) => {
  expect(as(code, cell, 'en')).toMatch(new RegExp(`^format: .*${reason}`));
});
