import type { Chart } from '../../tree';
import { seriesColor } from '../chart-look';
import { formatValue } from '../chart-values';
import { drawLabel, widestLabel } from './draw-label';
import { fillBox, type Pen } from './pen';

/** The pie, and beside it a key that gives each slice's value and share. */
export function drawPie(pen: Pen, chart: Chart, top: number, height: number): void {
  const { pdf, theme } = pen;
  const values = chart.series[0]?.values ?? [];
  const total = values.reduce((sum, value) => sum + value, 0);
  const shown = values.map((value) => formatValue(value, chart.format));
  const radius = Math.min(82, height / 2 - 6);
  const valueWidth = widestLabel(pen, [...shown, chart.valueAxis.slice(0, 28)]) + 16;
  const shareWidth = chart.format.percent ? 0 : 42;
  const fixed = 2 * radius + 48 + valueWidth + shareWidth;
  const nameWidth = Math.max(
    20,
    Math.min(widestLabel(pen, [...chart.categories, chart.categoryAxis]) + 1, pen.width - fixed),
  );
  const x = pen.left + (pen.width - fixed - nameWidth) / 2 + radius;
  const y = top + height / 2;
  const point = (turn: number) =>
    `${x + radius * Math.sin(turn * 2 * Math.PI)} ${y - radius * Math.cos(turn * 2 * Math.PI)}`;
  const arc = (to: number) => `A ${radius} ${radius} 0 0 1 ${point(to)}`;
  const row = Math.min(21, height / (values.length + 1));
  if (row < pen.label.size) pen.troubles.charts.add(chart.title || `${chart.categories[0]}…`);
  const names = x + radius + 48;
  const right = names + nameWidth + valueWidth;
  const keyTop = y - (values.length * row) / 2;
  drawLabel(pen, chart.categoryAxis, { x: names, y: keyTop, width: nameWidth });
  drawLabel(pen, chart.valueAxis, { x: right, y: keyTop, align: 'right', width: valueWidth - 6 });
  let start = 0;
  for (const [index, value] of values.entries()) {
    const share = value / total;
    const color = seriesColor(theme, index);
    // In two halves, since an arc cannot end where it starts.
    const slice = `M ${x} ${y} L ${point(start)} ${arc(start + share / 2)} ${arc(start + share)} Z`;
    if (share === 1) pdf.circle(x, y, radius).fill(`#${color}`);
    else if (share > 1e-4)
      pdf.path(slice).lineWidth(1).lineJoin('round').fillAndStroke(`#${color}`, `#${theme.colors.paper}`);
    start += share;
    const entry = { y: keyTop + (index + 1) * row, color: theme.colors.text };
    fillBox(pen, names - 13, entry.y - 3.5, 7, 7, color);
    drawLabel(pen, chart.categories[index] ?? '', {
      ...entry,
      x: names,
      width: nameWidth,
      lines: row >= 2 * pen.label.leading ? 2 : 1,
    });
    drawLabel(pen, shown[index] ?? '', { ...entry, x: right, align: 'right' });
    if (shareWidth > 0) {
      drawLabel(pen, formatValue(share, { decimals: 1, percent: true }), {
        x: right + shareWidth,
        y: entry.y,
        align: 'right',
      });
    }
  }
}
