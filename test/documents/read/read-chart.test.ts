import { describe, expect, it } from 'vitest';
import { parseXml } from '@/lib/documents/package/parse-xml';
import { readChart } from '@/lib/documents/read/read-chart';

const cache = (name, points, code = 'General') =>
  `<${name}><numRef><f>A1</f><numCache><formatCode>${code}</formatCode>${points.map((point, at) => (point === null ? '' : `<pt idx="${at}"><v>${point}</v></pt>`)).join('')}</numCache></numRef></${name}>`;
const series = (name, values, code?) =>
  `<ser><tx><v>${name}</v></tx>${cache('cat', [45292, 45323], 'yyyy-mm')}${cache('val', values, code)}</ser>`;
const read = (plots) => readChart(parseXml(`<chartSpace><chart><plotArea>${plots}</plotArea></chart></chartSpace>`));
const [east, west] = [series('East', [1, 2.5]), series('West', [3, 4])];

describe('reading a chart', () => {
  it('gives its values, and its dates as they are shown', () => {
    expect(read(`<barChart><barDir val="col"/>${series('Share', [0.125, 0.5], '0.0%')}</barChart>`)).toEqual({
      block: expect.objectContaining({
        kind: 'column',
        categories: ['2024-01', '2024-02'],
        series: [{ name: 'Share', values: [0.125, 0.5] }],
        format: { decimals: 1, percent: true },
      }),
    });
  });

  it('rounds nothing when the values have no format', () => {
    expect(read(`<lineChart>${east}</lineChart>`).block.format).toEqual({ decimals: 1 });
  });

  it.each([
    ['stacked', `<barChart><grouping val="stacked"/>${east}${west}</barChart>`, '4'],
    ['combined', `<barChart>${east}</barChart><lineChart>${west}</lineChart>`, '4'],
    ['missing a value', `<lineChart>${east}${series('West', [3, null])}</lineChart>`, ''],
  ])('makes a table of one that is %s', (_, plots, last) => {
    const rows = [
      ['2024-01', '1', '3'],
      ['2024-02', '2.5', last],
    ];
    expect(read(plots)).toMatchObject({ block: { type: 'table', rows }, loss: 'chart_as_table' });
  });

  it('keeps each point of a scatter with its own x', () => {
    const points = (x, y) => `<ser>${cache('xVal', [x])}${cache('yVal', [y])}</ser>`;
    expect(read(`<scatterChart>${points(1, 2)}${points(3, 4)}</scatterChart>`).block.rows).toEqual([
      ['', '1', '2'],
      ['', '3', '4'],
    ]);
  });

  it('says when there are no stored values', () => {
    expect(read(`<barChart>${series('East', [])}</barChart>`)).toEqual({ block: null, loss: 'chart_unread' });
  });
});
