import { constants, inflateSync } from 'node:zlib';
import { tooManyBytes } from '@/lib/core/beyond-limit';
import { isOctavoError } from '@/lib/core/errors';
import { contentLimits } from '@/lib/core/limits';
import { needMemory } from '@/lib/system/memory';
import type { NamedFile } from '../../reader';

/** Bytes of heap for each byte of a PDF's objects, which two libraries parse. */
const objectCost = 25;

/** Gives the length that each stream of one file unpacks to. It refuses the file once they come to too much. */
export function streamMeasure(filename: string): (packed: Uint8Array) => number {
  const { unpackedBytes, pdfStreamBytes } = contentLimits;
  let total = 0;
  const lengthOf = (packed: Uint8Array) => {
    try {
      return inflateSync(packed, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: pdfStreamBytes }).length;
    } catch (cause) {
      if (cause instanceof RangeError) throw tooManyBytes(`A part of ${filename} unpacks to`, pdfStreamBytes);
      throw new Error('a part of it cannot be unpacked', { cause });
    }
  };
  return (packed) => {
    const length = lengthOf(packed);
    total += length;
    if (total > unpackedBytes) throw tooManyBytes(`${filename} unpacks to`, unpackedBytes);
    return length;
  };
}

/** The libraries unpack the streams that hold objects as they open a file, and with no limit. So this goes first. */
export function refuseLargeObjects({ filename, bytes }: NamedFile): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const measure = streamMeasure(filename);
  let size = file.length;
  for (let at = file.indexOf('stream'); at >= 0; ) {
    const end = file.indexOf('endstream', at + 6);
    if (end < 0) break;
    size -= end - at;
    const heading =
      file
        .toString('latin1', Math.max(0, at - 400), at)
        .split('endobj')
        .at(-1) ?? '';
    if (/\/(?:ObjStm|XRef)\b/.test(heading)) {
      try {
        size += measure(file.subarray(at + (file[at + 6] === 13 ? 8 : 7), end));
      } catch (cause) {
        if (isOctavoError(cause)) throw cause;
        // It is encrypted or not packed, or else the libraries will find it damaged.
        size += end - at;
      }
    }
    at = file.indexOf('stream', end + 9);
  }
  needMemory(filename, size * objectCost);
}
