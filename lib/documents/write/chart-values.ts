import type { Chart } from '../tree';

/** Making a formatter takes far longer than using one. */
const formatters = new Map<string, Intl.NumberFormat>();

export function formatValue(value: number, { decimals, percent }: Chart['format']): string {
  const style = percent ? 'percent' : 'decimal';
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const formatter =
    formatters.get(style + decimals) ?? new Intl.NumberFormat('en-US', { style, ...digits, signDisplay: 'negative' });
  formatters.set(style + decimals, formatter);
  return formatter.format(value);
}

/** The same format as `formatValue`, in Office's notation. */
export function formatCode({ decimals, percent }: Chart['format']): string {
  return `#,##0${decimals > 0 ? `.${'0'.repeat(decimals)}` : ''}${percent ? '%' : ''}`;
}

export interface Scale {
  min: number;
  max: number;
  step: number;
  /** Only as many decimals as the step needs. */
  format: Chart['format'];
}

/** A value axis on round numbers that always includes zero, with room for the labels at the ends of bars. */
export function valueScale(chart: Chart): Scale {
  const values = chart.series.flatMap((series) => series.values);
  const low = values.reduce((least, value) => Math.min(least, value), 0);
  const high = values.reduce((most, value) => Math.max(most, value), 0) || (low < 0 ? 0 : 1);
  const room = (high - low) * (chart.kind === 'bar' ? 0.14 : 0.07);
  const unit = chart.format.percent ? 0.01 : 1;
  const rough = Math.max((high - low + room) / 7, unit * 10 ** -chart.format.decimals);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = tidy(([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10) * power);
  return {
    min: low < 0 ? tidy(Math.floor((low - room) / step) * step) : 0,
    max: high > 0 ? tidy(Math.ceil((high + room) / step) * step) : 0,
    step,
    format: { ...chart.format, decimals: Math.max(0, -Math.floor(Math.log10(tidy(step / unit)))) },
  };
}

function tidy(value: number): number {
  return Number(value.toPrecision(12));
}
