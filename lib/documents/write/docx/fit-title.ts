import type { Format } from './define-styles';
import { estimateEms } from './estimate-ems';

/** Word sets a quarter of a character between Chinese and Latin text, and a space there is as wide. */
function emsOf(text: string): number {
  return estimateEms(text, true) - 0.2 + (text.match(/\p{sc=Han}\w|\w(?=\p{sc=Han})/gu)?.length ?? 0) * 0.25;
}

/** Leaves no stray word or character on a title's second line: it is made a little smaller, or broken near its middle. */
export function fitTitle(
  title: string,
  size: number,
  width: number,
  { isCentred, smallest, keepsWidth }: { isCentred: boolean; smallest: number; keepsWidth?: boolean },
): Format {
  const ems = emsOf(title);
  const fitting = Math.floor(width / (ems + 0.2));
  if (fitting >= smallest) return { size: Math.min(size, fitting) };
  if (keepsWidth || ems * size > (isCentred ? 1.8 : 1.35) * width) return {};
  const words = [...new Intl.Segmenter('zh', { granularity: 'word' }).segment(title)];
  const first =
    words.map(({ index }) => emsOf(title.slice(0, index).trimEnd())).find((start) => start >= ems / 2) ?? ems;
  const side = Math.max(0, (width - (first + 0.45) * size) / 2);
  return isCentred ? { left: side, right: side } : { right: 2 * side };
}
