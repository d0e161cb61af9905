import type { Language } from '@/lib/core/language';
import { type Face, type Theme, textWidthOf } from '../../themes/theme';
import type { Typeface } from '../text/fonts';
import type { EmbeddedFont } from './embed-font';

export interface Pen {
  pdf: PDFKit.PDFDocument;
  theme: Theme;
  language: Language;
  /** The text area. */
  left: number;
  width: number;
  /** The small text of charts and margins. */
  label: { face: Face; size: number; leading: number };
  fonts: { open: Map<Typeface, EmbeddedFont>; all: EmbeddedFont[] };
  /** What the pages could not show as it was given: characters, pictures, labels, charts and tables, each by its text. */
  troubles: Record<'glyphs' | 'pictures' | 'labels' | 'charts' | 'tables', Set<string>>;
}

export function createPen(pdf: PDFKit.PDFDocument, theme: Theme, language: Language): Pen {
  const { body } = theme.fonts;
  const size = Math.min(10, theme.sizes.note - 0.5);
  return {
    pdf,
    theme,
    language,
    left: theme.page.left,
    width: textWidthOf(theme),
    // The strokes of 仿宋 are too fine for small print.
    label: { face: body.kind === 'fangsong' ? { ...body, kind: 'serif' } : body, size, leading: size * 1.25 },
    fonts: { open: new Map(), all: [] },
    troubles: { glyphs: new Set(), pictures: new Set(), labels: new Set(), charts: new Set(), tables: new Set() },
  };
}

/** A number as page content takes it: never with an exponent. */
export function operand(value: number): number {
  return Math.round(value * 1000) / 1000;
}

export function fillOperator(color: string): string {
  const rgb = Number.parseInt(color, 16);
  return `${operand((rgb >> 16) / 255)} ${operand(((rgb >> 8) & 255) / 255)} ${operand((rgb & 255) / 255)} rg`;
}

export function fillBox(pen: Pen, x: number, y: number, width: number, height: number, color: string): void {
  pen.pdf.addContent(`${fillOperator(color)} ${[x, y, width, height].map(operand).join(' ')} re f`);
}

/** Rules, fills and repeated headers are marked as no part of the text. */
export function decorate(pen: Pen, draw: () => void): void {
  pen.pdf.markContent('Artifact');
  draw();
  pen.pdf.endMarkedContent();
}
