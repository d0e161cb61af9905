import { constants, deflateRawSync } from 'node:zlib';

export interface Piece {
  /** Names its exact bytes, if they are worth remembering. */
  key?: string;
  read: () => Buffer;
}

/** `low` and `high` are the halves of its Adler-32 checksum, counted from zero. */
interface Deflated {
  bytes: Uint8Array;
  length: number;
  low: number;
  high: number;
}

const modulus = 65_521;
const mostBytes = 8_000_000;
const known = new Map<string, Deflated>();
let size = 0;

/**
 * One zlib stream of pieces that are each compressed alone, and the length that it unpacks to.
 * The papers of a batch use nearly the same glyphs, so most pieces have been compressed before.
 */
export function deflatePieces(pieces: readonly Piece[]): { stream: Buffer; length: number } {
  const parts = pieces.map(deflate);
  let [length, low, high] = [0, 1, 0];
  for (const part of parts) {
    length += part.length;
    high = (high + part.high + low * part.length) % modulus;
    low = (low + part.low) % modulus;
  }
  const [header, lastBlock] = [Buffer.from([0x78, 0x9c]), [0x03, 0x00]];
  const end = Buffer.from([...lastBlock, high >> 8, high, low >> 8, low]);
  return { stream: Buffer.concat([header, ...parts.map(({ bytes }) => bytes), end]), length };
}

export function forgetPieces(): void {
  known.clear();
  size = 0;
}

function deflate({ key, read }: Piece): Deflated {
  const found = key && known.get(key);
  if (found) return found;
  const plain = read();
  let [low, high] = [0, 0];
  for (let at = 0; at < plain.length; at++) {
    low = (low + (plain[at] ?? 0)) % modulus;
    high = (high + low) % modulus;
  }
  // A short piece that will not come again is stored as it is.
  const level = key || plain.length > 8192 ? constants.Z_DEFAULT_COMPRESSION : constants.Z_NO_COMPRESSION;
  // A copy, because zlib's result holds on to a larger buffer.
  const bytes = new Uint8Array(deflateRawSync(plain, { level, finishFlush: constants.Z_SYNC_FLUSH, memLevel: 6 }));
  const made = { bytes, length: plain.length, low, high };
  if (!key) return made;
  if (size > mostBytes) forgetPieces();
  known.set(key, made);
  size += key.length + bytes.length + 200;
  return made;
}
