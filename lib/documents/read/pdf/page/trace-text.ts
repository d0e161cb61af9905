import { apply, type Matrix, multiply } from './matrix';
import { type Box, holds, type Run } from './page';

export interface Font {
  name: string;
  /** From a glyph's width to ems. */
  scale: number;
  bold: boolean;
  italic: boolean;
  code: boolean;
  isVertical: boolean;
  /** The file does not say which characters its glyphs stand for. */
  isUnmapped: boolean;
  /** In a subset made by LibreOffice, code 0 is the box that stands for each character that no font had. */
  hasBoxAtZero?: boolean;
}

export interface Glyph {
  unicode: string;
  width: number;
  isSpace: boolean;
  originalCharCode: number;
}

export interface TextState {
  matrix: Matrix;
  textMatrix: Matrix;
  font: Font;
  size: number;
  characterSpacing: number;
  wordSpacing: number;
  stretch: number;
  rise: number;
  mode: number;
}

export interface Link extends Box {
  url: string;
}

export const unreadable = '\uFFFD';

function isUnknown({ unicode, originalCharCode }: Glyph, { isUnmapped, hasBoxAtZero }: Font): boolean {
  if (originalCharCode === 0 && hasBoxAtZero && unicode.trim() !== '') return true;
  return isUnmapped && unicode.charCodeAt(0) === originalCharCode;
}

/** The runs that one text operator draws. It moves the text matrix past them. */
export function traceText(
  state: TextState,
  glyphs: readonly (Glyph | number)[],
  page: number,
  links: readonly Link[],
): Run[] {
  const { font, size: em, stretch } = state;
  const matrix = multiply(state.matrix, state.textMatrix);
  const [a, b, c, d] = matrix;
  const scale = Math.hypot(a, b) || 1;
  const size = Math.abs((em * (a * d - b * c)) / scale);
  const quarters = (Math.atan2(b * Math.sign(em), a * Math.sign(em)) * 2) / Math.PI;
  const slant = Math.abs(quarters - Math.round(quarters)) < 0.04 ? (Math.round(quarters) + 4) % 4 : 0.5;
  const turn = font.isVertical ? 0.5 : slant;
  const style = {
    page,
    size,
    font: font.name,
    // Chinese fonts have one face, so bold is an outline stroked round the glyph, and italic a skew.
    bold: font.bold || state.mode === 2,
    italic: font.italic || Math.abs(a * c + b * d) > 0.12 * scale * Math.hypot(c, d),
    code: font.code,
    turn,
    isHidden: state.mode === 3,
  };
  // Wider spacing than this is a jump to the next cell.
  const spacing = state.characterSpacing + letterSpacing(glyphs) * em;
  const tracking = Math.abs(spacing) < 0.35 * Math.abs(em) ? spacing : 0;
  const runs: Run[] = [];
  let offset = 0;
  for (const glyph of glyphs) {
    if (typeof glyph === 'number') {
      offset -= (glyph / 1000) * em * stretch;
      continue;
    }
    const width = glyph.width * font.scale * em;
    const [x, baseline] = apply(matrix, offset, state.rise);
    const [end] = apply(matrix, offset + (width + tracking) * stretch, state.rise);
    offset += (width + state.characterSpacing + (glyph.isSpace ? state.wordSpacing : 0)) * stretch;
    const text = isUnknown(glyph, font) ? unreadable : glyph.unicode;
    const box = {
      left: Math.min(x, end),
      right: Math.max(x, end),
      top: baseline - 0.8 * size,
      bottom: baseline + 0.2 * size,
    };
    const last = runs.at(-1);
    const isBlank = text.trim() === '';
    const link = links.find((area) => holds(area, box))?.url;
    const reach = (last?.text.endsWith(' ') ? 0.7 : 0.12) * size;
    if (last && (isBlank || turn !== 0)) {
      last.text += text;
    } else if (last && last.link === link && last.text.trim() !== '' && Math.abs(box.left - last.right) < reach) {
      last.text += text;
      last.right = box.right;
    } else {
      runs.push({ text, link, baseline, ...box, ...style });
    }
  }
  state.textMatrix = multiply(state.textMatrix, font.isVertical ? [1, 0, 0, 1, 0, -offset] : [1, 0, 0, 1, offset, 0]);
  if (isJustified(runs)) for (const run of runs.slice(1)) run.isJustified = true;
  return runs;
}

/** In ems, when the same step follows most glyphs. */
function letterSpacing(glyphs: readonly (Glyph | number)[]): number {
  const steps = glyphs.filter((glyph) => typeof glyph === 'number').sort((a, b) => a - b);
  const isRegular = steps.length > 2 && steps.length > (glyphs.length - steps.length) * 0.7;
  return isRegular ? -(steps[steps.length >> 1] ?? 0) / 1000 : 0;
}

/** Single words, each with one space after it, at equal distances. Cells are seldom so. */
function isJustified(runs: readonly Run[]): boolean {
  const gaps = runs.slice(1).map((run, at) => (run.left - (runs[at]?.right ?? 0)) / run.size);
  const words = runs.filter((run) => /\p{L}/u.test(run.text));
  const isEven = gaps.every((gap) => gap < 8 && Math.abs(gap - (gaps[0] ?? 0)) < 0.15);
  return isEven && words.length > runs.length / 2 && runs.slice(0, -1).every((run) => /^\S+ $/.test(run.text));
}
