import type { Theme } from '../../themes/theme';
import type { Document } from '../../tree';
import { loader } from '../text/loader';
import type { Written } from '../writer';
import { bodyStrips } from './block-strips';
import { contentsStrips } from './contents-strips';
import { coverStrips } from './cover-strips';
import { drawMargins } from './draw-margins';
import { openPicture } from './open-picture';
import { type Opening, openingStrips } from './opening-strips';
import { createOutline } from './outline';
import { type Page, paginate, type Strip } from './paginate';
import { createPen, type Pen } from './pen';
import { fitTable } from './table-strips';
import { addElement } from './tagged-text';
import { troubleNotices } from './trouble-notices';

/** Longer contents than this keep the text off their page. */
const shortContents = 10;

export function writePdf(document: Document, theme: Theme): Written {
  const options = {
    autoFirstPage: false,
    // An empty name keeps pdfkit from loading Helvetica.
    font: '',
    pdfVersion: '1.7',
    tagged: true,
    // Uncompressed, the tags of a long table outweigh its text.
    objectStreams: true,
    displayTitle: document.title !== '',
    lang: document.language === 'zh' ? 'zh-CN' : 'en',
    info: { Title: document.title, Creator: 'Octavo', ...(document.issuer && { Author: document.issuer }) },
  } as const;
  const PDFDocument: PDFKit.PDFDocument = loader()('pdfkit');
  const pdf = new PDFDocument(options);
  const pen = createPen(pdf, theme, document.language);
  const root = pdf.struct('Document');
  pdf.addStructure(root);
  const logo = theme.logo && openPicture(pen, theme.logo, { zh: '徽标', en: 'the logo' }[document.language]);
  const opening = { pen, root, document, logo };
  drawPages(opening, paginate(stripsOf(opening), theme));
  root.end();
  for (const font of pen.fonts.all) font.end();
  pdf.end();
  return { bytes: readAll(pdf), notices: troubleNotices(pen.troubles, document.language) };
}

function stripsOf(opening: Opening): Strip[] {
  const { pen, root, document } = opening;
  const hasCover = document.opening === 'cover' && document.title !== '';
  const hasContents = document.contents && document.blocks.some(({ type }) => type === 'heading');
  const widePen = hasCover || hasContents ? undefined : turnedPen(opening);
  const first = hasCover ? coverStrips(opening) : openingStrips({ ...opening, pen: widePen ?? pen });
  const element = hasContents && addElement(pen, root, 'TOC');
  const outline = createOutline(pen.pdf);
  const body = bodyStrips({ pen, root, outline }, document.blocks);
  const contents = element ? contentsStrips(pen, element, outline.entries, hasCover) : [];
  if (contents[0]) contents[0].startsPage = hasCover;
  if (body[0] && (hasCover || contents.length > shortContents + 1)) body[0].startsPage = true;
  const leading = widePen
    ? body.slice(
        0,
        body.findIndex(({ isWide }) => isWide),
      )
    : [];
  if (widePen) for (const strip of [...first, ...leading]) strip.isWide = true;
  return first.concat(contents, body);
}

/** The pen of a page on its side, when a wide table would leave the title and its few lines alone on an upright one. */
function turnedPen({ pen, document }: Opening): Pen | undefined {
  const first = document.blocks.find(
    (block, at) => at > 3 || !(block.type === 'heading' || (block.type === 'paragraph' && block.keepWithNext)),
  );
  const turned = first?.type === 'table' && first.columns.length > 6 ? fitTable(pen, first).pen : pen;
  return turned === pen ? undefined : turned;
}

/** All pages are laid out first, so each knows the total and can be written out as soon as it is drawn. */
function drawPages(opening: Opening, pages: readonly Page[]): void {
  for (const [index, { placed }] of pages.entries()) for (const { strip } of placed) strip.onPage?.(index + 1);
  for (const [index, { sheet, placed }] of pages.entries()) {
    opening.pen.pdf.addPage({ size: [sheet.width, sheet.height], margin: 0 });
    for (const [at, { strip, top, height }] of placed.entries()) strip.draw(top, height, at === placed.length - 1);
    if (!placed[0]?.strip.isCover) drawMargins(opening, { sheet, number: index + 1, total: pages.length });
  }
}

/** pdfkit has written all of it by the time that `end` returns. */
function readAll(pdf: PDFKit.PDFDocument): Uint8Array {
  const chunks: Buffer[] = [];
  for (let chunk = pdf.read(); chunk; chunk = pdf.read()) chunks.push(Buffer.from(chunk));
  const bytes = Buffer.concat(chunks);
  if (!bytes.subarray(-8).includes('%%EOF')) throw new Error('The PDF was left unfinished.');
  return new Uint8Array(bytes);
}
