import PptxGenJS from 'pptxgenjs';
import { joinList, type Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import type { Theme } from '../../themes/theme';
import type { Document } from '../../tree';
import type { Written } from '../writer';
import { addShape } from './add-shape';
import { defineLayouts } from './define-layouts';
import { textHeight } from './measure-text';
import { mendDeck } from './mend-deck';
import { planDeck } from './plan-deck';
import { boxes, type Shape, type Slide } from './slide';

export async function writePptx(document: Document, theme: Theme): Promise<Written> {
  const slides = planDeck(document, theme);
  const deck = new PptxGenJS();
  deck.layout = 'LAYOUT_WIDE';
  deck.title = document.title;
  deck.subject = document.subtitle ?? '';
  deck.author = 'Octavo';
  deck.company = '';
  deck.theme = { headFontFace: theme.fonts.body.latin, bodyFontFace: theme.fonts.body.latin };
  defineLayouts(deck, theme, document.title);
  for (const { layout, shapes } of slides) {
    const slide = deck.addSlide({ masterName: layout });
    for (const shape of shapes) addShape(slide, shape, theme);
  }
  const bytes = await deck.write({ outputType: 'uint8array' });
  if (!(bytes instanceof Uint8Array)) throw new Error('pptxgenjs did not return bytes.');
  return { bytes: mendDeck(bytes, slides, theme), notices: overflowNotices(slides, document.language) };
}

/** Titles, key figures and a table's header cannot be continued, so at great length they overrun. */
function overflows(shape: Shape): boolean {
  const { box } = shape;
  if (box.y + box.h > boxes.footer.y) return true;
  return shape.kind === 'text' && textHeight(shape.paragraphs, box.w - 2 * (shape.inset ?? 0)) > box.h + 1;
}

function overflowNotices(slides: readonly Slide[], language: Language): Notice[] {
  const numbers = slides.flatMap((slide, index) => (slide.shapes.some(overflows) ? [String(index + 1)] : []));
  if (numbers.length === 0) return [];
  const named = joinList(numbers, language);
  const message = {
    zh: `第 ${named} 页幻灯片的标题、表头或关键数字太长，可能超出版面，请缩短。`,
    en: `A title, table header or key figure is too long to fit on slide ${named}. Shorten it.`,
  };
  return [{ code: 'slide_overflow', message: message[language] }];
}
