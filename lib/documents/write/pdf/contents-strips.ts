import { breakLines } from '../text/break-lines';
import { drawLine } from './draw-line';
import type { Entry } from './outline';
import type { Strip } from './paginate';
import { decorate, type Pen } from './pen';
import { addElement, type Element } from './tagged-text';
import { textStrips } from './text-strips';

const titles = { zh: '目录', en: 'Contents' };
const numberRoom = 34;

/** Each entry is a link, and its page number is read only when it is drawn. */
export function contentsStrips(pen: Pen, contents: Element, headings: readonly Entry[], hasOwnPage: boolean): Strip[] {
  const { colors, sizes, fonts, titleAlign, name } = pen.theme;
  const highest = headings.reduce((least, { level }) => Math.min(least, level), 4);
  const entries = headings.filter(({ level }) => level < highest + 3);
  const isNested = entries.some(({ level }) => level > highest);
  const size = Math.min(14, sizes.body);
  const title = textStrips(pen, addElement(pen, contents, 'P'), [{ text: titles[pen.language] }], {
    size: sizes.headings[1] + (hasOwnPage ? 3 : 0),
    leading: 1.4,
    face: fonts.headings[1],
    color: colors.heading,
    align: titleAlign,
    below: hasOwnPage ? 18 : 8,
    keepWithNext: true,
  });
  const lines = entries.flatMap((entry) => {
    const depth = entry.level - highest;
    const isLead = isNested && depth === 0;
    const face = !isLead ? fonts.body : name === 'business' ? { ...fonts.body, bold: true } : fonts.headings[1];
    const left = depth * size * 1.5;
    const air = hasOwnPage && entries.length <= 24 ? 2 : 1;
    return textStrips(pen, addElement(pen, contents, 'TOCI'), [{ text: entry.text }], {
      size,
      leading: 1.5,
      face,
      left,
      right: numberRoom,
      above: size * (isLead ? 0.5 : 0.25) * air,
      keepTogether: true,
      beside: ({ isLast, line, top, height }) => {
        pen.pdf.goTo(pen.left + left, top, pen.width - left, height, entry.destination);
        const [number] = breakLines([{ text: String(entry.page) }], size, Infinity, face);
        if (!isLast || !number) return;
        const [x, y] = [pen.left + pen.width - number.width, top + height / 2];
        decorate(pen, () => {
          drawLeader(pen, pen.left + left + line.width + 6, x - 6, y + size * 0.3);
          drawLine(pen, number, { x, y, size, color: colors.text });
        });
      },
    });
  });
  const last = lines.at(-1);
  if (last) last.below = 26;
  return title.concat(lines);
}

/** The dots of all entries line up. */
function drawLeader({ pdf, theme }: Pen, from: number, to: number, y: number): void {
  const pitch = 3.5;
  pdf
    .save()
    .lineWidth(0.8)
    .lineCap('round')
    .dash(0.01, { space: pitch - 0.01 });
  pdf
    .moveTo(Math.ceil(from / pitch) * pitch, y)
    .lineTo(to, y)
    .stroke(`#${theme.colors.muted}`)
    .restore();
}
