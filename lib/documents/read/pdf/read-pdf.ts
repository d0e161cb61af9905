import { tooMany } from '@/lib/core/beyond-limit';
import { OctavoError } from '@/lib/core/errors';
import { detectLanguage } from '@/lib/core/language';
import { contentLimits } from '@/lib/core/limits';
import { fold } from '@/lib/core/text';
import { memoryGauge } from '@/lib/system/memory';
import { damaged } from '../../package/open-package';
import type { NamedFile, Opened, Reader } from '../reader';
import { openPdf, type Pdf } from './file/open-pdf';
import { type PdfObjects, readObjects } from './file/read-objects';
import { heightOf, inkOf, type Placed, widthOf } from './page/page';
import { mendText, type ReadPage, readPage } from './page/read-page';
import { takePictures } from './page/take-pictures';
import { unreadable } from './page/trace-text';
import { type Losses, pdfLosses } from './pdf-losses';
import { toBlocks } from './to-blocks';
import { toPieces } from './to-pieces';

export const readPdf: Reader = (file) => read(file, true);

/** For callers that want only the words: no picture is decoded, and the captions stay as notes. */
export const readPdfText: Reader = (file) => read(file, false);

/** Bytes of heap for a run of text or a shape, which are kept until every page is read. */
const pieceCost = 800;

interface Info {
  Title?: unknown;
  Creator?: unknown;
  IsXFAPresent?: unknown;
}

async function read(file: NamedFile, withPictures: boolean, pixels = 0): Promise<Opened> {
  const pdf = await openPdf(file, pixels);
  try {
    if (pdf.numPages > contentLimits.pdfPages) throw tooMany(file.filename, contentLimits.pdfPages, 'pages');
    const losses = pdfLosses();
    const objects = await readObjects(file);
    const info: Info = (await pdf.getMetadata()).info;
    const isOurs = info.Creator === 'Octavo' && objects.tags.length > 0;
    const pages = await readPages(pdf, objects, isOurs, losses, memoryGauge(file.filename));
    // The places of pictures that were left out are inferred. If any may have been missed, they are all decoded.
    const mayMissPictures = pixels === 0 && pages.flatMap((page) => page.pictures).length < objects.pictureCount;
    if (withPictures && mayMissPictures) return await read(file, true, contentLimits.pdfPicturePixels);
    if (!isOurs) checkText(file.filename, pages, losses);
    if (objects.isFlawed) losses.add('flawed_file');
    if (info.IsXFAPresent) losses.add('dynamic_form');
    losses.add('attachments', undefined, countOf(await pdf.getAttachments()));

    const declaredTitle = typeof info.Title === 'string' ? info.Title : '';
    const { pieces, hasContents, ...running } = toPieces({ pages, tags: objects.tags, isOurs, declaredTitle }, losses);
    const pictures = new Set<Placed>(pieces.flatMap((piece) => (piece.kind === 'picture' ? [piece.placed] : [])));
    const kept = pages.map((page) => ({ ...page, pictures: page.pictures.filter((placed) => pictures.has(placed)) }));
    if (withPictures) await takePictures(file, kept, objects);
    for (const { picture, page } of pictures)
      if (!picture) losses.add(withPictures ? 'pictures' : 'skipped_pictures', page);

    const { title = '', ...body } = toBlocks(pieces);
    // A writer puts the title at the head or foot of its pages by itself.
    const [header, footer] = [running.header, running.footer].map((text) =>
      text && !repeatsTitle(text, title) ? text : undefined,
    );
    const sample = pages.slice(0, 30).flatMap((page) => page.runs.map((run) => run.text));
    const language = detectLanguage(sample.join(' ')) ?? 'en';
    const document = {
      title,
      language,
      ...body,
      ...(hasContents && { contents: true }),
      ...(header && { header }),
      ...(footer && { footer }),
    };
    return { document, pages: pages.length, losses: losses.list() };
  } catch (cause) {
    throw damaged(file.filename, cause);
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function repeatsTitle(text: string, title: string): boolean {
  return text.endsWith('…') ? fold(title).startsWith(fold(text.slice(0, -1))) : fold(title) === fold(text);
}

function countOf(attachments: object | null): number {
  return attachments instanceof Map ? attachments.size : Object.keys(attachments ?? {}).length;
}

async function readPages(
  pdf: Pdf,
  objects: PdfObjects,
  isOurs: boolean,
  losses: Losses,
  need: (bytes: number) => void,
): Promise<ReadPage[]> {
  let pieces = 0;
  const pages: ReadPage[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const source = await pdf.getPage(number);
    const page = await readPage(source, objects.unmappedFonts, losses);
    if (!isOurs) mendText(page);
    pages.push(page);
    pieces += page.runs.length + page.shapes.length;
    need(pieces * pieceCost);
    source.cleanup();
  }
  return pages;
}

/** Refuses a file with no text to read, and reports the pages that have none. Recognised text replaces its scan. */
function checkText(filename: string, pages: readonly ReadPage[], losses: Losses): void {
  let [readable, garbled, scanned] = [0, 0, 0];
  for (const page of pages) {
    const ink = inkOf(page.runs);
    const lost = page.runs.reduce((sum, run) => sum + run.text.split(unreadable).length - 1, 0);
    const area = page.pictures.reduce((sum, placed) => sum + widthOf(placed) * heightOf(placed), 0);
    const isCovered = area > page.width * page.height * 0.5;
    const isRecognised = inkOf(page.runs.filter((run) => run.isHidden)) > ink / 2;
    // A scanner may stamp its name or a page number in the margin.
    const hasBody = page.runs.some(
      (run) => run.text.trim() !== '' && Math.abs(run.baseline / page.height - 0.5) < 0.42,
    );
    const isScan = !hasBody && !page.isGarbled && (isCovered || page.shapes.length > 200);
    if (page.isGarbled) losses.add('unreadable_text', page.number);
    if (isScan) losses.add('scanned_pages', page.number);
    else if (isCovered && isRecognised) {
      losses.add('recognised_text', page.number);
      for (const holder of [page, ...page.marks.values()]) holder.pictures = [];
    }
    if (isScan) scanned++;
    else readable += ink - lost;
    garbled += lost || Number(page.isGarbled);
  }
  const refuse = (problem: string) => new OctavoError('unsupported', `${filename} ${problem}.`);
  if (garbled > readable) {
    throw refuse(
      'has text that cannot be extracted, because its fonts have no usable character map. Use the file that it was made from, or run text recognition (OCR) on it',
    );
  }
  if (readable === 0 && (scanned > 0 || pages.some((page) => page.pictures.length > 0))) {
    throw refuse(
      'is scanned, or holds only pictures: it has no text layer. Run text recognition (OCR) on it first, or use the file that it was made from',
    );
  }
}
