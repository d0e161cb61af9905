import { type Origin, refuseLongTag, refuseTag } from '../parse-tag';
import type { Format } from '../scope';

export interface MergeField {
  field: string;
  formats: Format[];
  /** Words that stand around the value, only when there is one. */
  before: string;
  after: string;
}

export function parseMergeField(instruction: string, origin: Origin): MergeField {
  refuseLongTag(instruction, origin);
  const words = [...instruction.matchAll(/["“]((?:\\.|[^"”\\])*)["”]|\\.|[^\s\\]+/g)].map(
    ([word, quoted]) => quoted?.replace(/\\(["\\])/g, '$1') ?? word,
  );
  const field = words[1]?.trim();
  if (!field || field.startsWith('\\')) refuseTag(origin, 'names no field. Put the name of a column in it.');
  const refuse = (what: string) =>
    refuseTag(origin, `has ${what}, which cannot be followed. Remove it, or write a {{${field}}} tag instead.`);

  const merge: MergeField = { field, formats: [], before: '', after: '' };
  const rest = words.slice(2);
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const name = word.toLowerCase();
    if (name === '\\m' || name === '\\v') continue;
    if (!name.startsWith('\\')) refuse(`the word "${word}" outside the quotation marks of its name`);
    const argument = rest.shift() ?? '';
    const unknown = () => refuse(`the switch ${word} ${argument}`);
    if (name === '\\b') merge.before = argument;
    else if (name === '\\f') merge.after = argument;
    else if (name === '\\@') merge.formats.push({ type: 'date', code: dateCode(argument) ?? unknown() });
    else if (name === '\\#') merge.formats.push({ type: 'number', code: numberCode(argument) ?? unknown() });
    else if (name !== '\\*' || !/^(MERGE|CHAR)FORMAT$/i.test(argument)) unknown();
  }
  return merge;
}

/** Word's date picture as Excel's code, or null where Excel would read it another way. */
function dateCode(picture: string): string | null {
  const bare = picture.replace(/'[^']*'/g, '');
  const letters = bare.replace(/am\/pm/gi, '');
  const hasHalfDays = letters !== bare;
  if (/[^yYMdDHhmsS\P{Script=Latin}]/u.test(letters) || letters.includes(hasHalfDays ? 'H' : 'h')) return null;
  if (letters.includes('m') && !/[Hh]\P{Script=Latin}*m|m\P{Script=Latin}*s/u.test(letters)) return null;
  return picture.replace(/'([^']*)'|am\/pm|[a-z]+/gi, (word, literal?: string) => {
    if (literal !== undefined) return `"${literal}"`;
    return word.includes('/') ? 'AM/PM' : word.toLowerCase();
  });
}

/** The same for a number. Word's "%" does not multiply, its "x" cuts digits off, and its "+" follows the sign. */
function numberCode(picture: string): string | null {
  if (/[%x+]|^-|\.[#0]*,/.test(picture.replace(/'[^']*'/g, ''))) return null;
  return picture.replace(/'([^']*)'|[#0,]+|[a-z]+/gi, (word, literal?: string) => {
    if (!/^[#0,]/.test(word)) return `"${literal ?? word}"`;
    // In Word one comma anywhere groups all the thousands.
    return word.includes(',') ? `#,${word.replace(/[#,]/g, '').padStart(3, '#')}` : word;
  });
}
