import { z } from 'zod';
import { pictureOf } from '@/lib/documents/picture';
import type { NamedFile } from '@/lib/documents/read/reader';
import { sha256Of } from '@/lib/system/digest';
import { jsonOrText, leavesOf } from './leaves-of';

export interface Content {
  text: string;
  pictures: NamedFile[];
  /** The type of each part that Octavo cannot use. */
  unused: string[];
}

const maxPictures = 10;
const optionalText = z.string().optional().catch(undefined);
const partFields = { text: optionalText, mimeType: optionalText, uri: optionalText, blob: optionalText };
const blockSchema = z
  .object({
    ...partFields,
    type: optionalText,
    name: optionalText,
    data: optionalText,
    resource: z.object(partFields).optional(),
  })
  .catch({});

/** Python writes Chinese in JSON as escapes, which cost a model six times the room and match no name in a document. */
function unescapeJson(text: string): string {
  if (!text.includes('\\u') || jsonOrText(text) === text) return text;
  return text.replace(/\\\\|\\u(?!00[0-9])([\da-f]{4})/gi, (whole, code?: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : whole,
  );
}

/** Most servers repeat their structured content as text, and the model should read it only once. */
function addsTo(text: string, structured: unknown): boolean {
  const isMissing = (leaf: string): boolean => !text.includes(leaf) && !text.includes(JSON.stringify(leaf));
  return text === '' || leavesOf(structured).slice(0, 200).some(isMissing);
}

export function readResult({ content, structuredContent }: Record<string, unknown>): Content {
  const texts: string[] = [];
  const pictures: NamedFile[] = [];
  const unused: string[] = [];
  for (const item of [content ?? []].flat()) {
    const block = blockSchema.parse(typeof item === 'string' ? { text: item } : item);
    const { text, uri, mimeType = block.type ?? 'unknown', blob = block.data } = block.resource ?? block;
    const bytes = Buffer.from(blob ?? '', 'base64');
    const picture = pictures.length < maxPictures ? pictureOf(bytes) : null;
    if (text !== undefined) texts.push(unescapeJson(text));
    else if (block.type === 'resource_link') texts.push([block.name, uri].filter(Boolean).join(': '));
    else if (/^text\/|json$/.test(mimeType)) texts.push(bytes.toString('utf8'));
    else if (!picture) unused.push(mimeType.slice(0, 80));
    else {
      const extension = picture.format === 'png' ? 'png' : 'jpg';
      pictures.push({ filename: `picture-${sha256Of(bytes).slice(0, 6)}.${extension}`, bytes });
    }
  }
  // Beside a picture or other bytes, it would hold them again in Base64.
  const hasBytes = pictures.length + unused.length > 0;
  if (structuredContent && !hasBytes && addsTo(texts.join('\n'), structuredContent)) {
    texts.push(JSON.stringify(structuredContent));
  }
  return { text: texts.join('\n').trim().toWellFormed(), pictures, unused: [...new Set(unused)].slice(0, 5) };
}
