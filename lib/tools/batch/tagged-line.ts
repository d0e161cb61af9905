import { parseSlot } from '@/lib/documents/template/parse-tag';
import type { Scope } from '@/lib/documents/template/scope';

/** A file name or a sentence with `{field}` or `{{field}}` in it. */
export interface TaggedLine {
  scope: Scope;
  /** The line with these values, one for each slot of the scope. */
  fill(values: readonly string[]): string;
}

// Braces around a colon and quotes are JSON that the sentence quotes, unless a format comes first.
export const lineTag = /\{\{?([^{}"|｜\n]+(?:[|｜][^{}\n]*)?)\}\}?/g;

export function parseLine(line: string): TaggedLine {
  const parts = line.split(lineTag);
  return {
    scope: { slots: parts.filter((_, index) => index % 2 === 1).map(parseSlot), sections: [] },
    fill: (values) => parts.map((part, index) => (index % 2 === 1 ? (values[index >> 1] ?? '') : part)).join(''),
  };
}
