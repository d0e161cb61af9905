import { formatRange, sheetPrefix } from '@/lib/tables/formula/address';
import { declaration, escapeAttribute, escapeText } from '../../package/xml-tree';
import type { Theme } from '../../themes/theme';
import type { Chart } from '../../tree';
import { namesSlices, seriesColor, showsGrid, showsValues, slantsNames } from '../chart-look';
import { formatCode, valueScale } from '../chart-values';
import { relationshipTypes, schemas } from './markup';
import type { ChartSource } from './workbook';

const set = (settings: Record<string, string | number>) =>
  Object.entries(settings)
    .map(([name, value]) => `<c:${name} val="${value}"/>`)
    .join('');
const fill = (color: string) => `<a:solidFill><a:srgbClr val="${color}"/></a:solidFill>`;
const line = (color: string, points: number) => `<a:ln w="${points * 12_700}" cap="rnd">${fill(color)}</a:ln>`;
const noLine = '<a:ln><a:noFill/></a:ln>';
const shape = (content: string) => `<c:spPr>${content}</c:spPr>`;
const numberFormat = (code: string) => `<c:numFmt formatCode="${escapeAttribute(code)}" sourceLinked="0"/>`;

/** A chart that follows its cells: the top of its axis is left to Excel, so that a figure can grow. */
export function chartXml(chart: Chart, source: ChartSource, width: number, theme: Theme): string {
  const { colors, fonts } = theme;
  const { kind } = chart;
  const ems = (width - 70) / 9;
  const font = (tag: string, size: number, color: string, bold = 0) =>
    `<a:${tag} sz="${size * 100}" b="${bold}">${fill(color)}<a:latin typeface="${escapeAttribute(fonts.body.latin)}"/><a:ea typeface="${escapeAttribute(fonts.body.eastAsian)}"/></a:${tag}>`;
  const textStyle = (color: string, turn = '') =>
    `<c:txPr><a:bodyPr${turn}/><a:p><a:pPr>${font('defRPr', 9, color)}</a:pPr></a:p></c:txPr>`;
  const title = (text: string, style: string, turn = '') =>
    text &&
    `<c:title><c:tx><c:rich><a:bodyPr${turn}/><a:p><a:r>${style}<a:t>${escapeText(text)}</a:t></a:r></a:p></c:rich></c:tx>${set({ overlay: 0 })}</c:title>`;
  const labels = (code: string, position: string, { showVal = 0, showCatName = 0, showPercent = 0 }) =>
    `<c:dLbls>${numberFormat(code)}${shape(`<a:noFill/>${noLine}`)}${textStyle(colors.text)}${set({ dLblPos: position, showLegendKey: 0, showVal, showCatName, showSerName: 0, showPercent, showBubbleSize: 0 })}</c:dLbls>`;

  const lookOf = (index: number): string => {
    const color = seriesColor(theme, index);
    const values = showsValues(chart, ems)
      ? labels(formatCode(chart.format), kind === 'line' ? 't' : 'outEnd', { showVal: 1 })
      : '';
    if (kind === 'bar' || kind === 'column') return shape(fill(color)) + set({ invertIfNegative: 0 }) + values;
    if (kind === 'line') {
      const dot =
        chart.categories.length <= 18
          ? set({ symbol: 'circle', size: 5 }) + shape(fill(color) + noLine)
          : set({ symbol: 'none' });
      return `${shape(line(color, 2))}<c:marker>${dot}</c:marker>${values}`;
    }
    const slices = chart.categories.map(
      (_, at) =>
        `<c:dPt>${set({ idx: at, bubble3D: 0 })}${shape(fill(seriesColor(theme, at)) + line(colors.paper, 1))}</c:dPt>`,
    );
    return slices.join('') + labels('0.0%', 'outEnd', { showPercent: 1, showCatName: Number(namesSlices(chart)) });
  };
  const series = chart.series.map((_, index) => seriesXml(chart, source, index, lookOf(index))).join('');

  const axis = (id: number, side: string, text: string, scaling: string, grid = '') =>
    `${set({ axId: id })}<c:scaling>${scaling}</c:scaling>${set({ delete: 0, axPos: side })}${grid}${title(text, font('rPr', 9, colors.muted), side === 'l' ? ' rot="-5400000" vert="horz"' : '')}`;
  const ticks = (tickLblPos: string) => set({ majorTickMark: 'none', minorTickMark: 'none', tickLblPos });
  const scale = valueScale(chart);
  const isBar = kind === 'bar';
  const grid = showsGrid(chart, ems) ? `<c:majorGridlines>${shape(line(colors.rule, 0.5))}</c:majorGridlines>` : '';
  const axes = [
    `<c:catAx>${axis(1, isBar ? 'l' : 'b', chart.categoryAxis, set({ orientation: isBar ? 'maxMin' : 'minMax' }))}`,
    numberFormat(source.typedCategories?.format ?? 'General') + ticks('low') + shape(line(colors.rule, 1)),
    textStyle(colors.text, slantsNames(chart, ems) ? ' rot="-2700000" vert="horz"' : ''),
    `${set({ crossAx: 2, crosses: 'autoZero', auto: 0 })}</c:catAx>`,
    // Excel would start the bars of close values well above zero.
    `<c:valAx>${axis(2, isBar ? 'b' : 'l', chart.valueAxis, set({ orientation: 'minMax', min: scale.min }), grid)}`,
    numberFormat(
      formatCode({
        ...scale.format,
        decimals: scale.max - scale.min < (scale.format.percent ? 0.1 : 10) ? Math.max(1, scale.format.decimals) : 0,
      }),
    ),
    ticks(grid ? 'nextTo' : 'none') + shape(noLine) + textStyle(colors.muted),
    `${set({ crossAx: 1, crosses: isBar ? 'max' : 'autoZero', crossBetween: 'between' })}</c:valAx>`,
  ].join('');
  const ids = set({ axId: 1 }) + set({ axId: 2 });
  const bars = `<c:barChart>${set({ barDir: isBar ? 'bar' : 'col', grouping: 'clustered', varyColors: 0 })}${series}${set({ gapWidth: 55 })}${ids}</c:barChart>${axes}`;
  const plot = {
    bar: bars,
    column: bars,
    line: `<c:lineChart>${set({ grouping: 'standard', varyColors: 0 })}${series}${set({ marker: 1 })}${ids}</c:lineChart>${axes}`,
    pie: `<c:pieChart>${set({ varyColors: 1 })}${series}${set({ firstSliceAng: 0 })}</c:pieChart>`,
  }[kind];
  const hasLegend = kind === 'pie' ? !namesSlices(chart) : chart.series.length > 1;
  return [
    `${declaration}<c:chartSpace xmlns:c="${schemas}/drawingml/2006/chart" xmlns:a="${schemas}/drawingml/2006/main" xmlns:r="${relationshipTypes}">`,
    `${set({ roundedCorners: 0 })}<c:chart>${title(chart.title, font('rPr', 11, colors.text, 1))}${set({ autoTitleDeleted: Number(!chart.title) })}`,
    `<c:plotArea><c:layout/>${plot}</c:plotArea>`,
    hasLegend
      ? `<c:legend>${set({ legendPos: kind === 'pie' ? 'r' : 't', overlay: 0 })}${textStyle(colors.text)}</c:legend>`
      : '',
    // Filtering the table must not change a chart whose title states a finding.
    `${set({ plotVisOnly: 0, dispBlanksAs: 'gap' })}</c:chart>${shape(fill(colors.paper) + noLine)}</c:chartSpace>`,
  ].join('');
}

function seriesXml(chart: Chart, source: ChartSource, index: number, look: string): string {
  const { name = '', values = [] } = chart.series[index] ?? {};
  const { column = 1, isNamed } = source.series[index] ?? {};
  const typed = source.typedCategories;
  const reference = (left: number, top: number, points: readonly (string | number)[], format?: string) => {
    const kind = format ? 'num' : 'str';
    const range = formatRange({ top, left, bottom: top + points.length - 1, right: left }, { isFixed: true });
    const code = format ? `<c:formatCode>${escapeText(format)}</c:formatCode>` : '';
    const cached = points.map((point, at) => `<c:pt idx="${at}"><c:v>${escapeText(String(point))}</c:v></c:pt>`);
    return `<c:${kind}Ref><c:f>${escapeText(sheetPrefix(source.sheet) + range)}</c:f><c:${kind}Cache>${code}${set({ ptCount: points.length })}${cached.join('')}</c:${kind}Cache></c:${kind}Ref>`;
  };
  return [
    `<c:ser>${set({ idx: index, order: index })}`,
    `<c:tx>${isNamed ? reference(column, source.top - 1, [name]) : `<c:v>${escapeText(name)}</c:v>`}</c:tx>${look}`,
    `<c:cat>${reference(source.categoryColumn, source.top, typed?.values ?? chart.categories, typed?.format)}</c:cat>`,
    `<c:val>${reference(column, source.top, values, formatCode(chart.format))}</c:val>${chart.kind === 'line' ? set({ smooth: 0 }) : ''}</c:ser>`,
  ].join('');
}
