import { linkAddress } from '../link-address';
import type { Line } from '../text/break-lines';
import type { Typeface } from '../text/fonts';
import { type Cluster, scaleOf } from '../text/to-clusters';
import { type EmbeddedFont, embedFont } from './embed-font';
import { fillBox, fillOperator, operand, type Pen } from './pen';

export interface Placement {
  x: number;
  /** The middle of the line. */
  y: number;
  size: number;
  color: string;
  /** As the line was broken with. */
  tracking?: number;
  /** Stretches a full line of Chinese to this width. */
  justify?: number;
}

/** Wraps the drawing of glyphs that stand for other text. */
export type StandIn = (actual: string, draw: () => void) => void;

/** Clusters that one text operator draws. */
interface Run {
  first: Cluster;
  font?: EmbeddedFont;
  codes: string;
  x: number;
  width: number;
}

export function drawLine(pen: Pen, line: Line, place: Placement, standIn: StandIn = (_, draw) => draw()): void {
  const { spacing, width } = spread(line, place);
  for (const run of toRuns(pen, line, place, spacing)) {
    // The space that ends a line is not underlined.
    run.width = Math.min(run.width, place.x + width - run.x);
    const draw = () => drawRun(pen, run, place, isSimple(run.first) ? spacing : 0);
    if (run.first.shape.isExact) draw();
    else standIn(run.first.text, draw);
  }
}

function spread(line: Line, { justify, size, tracking = 0 }: Placement): { spacing: number; width: number } {
  const natural = { spacing: tracking, width: line.width };
  if (!justify || !line.wrapped) return natural;
  const han = line.clusters.reduce((count, { width }) => count + (width === 1 ? 1 : 0), 0);
  if (han * 3 <= line.clusters.length) return natural;
  const gaps = Math.max(
    1,
    line.clusters.findLastIndex(({ text }) => text !== ' '),
  );
  // Beyond this, the gaps show, and text extraction takes them for spaces.
  const extra = Math.min((justify - line.width) / gaps, size * 0.09 - tracking);
  return { spacing: tracking + extra, width: line.width + extra * gaps };
}

function isSimple({ shape }: Cluster): boolean {
  return shape.isExact && shape.glyphs.length === 1 && shape.width > 0;
}

function toRuns(pen: Pen, line: Line, place: Placement, spacing: number): Run[] {
  const runs: Run[] = [];
  let open: Run | undefined;
  let x = place.x;
  for (const cluster of line.clusters) {
    const { shape } = cluster;
    if (shape.isMissing) pen.troubles.glyphs.add(cluster.text);
    const joins = isSimple(cluster);
    if (!joins || open?.first.inline !== cluster.inline || open.first.shape.typeface !== shape.typeface) {
      const font = shape.glyphs.length > 0 ? fontOf(pen, shape.typeface) : undefined;
      open = { first: cluster, font, codes: '', x, width: 0 };
      runs.push(open);
    }
    const width = cluster.width > 0 ? cluster.width * place.size + spacing : 0;
    open.codes += open.font?.codesOf(shape) ?? '';
    open.width += width;
    x += width;
    if (!joins) open = undefined;
  }
  return runs;
}

function fontOf({ pdf, fonts }: Pen, typeface: Typeface): EmbeddedFont {
  const known = fonts.open.get(typeface);
  if (known && !known.isFull()) return known;
  const font = embedFont(pdf, typeface, `F${fonts.all.length + 1}`);
  fonts.open.set(typeface, font);
  fonts.all.push(font);
  return font;
}

function drawRun(pen: Pen, { first, font, codes, x, width }: Run, place: Placement, spacing: number): void {
  if (!font) return;
  const { inline, shape } = first;
  const { y, size } = place;
  const link = linkAddress(inline.link);
  const color = link ? pen.theme.colors.accent : place.color;
  const baseline = y + size * (0.36 + (inline.script === 'super' ? -0.36 : inline.script === 'sub' ? 0.16 : 0));
  const slant = inline.italic && !shape.typeface.italic ? 0.18 : 0;
  const shown = size * scaleOf(inline);
  if (inline.code && width > 0) fillBox(pen, x, y - size * 0.65, width, size * 1.3, pen.theme.colors.tint);
  pen.pdf.addContent(
    `BT ${fillOperator(color)} /${font.select()} ${operand(shown)} Tf ${operand(spacing)} Tc ` +
      `1 0 ${slant} -1 ${operand(x)} ${operand(baseline)} Tm <${codes}> Tj ET`,
  );
  if (width <= 0) return;
  if (inline.underline || link) fillBox(pen, x, baseline + shown * 0.16, width, size / 22, color);
  if (inline.strike) fillBox(pen, x, baseline - shown * 0.33, width, size / 18, color);
  if (link) pen.pdf.link(x, y - size * 0.65, width, size * 1.3, link);
}
