import { format as formatNumber, isDateFormat } from 'numfmt';
import { attributeOf } from '../package/parse-xml';
import { childrenNamed, type Element, localName, nodesIn, textIn } from '../package/xml-tree';
import type { Chart, Table } from '../tree';
import { countedWere, type LossKind, somePlaces } from './count-losses';

/** `loss` is a key of `chartLosses`. A block is null only with `chart_unread`. */
export interface ReadChart {
  block: Chart | Table | null;
  loss?: keyof typeof chartLosses;
}

const where = (places: string[]) => {
  const { zh, en } = somePlaces(places);
  return places.length > 0 ? { zh: `（${zh}）`, en: ` (${en})` } : { zh: '', en: '' };
};

export const chartLosses = {
  chart_as_table: {
    isContent: false,
    message: (count, places) => ({
      zh: `${count} 个图表${where(places).zh}属于堆积、组合等无法重绘的类型，或数据有空缺，已改为数据表。`,
      en: `${countedWere(count, 'chart')} turned into a table of data${where(places).en}, being stacked, combined, of a rare kind or with gaps.`,
    }),
  },
  chart_unread: {
    isContent: true,
    message: (count, places) => ({
      zh: `${count} 个图表${where(places).zh}没有可读取的数据，已略去。`,
      en: `${countedWere(count, 'chart')} left out${where(places).en}, with no stored data that can be read.`,
    }),
  },
} satisfies Record<string, LossKind>;

interface Cache {
  points: (string | undefined)[];
  code: string;
}

interface Series {
  name: string;
  labels: string[];
  values: Cache;
  sizes: Cache;
}

/** As many as a sheet has rows. */
const mostPoints = 1_048_576;

/**
 * A DrawingML chart part, from the values stored in it. `title` serves when the chart has none of its own,
 * and `resolve` gives the cells of a reference whose values were not stored.
 */
export function readChart(
  chartSpace: Element,
  options: { title?: string; resolve?: (reference: string) => (string | undefined)[] | undefined } = {},
): ReadChart {
  const chart = at(chartSpace, 'chart');
  const area = at(chart, 'plotArea');
  const plots = childrenNamed(area).filter((child) => child.name.endsWith('Chart') && all(child, 'ser').length > 0);
  const cacheOf = (source: Element | undefined) => readCache(source, options.resolve);
  const date1904 = /^(1|true)$/.test(valueAt(chartSpace, 'date1904'));
  const elements = plots.flatMap((plot) => all(plot, 'ser'));
  const series = elements.map(
    (each): Series => ({
      name: cacheOf(at(each, 'tx')).points.join(' ').trim(),
      labels: shown(cacheOf(at(each, 'cat') ?? at(each, 'xVal')), date1904),
      values: cacheOf(at(each, 'val') ?? at(each, 'yVal')),
      sizes: cacheOf(at(each, 'bubbleSize')),
    }),
  );
  const [first] = series;
  const [plot] = plots;
  if (!first || !plot || series.every(({ values }) => values.points.every((point) => point === undefined))) {
    return { block: null, loss: 'chart_unread' };
  }

  const titleOf = (owner: Element | undefined) => {
    const text = at(owner, 'title', 'tx');
    const rich = at(text, 'rich');
    return (rich ? all(rich, 'p').map(richText) : cacheOf(text).points).join(' ').trim();
  };
  // An empty title element shows the name of a sole series.
  const title = titleOf(chart) || options.title || (at(chart, 'title') && series.length === 1 ? first.name : '');
  const valueAxes = all(area, 'valAx');
  const categoryAxis = titleOf(at(area, 'catAx') ?? at(area, 'dateAx') ?? valueAxes.shift());
  const valueAxis = valueAxes.map(titleOf).filter(Boolean).join(' / ');
  const length = series.reduce((most, each) => Math.max(most, each.labels.length, each.values.points.length), 0);
  const labels = series.find((each) => each.labels.length > 0)?.labels ?? [];
  const categories = Array.from({ length }, (_, index) => labels[index] ?? String(index + 1));
  const numbers = series.map(({ name, values }) => ({
    name,
    values: categories.map((_, index) => Number(values.points[index]?.trim() || Number.NaN)),
  }));

  const kind = plots.length === 1 ? kindOf(plot, series.length) : undefined;
  if (kind && numbers.every(({ values }) => values.every(Number.isFinite))) {
    const labelCode = [elements[0], plot].map((owner) => attributeOf(at(owner, 'dLbls', 'numFmt'), 'formatCode'));
    // A pie's labels show shares, not its values.
    const codes = [...(kind === 'pie' ? [] : labelCode), first.values.code];
    const format = formatOf(
      codes.find((code) => code.includes('0')),
      attributeOf(at(valueAxes[0], 'numFmt'), 'formatCode'),
      numbers.flatMap(({ values }) => values),
    );
    return { block: { type: 'chart', kind, title, categories, series: numbers, categoryAxis, valueAxis, format } };
  }
  const table = toTable(series, categories, { categoryAxis, valueAxis });
  const caption = [title, valueAxis && `(${valueAxis})`].filter(Boolean).join(' ');
  return { block: { ...table, ...(caption && { caption }) }, loss: 'chart_as_table' };
}

function kindOf(plot: Element, seriesCount: number): Chart['kind'] | undefined {
  const grouping = valueAt(plot, 'grouping');
  if (grouping === 'percentStacked' || (grouping === 'stacked' && seriesCount > 1)) return undefined;
  const name = localName(plot).replace(/(3D)?Chart$/, '');
  if (name === 'bar') return valueAt(plot, 'barDir') === 'bar' ? 'bar' : 'column';
  if (name === 'line') return 'line';
  return (name === 'pie' || name === 'doughnut') && seriesCount === 1 ? 'pie' : undefined;
}

/** Without a format of their own, values show as many decimals as they have, up to four. */
function formatOf(code: string | undefined, axisCode: string, values: number[]): Chart['format'] {
  const bare = (code ?? axisCode).replace(/"[^"]*"|\\.|\[[^\]]*\]/g, '').split(';')[0] ?? '';
  const percent = bare.includes('%');
  const isWholeAt = (places: number) =>
    values.every((value) => Number.isInteger(Number((value * 10 ** (places + (percent ? 2 : 0))).toPrecision(12))));
  const decimals = code ? (/\.([0#]+)/.exec(bare)?.[1]?.length ?? 0) : ([0, 1, 2, 3].find(isWholeAt) ?? 4);
  return { decimals, ...(percent && { percent }) };
}

function toTable(series: Series[], categories: string[], axes: Pick<Chart, 'categoryAxis' | 'valueAxis'>): Table {
  const left = (title: string) => ({ title, align: 'left' as const });
  const right = (title: string) => ({ title, align: 'right' as const });
  const hasSizes = series.some(({ sizes }) => sizes.points.length > 0);
  const isShared = series.every(({ labels }) => labels.every((label, index) => label === categories[index]));
  if (isShared && !hasSizes) {
    const values = series.map((each) => shown(each.values));
    return {
      type: 'table',
      columns: [left(axes.categoryAxis), ...series.map(({ name }) => right(name))],
      rows: categories.map((category, index) => [category, ...values.map((column) => column[index] ?? '')]),
    };
  }
  const rows = series.flatMap(({ name, labels, values, sizes }) => {
    const size = shown(sizes);
    return shown(values).map((value, index) => [
      name,
      labels[index] ?? String(index + 1),
      value,
      ...(hasSizes ? [size[index] ?? ''] : []),
    ]);
  });
  const titles = [axes.categoryAxis || 'X', axes.valueAxis || 'Y', ...(hasSizes ? ['○'] : [])];
  return { type: 'table', columns: [left(''), ...titles.map(right)], rows };
}

function readCache(source: Element | undefined, resolve?: (reference: string) => Cache['points'] | undefined): Cache {
  const holder = childrenNamed(source).find((child) => /(Ref|Lit|v)$/.test(child.name));
  if (!holder) return { points: [], code: '' };
  if (localName(holder) === 'v') return { points: [textIn(holder)], code: '' };
  const cache = childrenNamed(holder).find((child) => child.name.endsWith('Cache')) ?? holder;
  const levels = at(cache, 'lvl') ? all(cache, 'lvl') : [cache];
  const [inner = [], ...outer] = levels.map((level) => {
    const points: Cache['points'] = [];
    for (const point of all(level, 'pt')) {
      const index = Number(attributeOf(point, 'idx'));
      if (index < mostPoints) points[index] = textAt(point, 'v');
    }
    return Array.from(points);
  });
  const code = textAt(cache, 'formatCode');
  if (inner.length === 0) return { points: resolve?.(textAt(holder, 'f')) ?? [], code };
  // A group's name is stored at its first member only.
  const groups: (string | undefined)[] = [];
  const points = inner.map((point, index) => {
    for (const [depth, level] of outer.entries()) groups[depth] = level[index] ?? groups[depth];
    return outer.length > 0 ? [...groups.toReversed(), point].join(' ').trim() : point;
  });
  return { points, code };
}

function shown({ points, code }: Cache, date1904 = false): string[] {
  return points.map((point = '') => {
    if (code === '' || point.trim() === '' || !Number.isFinite(Number(point))) return point;
    const value = Number(point) + (date1904 && isDateFormat(code) ? 1462 : 0);
    return formatNumber(code, value, { throws: false, invalid: point, nbsp: false }).trim();
  });
}

function richText(paragraph: Element): string {
  return nodesIn(paragraph)
    .map((node) => (node.kind !== 'element' ? '' : ({ t: textIn(node), br: ' ' }[localName(node)] ?? '')))
    .join('');
}

function all(parent: Element | undefined, name: string): Element[] {
  return childrenNamed(parent).filter((child) => localName(child) === name);
}

function at(parent: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((found, name) => all(found, name)[0], parent);
}

function valueAt(parent: Element, name: string): string {
  return attributeOf(at(parent, name), 'val');
}

function textAt(parent: Element, name: string): string {
  const found = at(parent, name);
  return found ? textIn(found) : '';
}
