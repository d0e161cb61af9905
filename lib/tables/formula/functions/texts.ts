import { format, isDateFormat, isValidFormat } from 'numfmt';
import { daysFrom1900To1904 } from '../../read/calendar-day';
import { isArea, type Operand, valuesIn } from '../area';
import { type Call, type Definitions, define, many, ofValues } from '../call';
import { fail, numberInText, refuse, sound, toText, wildcardSource } from '../coerce';

const longestText = 32_767;

/** Versions of Excel differ on whether a character outside the basic plane counts as one or two. */
function countable(call: Call, index: number): string {
  const text = call.text(index);
  return /[\ud800-\udbff]/.test(text) ? refuse(`the length of "${text}"`) : text;
}

function atLeast(least: number, call: Call, index: number): number {
  const number = call.number(index, 1);
  return number < least ? fail('#VALUE!') : Math.trunc(number);
}

const bounded = (text: string) => (text.length > longestText ? fail('#VALUE!') : text);
const textsIn = (operands: Operand[]) =>
  operands.flatMap((each) => (isArea(each) ? valuesIn(each) : [each])).map(toText);
const ofText = (change: (text: string) => string) => ofValues(1, 1, (call) => change(call.text(0)));

const finder = (placeOf: (wanted: string, text: string) => number) =>
  ofValues(2, 3, (call) => {
    const [wanted, text, start] = [call.text(0), countable(call, 1), atLeast(1, call, 2)];
    const place = start > text.length + 1 ? -1 : placeOf(wanted, text.slice(start - 1));
    return place < 0 ? fail('#VALUE!') : place + start;
  });

function formatted(call: Call): string {
  const [value, code] = [sound(call.value(0)), call.text(1)];
  if (code === '' || typeof value === 'boolean') return code && toText(value);
  const pattern = code.replace(/"[^"]*"|\\.|(\p{Script=Han}+)/gu, (whole, han) => (han ? `"${han}"` : whole));
  // Names of months and days, and Chinese numerals, follow the computer's language.
  if (
    /[^\s\d#?,.%$¥/:;()+\-ymdhs]|mmm|ddd/i.test(pattern.replace(/"[^"]*"|\\./g, '')) ||
    /通用|上午/.test(code) ||
    !isValidFormat(pattern)
  ) {
    refuse(`TEXT with the format "${code}"`);
  }
  const number = typeof value === 'string' ? numberInText(value, call.book.date1904) : (value ?? 0);
  if (number === undefined) return format(pattern, value, { nbsp: false });
  if (!isDateFormat(pattern)) return format(pattern, number, { nbsp: false });
  if (number < 0 || number >= 2_957_004) refuse(`TEXT of ${number} as a date`);
  return format(pattern, number + (call.book.date1904 ? daysFrom1900To1904 : 0), { nbsp: false });
}

export const texts: Definitions = {
  LEN: ofValues(1, 1, (call) => countable(call, 0).length),
  LEFT: ofValues(1, 2, (call) => countable(call, 0).slice(0, atLeast(0, call, 1))),
  RIGHT: ofValues(1, 2, (call) => {
    const text = countable(call, 0);
    return text.slice(Math.max(0, text.length - atLeast(0, call, 1)));
  }),
  MID: ofValues(3, 3, (call) =>
    countable(call, 0)
      .slice(atLeast(1, call, 1) - 1)
      .slice(0, atLeast(0, call, 2)),
  ),
  REPLACE: ofValues(4, 4, (call) => {
    const [text, start] = [countable(call, 0), atLeast(1, call, 1) - 1];
    return text.slice(0, start) + call.text(3) + text.slice(start + atLeast(0, call, 2));
  }),
  SUBSTITUTE: ofValues(3, 4, (call) => {
    const [text, old, fresh, which] = [call.text(0), call.text(1), call.text(2), atLeast(1, call, 3)];
    let seen = 0;
    return old === '' ? text : bounded(text.replaceAll(old, () => (call.count < 4 || ++seen === which ? fresh : old)));
  }),
  UPPER: ofText((text) => text.replace(/[^ß]+/g, (part) => part.toUpperCase())),
  LOWER: ofText((text) => text.toLowerCase()),
  TRIM: ofText((text) =>
    text.includes('\u3000') ? refuse('TRIM of a full-width space') : text.replace(/ +/g, ' ').replace(/^ | $/g, ''),
  ),
  REPT: ofValues(2, 2, (call) => {
    const [text, times] = [call.text(0), atLeast(0, call, 1)];
    return text.length * times > longestText ? fail('#VALUE!') : text.repeat(times);
  }),
  EXACT: ofValues(2, 2, (call) => call.text(0) === call.text(1)),
  FIND: finder((wanted, text) => text.indexOf(wanted)),
  SEARCH: finder((wanted, text) => text.search(new RegExp(wildcardSource(wanted), 'i'))),
  CHAR: ofValues(1, 1, (call) => {
    const code = atLeast(1, call, 0);
    return code < 128 ? String.fromCharCode(code) : refuse(`CHAR(${code}), which depends on the computer's language`);
  }),
  CONCATENATE: ofValues(1, many, (call) => bounded(textsIn(call.operands()).join(''))),
  CONCAT: define(1, many, (call) => bounded(textsIn(call.operands()).join(''))),
  TEXTJOIN: define(3, many, (call) => {
    const [between, skipsEmpty, parts] = [call.text(0), call.boolean(1), call.operands().slice(2)];
    const isCut = parts.some((part) => isArea(part) && part.used.rows * part.used.columns < part.rows * part.columns);
    if (isCut && !skipsEmpty) refuse('TEXTJOIN of the empty cells beyond the data');
    return bounded(
      textsIn(parts)
        .filter((text) => text !== '' || !skipsEmpty)
        .join(between),
    );
  }),
  VALUE: ofValues(1, 1, (call) => (typeof call.value(0) === 'boolean' ? fail('#VALUE!') : call.number(0))),
  TEXT: ofValues(2, 2, formatted),
};
