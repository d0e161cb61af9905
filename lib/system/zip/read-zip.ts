import { crc32, inflateRawSync } from 'node:zlib';
import type { ZipEntry } from './zip-records';

export interface PackedEntry extends ZipEntry {
  /** A view of the archive's own bytes. */
  packed: Buffer;
}

/** How many entries an archive declares, and where their records start. */
export function locateDirectory(bytes: Uint8Array): { count: number; start: number } {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const end = zip.lastIndexOf('PK\x05\x06', -22, 'latin1');
  if (end < 0) throw new Error('it has no ZIP directory');
  const wide = end >= 20 && zip.readUInt32LE(end - 20) === 0x07064b50 ? Number(zip.readBigUInt64LE(end - 12)) : null;
  return wide === null
    ? { count: zip.readUInt16LE(end + 10), start: zip.readUInt32LE(end + 16) }
    : { count: Number(zip.readBigUInt64LE(wide + 32)), start: Number(zip.readBigUInt64LE(wide + 48)) };
}

/** Lists an archive without unpacking it. Throws when its records are cut short or disagree with each other. */
export function listZip(bytes: Uint8Array): PackedEntry[] {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let { count, start: at } = locateDirectory(bytes);
  const entries: PackedEntry[] = [];
  while (entries.length < count) {
    if (zip.readUInt32LE(at) !== 0x02014b50) throw new Error('its ZIP directory is broken');
    const extra = at + 46 + zip.readUInt16LE(at + 28);
    const name = zip.toString('utf8', at + 46, extra);
    const method = zip.readUInt16LE(at + 10);
    if (zip.readUInt16LE(at + 8) & 1) throw new Error(`${name} is encrypted`);
    if (method !== 0 && method !== 8) throw new Error(`${name} is packed in an unknown way`);
    const widen = wideFields(zip.subarray(extra, extra + zip.readUInt16LE(at + 30)));
    const size = widen(zip.readUInt32LE(at + 24));
    const packedSize = widen(zip.readUInt32LE(at + 20));
    const header = widen(zip.readUInt32LE(at + 42));
    if (zip.readUInt32LE(header) !== 0x04034b50) throw new Error(`${name} is not where the directory says`);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    if (start + packedSize > zip.length) throw new Error(`${name} is cut short`);
    const packed = zip.subarray(start, start + packedSize);
    entries.push({ name, method, crc: zip.readUInt32LE(at + 16), size, packedSize, packed });
    at = extra + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  return entries;
}

/** ZIP64 keeps each field that overflowed, in order, in an extra block. */
function wideFields(extra: Buffer): (value: number) => number {
  let at = 0;
  while (at + 4 <= extra.length && extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  at -= 4;
  return (value) => {
    if (value !== 0xffff_ffff) return value;
    at += 8;
    return Number(extra.readBigUInt64LE(at));
  };
}

/** Never gives more than the entry declares, and throws when the checksum is wrong. */
export function unpackEntry({ name, method, crc, size, packed }: PackedEntry): Buffer {
  const content = method === 0 ? packed : inflate(packed, size, name);
  if (content.length !== size || (size > 0 && crc32(content) !== crc)) throw new Error(`${name} fails its checksum`);
  return content;
}

function inflate(packed: Buffer, size: number, name: string): Buffer {
  try {
    return inflateRawSync(packed, { chunkSize: size + 64, maxOutputLength: size + 1 });
  } catch (cause) {
    throw cause instanceof RangeError ? new Error(`${name} is longer than it declares`, { cause }) : cause;
  }
}
