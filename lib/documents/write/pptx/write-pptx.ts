import PptxGenJS from 'pptxgenjs';
import { joinList, type Language } from '@/lib/core/language';
import type { Notice } from '@/lib/core/notice';
import { shapeNames } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import type { Document } from '../../tree';
import { wideNotice } from '../docx/wide-tables';
import type { Written } from '../writer';
import { addChart } from './add-chart';
import { defineLayouts, type Layout } from './define-layouts';
import { fitText, textHeight } from './measure-text';
import { mendDeck } from './mend-deck';
import { planDeck } from './plan-deck';
import { layoutNames, type Shape, type Slide } from './slide';

export async function writePptx(document: Document, theme: Theme): Promise<Written> {
  const design = defineLayouts(document, theme);
  const slides = planDeck(document, theme).map((slide) =>
    withFooter(slide, design.layouts[slide.layout], document, theme),
  );
  const deck = new PptxGenJS();
  deck.layout = 'LAYOUT_WIDE';
  deck.title = document.title;
  deck.subject = document.subtitle ?? '';
  deck.author = 'Octavo';
  // It does not escape a company's name.
  deck.company = '';
  // A slide that names no layout gets the one that pptxgenjs always writes first, which becomes the cover's.
  for (const title of layoutNames.slice(1)) deck.defineSlideMaster({ title });
  for (const { layout, shapes } of slides) {
    const slide = deck.addSlide(layout === 'Cover' ? {} : { masterName: layout });
    for (const shape of shapes) if (shape.kind === 'chart') addChart(slide, shape.chart, shape.box, theme);
  }
  const bytes = await deck.write({ outputType: 'uint8array' });
  if (!(bytes instanceof Uint8Array)) throw new Error('pptxgenjs did not return bytes.');
  const crowded = slides.flatMap(({ shapes }, index) =>
    [...shapes, ...(index === 0 ? design.master.art : [])].some(overflows) ? [String(index + 1)] : [],
  );
  return {
    bytes: mendDeck(bytes, slides, design, document, theme),
    notices: [...overflowNotices(crowded, document.language), ...crampedNotices(slides, document.language)],
  };
}

/** Without a footer of its own, a deck has its title there, if that fits and the slide does not show it larger. */
function withFooter(slide: Slide, { slots }: Layout, { footer, title }: Document, theme: Theme): Slide {
  const text = footer ?? (slots.number && title);
  if (!text || !slots.footer) return slide;
  const shape = fitText(footer ? shapeNames.footer : shapeNames.repeat, text, slots.footer, theme);
  if (!footer && shape.paragraphs[0]?.size !== slots.footer.size) return slide;
  return { ...slide, shapes: [...slide.shapes, { ...shape, slot: 'footer' }] };
}

/** Titles, key figures and a table's header cannot be continued, so at great length they overrun. */
function overflows(shape: Shape): boolean {
  const { box } = shape;
  if (shape.kind === 'text' && textHeight(shape.paragraphs, box.w) > box.h + 1) return true;
  return (shape.kind === 'table' || (shape.kind === 'text' && shape.slot !== 'footer')) && box.y + box.h > 505;
}

function crampedNotices(slides: readonly Slide[], language: Language): Notice[] {
  const tables = slides.flatMap(({ shapes }) =>
    shapes.flatMap((shape) => (shape.kind === 'table' && shape.cutsWords ? [shape.table] : [])),
  );
  return [...new Set(tables)].map((table) => wideNotice('table_cramped', table, language));
}

function overflowNotices(numbers: readonly string[], language: Language): Notice[] {
  if (numbers.length === 0) return [];
  const named = joinList(numbers, language);
  const message = {
    zh: `第 ${named} 页幻灯片的标题、页眉页脚、表头或关键数字太长，可能超出版面，请缩短。`,
    en: `A title, caption, header or key figure is too long to fit on slide ${named}. Shorten it.`,
  };
  return [{ code: 'slide_overflow', message: message[language] }];
}
