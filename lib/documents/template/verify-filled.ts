import { messageOf } from '@/lib/core/errors';
import { type PackedEntry, unpackEntry } from '@/lib/system/zip/read-zip';
import { centralRecord, endRecords, localHeader, localHeaderLength } from '@/lib/system/zip/zip-records';
import { ByteWriter } from './byte-writer';
import { extractText } from './extract-text';
import type { Content } from './scope';
import { isPresent, type Layout, type Piece, type Template } from './template';

let writers: { found: ByteWriter; expected: ByteWriter } | undefined;

/** Reads a filled file back. Gives null when it is sound, or else a clause that says what is wrong, and where. */
export function verifyFilled({ layout }: Template, content: Content, bytes: Uint8Array): string | null {
  try {
    const entries = readEntries(layout, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    for (const { entry, pieces } of entries) checkText(entry, pieces, content);
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

function fail(problem: string): never {
  throw new Error(problem);
}

/** Accounts for every byte of the archive but the packed bytes of the filled parts, which it returns. */
function readEntries({ head, directory, kept, parts }: Layout, zip: Buffer) {
  let at = 0;
  const skip = (expected: Buffer) => {
    const start = at;
    at += expected.length;
    return at <= zip.length && expected.compare(zip, start, at) === 0;
  };

  if (!skip(head)) {
    const first = head.findIndex((byte, index) => byte !== zip[index]);
    const name = kept.find(({ end }) => first < end)?.name;
    fail(first < zip.length ? `${name} differs from the template's` : `the file is cut short in ${name}`);
  }
  const entries = parts.map(({ name, pieces }) => {
    const offset = at;
    const start = offset + localHeaderLength(name);
    if (start > zip.length) fail(`the file is cut short in ${name}`);
    const crc = zip.readUInt32LE(offset + 14);
    const packedSize = zip.readUInt32LE(offset + 18);
    const size = zip.readUInt32LE(offset + 22);
    const packed = zip.subarray(start, start + packedSize);
    const entry: PackedEntry = { name, method: 8, crc, size, packedSize, packed };
    if (!skip(localHeader(entry))) fail(`the ZIP header of ${name} is damaged`);
    if (packed.length < packedSize) fail(`the file is cut short in ${name}`);
    at += packedSize;
    return { entry, pieces, offset };
  });

  const offset = at;
  if (!skip(directory)) fail('the ZIP directory is damaged or cut short');
  for (const { entry, offset } of entries) {
    if (!skip(centralRecord(entry, offset))) fail(`the ZIP directory disagrees with ${entry.name}`);
  }
  const end = endRecords({ count: kept.length + parts.length, offset, length: at - offset });
  if (!skip(end) || at !== zip.length) fail('the end of the ZIP directory is damaged or cut short');
  return entries;
}

function checkText(entry: PackedEntry, pieces: readonly Piece[], content: Content): void {
  writers ??= { found: new ByteWriter(), expected: new ByteWriter() };
  const found = extractText(unpack(entry), writers.found) ?? fail(`${entry.name} is not well-formed XML`);
  writers.expected.length = 0;
  expectText(pieces, content, writers.expected);
  if (!found.equals(writers.expected.take())) fail(`the text of ${entry.name} is not that of this row`);
}

function unpack(entry: PackedEntry): Buffer {
  try {
    return unpackEntry(entry);
  } catch {
    return fail(`${entry.name} is damaged and fails its checksum`);
  }
}

/** What a reader should see: the template's words and the values as given, with no markup and no escapes. */
function expectText(pieces: readonly Piece[], content: Content, text: ByteWriter): void {
  for (const piece of pieces) {
    if (piece.type === 'fixed') text.add(piece.text);
    else if (piece.type === 'value') {
      const value = content.values[piece.slot] ?? fail('the row lacks a value that the template asks for');
      text.write(value.includes('\r') ? value.replace(/\r\n?/g, '\n') : value);
    } else if (piece.type === 'section') {
      const times = content.sections[piece.section] ?? fail('the row lacks a section that the template asks for');
      for (const each of times) expectText(piece.pieces, each, text);
    } else if (piece.type === 'guard' && isPresent(piece.presence, content) === piece.when) {
      expectText(piece.pieces, content, text);
    }
  }
}
