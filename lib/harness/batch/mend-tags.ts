import { fold } from '@/lib/core/text';
import type { DraftField } from '@/lib/tools/batch/batch';

export const tagOf = (name: string): string => `{{${name}}}`;

/** Every tag that a sound draft may hold. */
export function tagsOf(fields: readonly DraftField[]): string[] {
  return fields.flatMap(({ name }) => ['', '#', '^', '/'].map((sign) => tagOf(sign + name)));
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

/**
 * Models write a tag with one brace or with brackets, and make tags up. One that no column fills becomes a blank.
 * Conditions that do not pair up are dropped, so a row that lacks the value is reported.
 */
export function mendTags(markdown: string, fields: readonly DraftField[]): string {
  const known = new Map(fields.flatMap(({ name, spellings }) => spellings.map((each) => [fold(each), name] as const)));
  function mend(_: string, braced?: string, bracketed?: string): string {
    const [, sign = '', written = ''] =
      /^\s*([#^/]?)([^|｜]*)/.exec((braced ?? bracketed ?? '').replaceAll('\\', '')) ?? [];
    const name = known.get(fold(written));
    if (name) return tagOf(sign + name.replace(/[*_~`<[\]\\]/g, '\\$&'));
    return sign || !written.trim() ? '' : `[[${written.trim()}]]`;
  }
  return markdown
    .split('\n')
    .map((line) => line.replace(/[{｛]+([^{}｛｝]+)[}｝]+|\[\[([^\][]+)\]\]|[{}｛｝]+/g, mend))
    .map((line) => (isPaired(line) ? line : line.replace(/\{\{[#^/][^{}]+\}\}/g, '')))
    .join('\n');
}
