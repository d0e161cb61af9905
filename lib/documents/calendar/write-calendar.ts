import type { Calendar, CalendarEvent } from './calendar';

const longestLine = 75;

function escaped(text: string): string {
  return text
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\r\n?|\n/g, '\\n')
    .replace(/(?!\t)\p{Cc}/gu, ' ');
}

/** The limit is in octets, and a Chinese character has three that must stay together. */
function folded(line: string): string {
  let [text, used] = ['', 0];
  for (const character of line) {
    const size = Buffer.byteLength(character);
    if (used + size > longestLine) [text, used] = [`${text}\r\n `, 1];
    text += character;
    used += size;
  }
  return `${text}\r\n`;
}

const compact = (time: string): string => time.replace(/[-:]|\.\d+/g, '');

function timeLine(name: string, time: string): string {
  return time.includes('T') ? `${name}:${compact(time)}00` : `${name};VALUE=DATE:${compact(time)}`;
}

function eventLines({ uid, start, end, summary, description }: CalendarEvent, stamp: string): string[] {
  return [
    'BEGIN:VEVENT',
    `UID:${escaped(uid)}`,
    `DTSTAMP:${compact(stamp)}`,
    timeLine('DTSTART', start),
    timeLine('DTEND', end),
    `SUMMARY:${escaped(summary)}`,
    `DESCRIPTION:${escaped(description)}`,
    // An hour's work must not show its whole day as busy.
    `TRANSP:${start.includes('T') ? 'OPAQUE' : 'TRANSPARENT'}`,
    'END:VEVENT',
  ];
}

/** An iCalendar file, as RFC 5545 has it. */
export function writeCalendar({ name, stamp, events }: Calendar): Uint8Array {
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Octavo//Plan//EN',
    'CALSCALE:GREGORIAN',
    `X-WR-CALNAME:${escaped(name)}`,
    ...events.flatMap((event) => eventLines(event, stamp)),
    'END:VCALENDAR',
  ];
  return new TextEncoder().encode(lines.map(folded).join(''));
}
