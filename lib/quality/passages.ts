import { lettersOf } from '@/lib/core/text';
import type { Part, Reading } from '@/lib/documents/reading';

/** A run of text from a file, with the top-level section that it stands in. A table row is one passage. */
export interface Passage {
  type: Part['type'] | 'title';
  text: string;
  section: string | null;
  /** A table row's header. */
  header?: string;
}

export function passagesOf({ title, parts }: Reading): Passage[] {
  let section: string | null = null;
  const passages: Passage[] = [{ type: 'title', text: title, section }];
  for (const part of parts) {
    if (part.type === 'heading' && part.level === 1) section = part.text;
    if (part.type === 'table') {
      const lines = part.rows.map((row) => row.join(' | '));
      for (const text of lines) passages.push({ type: 'table', text, section, header: lines[0] });
    } else {
      passages.push({ type: part.type, text: part.type === 'chart' ? part.title : part.text, section });
    }
  }
  return passages;
}

/** The passages less the table rows that code copied from the user's data, which need no source. */
export function withoutRows(passages: readonly Passage[], rows: readonly (readonly string[])[] = []): Passage[] {
  const copied = new Set(rows.map((cells) => lettersOf(cells.join(''))));
  return passages.filter(({ type, text }) => type !== 'table' || copied.size === 0 || !copied.has(lettersOf(text)));
}

export function isProse({ type }: Passage): boolean {
  return type === 'paragraph' || type === 'item';
}

export function textOf(passages: readonly Passage[]): string {
  return passages.map(({ text }) => text).join('\n');
}

const stub =
  /^(?:(?:(?:this|the) )?(?:section|content|details?|text|information|more \w+)? ?(?:is |are )?(?:(?:to|will) (?:be \w+|follow|come)(?: later| here| soon| in due course)?|coming soon|goes here|intentionally left blank)|tb[cd]|(?:本[节章]|本部分|此处|具体|相关|详细)?(?:内容)?(?:从?略|省略|待(?:续|补充?|完善|定)|(?:后续|稍后|另行)(?:补充|完善)))$/i;

const announces =
  /^(?:this (?:section|part|slide) (?:will )?(?:sets? out|covers?|describes?|outlines?|explains?|discusses|provides?|presents?)[^.,:]{0,60}|本(?:节|章|页|部分)(?:主要|将)?(?:介绍|说明|阐述|描述|讲)[^。，：]{0,20})[.。]?$/i;

/** Words that only say what the text would be about, or that it is yet to come. */
export function isStub(body: string): boolean {
  return announces.test(body) || stub.test(body.replace(/[^\p{L} ]/gu, '').trim());
}

export interface Section {
  heading: string;
  /** The top-level section that it is, or stands in. */
  top: string;
  /** Everything under it but headings, down to the next heading of its level. */
  body: string;
}

export function sectionsOf({ parts }: Reading): Section[] {
  let top = '';
  return parts.flatMap((part, index) => {
    if (part.type !== 'heading') return [];
    if (part.level === 1 || top === '') top = part.text;
    const after = parts.slice(index + 1);
    const end = after.findIndex((next) => next.type === 'heading' && next.level <= part.level);
    const under = (end < 0 ? after : after.slice(0, end)).filter(({ type }) => type !== 'heading');
    return [{ heading: part.text, top, body: textOf(passagesOf({ title: '', parts: under, pages: null })).trim() }];
  });
}
