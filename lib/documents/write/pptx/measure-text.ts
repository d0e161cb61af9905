import { type Inline, plainText } from '../../tree';
import { breakLines, type Line, textWidth } from '../text/break-lines';
import type { SlideParagraph } from './slide';

/**
 * How much wider than measured the text may come out. Chinese is one em wide in any font, but Latin letters differ,
 * and some viewers add space at each side of a run of them.
 */
function allowance(text: string): number {
  const runs = text.match(/[ -~]+/g) ?? [];
  const latin = runs.join('').length;
  const ems = Math.max(1, text.length - latin / 2);
  return 1.005 + (latin * 0.025 + (latin < text.length ? runs.length * 0.55 : 0)) / ems;
}

export function wrap(content: readonly Inline[], size: number, width: number): Line[] {
  return breakLines(
    content,
    size * (content.some((inline) => inline.code) ? 1.25 : allowance(plainText(content))),
    width,
  );
}

export function emsOf(text: string, bold: boolean): number {
  return textWidth(text, allowance(text), bold) + 0.2;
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
