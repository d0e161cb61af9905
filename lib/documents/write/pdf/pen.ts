import type { Theme } from '../../themes/theme';
import { linkAddress } from '../link-address';
import type { Line } from '../text/break-lines';
import { fontFeatures, fontOf, type Weight } from '../text/fonts';
import { type Cluster, missingGlyph } from '../text/to-clusters';

export interface Pen {
  pdf: PDFKit.PDFDocument;
  theme: Theme;
  /** The text area. */
  left: number;
  width: number;
  /** Characters that the font lacks. */
  missing: Set<string>;
  /** Characters such as · and • share a glyph, and a PDF maps a glyph back to one character: the first to use it. */
  owners: Map<string, string>;
}

export interface Placement {
  x: number;
  /** The middle of the line. */
  y: number;
  size: number;
  color: string;
  /** Stretches a full line of Chinese to this width. */
  justify?: number;
}

/** Wraps the drawing of glyphs that stand for other text. */
export type StandIn = (actual: string, draw: () => void) => void;

interface Piece {
  style: Cluster;
  text: string;
  shown: string;
  width: number;
}

export function drawLine(pen: Pen, line: Line, place: Placement, standIn: StandIn = (_, draw) => draw()): void {
  const spacing = justification(line, place);
  let x = place.x;
  for (const piece of toPieces(pen, line, place.size, spacing)) {
    const draw = () => drawPiece(pen, piece, { ...place, x }, spacing);
    if (piece.shown === piece.text) draw();
    else standIn(piece.text, draw);
    x += piece.width;
  }
}

export function fillBox(pen: Pen, x: number, y: number, width: number, height: number, color: string): void {
  pen.pdf.rect(x, y, width, height).fill(`#${color}`);
}

/** Rules, fills and repeated headers are marked as no part of the text. */
export function decorate(pen: Pen, draw: () => void): void {
  pen.pdf.markContent('Artifact');
  draw();
  pen.pdf.endMarkedContent();
}

function justification(line: Line, { justify, size }: Placement): number {
  if (!justify || !line.wrapped) return 0;
  const han = line.clusters.filter((cluster) => cluster.width === 1).length;
  const spacing = (justify - line.width) / Math.max(1, line.clusters.length - 1);
  // Beyond this, the gaps show, and text extraction takes them for spaces.
  return han * 3 > line.clusters.length && spacing < size * 0.09 ? spacing : 0;
}

function toPieces(pen: Pen, line: Line, size: number, spacing: number): Piece[] {
  const pieces: Piece[] = [];
  for (const cluster of line.clusters) {
    if (cluster.shown === missingGlyph && cluster.text !== missingGlyph) pen.missing.add(cluster.text);
    const shown = cluster.narrow ? cluster.shown : ownerOf(pen, cluster.shown, cluster.weight);
    const width = cluster.width * size + (shown ? spacing : 0);
    const last = pieces.at(-1);
    const alike =
      last?.style.inline === cluster.inline &&
      last.style.narrow === cluster.narrow &&
      (last.style.text === '_') === (cluster.text === '_');
    if (alike && last.shown === last.text && shown === cluster.text) {
      last.text += shown;
      last.shown += shown;
      last.width += width;
    } else {
      pieces.push({ style: cluster, text: cluster.text, shown, width });
    }
  }
  return pieces;
}

function ownerOf(pen: Pen, text: string, weight: Weight): string {
  if (text.length !== 1) return text;
  const font = fontOf(weight);
  const glyph = (character: string) => font.glyphForCodePoint(character.charCodeAt(0)).id;
  const key = `${weight}${glyph(text)}`;
  // A plain space or hyphen owns its glyph even when the non-breaking one comes first.
  const owner = pen.owners.get(key) ?? [' ', '-'].find((plain) => glyph(plain) === glyph(text)) ?? text;
  pen.owners.set(key, owner);
  return owner;
}

function drawPiece(pen: Pen, { style, shown, width }: Piece, { x, y, size, color }: Placement, spacing: number): void {
  if (shown === '') return;
  const link = linkAddress(style.inline.link);
  const ink = link ? pen.theme.colors.accent : color;
  const baseline = y + size * 0.37;
  if (style.inline.code) fillBox(pen, x, y - size * 0.65, width, size * 1.3, pen.theme.colors.tint);
  // The font's underscores do not quite touch, so a blank is a drawn rule over unseen, searchable ones.
  const isBlank = /^_{2,}$/.test(shown);
  if (isBlank) pen.pdf.save().fillOpacity(0);
  pen.pdf
    .font(style.weight)
    .fontSize(size)
    .fillColor(`#${ink}`)
    .text(shown, x, baseline, {
      lineBreak: false,
      baseline: 'alphabetic',
      characterSpacing: spacing,
      oblique: style.inline.italic ? 10 : false,
      // pdfkit hands this to fontkit, which also takes the map that can turn a feature off.
      features: fontFeatures(style.narrow) as unknown as PDFKit.Mixins.OpenTypeFeatures[],
    });
  if (isBlank) pen.pdf.restore();
  if (isBlank || link) fillBox(pen, x, baseline + size * 0.15, width, 0.5, ink);
  if (link) pen.pdf.link(x, y - size * 0.65, width, size * 1.3, link);
}
