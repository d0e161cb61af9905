import { describe, expect, it } from 'vitest';
import { isStudy } from '@/lib/harness/schedule/asks-schedule';
import { readTerms } from '@/lib/harness/schedule/read-terms';
import { settleTerms } from '@/lib/harness/schedule/terms';

const wednesday = '2027-01-06';
const termsOf = (wording, today = wednesday, language = 'en') =>
  settleTerms(readTerms(wording, today), { today, isStudy: isStudy(wording), language });

describe('the dates of a plan', () => {
  it.each([
    ['An exam in 10 days', '10天后考试', '2027-01-06', '2027-01-15', '2027-01-16'],
    ['Two weeks until my finals', '还有两周期末考试', '2027-01-06', '2027-01-19', '2027-01-20'],
    ['An 8-week study plan', '8周的学习计划', '2027-01-07', '2027-03-03', null],
    ['Learn Python in three months', '三个月学完 Python', '2027-01-07', '2027-04-06', null],
    ['Learn Spanish in half a year', '半年学会西班牙语', '2027-01-07', '2027-07-06', null],
    ['The office move by 1 March', '3月1日前完成搬迁', '2027-01-07', '2027-03-01', '2027-03-01'],
    ['Exam on March 15', '三月十五日考试', '2027-01-07', '2027-03-14', '2027-03-15'],
    ['Exams start 10 May', '5月10日开始考试', '2027-01-07', '2027-05-09', '2027-05-10'],
    ['Exam on the 20th', '20号考试', '2027-01-06', '2027-01-19', '2027-01-20'],
    ['Exam on the 15th of next month', '下个月15号考试', '2027-01-07', '2027-02-14', '2027-02-15'],
    ['My test is next Friday', '下周五考试', '2027-01-06', '2027-01-14', '2027-01-15'],
    ['I have an exam. Revise 1 to 13 March', '我要考试，3月1日到3月13日复习', '2027-03-01', '2027-03-13', '2027-03-13'],
    ['From 1 Feb to 30 April', '2月1日至4月30日', '2027-02-01', '2027-04-30', '2027-04-30'],
    [
      'Start next Monday, launch by the end of February',
      '下周一开始，2月底前上线',
      '2027-01-11',
      '2027-02-28',
      '2027-02-28',
    ],
    ['Starting 2027-01-31, for one month', '从2027年1月31日开始，为期一个月', '2027-01-31', '2027-02-27', null],
  ])('reads “%s” and “%s”', (english, chinese, from, to, deadline) => {
    expect(termsOf(english)).toMatchObject({ from, to, deadline });
    expect(termsOf(chinese)).toMatchObject({ from, to, deadline });
  });

  it('takes a date with no year for the next one', () => {
    expect(termsOf('Due 1 March', '2027-11-20').deadline).toBe('2028-03-01');
  });

  it.each([
    ['明年3月底前完成搬迁', '2028-03-31'],
    ['今年12月底前完成搬迁', '2027-12-31'],
    ['1月底前完成搬迁', '2028-01-31'],
  ])('counts the year of “%s” from today, in December too', (wording, deadline) => {
    expect(termsOf(wording, '2027-12-10').deadline).toBe(deadline);
  });
});

describe('the hours of a plan, from Monday', () => {
  it.each([
    ['Study 2 hours a day', '每天学习两小时', [2, 2, 2, 2, 2, 2, 2]],
    ['Study 90 minutes a day, weekends off', '每天学习一个半小时，周末休息', [1.5, 1.5, 1.5, 1.5, 1.5, 0, 0]],
    ['Study 2-3 hours a day, not on Sundays', '每天学习2到3小时，周日休息', [2, 2, 2, 2, 2, 2, 0]],
    ['Study 1 hour on weekdays and 4 hours on weekends', '复习：工作日每天1小时，周末每天4小时', [1, 1, 1, 1, 1, 4, 4]],
    ['Study Mon, Wed and Fri 7-9pm', '周一、三、五晚上7点到9点复习', [2, 0, 2, 0, 2, 0, 0]],
    ['Study 3 hours a week', '每周学习3小时', [1, 0, 0, 1, 0, 1, 0]],
    ['An office move, 4 hours a day', '办公室搬迁，每天4小时', [4, 4, 4, 4, 4, 0, 0]],
  ])('reads “%s” and “%s”', (english, chinese, hours) => {
    for (const wording of [english, chinese]) expect(termsOf(wording).minutes.map((each) => each / 60)).toEqual(hours);
  });

  it.each(['Study for 8 weeks, away 5-12 February', '学习8周，2月5日到2月12日休息'])(
    'keeps days off in “%s”',
    (wording) => {
      expect(termsOf(wording)).toMatchObject({ restDays: [{ from: '2027-02-05', to: '2027-02-12' }], deadline: null });
    },
  );

  it('carries a unit through a list, but not to one stray number', () => {
    const minutesIn = (wording) => readTerms(wording, wednesday).efforts.map(({ label, amount }) => [label, amount]);
    expect(minutesIn('2 hours a day. Algebra 6 hours, geometry 12, calculus 1.5.')).toEqual([
      ['Algebra', 360],
      ['geometry', 720],
      ['calculus', 90],
    ]);
    expect(minutesIn('Algebra 6 hours, from chapter 3')).toEqual([['Algebra', 360]]);
  });

  it('reads past the weekday in brackets after a date', () => {
    expect(readTerms('2月1日（周一）开工，2月5日年会也不算工作日', wednesday)).toEqual({
      start: '2027-02-01',
      restDays: [{ from: '2027-02-05', to: '2027-02-05' }],
      efforts: [],
      otherDates: [],
    });
  });

  it.each([
    ['Design 20 hours, build 60 hours, 4 hours a day', ['Design', 'build']],
    ['设计20小时，开发60小时，每天4小时', ['设计', '开发']],
  ])('tells the hours of the work from those of a day in “%s”', (wording, [first, second]) => {
    expect(readTerms(wording, wednesday)).toMatchObject({
      daily: 240,
      efforts: [
        { label: first, amount: 1200 },
        { label: second, amount: 3600 },
      ],
    });
  });

  it('lists what it had to assume', () => {
    expect(termsOf('Plan the office move').assumed).toEqual(['start', 'length', 'hours', 'weekends']);
    expect(termsOf('Start tomorrow, for 2 weeks, 2 hours a day, Sundays off').assumed).toEqual([]);
  });
});

it.each([
  ['Exam on 2 January', 'The deadline, 2 Jan 2027, has passed'],
  ['Due 30 February', '“30 February” is not a day of the calendar'],
  ['Study 30 hours a day for 2 weeks', 'A day does not have 30 hours'],
  ['Learn it in 99999999 years', 'three years at most'],
  ['Start 1 March, due 1 February', 'no time to work'],
])('refuses “%s”', (wording, message) => {
  expect(() => termsOf(wording)).toThrow(message);
});
