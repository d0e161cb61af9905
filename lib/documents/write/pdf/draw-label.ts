import { breakLines, type Line, textWidth } from '../text/break-lines';
import { drawLine, type Pen } from './pen';

export const labelSize = 8;
export const labelLeading = 10;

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
}

/** Small text in a chart. What exceeds its lines ends in an ellipsis. */
export function drawLabel(pen: Pen, text: string, label: Label): void {
  const { x, y, align = 'left', color = pen.theme.colors.muted } = label;
  const lines = clip(text, label.width ?? pen.width, label.lines ?? 1);
  const top = label.hangs ? y : y - ((lines.length - 1) * labelLeading) / 2;
  pen.pdf.save();
  if (label.turn) pen.pdf.rotate(label.turn, { origin: [x, y] });
  for (const [index, line] of lines.entries()) {
    const shift = { left: 0, center: line.width / 2, right: line.width }[align];
    drawLine(pen, line, { x: x - shift, y: top + index * labelLeading, size: labelSize, color });
  }
  pen.pdf.restore();
}

export function widestLabel(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text, labelSize)), 0);
}

function clip(text: string, width: number, most: number): Line[] {
  const lines = breakLines([{ text }], labelSize, width);
  if (lines.length <= most) return lines;
  const rest = lines.slice(most - 1).flatMap((line) => line.clusters);
  let used = 1;
  const kept = rest.filter((cluster) => {
    used += cluster.width;
    return used * labelSize <= width;
  });
  const last = `${kept.map((cluster) => cluster.text).join('')}…`;
  return [...lines.slice(0, most - 1), ...breakLines([{ text: last }], labelSize, Number.POSITIVE_INFINITY)];
}
