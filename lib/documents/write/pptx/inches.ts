import type { Box } from './slide';

/** pptxgenjs places things in inches. */
export function inches({ x, y, w, h }: Box): Box {
  return { x: x / 72, y: y / 72, w: w / 72, h: h / 72 };
}
