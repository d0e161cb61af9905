import { ChartRun } from 'docx/charts';
import { type Theme, textWidthOf } from '../../themes/theme';
import type { Chart } from '../../tree';
import { chartHeight, namesSlices, seriesColor, showsGrid, showsValues, slantsNames } from '../chart-look';
import { formatCode, formatValue, type Scale, valueScale } from '../chart-values';
import { estimateEms } from './estimate-ems';

const pixelsPerPoint = 96 / 72;

/** Long names squeeze a bar chart, and the label of a negative bar would then run into them. */
function lowestTick(chart: Chart, { min, max, step }: Scale, ems: number): number {
  if (chart.kind !== 'bar' || min >= 0) return min;
  const lowest = chart.series.flatMap(({ values }) => values).reduce((least, value) => Math.min(least, value));
  const names = chart.categories.reduce((most, name) => Math.max(most, estimateEms(name, false)), 0);
  const room = ((lowest - min) / (max - min)) * (ems - Math.min(names, ems / 2));
  return room < estimateEms(formatValue(lowest, chart.format), false) + 0.5
    ? Number((min - step).toPrecision(12))
    : min;
}

export function toChart(chart: Chart, theme: Theme): ChartRun {
  const { colors, page, sizes } = theme;
  const width = textWidthOf(theme);
  const size = Math.min(10, Math.max(8, sizes.table - 1.5));
  const height = Math.min(chartHeight(chart) * (size / 8) ** 0.5, page.height - page.top - page.bottom - 70);
  const quiet = { size, color: colors.muted };
  const plain = { size, color: colors.text };
  const common = {
    categories: chart.categories,
    chartArea: { border: 'none' },
    altText: { name: 'Chart', title: chart.title, description: chart.title },
    transformation: {
      width: Math.floor(width * pixelsPerPoint),
      height: Math.round(height * pixelsPerPoint),
    },
  } as const;
  if (chart.kind === 'pie') {
    const sliceColors = chart.categories.map((_, index) => seriesColor(theme, index));
    const named = namesSlices(chart);
    return new ChartRun({
      ...common,
      type: 'pie',
      series: chart.series.map((series) => ({ ...series, colors: sliceColors })),
      legend: named ? false : { position: 'right', font: plain },
      dataLabels: { percentage: true, category: named, position: 'outsideEnd', numberFormat: '0.0%', font: plain },
    });
  }
  const scale = valueScale(chart);
  const ems = (width - 70) / plain.size;
  const title = (text: string) => (text ? { text, font: quiet } : undefined);
  const position = chart.kind === 'line' ? 'above' : 'outsideEnd';
  const labels = { value: true, position, numberFormat: formatCode(chart.format), font: plain } as const;
  const axes = {
    ...common,
    series: chart.series.map((series, index) => ({ ...series, color: seriesColor(theme, index) })),
    legend: chart.series.length > 1 && ({ position: 'top', font: quiet } as const),
    dataLabels: showsValues(chart, ems) ? labels : undefined,
    categoryAxis: {
      title: title(chart.categoryAxis),
      font: plain,
      reverseOrder: chart.kind === 'bar',
      labelRotation: slantsNames(chart, ems) ? -45 : undefined,
    },
    valueAxis: {
      title: title(chart.valueAxis),
      font: quiet,
      gridlines: showsGrid(chart, ems),
      minimum: lowestTick(chart, scale, ems),
      maximum: scale.max,
      interval: scale.step,
      numberFormat: formatCode(scale.format),
      // Reversing the categories would carry this axis to the top.
      crossesAt: chart.kind === 'bar' ? 'maximum' : 'auto',
    },
  } as const;
  if (chart.kind === 'line') return new ChartRun({ ...axes, type: 'line', markers: chart.categories.length <= 18 });
  return new ChartRun({ ...axes, type: chart.kind, gapWidth: 55, overlap: 0 });
}

/** Keeps the names at the edge, clear of negative bars. `docx` has no option for it. */
export function lowerCategoryLabels(chartXml: string): string {
  return chartXml.replace(/(<c:catAx>.*?<c:tickLblPos val=")nextTo/s, '$1low');
}
