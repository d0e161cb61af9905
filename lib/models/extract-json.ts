import { jsonrepair } from 'jsonrepair';
import { isRecord } from '@/lib/core/is-record';

export type Extracted =
  /** `closed` is false when closing brackets had to be added. */
  { value: Record<string, unknown>; closed: boolean } | { fault: 'missing' | 'cut' | 'malformed' };

const strings = /"(?:[^"\\]|\\[\s\S])*"/g;

/**
 * Finds the JSON object in a reply that may be fenced or chatty. Of several, it takes the one with the most of
 * `keys`, since a model may repeat the schema or an example before it answers.
 */
export function extractJson(reply: string, keys: readonly string[]): Extracted {
  const text = reply.replace(/\s*(?:```\s*)?$/, '');
  const opening = /\{\s*(?:["'“}]|[\w$]+\s*:|\/[/*]|$)/g;
  let best: Extracted = { fault: 'missing' };
  let mostKeys = -1;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const { end, state } = scanObject(text, found.index);
    // jsonrepair would close a half-written string and pass it off as whole.
    if (state === 'cut') return { fault: 'cut' };
    opening.lastIndex = end;
    const value = mend(text.slice(found.index, end));
    const count = value ? keys.filter((key) => key in value).length : 0;
    if (count < mostKeys) continue;
    mostKeys = count;
    best = value ? { value, closed: state === 'closed' } : { fault: 'malformed' };
  }
  return best;
}

function mend(source: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(jsonrepair(source));
    return isRecord(value) ? value : null;
  } catch {
    return null;
  }
}

/** An object is `open` when it stops after a whole value, so that only brackets are missing. */
function scanObject(text: string, start: number): { end: number; state: 'closed' | 'open' | 'cut' } {
  const tokens = /"(?:[^"\\]|\\[\s\S])*"|```|[\w.+-]+|\S/g;
  tokens.lastIndex = start;
  const brackets: string[] = [];
  let [previous, last, end] = ['', '', start];
  for (let match = tokens.exec(text); match && match[0] !== '```'; match = tokens.exec(text)) {
    [previous, last, end] = [last, match[0], tokens.lastIndex];
    if (last === '"') return { end, state: 'cut' };
    if (last === '{' || last === '[') brackets.push(last);
    if (last === '}' || last === ']') brackets.pop();
    if (brackets.length === 0) return { end, state: 'closed' };
  }
  const wholeString = last.startsWith('"') && (previous === ':' || brackets.at(-1) === '[');
  // A number at the very end may have lost digits.
  return { end, state: wholeString || /^(?:[}\]]|true|false|null)$/.test(last) ? 'open' : 'cut' };
}

/**
 * Reads a text that is one JSON object, mending only what cannot change a value: missing closing brackets, a spare
 * comma, a raw line break. A guess at a stray quotation mark could drop the rest of a document.
 */
export function readWholeObject(source: string): Extracted {
  const text = source.trim().replace(/^```\w*\s*|\s*```$/g, '');
  if (!text.startsWith('{')) return { fault: 'missing' };
  const { end, state } = scanObject(text, 0);
  if (state === 'cut') return { fault: 'cut' };
  const object = text.slice(0, end).replace(strings, (string) =>
    string.replace(/\\[\s\S]|[^ -\uFFFF]/g, (piece) => {
      return /^\\["\\/bfnrtu]/.test(piece) ? piece : JSON.stringify(piece).slice(1, -1);
    }),
  );
  const value = /^[\s}\]]*$/.test(text.slice(end)) ? parseWithClosers(object) : null;
  return value ? { value, closed: state === 'closed' } : { fault: 'malformed' };
}

function parseWithClosers(object: string): Record<string, unknown> | null {
  const closers: string[] = [];
  const closed = object.replace(new RegExp(`${strings.source}|,(?=\\s*[}\\]])|[{}[\\]]`, 'g'), (token) => {
    if (token === '{' || token === '[') closers.unshift(token === '{' ? '}' : ']');
    // A list that was left open ends with the object that holds it.
    if (token === '}' || token === ']') return closers.splice(0, closers.indexOf(token) + 1).join('');
    return token === ',' ? '' : token;
  });
  try {
    return JSON.parse(closed + closers.join('')) as Record<string, unknown>;
  } catch {
    return null;
  }
}
