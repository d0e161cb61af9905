import { periodPosition } from '@/lib/tables/periods';
import type { Chart } from '../../tree';
import { seriesColor, showsGrid, showsValues } from '../chart-look';
import { formatValue, valueScale } from '../chart-values';
import { breakLines } from '../text/break-lines';
import { drawLabel, widestLabel } from './draw-label';
import { fillBox, type Pen } from './pen';

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const longestSlant = 104;

/** A chart with two axes: bars, columns or lines. */
export function drawPlot(pen: Pen, chart: Chart, top: number, height: number): void {
  const titleRoom = pen.label.size * 2;
  const horizontal = chart.kind === 'bar';
  const [under, beside] = horizontal ? [chart.valueAxis, chart.categoryAxis] : [chart.categoryAxis, chart.valueAxis];
  const area = {
    left: pen.left + (beside ? titleRoom : 0),
    top: top + 6 + drawLegend(pen, chart, top),
    right: pen.left + pen.width,
    bottom: top + height - (under ? titleRoom : 0),
  };
  const plot = horizontal ? drawBars(pen, chart, area) : drawUpright(pen, chart, area);
  drawLabel(pen, under, {
    x: (plot.left + plot.right) / 2,
    y: top + height - 6,
    align: 'center',
    width: plot.right - plot.left,
  });
  const middle = (plot.top + plot.bottom) / 2;
  drawLabel(pen, beside, {
    x: pen.left + 4,
    y: middle,
    align: 'center',
    turn: -90,
    width: plot.bottom - plot.top + 12,
  });
}

/** Returns the height that it took. */
function drawLegend(pen: Pen, { series }: Chart, top: number): number {
  if (series.length < 2) return 0;
  let [x, y] = [pen.left, top + 5];
  for (const [index, { name }] of series.entries()) {
    const width = Math.min(widestLabel(pen, [name]) + 1, pen.width / 2);
    if (x + 11 + width > pen.left + pen.width) [x, y] = [pen.left, y + pen.label.leading + 2];
    fillBox(pen, x, y - 3.5, 7, 7, seriesColor(pen.theme, index));
    drawLabel(pen, name, { x: x + 11, y, width });
    x += width + 25;
  }
  return y + 10 - top;
}

function ticksOf(chart: Chart) {
  const { min, max, step, format } = valueScale(chart);
  const values = Array.from({ length: Math.round((max - min) / step) + 1 }, (_, index) => min + index * step);
  return {
    ticks: values.map((value) => ({ value, text: formatValue(value, format) })),
    share: (value: number) => (value - min) / (max - min),
  };
}

/** Along a line, or a run of dates, the names that show imply those between them. Other names are lost. */
function noteSkippedNames(pen: Pen, { kind, title, categories }: Chart): void {
  const isTime = (name: string) => /^\d{1,4}(?:[-/.:年月]\d{1,4}){1,2}日?$/.test(name) || periodPosition(name) !== null;
  if (kind !== 'line' && !categories.every(isTime)) pen.troubles.charts.add(title || `${categories[0]}…`);
}

function drawBars(pen: Pen, chart: Chart, area: Area): Area {
  const { colors } = pen.theme;
  const { ticks, share } = ticksOf(chart);
  const nameWidth = Math.min(widestLabel(pen, chart.categories) + 1, pen.width * 0.34);
  const tickWidth = widestLabel(
    pen,
    ticks.map((tick) => tick.text),
  );
  const plot = {
    ...area,
    left: area.left + nameWidth + 8,
    right: area.right - tickWidth / 2,
    bottom: area.bottom - 14,
  };
  const xOf = (value: number) => plot.left + share(value) * (plot.right - plot.left);
  const ems = (plot.right - plot.left) / pen.label.size;
  const every = Math.ceil(((tickWidth + 6) * (ticks.length - 1)) / (plot.right - plot.left));
  for (const [index, { value, text }] of ticks.entries()) {
    if (showsGrid(chart, ems)) fillBox(pen, xOf(value) - 0.2, plot.top, 0.4, plot.bottom - plot.top, colors.rule);
    if (index % every === 0) drawLabel(pen, text, { x: xOf(value), y: plot.bottom + 8, align: 'center' });
  }
  const slot = (plot.bottom - plot.top) / chart.categories.length;
  const namedEvery = Math.ceil(pen.label.size / slot);
  if (namedEvery > 1) noteSkippedNames(pen, chart);
  const thickness = Math.min(18, (slot * 0.66) / chart.series.length);
  for (const [index, category] of chart.categories.entries()) {
    const middle = plot.top + (index + 0.5) * slot;
    const lines = slot >= 2 * pen.label.leading ? 2 : 1;
    if (index % namedEvery === 0) {
      drawLabel(pen, category, {
        x: plot.left - 8,
        y: middle,
        align: 'right',
        width: nameWidth,
        lines,
        color: colors.text,
      });
    }
    for (const [at, { values }] of chart.series.entries()) {
      const value = values[index] ?? 0;
      const y = middle + (at + 0.5 - chart.series.length / 2) * thickness;
      fillBox(pen, xOf(0), y - thickness / 2, xOf(value) - xOf(0), thickness, seriesColor(pen.theme, at));
      if (!showsValues(chart, ems)) continue;
      // A negative bar's value stands across the axis, where it cannot run into the names.
      drawLabel(pen, formatValue(value, chart.format), { x: xOf(Math.max(0, value)) + 4, y, color: colors.text });
    }
  }
  fillBox(pen, xOf(0) - 0.3, plot.top, 0.6, plot.bottom - plot.top, colors.muted);
  return plot;
}

function drawUpright(pen: Pen, chart: Chart, area: Area): Area {
  const { pdf, theme } = pen;
  const { ticks, share } = ticksOf(chart);
  const left =
    area.left +
    widestLabel(
      pen,
      ticks.map((tick) => tick.text),
    ) +
    6;
  const plot = { ...area, left, bottom: area.bottom - drawCategories(pen, chart, { ...area, left }) };
  const slot = (plot.right - left) / chart.categories.length;
  const yOf = (value: number) => plot.bottom - share(value) * (plot.bottom - plot.top);
  const ems = (plot.right - left) / pen.label.size;
  for (const { value, text } of ticks) {
    if (showsGrid(chart, ems)) fillBox(pen, left, yOf(value) - 0.2, plot.right - left, 0.4, theme.colors.rule);
    drawLabel(pen, text, { x: left - 6, y: yOf(value), align: 'right' });
  }
  fillBox(pen, left, yOf(0) - 0.3, plot.right - left, 0.6, theme.colors.muted);
  const isLine = chart.kind === 'line';
  const thickness = Math.min(44, (slot * 0.66) / chart.series.length);
  const labelled = showsValues(chart, ems);
  for (const [at, { values }] of chart.series.entries()) {
    const color = seriesColor(theme, at);
    const shift = isLine ? 0 : (at + 0.5 - chart.series.length / 2) * thickness;
    const points = values.map((value, index) => ({ value, x: left + (index + 0.5) * slot + shift, y: yOf(value) }));
    if (isLine) {
      for (const [index, { x, y }] of points.entries()) pdf[index === 0 ? 'moveTo' : 'lineTo'](x, y);
      pdf.lineWidth(1.6).lineJoin('round').stroke(`#${color}`);
    }
    for (const [index, { value, x, y }] of points.entries()) {
      if (!isLine) fillBox(pen, x - thickness / 2, y, thickness, yOf(0) - y, color);
      else if (points.length <= 18) pdf.circle(x, y, 2.2).fill(`#${color}`);
      if (!labelled) continue;
      const inDip =
        isLine && yOf(0) - y > 16 && 2 * value < (values[index - 1] ?? value) + (values[index + 1] ?? value);
      const label = { x, y: y + (value < 0 || inDip ? 9 : -9), color: theme.colors.text };
      drawLabel(pen, formatValue(value, chart.format), { ...label, align: 'center' });
    }
  }
  return plot;
}

/** Names that do not fit are thinned out under a line, and wrapped or slanted under columns. Returns their height. */
function drawCategories(pen: Pen, chart: Chart, area: Area): number {
  const { kind, categories } = chart;
  const slot = (area.right - area.left) / categories.length;
  const widest = widestLabel(pen, categories);
  const every = Math.ceil((kind === 'line' ? Math.min(widest, 80) + 6 : pen.label.leading + 2) / slot);
  if (every > 1) noteSkippedNames(pen, chart);
  const width = slot * every - 3;
  const wrapped = categories.map((text) => breakLines([{ text }], pen.label.size, width, pen.label.face).length);
  const lines = Math.min(
    3,
    wrapped.reduce((most, count) => Math.max(most, count), 1),
  );
  const words = widestLabel(
    pen,
    categories.flatMap((text) => text.split(/[\s\p{Script=Han}]/u)),
  );
  const slanted = kind !== 'line' && (wrapped.some((count) => count > 3) || words > width || (lines > 1 && width < 30));
  const height = slanted ? Math.min(widest, longestSlant) * Math.SQRT1_2 + 12 : lines * pen.label.leading + 5;
  for (const [index, text] of categories.entries()) {
    if (index % every !== 0) continue;
    const place = { x: area.left + (index + 0.5) * slot, y: area.bottom - height + 9 };
    if (slanted) drawLabel(pen, text, { ...place, y: place.y - 3, align: 'right', turn: -45, width: longestSlant });
    else drawLabel(pen, text, { ...place, align: 'center', hangs: true, width, lines });
  }
  return height;
}
