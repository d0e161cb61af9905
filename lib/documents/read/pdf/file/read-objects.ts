import { constants, inflateSync } from 'node:zlib';
import { PDFArray, PDFDict, PDFDocument, PDFInvalidObject, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import { OctavoError } from '@/lib/core/errors';
import { pictureOf } from '../../../picture';
import type { Picture } from '../../../tree';
import type { NamedFile } from '../../reader';
import { readTags, type Tag } from './read-tags';

/** What PDF.js does not tell. */
export interface PdfObjects {
  tags: Tag[];
  /** Fonts whose codes are the numbers of glyphs, with no table of their characters. */
  unmappedFonts: Set<string>;
  /** Some objects could not be parsed. PDF.js reads round them in silence. */
  isFlawed: boolean;
  /** How many different pictures the file holds, shown or not. */
  pictureCount: number;
  /** A photograph as it was put in, which is far smaller than its pixels as a PNG. */
  jpegOf: (reference: string | undefined) => Picture | null;
}

const mostStreamBytes = 256 * 1024 * 1024;

export async function readObjects({ filename, bytes }: NamedFile): Promise<PdfObjects> {
  const pdf = await PDFDocument.load(bytes, {
    password: '',
    updateMetadata: false,
    parseSpeed: 2000,
    preserveXFA: true,
  }).catch(() => undefined);
  const unmappedFonts = new Set<string>();
  const jpegs = new Map<string, Uint8Array>();
  const [pictures, masks] = [new Set<unknown>(), new Set<unknown>()];
  let isFlawed = !pdf;
  for (const [reference, object] of pdf?.context.enumerateIndirectObjects() ?? []) {
    if (object instanceof PDFInvalidObject && !isCrossReference(object)) isFlawed = true;
    if (object instanceof PDFDict) for (const name of unmappedNames(object)) unmappedFonts.add(name);
    if (!(object instanceof PDFRawStream)) continue;
    const filters = namesAt(object.dict, 'Filter');
    if (namesAt(object.dict, 'Subtype')[0] !== 'Image') {
      if (filters[0] === 'FlateDecode') checkStream(object.contents, filename);
      continue;
    }
    pictures.add(reference);
    for (const key of ['SMask', 'Mask']) masks.add(object.dict.get(PDFName.of(key)));
    if (filters.join() === 'DCTDecode' && isPlainPhotograph(object.dict)) {
      jpegs.set(`${reference.objectNumber}R`, object.contents);
    }
  }
  const pictureCount = [...pictures].filter((picture) => !masks.has(picture)).length;
  return { tags: pdf ? readTags(pdf) : [], unmappedFonts, isFlawed, pictureCount, jpegOf: jpegFinder(jpegs) };
}

/** Made apart, so that it does not hold on to all the file's objects. */
function jpegFinder(jpegs: ReadonlyMap<string, Uint8Array>): PdfObjects['jpegOf'] {
  return (reference) => {
    const jpeg = jpegs.get(reference ?? '');
    return jpeg ? pictureOf(jpeg) : null;
  };
}

/** PDF.js stops at damage in a page, and gives what it had read so far as if it were all. */
function checkStream(contents: Uint8Array, filename: string): void {
  try {
    inflateSync(contents, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: mostStreamBytes });
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw new Error('a part of it cannot be unpacked', { cause });
    throw new OctavoError(
      'too_large',
      `A part of ${filename} unpacks to more than 256 MB. Split it into smaller files.`,
    );
  }
}

/** pdf-lib decrypts this table, which is never encrypted, and then cannot parse it. Nor does it need to. */
function isCrossReference(object: PDFInvalidObject): boolean {
  const bytes = Buffer.alloc(object.sizeInBytes());
  object.copyBytesInto(bytes, 0);
  return bytes.includes('/XRef');
}

function namesAt(dict: PDFDict, key: string): string[] {
  const value = dict.lookup(PDFName.of(key));
  return (value instanceof PDFArray ? value.asArray() : [value]).flatMap((name) =>
    name instanceof PDFName ? [name.decodeText()] : [],
  );
}

function isPlainPhotograph(dict: PDFDict): boolean {
  const isMasked = ['SMask', 'Mask', 'Decode'].some((key) => dict.has(PDFName.of(key)));
  return !isMasked && /^(?:Device(?:RGB|Gray)|ICCBased)$/.test(namesAt(dict, 'ColorSpace')[0] ?? '');
}

/** PDF.js may know a composite font by any of these names. */
function unmappedNames(font: PDFDict): string[] {
  const isByGlyph = namesAt(font, 'Encoding')[0]?.startsWith('Identity');
  if (!isByGlyph || font.has(PDFName.of('ToUnicode'))) return [];
  const descendants = font.lookup(PDFName.of('DescendantFonts'));
  const inner = descendants instanceof PDFArray ? descendants.lookup(0) : descendants;
  const descriptor = inner instanceof PDFDict ? inner.lookup(PDFName.of('FontDescriptor')) : undefined;
  return [font, inner, descriptor].flatMap((dict) =>
    dict instanceof PDFDict ? [...namesAt(dict, 'BaseFont'), ...namesAt(dict, 'FontName')] : [],
  );
}
