import { PDFArray, PDFDict, PDFDocument, PDFInvalidObject, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import { tooManyBytes } from '@/lib/core/beyond-limit';
import { contentLimits } from '@/lib/core/limits';
import { sum } from '@/lib/core/sum';
import { needMemory } from '@/lib/system/memory';
import { pictureOf } from '../../../picture';
import type { Picture } from '../../../tree';
import type { NamedFile } from '../../reader';
import { readTags, type Tag } from './read-tags';
import { streamMeasure } from './refuse-large-pdf';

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

/** Bytes of heap for each byte that draws a page, while that page is read. */
const drawingCost = 40;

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
  const measure = streamMeasure(filename);
  const sizes = new Map<unknown, number>();
  const drawers: PDFDict[] = [];
  let isFlawed = !pdf;
  for (const [reference, object] of pdf?.context.enumerateIndirectObjects() ?? []) {
    if (object instanceof PDFInvalidObject && !isCrossReference(object)) isFlawed = true;
    if (object instanceof PDFDict) for (const name of unmappedNames(object)) unmappedFonts.add(name);
    if (object instanceof PDFDict && object.has(PDFName.of('Contents'))) drawers.push(object);
    if (!(object instanceof PDFRawStream)) continue;
    const filters = namesAt(object.dict, 'Filter');
    if (namesAt(object.dict, 'Subtype')[0] !== 'Image') {
      // This also finds damage, at which PDF.js would stop and give what it had read so far as if it were all.
      sizes.set(object, filters[0] === 'FlateDecode' ? measure(object.contents) : object.contents.length);
      continue;
    }
    pictures.add(reference);
    for (const key of ['SMask', 'Mask']) masks.add(object.dict.get(PDFName.of(key)));
    if (filters.join() === 'DCTDecode' && isPlainPhotograph(object.dict)) {
      jpegs.set(`${reference.objectNumber}R`, object.contents);
    }
  }
  refuseBusyPages(
    drawers.map((page) => drawnBytes(page, sizes)),
    filename,
  );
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

/** A page is drawn by its own streams. Pages may share one, which is then read for each. */
function drawnBytes(page: PDFDict, sizes: ReadonlyMap<unknown, number>): number {
  const contents = page.lookup(PDFName.of('Contents'));
  const streams =
    contents instanceof PDFArray ? contents.asArray().map((each) => page.context.lookup(each)) : [contents];
  return streams.reduce((total, stream) => total + (sizes.get(stream) ?? 0), 0);
}

function refuseBusyPages(drawn: readonly number[], filename: string): void {
  const { pdfPageBytes, unpackedBytes } = contentLimits;
  const most = drawn.reduce((most, bytes) => Math.max(most, bytes), 0);
  if (most > pdfPageBytes) throw tooManyBytes(`A page of ${filename} unpacks to`, pdfPageBytes, 'Leave that page out');
  if (sum(drawn) > unpackedBytes) throw tooManyBytes(`${filename} unpacks to`, unpackedBytes);
  needMemory(filename, most * drawingCost);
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
