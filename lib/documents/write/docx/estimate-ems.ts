import { displayWidth } from '@/lib/core/display-width';

/** A lender's font, or what stands in for it, may be this much wider than ours, as Verdana is. */
export const lentWidening = 1.12;

/** Errs on the wide side, as the reader's fonts are not known. */
export function estimateEms(text: string, bold: boolean): number {
  let ems = 0.2;
  for (const character of text) {
    const wide = displayWidth(character) === 2 || /[%@MWmw—“”]/.test(character);
    ems += wide
      ? 1
      : (/[A-Z]/.test(character) ? 0.72 : /[ ,.:;ijlt]/.test(character) ? 0.31 : 0.57) * (bold ? 1.05 : 1);
  }
  return ems;
}
