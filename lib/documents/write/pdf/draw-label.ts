import { breakLines, type Line, textWidth } from '../text/break-lines';
import { drawLine } from './draw-line';
import type { Pen } from './pen';

interface Label {
  x: number;
  /** The middle of the text, or of its first line when it `hangs`. */
  y: number;
  hangs?: boolean;
  align?: 'left' | 'center' | 'right';
  width?: number;
  lines?: number;
  color?: string;
  /** Degrees clockwise, about the point. */
  turn?: number;
  /** It stands in full elsewhere, so nothing is lost when it is cut short. */
  isRepeat?: boolean;
}

/** Small text in a chart or a margin. What exceeds its lines ends in an ellipsis. */
export function drawLabel(pen: Pen, text: string, label: Label): void {
  if (text === '') return;
  const { x, y, align = 'left', color = pen.theme.colors.muted, width = pen.width, lines: most = 1 } = label;
  const { face, size, leading } = pen.label;
  const whole = breakLines([{ text }], size, width, face);
  const lines = whole.length > most ? clip(pen, whole, width, most) : whole;
  if (lines !== whole && !label.isRepeat) pen.troubles.labels.add(text);
  const top = label.hangs ? y : y - ((lines.length - 1) * leading) / 2;
  if (label.turn) pen.pdf.save().rotate(label.turn, { origin: [x, y] });
  for (const [index, line] of lines.entries()) {
    const shift = { left: 0, center: line.width / 2, right: line.width }[align];
    drawLine(pen, line, { x: x - shift, y: top + index * leading, size, color });
  }
  if (label.turn) pen.pdf.restore();
}

export function widestLabel({ label }: Pen, texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text, label.size, false, label.face)), 0);
}

function clip({ label: { face, size } }: Pen, lines: readonly Line[], width: number, most: number): Line[] {
  const rest = lines.slice(most - 1, most + 1).flatMap((line) => line.clusters);
  let used = 1;
  const kept = rest.filter((cluster) => {
    used += cluster.width;
    return used * size <= width;
  });
  const last = `${kept.map((cluster) => cluster.text).join('')}…`;
  return [...lines.slice(0, most - 1), ...breakLines([{ text: last }], size, Number.POSITIVE_INFINITY, face)];
}
