import type PptxGenJS from 'pptxgenjs';
import type { Theme } from '../../themes/theme';
import type { Chart } from '../../tree';
import { namesSlices, seriesColor, showsGrid, showsValues, slantsNames } from '../chart-look';
import { formatCode, valueScale } from '../chart-values';
import type { Box } from './slide';

/** Makes the chart's part and its workbook. Its frame on the slide is written with the other shapes. */
export function addChart(slide: PptxGenJS.Slide, chart: Chart, box: Box, theme: Theme): void {
  const { colors } = theme;
  // Bars lie one above another, and each needs a line's height for its name or its value.
  const fitting = (count: number) => Math.max(8, Math.min(15, Math.floor(220 / count)));
  const { length } = chart.categories;
  const size = chart.kind === 'bar' ? fitting(length) : length <= 8 ? 15 : 12;
  const data = chart.series.map(({ name, values }) => ({ name, values: [...values], labels: [...chart.categories] }));
  const common: PptxGenJS.IChartOpts = {
    chartArea: { roundedCorners: false },
    chartColors: (chart.kind === 'pie' ? chart.categories : chart.series).map((_, index) => seriesColor(theme, index)),
    dataLabelColor: colors.text,
    dataLabelFontSize: chart.kind === 'bar' ? fitting(length * chart.series.length) : size,
    legendColor: colors.text,
    legendFontSize: 14,
  };
  if (chart.kind === 'pie') {
    const named = namesSlices(chart);
    slide.addChart('pie', data, {
      ...common,
      showLabel: named,
      showLegend: !named,
      legendPos: 'r',
      showPercent: true,
      dataLabelFontSize: named ? 18 : 12,
      dataLabelPosition: 'outEnd',
      dataLabelFormatCode: '0.0%',
      dataBorder: { pt: 1.5, color: colors.paper },
    });
    return;
  }
  const scale = valueScale(chart);
  const ems = (box.w - 90) / size;
  slide.addChart(chart.kind === 'line' ? 'line' : 'bar', data, {
    ...common,
    barDir: chart.kind === 'bar' ? 'bar' : 'col',
    barGapWidthPct: 55,
    lineSize: 2.5,
    lineDataSymbol: chart.categories.length <= 18 ? 'circle' : 'none',
    showLegend: chart.series.length > 1,
    legendPos: 't',
    showValue: showsValues(chart, ems),
    dataLabelPosition: chart.kind === 'line' ? 't' : undefined,
    dataLabelFormatCode: formatCode(chart.format),
    catAxisLabelColor: colors.text,
    catAxisLabelFontSize: size,
    catAxisLabelPos: 'low',
    catAxisLabelRotate: slantsNames(chart, ems) ? -45 : undefined,
    catAxisLineColor: colors.muted,
    catAxisMajorTickMark: 'none',
    showCatAxisTitle: chart.categoryAxis !== '',
    catAxisTitle: chart.categoryAxis,
    catAxisTitleColor: colors.muted,
    catAxisTitleFontSize: 13,
    valAxisLabelColor: colors.muted,
    valAxisLabelFontSize: 12,
    valAxisLabelFormatCode: formatCode(scale.format),
    valAxisLineShow: false,
    valAxisMajorTickMark: 'none',
    valAxisMinVal: scale.min,
    valAxisMaxVal: scale.max,
    valAxisMajorUnit: scale.step,
    valAxisLabelPos: 'nextTo',
    valGridLine: showsGrid(chart, ems) ? { color: colors.rule, size: 0.5 } : { style: 'none' },
    showValAxisTitle: chart.valueAxis !== '',
    valAxisTitle: chart.valueAxis,
    valAxisTitleColor: colors.muted,
    valAxisTitleFontSize: 13,
  });
}
