import ICAL from 'ical.js';
import { expect, it } from 'vitest';
import { readCalendar } from '@/lib/documents/calendar/read-calendar';
import { writeCalendar } from '@/lib/documents/calendar/write-calendar';

const awkward = `${'复习线性代数😀'.repeat(12)}; a, b\\n c:\\d\nEND:VEVENT\nBEGIN:VEVENT`;
const events = [
  { uid: 'a@octavo', start: '2027-01-31', end: '2027-02-01', summary: awkward, description: awkward },
  { uid: 'b@octavo', start: '2027-02-01T23:00', end: '2027-02-02T00:30', summary: 'Late', description: '' },
];
const bytes = writeCalendar({ name: awkward, stamp: '2027-01-06T08:00:00.123Z', events });
const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);

it('keeps any text as text, for ical.js and for its own reader', () => {
  const read = ICAL.Component.fromString(text)
    .getAllSubcomponents('vevent')
    .map((each) => new ICAL.Event(each));
  expect(read.map(({ summary, startDate, endDate }) => [summary, `${startDate}`, `${endDate}`])).toEqual([
    [awkward, '2027-01-31', '2027-02-01'],
    ['Late', '2027-02-01T23:00:00', '2027-02-02T00:30:00'],
  ]);
  expect(readCalendar(bytes)).toEqual(events);
});

it('folds lines at 75 bytes, between characters', () => {
  expect(Math.max(...text.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
});

it.each([
  ['cut short', text.slice(0, -20)],
  ['a line is too long', text.replaceAll('\r\n ', '')],
  ['two events share a UID', text.replace('b@octavo', 'a@octavo')],
  ['DTSTART is no date', text.replace('20270131', 'soon')],
])('refuses a calendar: %s', (why, damaged) => {
  expect(() => readCalendar(Buffer.from(damaged))).toThrow(why);
});
