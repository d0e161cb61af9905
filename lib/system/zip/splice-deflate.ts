import { constants, deflateRawSync } from 'node:zlib';

/** Bytes that recur in many files, deflated once. */
export interface Segment {
  bytes: Buffer;
  /** Ends on the first byte of a stored block, whose length is still to come. Null when deflating saves nothing. */
  packed: Buffer | null;
}

/** Where a segment stands in some content. */
export interface Placed {
  at: number;
  length: number;
  packed: Buffer;
}

const mostStored = 0xffff;

export function toSegment(bytes: Buffer): Segment {
  if (bytes.length < 32) return { bytes, packed: null };
  // A sync flush ends with an empty stored block. Whatever follows the segment will go in that block.
  const flushed = deflateRawSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH });
  return { bytes, packed: flushed.length < bytes.length ? Buffer.from(flushed.subarray(0, -4)) : null };
}

const storedSize = (length: number) => 4 + length + 5 * Math.floor(length / mostStored);

export function splicedSize(length: number, segments: readonly Placed[]): number {
  let size = 1;
  let from = 0;
  for (const segment of segments) {
    size += storedSize(segment.at - from) + segment.packed.length;
    from = segment.at + segment.length;
  }
  return size + storedSize(length - from) + 2;
}

/** A deflate stream of `content` that compresses nothing: its segments as already packed, and the rest stored. */
export function spliceDeflate(content: Buffer, segments: readonly Placed[]): Buffer {
  const stream = Buffer.allocUnsafe(splicedSize(content.length, segments));
  let at = stream.writeUInt8(0);
  let from = 0;
  const storeUpTo = (end: number) => {
    for (;;) {
      const length = Math.min(end - from, mostStored);
      at = stream.writeUInt16LE(length ^ 0xffff, stream.writeUInt16LE(length, at));
      at += content.copy(stream, at, from, from + length);
      from += length;
      if (length < mostStored) return;
      stream[at++] = 0;
    }
  };
  for (const segment of segments) {
    storeUpTo(segment.at);
    stream.set(segment.packed, at);
    at += segment.packed.length;
    from += segment.length;
  }
  storeUpTo(content.length);
  // An empty last block.
  stream.writeUInt16LE(3, at);
  return stream;
}
