import { shapeNames } from '../../shape-names';
import type { KeyFigures } from '../../tree';
import { emsOf, textHeight } from './measure-text';
import type { Scale } from './scale';
import type { Box, SlideParagraph, TextShape } from './slide';

const gap = 16;
const inset = 16;

export function layFigures({ items }: KeyFigures, { x, y, w: width }: Box, { theme, body, air }: Scale): TextShape[] {
  const { colors } = theme;
  const w = (width - gap * (items.length - 1)) / items.length;
  const room = w - 2 * inset;
  const widest = Math.max(...items.map((item) => emsOf(item.value, true)));
  const size = Math.max(14, Math.floor(Math.min(body * 1.7, room / widest)));
  const small = Math.max(12, Math.round(body * 0.7));
  const cards = items.map(({ label, value }): SlideParagraph[] => [
    { content: [{ text: label }], size: small, line: Math.round(small * 1.3), color: colors.muted },
    { content: [{ text: value, bold: true }], size, line: Math.round(size * 1.2), color: colors.accent, above: 3 },
  ]);
  const h = Math.max(...cards.map((card) => textHeight(card, room))) + 22 + air * 16;
  return cards.map((paragraphs, at) => ({
    kind: 'text',
    name: shapeNames.figure,
    box: { x: x + at * (w + gap), y, w, h },
    paragraphs,
    anchor: 'middle',
    fill: colors.tint,
    inset,
  }));
}
