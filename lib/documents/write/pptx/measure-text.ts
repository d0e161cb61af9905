import type { Inline } from '../../tree';
import { breakLines, type Line, textWidth } from '../text/break-lines';
import type { SlideParagraph } from './slide';

/** The viewer's fonts are not the one that is measured, and some viewers add space between Chinese and digits. */
const allowance = 1.05;

export function wrap(content: readonly Inline[], size: number, width: number): Line[] {
  return breakLines(content, size * (content.some((inline) => inline.code) ? 1.25 : allowance), width);
}

export function emsOf(text: string, bold: boolean): number {
  return textWidth(text, allowance, bold) + 0.2;
}

export function textRoom({ marker }: SlideParagraph, width: number): number {
  return width - (marker ? marker.indent * (marker.depth + 1) : 0);
}

export function textHeight(paragraphs: readonly SlideParagraph[], width: number): number {
  return paragraphs.reduce(
    (sum, paragraph) =>
      sum +
      (paragraph.above ?? 0) +
      wrap(paragraph.content, paragraph.size, textRoom(paragraph, width)).length * paragraph.line,
    0,
  );
}

/** The text at the first of the sizes that fits the box, or else at the last. */
export function fitText(inline: Inline, color: string, box: { w: number; h: number }, sizes: number[]): SlideParagraph {
  const at = (size: number) => ({ content: [inline], color, size, line: Math.round(size * 1.22) });
  return at(sizes.find((size) => textHeight([at(size)], box.w) <= box.h) ?? Math.min(...sizes));
}
