import { pdfTags } from '../../pdf-tags';
import type { KeyFigures } from '../../tree';
import { breakLines, type Line, textWidth } from '../text/break-lines';
import type { Strip } from './paginate';
import { decorate, fillBox, type Pen } from './pen';
import { addElement, type Element, taggedText } from './tagged-text';

const gap = 8;
const padding = 11;

export function figureStrip(pen: Pen, parent: Element, { items }: KeyFigures): Strip {
  const { colors, sizes, titleAlign } = pen.theme;
  const { face } = pen.label;
  const labelSize = Math.min(10, sizes.note);
  const width = (pen.width - gap * (items.length - 1)) / items.length;
  const room = width - 2 * padding;
  const widest = Math.max(...items.map((item) => textWidth(item.value, 1, true, face)));
  const valueSize = Math.max(sizes.table, Math.min(sizes.figure, room / widest));
  const cards = items.map(({ label, value }) => ({
    label: breakLines([{ text: label }], labelSize, room, face),
    value: breakLines([{ text: value, bold: true }], valueSize, room, face),
    writeLabel: taggedText(pen, addElement(pen, parent, 'P'), pdfTags.label),
    writeValue: taggedText(pen, addElement(pen, parent, 'P'), pdfTags.value),
  }));
  const labelHeight = Math.max(...cards.map((card) => card.label.length)) * labelSize * 1.4 + 3;
  const valueHeight = Math.max(...cards.map((card) => card.value.length)) * valueSize * 1.3;
  return {
    height: labelHeight + valueHeight + 2 * padding,
    above: 10,
    below: 14,
    draw: (top, height) => {
      for (const [at, card] of cards.entries()) {
        const left = pen.left + at * (width + gap);
        const xOf = (line: Line) => left + padding + (titleAlign === 'center' ? (room - line.width) / 2 : 0);
        decorate(pen, () => fillBox(pen, left, top, width, height, colors.tint));
        for (const [index, line] of card.label.entries()) {
          const y = top + padding + (index + 0.5) * labelSize * 1.4;
          card.writeLabel(line, { x: xOf(line), y, size: labelSize, color: colors.muted });
        }
        for (const [index, line] of card.value.entries()) {
          const y = top + padding + labelHeight + (index + 0.5) * valueSize * 1.3;
          card.writeValue(line, { x: xOf(line), y, size: valueSize, color: colors.accent });
        }
      }
    },
  };
}
