import type { Inline } from './tree';

export function isSafeLink(url: string): boolean {
  return /^(https?:\/\/|mailto:)\S+$/i.test(url);
}

/** Whether a run is a link whose words do not spell out its address. */
export function hidesAddress({ link, text }: Inline): boolean {
  const bare = (address: string) => address.replace(/^(?:https?:\/\/|mailto:)|\/$/gi, '');
  return link ? bare(link) !== bare(text) : false;
}

function sameStyle(a: Inline, b: Inline): boolean {
  const marks = ['bold', 'italic', 'underline', 'strike', 'code'] as const;
  return marks.every((mark) => !a[mark] === !b[mark]) && a.script === b.script && a.link === b.link;
}

/** Joins neighbours of one style, and drops empty runs and the space at both ends. Code keeps its indent. */
export function tidyInlines(content: readonly Inline[]): Inline[] {
  const runs: Inline[] = [];
  for (const inline of content) {
    const last = runs.at(-1);
    const text = last ? inline.text : inline.text.replace(inline.code ? /^\s*\n|^\s+$/ : /^\s+/, '');
    if (text === '') continue;
    if (last && sameStyle(last, inline)) last.text += text;
    else runs.push({ ...inline, text });
  }
  while (runs.at(-1)?.text.trim() === '') runs.pop();
  const last = runs.at(-1);
  if (last) last.text = last.text.trimEnd();
  return runs;
}

/** The runs between two offsets of the plain text. */
export function sliceInlines(content: readonly Inline[], start: number, end = Number.POSITIVE_INFINITY): Inline[] {
  let offset = 0;
  return content.flatMap((inline) => {
    const text = inline.text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    offset += inline.text.length;
    return text === '' ? [] : [{ ...inline, text }];
  });
}

export function isCodeBlock(content: readonly Inline[]): boolean {
  return content.length === 1 && content.every((inline) => inline.code && !inline.link && inline.text.includes('\n'));
}
