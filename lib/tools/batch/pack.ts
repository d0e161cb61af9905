import { crc32 } from 'node:zlib';
import { sha256Of } from '@/lib/system/digest';
import { localHeader, localHeaderLength, type ZipEntry } from '@/lib/system/zip/zip-records';

/** A chunk's templates add up to half of this, since filled files are larger. Memory that is never used costs nothing. */
export const roomBytes = 16 * 2 ** 20;

/** Where a file's own bytes are in its pack. */
export interface Packed {
  start: number;
  length: number;
  crc: number;
  sha256: string;
}

/** Office files and PDFs are compressed already, so a batch's ZIP only stores them. */
export function storedEntry(name: string, { crc, length }: Pick<Packed, 'crc' | 'length'>): ZipEntry {
  return { name, method: 0, crc, size: length, packedSize: length };
}

/**
 * Lays files out as a stretch of a ZIP, so that the batch's ZIP is its packs end to end and is never copied.
 * The pack lies in `room` as long as it fits there.
 */
export function packFiles(
  files: Iterable<{ filename: string; bytes: Uint8Array }>,
  room: Uint8Array = new Uint8Array(),
): { pack: Uint8Array; places: Packed[] } {
  const places: Packed[] = [];
  let pack = room;
  let end = 0;
  for (const { filename, bytes } of files) {
    const start = end + localHeaderLength(filename);
    if (start + bytes.length > pack.length) pack = Buffer.concat([pack.subarray(0, end)], start + bytes.length + end);
    const place = { start, length: bytes.length, crc: crc32(bytes), sha256: sha256Of(bytes) };
    pack.set(localHeader(storedEntry(filename, place)), end);
    pack.set(bytes, start);
    places.push(place);
    end = start + bytes.length;
  }
  return { pack: pack.subarray(0, end), places };
}

export function fileIn(pack: Uint8Array, { start, length }: Pick<Packed, 'start' | 'length'>): Uint8Array {
  return pack.subarray(start, start + length);
}

/** Whether a file and its header are still as they were packed. */
export function isIntact(pack: Uint8Array, filename: string, place: Omit<Packed, 'sha256'>): boolean {
  const header = localHeader(storedEntry(filename, place));
  const bytes = fileIn(pack, place);
  const isHeaded = header.equals(pack.subarray(place.start - header.length, place.start));
  return isHeaded && bytes.length === place.length && crc32(bytes) === place.crc;
}
