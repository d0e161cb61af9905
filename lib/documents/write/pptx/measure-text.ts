import type { Face, Theme } from '../../themes/theme';
import { type Inline, plainText } from '../../tree';
import { breakLines, type Line, textWidth } from '../text/break-lines';
import type { Slot } from './deck-style';
import type { SlideParagraph, TextShape } from './slide';

/**
 * How much wider than measured the text may come out. Chinese is one em wide in any font, but Latin letters differ,
 * and some viewers add space at each side of a run of them.
 */
function allowance(text: string): number {
  const runs = text.match(/[ -~]+/g) ?? [];
  const latin = runs.join('').length;
  const ems = Math.max(1, text.length - latin / 2);
  return 1.005 + (latin * 0.015 + (latin < text.length ? runs.length * 0.55 : 0)) / ems;
}

/** The same objects each time, so that their words are measured once. */
const emboldened = new WeakMap<readonly Inline[], Inline[]>();

function inBold(content: readonly Inline[]): Inline[] {
  const runs = emboldened.get(content) ?? content.map((inline) => ({ ...inline, bold: true }));
  emboldened.set(content, runs);
  return runs;
}

export function wrap(text: Omit<SlideParagraph, 'line' | 'color'>, width: number): Line[] {
  const { content, size, face, strong, item } = text;
  const wider = content.some((inline) => inline.code) ? 1.35 : allowance(plainText(content));
  return breakLines(strong ? inBold(content) : content, size * wider, width - (item?.margin ?? 0), face);
}

export function emsOf(text: string, bold: boolean, face: Face): number {
  return textWidth(text, allowance(text), bold, face) + 0.2;
}

export function textHeight(paragraphs: readonly SlideParagraph[], width: number): number {
  return paragraphs.reduce((sum, each) => sum + (each.above ?? 0) + wrap(each, width).length * each.line, 0);
}

export function setText(
  content: Inline[],
  { size, color, strong, align }: Pick<SlideParagraph, 'size' | 'color' | 'strong' | 'align'>,
  { fonts }: Theme,
): SlideParagraph {
  const line = Math.round(size * (strong || size >= 28 ? 1.25 : 1.38));
  return { content, size, color, strong, align, line, face: fonts.body };
}

function wordStarts(text: string): number[] {
  return [...new Intl.Segmenter('zh', { granularity: 'word' }).segment(text)].map(({ index }) => index);
}

/** The text in the slot, as large as fits. It gives up a little size rather than part a Chinese word or strand a last one. */
export function fitText(name: string, text: string, slot: Slot, theme: Theme): TextShape {
  const { box, anchor } = slot;
  const content = [{ text }];
  const at = (share: number) => setText(content, { ...slot, size: Math.max(8, Math.round(slot.size * share)) }, theme);
  const fits = (paragraph: SlideParagraph) => textHeight([paragraph], box.w) <= box.h;
  const endsWell = (paragraph: SlideParagraph) => {
    const later = wrap(paragraph, box.w).slice(1);
    const startsWord = ({ clusters: [first] }: Line) => wordStarts(text).includes(first?.offset ?? 0);
    return (later.at(-1)?.width ?? box.w) > box.w * 0.25 && later.every(startsWord);
  };
  const sizes = [1, 0.93, 0.87, 0.8, 0.72, 0.64, 0.54, 0.42].map(at);
  const chosen = sizes.slice(0, 4).find((each) => fits(each) && endsWell(each)) ?? sizes.find(fits) ?? at(0.42);
  return { kind: 'text', name, box, anchor, paragraphs: [chosen] };
}
