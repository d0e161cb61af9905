import { displayWidth } from '@/lib/core/display-width';
import type { Theme } from '../themes/theme';
import type { Chart } from '../tree';
import { formatValue } from './chart-values';

/** The choices that make a chart look the same in every format. */
export function seriesColor(theme: Theme, index: number): string {
  return theme.colors.series[index % theme.colors.series.length] ?? theme.colors.accent;
}

/** Whether each bar or point has room for its value, in a plot that is `ems` wide. */
export function showsValues(chart: Chart, ems: number): boolean {
  const values = chart.series.flatMap((series) => series.values);
  if (chart.kind === 'bar') return values.length <= 24;
  if (chart.kind === 'line' && chart.series.length > 1) return false;
  const longest = values.reduce((most, value) => Math.max(most, formatValue(value, chart.format).length), 0);
  return values.length * (longest * 0.53 + (chart.series.length > 1 ? 1.6 : 0.5)) <= ems;
}

/** Gridlines would only run through the values. */
export function showsGrid(chart: Chart, ems: number): boolean {
  return chart.kind === 'line' || !showsValues(chart, ems);
}

/** Office would otherwise break a date such as 2025-01 over two lines. */
export function slantsNames({ kind, categories }: Chart, ems: number): boolean {
  return kind === 'line' && categories.some((name) => (displayWidth(name) * 0.55 + 0.6) * categories.length > ems);
}

/** A few short names stand beside their slices; more would collide, and go in a legend. */
export function namesSlices(chart: Chart): boolean {
  return chart.categories.length <= 6 && chart.categories.every((category) => displayWidth(category) <= 16);
}

/** In points, on a page. Bars need a row each. */
export function chartHeight(chart: Chart): number {
  if (chart.kind === 'pie') return Math.min(520, Math.max(190, chart.categories.length * 16));
  if (chart.kind !== 'bar') return 215;
  const row = Math.max(chart.categories.length > 10 ? 17 : 23, chart.series.length * 11 + 8);
  return Math.min(560, Math.max(120, 44 + chart.categories.length * row + (chart.series.length > 1 ? 18 : 0)));
}
