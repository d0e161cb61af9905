import { readFileSync } from 'node:fs';
import { readFile } from '@/lib/documents/read/read-file';
import { toText } from '@/lib/documents/to-text';

/** The bytes at a result's `url`, as its caller would get them. */
export async function bytesAt(url) {
  if (url.startsWith('file:')) return readFileSync(new URL(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

export async function textAt({ url, type }) {
  return toText((await readFile({ filename: `file.${type}`, bytes: await bytesAt(url) })).document);
}
