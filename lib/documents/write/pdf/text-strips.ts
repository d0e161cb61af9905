import type { Inline } from '../../tree';
import { breakLines } from '../text/break-lines';
import type { Strip } from './paginate';
import type { Pen } from './pen';
import { type Element, taggedText } from './tagged-text';

export interface TextStyle {
  size: number;
  /** Line height, in ems. */
  leading: number;
  color?: string;
  indent?: number;
  above?: number;
  below?: number;
  keepWithNext?: boolean;
  justify?: boolean;
  tag?: string;
  /** Draws what stands beside or behind a line: a marker, a bar, a bookmark. */
  beside?: (index: number, top: number, height: number) => void;
}

export function textStrips(pen: Pen, element: Element, content: readonly Inline[], style: TextStyle): Strip[] {
  const { size, indent = 0, color = pen.theme.colors.text } = style;
  const width = pen.width - indent;
  const lines = breakLines(content, size, width);
  const write = taggedText(pen, element, style.tag);
  return lines.map((line, index) => {
    const left = lines.length - 1 - index;
    return {
      height: size * style.leading,
      above: index === 0 ? style.above : 0,
      below: left === 0 ? style.below : 0,
      // No single line of a paragraph is left alone on a page.
      keepWithNext: style.keepWithNext || left === 1 || (index === 0 && left > 0),
      draw: (top, height) => {
        style.beside?.(index, top, height);
        write(line, { x: pen.left + indent, y: top + height / 2, size, color, justify: style.justify ? width : 0 });
      },
    };
  });
}
