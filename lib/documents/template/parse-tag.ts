import { OctavoError } from '@/lib/core/errors';
import { contentLimits } from '@/lib/core/limits';
import { clip } from '@/lib/core/text';
import type { Format, Slot } from './scope';

/** A tag as its author wrote it, and where. */
export interface Origin {
  written: string;
  filename: string;
  place: string;
}

export type Tag = Origin & { field: string } & (
    | { type: 'value'; formats: Format[] }
    | { type: 'open'; inverted: boolean }
    | { type: 'close' }
  );

export function refuseTag({ written, filename, place }: Origin, problem: string): never {
  throw new OctavoError('invalid_input', `${filename && `${filename}: `}${written} in ${place} ${problem}`);
}

export function refuseLongTag(inside: string, origin: Origin): void {
  const { tagChars } = contentLimits;
  if (inside.length <= tagChars) return;
  const problem = `has more than ${tagChars.toLocaleString('en')} characters, which is the limit. Shorten it.`;
  refuseTag({ ...origin, written: clip(origin.written, 40) }, problem);
}

const doubleBraces = /[{｛]{2}(?![{｛])([^{}｛｝]*)[}｝]{2}/g;
// Single braces also hold code, sets and GUIDs, so only what reads as a name counts.
const singleBraces =
  /\{(?![\da-f]{8}-[\da-f]{4}-)(\s*(?:\/|[#^/]?\s*[\p{L}\p{N}_][\p{L}\p{M}\p{N}\s_.\-/()（）[\]【】%#&'’·、?？]*(?:[|｜][^{}]*)?)\s*)\}/giu;

/** The first group of each match is what stands between the braces. */
export function findTags(text: string, single: boolean): RegExpExecArray[] {
  return [...text.matchAll(single ? singleBraces : doubleBraces)];
}

/** Null for a tag of another template language, such as a picture's `{{@logo}}`. */
export function parseTag(inside: string, origin: Origin): Tag | null {
  refuseLongTag(inside, origin);
  const [, sign = '', name = '', steps = ''] = /^\s*([#^/@]?)([^|｜]*)(.*)$/s.exec(inside) ?? [];
  const field = name.trim();
  if (sign === '@') return null;
  if (!field && sign !== '/') refuseTag(origin, 'names no field. Put the name of a column in it.');
  if (!sign) return { ...origin, type: 'value', field, formats: parseFormats(steps, origin) };
  if (steps) refuseTag(origin, 'marks a section, which takes no format. Remove the "|" and what follows it.');
  return { ...origin, field, ...(sign === '/' ? { type: 'close' } : { type: 'open', inverted: sign === '^' }) };
}

/** What stands between the braces of a tag in one line of text, such as a file name. */
export function parseSlot(inside: string): Slot {
  const origin = { written: `{${inside}}`, filename: '', place: 'the request' };
  const tag = parseTag(inside, origin);
  if (tag?.type !== 'value') return refuseTag(origin, 'is not a plain field. Put the name of a column in it.');
  return { field: tag.field, formats: tag.formats };
}

/** A quoted code runs to the quotation mark that ends its step, so it may hold "|" and quoted words of its own. */
const step = /[|｜]\s*([^|｜:：]*?)\s*(?:[:：]\s*(?:["“”„＂'‘’](.*?)["“”＂'‘’]|([^|｜]*?))\s*)?(?=[|｜]|$)/gs;

function parseFormats(steps: string, origin: Origin): Format[] {
  return [...steps.matchAll(step)].map(([, name = '', quoted, bare]) => {
    const type = name.toLowerCase();
    if (bare && /^["“”„＂'‘’]/.test(bare)) refuseTag(origin, 'has a quotation mark that is never closed. Close it.');
    const code = (quoted ?? bare ?? '').replace(/[“”＂]/g, '"');
    if (type === 'date' || type === 'number') return { type, code };
    if (type !== 'rmb' && type !== 'sum') {
      return refuseTag(origin, `has the unknown format "${name}". Use date, number, rmb or sum.`);
    }
    return code ? refuseTag(origin, `gives a code to ${type}, which takes none. Remove the code.`) : { type };
  });
}
