import { displayWidth } from '@/lib/core/display-width';
import type { Chart } from '../../tree';
import { seriesMark } from '../../txt-marks';

const bar = /^(.*) \| +(-?[\d,]+(?:\.(\d+))?)(%?)(?: [█░]+)?$/;

/** The chart that the writers draw in characters, or nothing if the lines are anything else. */
export function readBars(title: string, [axes = '', ...lines]: readonly string[]): Chart | undefined {
  const isGrouped = lines[1]?.startsWith(seriesMark) === true;
  const categories: string[] = [];
  const series: Chart['series'] = [];
  let [width, at] = [0, 0];
  let format: Chart['format'] | undefined;
  for (const line of lines) {
    if (isGrouped && !line.startsWith(seriesMark)) {
      categories.push(line);
      at = 0;
      continue;
    }
    const [, label = '', digits, decimals = '', percent] = bar.exec(line) ?? [];
    if (!digits) return undefined;
    if (!isGrouped) categories.push(label.trim());
    const name = isGrouped ? label.slice(seriesMark.length).trim() : '';
    const own = series[at] ?? { name, values: [] };
    if (own.name !== name) return undefined;
    own.values.push(Number(`${digits.replaceAll(',', '')}${percent ? 'e-2' : ''}`));
    series[at] = own;
    if (isGrouped) at++;
    width = displayWidth(label);
    format = { decimals: decimals.length, ...(percent && { percent: true }) };
  }
  const cut = [...axes.matchAll(/ \|/g)].find(({ index }) => displayWidth(axes.slice(0, index)) === width)?.index;
  if (!format || cut === undefined || series.some(({ values }) => values.length !== categories.length))
    return undefined;
  const [categoryAxis, valueAxis] = [axes.slice(0, cut).trim(), axes.slice(cut + 2).trim()];
  return { type: 'chart', kind: 'bar', title, categories, series, categoryAxis, valueAxis, format };
}
