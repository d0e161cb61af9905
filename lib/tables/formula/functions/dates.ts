import { type Call, type Definitions, define, ofValues } from '../call';
import { dateOf, fail, refuse, serialOf } from '../coerce';
import { numbersIn } from './aggregates';

function dayAt(call: Call, index: number) {
  const serial = call.number(index);
  const date = dateOf(serial, call.book.date1904);
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  return { serial: Math.floor(serial), year, month, day, weekday: date.getUTCDay() };
}

const ofClock = (seconds: number, cycle: number) =>
  ofValues(1, 1, (call) =>
    call.number(0) < 0 ? fail('#NUM!') : Math.floor(Math.round(call.number(0) * 86_400) / seconds) % cycle,
  );

const monthsLater = (keepsDay: boolean) =>
  define(2, 2, (call) => {
    const { year, month, day } = dayAt(call, 0);
    const inMonth = (later: number, date: number) =>
      serialOf(year, month + call.whole(1) + later, date, call.book.date1904);
    return keepsDay ? Math.min(inMonth(1, 0), inMonth(0, day)) : inMonth(1, 0);
  });

function workdayTest(call: Call): (serial: number) => boolean {
  const holidays = new Set(call.count > 2 ? numbersIn([call.operand(2)], call).map(Math.floor) : []);
  return (serial) => dateOf(serial, call.book.date1904).getUTCDay() % 6 !== 0 && !holidays.has(serial);
}

/** TODAY and NOW are left out: a stored result would be wrong by tomorrow. */
export const dates: Definitions = {
  DATE: ofValues(3, 3, (call) => {
    const year = call.whole(0);
    if (year < 0 || year > 9999) fail('#NUM!');
    return serialOf(year < 1900 ? year + 1900 : year, call.whole(1), call.whole(2), call.book.date1904);
  }),
  YEAR: ofValues(1, 1, (call) => dayAt(call, 0).year),
  MONTH: ofValues(1, 1, (call) => dayAt(call, 0).month),
  DAY: ofValues(1, 1, (call) => dayAt(call, 0).day),
  HOUR: ofClock(3600, 24),
  MINUTE: ofClock(60, 60),
  SECOND: ofClock(1, 60),
  TIME: ofValues(3, 3, (call) => {
    const seconds = call.whole(0) * 3600 + call.whole(1) * 60 + call.whole(2);
    return seconds < 0 ? fail('#NUM!') : (seconds % 86_400) / 86_400;
  }),
  WEEKDAY: ofValues(1, 2, (call) => {
    const [{ weekday }, kind] = [dayAt(call, 0), call.whole(1, 1)];
    const sinceMonday = (weekday + 6) % 7;
    return [weekday + 1, sinceMonday + 1, sinceMonday][kind - 1] ?? refuse(`WEEKDAY of type ${kind}`);
  }),
  DAYS: ofValues(2, 2, (call) => dayAt(call, 0).serial - dayAt(call, 1).serial),
  EDATE: monthsLater(true),
  EOMONTH: monthsLater(false),
  DATEDIF: ofValues(3, 3, (call) => {
    const [from, to, unit] = [dayAt(call, 0), dayAt(call, 1), call.text(2).toUpperCase()];
    if (from.serial > to.serial) fail('#NUM!');
    const months = (to.year - from.year) * 12 + to.month - from.month - (to.day < from.day ? 1 : 0);
    const spans: Record<string, number> = {
      D: to.serial - from.serial,
      M: months,
      Y: Math.floor(months / 12),
      YM: months % 12,
    };
    return spans[unit] ?? refuse(`DATEDIF in "${unit}"`);
  }),
  NETWORKDAYS: define(2, 3, (call) => {
    const [from, to, isWorkday] = [dayAt(call, 0).serial, dayAt(call, 1).serial, workdayTest(call)];
    let count = 0;
    for (let serial = Math.min(from, to); serial <= Math.max(from, to); serial++) if (isWorkday(serial)) count++;
    return from > to ? -count : count;
  }),
  WORKDAY: define(2, 3, (call) => {
    const [days, isWorkday] = [call.whole(1), workdayTest(call)];
    let { serial } = dayAt(call, 0);
    for (let left = Math.abs(days); left > 0; left -= isWorkday(serial) ? 1 : 0) serial += Math.sign(days);
    return serial;
  }),
};
