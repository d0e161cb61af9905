import { crc32, createInflateRaw } from 'node:zlib';
import { tooManyBytes } from '@/lib/core/beyond-limit';
import { contentLimits } from '@/lib/core/limits';
import type { PackedEntry } from '@/lib/system/zip/read-zip';
import { prefix } from './markup';

const chunkSize = 64 * 1024;
const asides = /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[([\s\S]*?)(?:\]\]>|$)/g;

/**
 * A part's XML in blocks, with one character for each byte of UTF-8, and no comments or CDATA. A block ends only
 * before one of the `units`, so none of those is split. Throws at the end if the part is damaged or cut short.
 */
export async function* streamPart(
  entry: PackedEntry,
  units: readonly string[],
  filename: string,
): AsyncGenerator<string> {
  const unitStart = new RegExp(`<${prefix}(?:${units.join('|')})[\\s/>]`, 'y');
  let root: string | undefined;
  let held = '';
  let wanted = 0;
  for await (const chunk of unpackAsUtf8(entry)) {
    held += chunk.toString('latin1');
    if (held.length > contentLimits.rowBytes) {
      throw tooManyBytes(`One row or text of ${filename} unpacks to`, contentLimits.rowBytes, 'Shorten it');
    }
    if (held.length < wanted) continue;
    const { plain, open } = flattenAsides(held);
    root ??= /<([^\s<>/?!]+)[\s/>]/.exec(plain)?.[1];
    const cut = lastMatch(plain, unitStart);
    if (cut > 0) yield plain.slice(0, cut);
    held = plain.slice(cut) + open;
    // A long stretch with no unit in it is not searched again for every chunk.
    wanted = 2 * held.length;
  }
  const last = flattenAsides(held).plain;
  root ??= /<([^\s<>/?!]+)[\s/>]/.exec(last)?.[1];
  const lastTag = last.slice(last.lastIndexOf('<'));
  const isClosed = lastTag.startsWith(`</${root}`) || (lastTag.startsWith(`<${root}`) && lastTag.includes('/>'));
  if (!isClosed) throw new Error(`${entry.name} is cut short`);
  yield last;
}

/** For the small parts. */
export async function readPart(entry: PackedEntry | undefined, filename: string): Promise<string> {
  let xml = '';
  if (entry) for await (const block of streamPart(entry, ['\\w+'], filename)) xml += block;
  return xml;
}

/** A flipped bit can unpack to a different figure, so the checksum matters. */
async function* unpack({ name, method, crc, size, packed }: PackedEntry): AsyncGenerator<Buffer> {
  let [length, checksum] = [0, 0];
  const chunks: Iterable<Buffer> | AsyncIterable<Buffer> =
    method === 0 ? slices(packed) : createInflateRaw({ chunkSize }).end(packed);
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > size) throw new Error(`${name} is longer than it declares`);
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (length < size || checksum !== crc) throw new Error(`${name} fails its checksum`);
}

function* slices(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
}

/** A package may hold UTF-16, marked as such. */
export async function* unpackAsUtf8(entry: PackedEntry): AsyncGenerator<Buffer> {
  let decoder: TextDecoder | null | undefined;
  for await (const chunk of unpack(entry)) {
    if (decoder === undefined) {
      decoder = chunk.readUInt8(0) < 0xfe ? null : new TextDecoder(chunk[0] === 0xff ? 'utf-16le' : 'utf-16be');
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}

/** Drops comments and turns CDATA into ordinary text. `open` is one that has not ended yet. */
function flattenAsides(xml: string): { plain: string; open: string } {
  let open = '';
  const plain = xml.replace(asides, (whole: string, data: string | undefined) => {
    if (!whole.endsWith(data === undefined ? '-->' : ']]>')) open = whole;
    return open || data === undefined ? '' : data.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  });
  return { plain, open };
}

function lastMatch(xml: string, tag: RegExp): number {
  for (let at = xml.lastIndexOf('<'); at > 0; at = xml.lastIndexOf('<', at - 1)) {
    tag.lastIndex = at;
    if (tag.test(xml)) return at;
  }
  return 0;
}
