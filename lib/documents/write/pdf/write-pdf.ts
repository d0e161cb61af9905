import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { joinList, type Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { pdfTags } from '../../pdf-tags';
import type { Theme } from '../../themes/theme';
import type { Document } from '../../tree';
import { fontOf } from '../text/fonts';
import { missingGlyph } from '../text/to-clusters';
import type { Written } from '../writer';
import { blockStrips, type Flow } from './block-strips';
import { drawLabel } from './draw-label';
import { paginate, type Strip } from './paginate';
import { decorate, fillBox, type Pen } from './pen';
import { addElement } from './tagged-text';
import { textStrips } from './text-strips';

export async function writePdf(document: Document, theme: Theme): Promise<Written> {
  const { width, height, left: margin } = theme.page;
  const pdf = new PDFDocument({
    size: [width, height],
    margin: 0,
    // An empty name keeps pdfkit from loading Helvetica.
    font: '',
    pdfVersion: '1.7',
    tagged: true,
    bufferPages: true,
    displayTitle: true,
    lang: document.language === 'zh' ? 'zh-CN' : 'en',
    info: { Title: document.title, Creator: 'Octavo' },
  });
  // pdfkit takes a parsed font, though its types do not say so.
  for (const weight of ['regular', 'bold'] as const) pdf.registerFont(weight, fontOf(weight) as unknown as Uint8Array);
  const pen: Pen = { pdf, theme, left: margin, width: width - 2 * margin, missing: new Set(), owners: new Map() };
  const root = pdf.struct('Document');
  pdf.addStructure(root);
  const flow: Flow = { pen, root, language: document.language, bookmark: bookmarks(pdf) };
  paginate(pen, [...titleStrips(flow, document), ...document.blocks.flatMap((block) => blockStrips(flow, block))]);
  root.end();
  drawFooters(pen, document.title);
  pdf.end();
  return { bytes: new Uint8Array(await buffer(pdf)), notices: missingNotices([...pen.missing], document.language) };
}

function titleStrips({ pen, root }: Flow, { title, subtitle }: Document): Strip[] {
  const { colors, sizes } = pen.theme;
  const titleStyle = { size: sizes.title, leading: 1.3, color: colors.accent, below: 4, tag: pdfTags.title };
  const subtitleStyle = { size: sizes.subtitle, leading: 1.5, color: colors.muted, tag: pdfTags.label };
  return [
    ...textStrips(pen, addElement(pen, root, 'P'), [{ text: title, bold: true }], titleStyle),
    ...(subtitle ? textStrips(pen, addElement(pen, root, 'P'), [{ text: subtitle }], subtitleStyle) : []),
    {
      height: 1.25,
      above: 9,
      below: 16,
      draw: (top, height) => decorate(pen, () => fillBox(pen, pen.left, top, pen.width, height, colors.accent)),
    },
  ];
}

function bookmarks(pdf: PDFKit.PDFDocument): Flow['bookmark'] {
  let open: { level: number; outline: PDFKit.PDFOutline }[] = [];
  return ({ level, text }, top) => {
    open = open.filter((entry) => entry.level < level);
    // pdfkit measures `left` from the right edge.
    const options = { expanded: true, fit: false, top: top - 12, left: pdf.page.width };
    open.push({ level, outline: (open.at(-1)?.outline ?? pdf.outline).addItem(text, options) });
  };
}

function drawFooters(pen: Pen, title: string): void {
  const { count } = pen.pdf.bufferedPageRange();
  const y = pen.theme.page.height - pen.theme.page.left + 28;
  for (let page = 0; page < count; page++) {
    pen.pdf.switchToPage(page);
    decorate(pen, () => {
      if (page > 0) drawLabel(pen, title, { x: pen.left, y, width: pen.width - 60 });
      drawLabel(pen, `${page + 1} / ${count}`, { x: pen.left + pen.width, y, align: 'right' });
    });
  }
}

function missingNotices(characters: string[], language: Language): Notice[] {
  if (characters.length === 0) return [];
  const named = joinList(characters, language);
  const message = {
    zh: `PDF 的字体缺少这些字符，已显示为 ${missingGlyph}：${named}。如需显示，请改用 Word 格式。`,
    en: `The PDF's font lacks these characters, which show as ${missingGlyph}: ${named}. Ask for a Word file to see them.`,
  };
  return [{ code: 'missing_glyphs', message: message[language] }];
}
