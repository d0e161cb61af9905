import type PptxGenJS from 'pptxgenjs';
import type { Theme } from '../../themes/theme';
import { inches } from './inches';
import { emsOf } from './measure-text';
import { type Box, boxes, type Slide } from './slide';

export function defineLayouts(deck: PptxGenJS, { colors }: Theme, title: string): void {
  const define = (name: Slide['layout'], layout: Omit<PptxGenJS.SlideMasterProps, 'title'>) =>
    deck.defineSlideMaster({ title: name, ...layout });
  const bar = (box: Box, color: string) => ({ rect: { ...inches(box), fill: { color } } });
  const placeholder = (type: 'title' | 'body', box: Box, style: PptxGenJS.TextBaseProps) => ({
    placeholder: {
      options: { name: type, type, ...inches(box), margin: 0, align: 'left' as const, ...style },
      text: '',
    },
  });
  define('Cover', {
    background: { color: colors.accent },
    objects: [
      bar({ x: boxes.coverTitle.x, y: 310, w: 64, h: 4 }, colors.onAccent),
      placeholder('title', boxes.coverTitle, { fontSize: 44, bold: true, color: colors.paper, valign: 'bottom' }),
      placeholder('body', boxes.coverSubtitle, { fontSize: 20, color: colors.onAccent, valign: 'top' }),
    ],
  });
  const small = { fontSize: 10, color: colors.muted, margin: 0, valign: 'middle' } as const;
  const footer = emsOf(title, false) * small.fontSize <= boxes.footer.w ? title : '';
  for (const name of ['Title only', 'Title and text'] as const) {
    const body = placeholder('body', boxes.content, { fontSize: 20, color: colors.text, valign: 'top' });
    define(name, {
      background: { color: colors.paper },
      objects: [
        bar({ x: 0, y: boxes.title.y + 14, w: 10, h: 32 }, colors.accent),
        { text: { text: footer, options: { ...inches(boxes.footer), ...small } } },
        placeholder('title', boxes.title, { fontSize: 30, bold: true, color: colors.accent, valign: 'middle' }),
        ...(name === 'Title and text' ? [body] : []),
      ],
      slideNumber: { ...inches({ ...boxes.footer, x: 844, w: 60 }), ...small, align: 'right' },
    });
  }
}
