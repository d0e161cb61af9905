import { displayWidth, padToWidth } from '@/lib/core/display-width';
import type { Chart } from '../../tree';
import { seriesMark } from '../../txt-marks';
import { formatValue } from '../chart-values';

const longestBar = 28;

/** A chart as lines of `label | value bar`, under a line that names the axes. Negative bars are shaded. */
export function textBars(chart: Chart): string[] {
  const isGrouped = chart.series.length > 1;
  const rows = chart.categories.flatMap((category, index) =>
    chart.series.map(({ name, values }, at) => {
      const value = values[index] ?? 0;
      const above = isGrouped && at === 0 ? [category || '-'] : [];
      return { above, label: isGrouped ? seriesMark + name : category, value, shown: formatValue(value, chart.format) };
    }),
  );
  const labelWidth = rows.reduce(
    (most, row) => Math.max(most, displayWidth(row.label)),
    displayWidth(chart.categoryAxis),
  );
  const valueWidth = rows.reduce((most, row) => Math.max(most, row.shown.length), 0);
  const largest = rows.reduce((most, row) => Math.max(most, Math.abs(row.value)), 0);
  const bar = (value: number) =>
    value === 0
      ? ''
      : (value < 0 ? '░' : '█').repeat(Math.max(1, Math.round((Math.abs(value) / largest) * longestBar)));
  return [
    `${padToWidth(chart.categoryAxis, labelWidth)} | ${chart.valueAxis}`,
    ...rows.flatMap((row) => [
      ...row.above,
      `${padToWidth(row.label, labelWidth)} | ${row.shown.padStart(valueWidth)} ${bar(row.value)}`,
    ]),
  ].map((line) => line.trimEnd());
}
