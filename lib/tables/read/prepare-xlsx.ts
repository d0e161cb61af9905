import { crc32 } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { OctavoError } from '@/lib/core/errors';
import { builtinMarkers } from './builtin-formats';

/** A part is parsed as one string, and V8's longest is about 512 MB. */
const unpackedLimit = 500 * 1024 * 1024;

/** Checks an .xlsx package, and rewrites the few things in it that SheetJS would lose without a word. */
export function prepareXlsx(bytes: Uint8Array, filename: string): Buffer {
  const parts = unpack(bytes, filename);
  const names = Object.keys(parts);
  if (!names.some((name) => /(?:^|\/)workbook\d*\.xml$/i.test(name))) {
    throw new OctavoError(
      'invalid_input',
      `${filename} is not an Excel workbook: it holds ${describePackage(names)}. Give it its real extension, or export it as .xlsx.`,
    );
  }
  const archive = asBuffer(bytes);
  for (const [name, part] of Object.entries(parts)) {
    if (!listsChecksum(archive, part)) throw new Error(`${name} fails its checksum`);
    const rewrite = rewriterOf(name);
    if (rewrite) parts[name] = Buffer.from(rewrite(asBuffer(part).toString('latin1')), 'latin1');
  }
  return asBuffer(zipSync(parts, { level: 0 }));
}

function rewriterOf(name: string): ((xml: string) => string) | undefined {
  if (/styles\.xml$/i.test(name)) return declareBuiltins;
  if (/sharedStrings\.xml$/i.test(name)) return wrapLeadingText;
  return /worksheets\/[^/]+\.xml$/i.test(name) ? markResults : undefined;
}

function unpack(bytes: Uint8Array, filename: string): Record<string, Uint8Array> {
  let size = 0;
  return unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (/\/(?:media|embeddings)\/|\/$/.test(name)) return false;
      size += originalSize;
      if (size <= unpackedLimit) return true;
      throw new OctavoError(
        'too_large',
        `${filename} unpacks to more than 500 MB. Save the sheet that you need in a file of its own, or as .csv.`,
      );
    },
  });
}

function describePackage(names: readonly string[]): string {
  if (names.some((name) => name.startsWith('word/'))) return 'a Word document';
  if (names.some((name) => name.startsWith('ppt/'))) return 'a PowerPoint presentation';
  if (names.some((name) => name.endsWith('.iwa'))) return 'a Numbers document';
  if (names.includes('xl/workbook.bin')) return 'a binary .xlsb workbook';
  return names.includes('content.xml') ? 'an OpenDocument file' : 'a ZIP archive of other files';
}

/** Neither fflate nor SheetJS verifies checksums, and a flipped bit can unpack to a different figure. */
function listsChecksum(archive: Buffer, part: Uint8Array): boolean {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(part.length === 0 ? 0 : crc32(part));
  return archive.lastIndexOf(checksum) >= 0;
}

/** The markers go first, so that a workbook's own definition of the same number wins. */
function declareBuiltins(styles: string): string {
  const markers = builtinMarkers()
    .map(([id, marker]) => `<numFmt numFmtId="${id}" formatCode="${marker}"/>`)
    .join('');
  const listed = styles.replace(/<(?:\w+:)?numFmts\b[^>]*\/>/, '');
  const list = /<(?:\w+:)?numFmts\b[^>]*>/;
  return list.test(listed)
    ? listed.replace(list, `$&${markers}`)
    : listed.replace(/<(?:\w+:)?styleSheet\b[^>]*>/, `$&<numFmts>${markers}</numFmts>`);
}

/** Where a string starts with plain text and goes on in formatted runs, SheetJS stops after the plain part. */
function wrapLeadingText(strings: string): string {
  return strings.replace(/(?<=<si>\s{0,40})<t\b[^<>]*>[^<]*<\/t>(?=\s*<r>)/g, '<r>$&</r>');
}

/** SheetJS drops errors newer than it, such as #SPILL!, and reads a text formula with no result as empty text. */
function markResults(sheet: string): string {
  if (!/(?:<\/(?:\w+:)?worksheet>|<(?:\w+:)?worksheet\b[^>]*\/>)/.test(sheet.slice(-4096))) {
    throw new Error('a sheet is cut short');
  }
  return sheet.replace(/ t="str"(?=[^<>]*><f\b[^<>]*>[^<>]*<\/f><\/c>)/g, '').replace(/ t="e"(?=[^<>]*>)/g, ' t="str"');
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
