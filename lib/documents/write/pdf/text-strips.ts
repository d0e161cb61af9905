import type { Face } from '../../themes/theme';
import type { Inline } from '../../tree';
import { breakLines, type Line } from '../text/break-lines';
import type { Strip } from './paginate';
import type { Pen } from './pen';
import { type Element, taggedText } from './tagged-text';

export interface TextStyle {
  size: number;
  /** Line height, in ems. */
  leading: number;
  face?: Face;
  color?: string;
  /** From the edges of the text area. `indent` is the first line's, from `left`. */
  left?: number;
  right?: number;
  indent?: number;
  tracking?: number;
  /** Only Chinese is justified: without hyphens, English would have gaps. */
  align?: 'left' | 'center' | 'right' | 'justify';
  /** Its lines are of about one length, as a title's should be. */
  isBalanced?: boolean;
  above?: number;
  below?: number;
  keepWithNext?: boolean;
  keepTogether?: boolean;
  tag?: string;
  /** Draws what stands beside or behind a line: a marker, a bar, a bookmark. */
  beside?: (at: { index: number; isLast: boolean; line: Line; top: number; height: number }) => void;
}

export function textStrips(pen: Pen, element: Element, content: readonly Inline[], style: TextStyle): Strip[] {
  const { size, left = 0, right = 0, tracking, align = 'left', color = pen.theme.colors.text } = style;
  const width = pen.width - left - right;
  const lines = linesOf(content, width, { ...style, face: style.face ?? pen.theme.fonts.body });
  const write = taggedText(pen, element, style.tag);
  return lines.map((line, index) => {
    const toCome = lines.length - 1 - index;
    const indent = index === 0 ? (style.indent ?? 0) : 0;
    const room = width - indent;
    const x = pen.left + left + indent + (room - line.width) * { left: 0, justify: 0, center: 0.5, right: 1 }[align];
    return {
      height: size * style.leading,
      above: index === 0 ? style.above : 0,
      below: toCome === 0 ? style.below : 0,
      // No single line of a paragraph is left alone on a page.
      keepWithNext: toCome === 0 ? style.keepWithNext : style.keepTogether || toCome === 1 || index === 0,
      draw: (top, height) => {
        style.beside?.({ index, isLast: toCome === 0, line, top, height });
        write(line, { x, y: top + height / 2, size, color, tracking, justify: align === 'justify' ? room : 0 });
      },
    };
  });
}

function linesOf(content: readonly Inline[], width: number, style: TextStyle): Line[] {
  const { size, face, indent, tracking, isBalanced } = style;
  const setting = { indent, tracking, keepsWords: isBalanced, trimsMarks: true };
  const within = (room: number) => breakLines(content, size, room, face, setting);
  let lines = within(width);
  if (!isBalanced || lines.length < 2 || lines.length > 4) return lines;
  for (let room = width - size; room > width / 2; room -= size) {
    const narrower = within(room);
    if (narrower.length > lines.length) break;
    lines = narrower;
  }
  return lines;
}
