import { OctavoError } from '@/lib/core/errors';
import type { CalendarEvent } from './calendar';

function damaged(why: string): OctavoError {
  return new OctavoError('invalid_input', `The calendar is damaged: ${why}.`);
}

function readEvent(lines: string): CalendarEvent {
  const value = (name: string): string => {
    const found = new RegExp(`\r\n${name}(?:;[^:]*)?:([^\r]*)`).exec(lines)?.[1];
    if (found === undefined) throw damaged(`an event has no ${name}`);
    return found.replace(/\\([\\;,n])/g, (_, mark: string) => (mark === 'n' ? '\n' : mark));
  };
  const time = (name: string): string => {
    const [, year, month, day, hour, minute] = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)\d\dZ?)?$/.exec(value(name)) ?? [];
    if (!year) throw damaged(`${name} is no date`);
    return `${year}-${month}-${day}${hour ? `T${hour}:${minute}` : ''}`;
  };
  time('DTSTAMP');
  const [uid, summary, description] = [value('UID'), value('SUMMARY'), value('DESCRIPTION')];
  return { uid, start: time('DTSTART'), end: time('DTEND'), summary, description };
}

/** Reopens a calendar of ours, and throws on what a strict reader would refuse. */
export function readCalendar(bytes: Uint8Array): CalendarEvent[] {
  const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  if (!text.startsWith('BEGIN:VCALENDAR\r\n') || !text.endsWith('END:VCALENDAR\r\n')) throw damaged('it is cut short');
  if (text.split('\r\n').some((line) => /[\r\n]/.test(line) || Buffer.byteLength(line) > 75)) {
    throw damaged('a line is too long, or does not end in CRLF');
  }
  const events = text
    .replace(/\r\n[ \t]/g, '')
    .split('\r\nBEGIN:VEVENT')
    .slice(1)
    .map(readEvent);
  if (new Set(events.map(({ uid }) => uid)).size < events.length) throw damaged('two events share a UID');
  return events;
}
