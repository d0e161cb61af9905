import { fold } from '@/lib/core/text';
import type { DraftField } from '@/lib/tools/batch/batch';

export const tagOf = (name: string): string => `{{${name}}}`;

// The full-width bar does not end a cell of a Markdown table.
const inCapitals = '｜rmb';

/** Every tag that a sound draft may hold. */
export function tagsOf(fields: readonly DraftField[]): string[] {
  return fields.flatMap(({ name }) => [name, name + inCapitals, `#${name}`, `^${name}`, `/${name}`].map(tagOf));
}

/** Whether each condition closes, in order, on the line where it opens. */
function isPaired(line: string): boolean {
  const open: string[] = [];
  for (const [, sign, name = ''] of line.matchAll(/\{\{([#^/])([^{}]+)\}\}/g)) {
    if (sign !== '/') open.push(name);
    else if (open.pop() !== name) return false;
  }
  return open.length === 0;
}

const candidate = /[{｛]+([^{}｛｝]+)[}｝]+|\[\[([^\][]+)\]\]|[[【<‹]([^\][【】<>‹›]+)[\]】>›](?!\()|[{}｛｝]+/g;

/**
 * Models write a tag with one brace or with brackets, and make tags up. One that no column fills becomes a blank.
 * `dropped` lists the conditions and formats that could not be kept, whose loss changes what the text says.
 */
export function mendTags(reply: string, fields: readonly DraftField[]): { markdown: string; dropped: string[] } {
  const known = new Map(fields.flatMap((field) => field.spellings.map((each) => [fold(each), field] as const)));
  const dropped: string[] = [];
  function drop(tag: string): string {
    dropped.push(tag);
    return '';
  }

  function mend(whole: string, braced?: string, bracketed?: string, loose?: string): string {
    const inside = (braced ?? bracketed ?? loose ?? '').replaceAll('\\', '');
    const [, sign = '', written = '', format = ''] = /^\s*([#^/]?)([^|｜]*)(.*)$/.exec(inside) ?? [];
    const field = known.get(fold(written));
    // Other text in single brackets is the document's own.
    if (loose !== undefined && (!field || sign || format)) return whole;
    if (!field) return sign || fold(written) === 'else' ? drop(whole) : written.trim() && `[[${written.trim()}]]`;
    const isInCapitals = !sign && field.kind.includes('number') && /^.\s*rmb\s*$/i.test(format);
    if (format && !isInCapitals) drop(whole);
    return tagOf(sign + field.name.replace(/[*_~`<[\]\\]/g, '\\$&') + (isInCapitals ? inCapitals : ''));
  }

  const lines = reply.split('\n').map((line) => line.replace(candidate, mend));
  return {
    markdown: lines.map((line) => (isPaired(line) ? line : line.replace(/\{\{[#^/][^{}]+\}\}/g, drop))).join('\n'),
    dropped,
  };
}
