import fc from 'fast-check';
import type { Block, Chart, Document, List, Table } from '@/lib/documents/tree';

const word = fc.constantFrom(
  ...['销售额', '同比增长，', '“确认”', '（含税）', '。', '喆', '——', '·', '1,234,567.89', '-12.5%', '3~5天', '𠮷'],
  ...['revenue', 'office staff', 'it’s', 'well-known', 'R&D', '<A>', '&amp;', '"q"', '________', '$&'],
  ...['*', '_', '|', '`', '#', '1.', '-', '\\', '[x]', '<br>', '\u0001', '\uD800'],
);
const words = (maxLength: number, gaps: string[]) =>
  fc
    .tuple(word, fc.array(fc.tuple(fc.constantFrom(...gaps), word), { maxLength, size: 'max' }))
    .map(([first, rest]) => first + rest.flat().join(''))
    // A word of control characters alone would leave two spaces, or nothing.
    .map((text) => text.replace(/[^\s\P{C}]/gu, (control) => `a${control}`));
const line = words(5, ['', ' ']);
const prose = words(40, ['', '', '', '', ' ', ' ', ' ', ' ', ' ', '\n']);
const often = <T>(usual: fc.Arbitrary<T>, rare: fc.Arbitrary<T>) =>
  fc.oneof({ arbitrary: usual, weight: 8 }, { arbitrary: rare, weight: 1 });

const content = fc.array(
  fc.record(
    { text: fc.oneof(line, prose), bold: fc.boolean(), italic: fc.boolean(), code: fc.boolean() },
    { requiredKeys: ['text'] },
  ),
  { minLength: 1, maxLength: 3 },
);

const list = (depth: number): fc.Arbitrary<List> =>
  fc.record({
    type: fc.constant('list'),
    ordered: fc.boolean(),
    start: fc.constantFrom(undefined, 9),
    items: fc.array(
      fc.record({
        content,
        children: depth > 0 ? often(fc.constant(undefined), list(depth - 1)) : fc.constant(undefined),
      }),
      { minLength: 1, maxLength: 5 },
    ),
  });

const table = fc.integer({ min: 1, max: 8 }).chain((width): fc.Arbitrary<Table> => {
  const across = { minLength: width, maxLength: width };
  const row = fc.array(often(fc.oneof(word, line, fc.constant('')), prose), across);
  return fc.record({
    type: fc.constant('table'),
    caption: fc.option(line, { nil: undefined, freq: 2 }),
    columns: fc.array(fc.record({ title: line, align: fc.constantFrom('left', 'right') }), across),
    rows: fc.array(row, { maxLength: 12 }),
    total: fc.option(row, { nil: undefined, freq: 2 }),
  });
});

const chart = fc.integer({ min: 1, max: 36 }).chain((points): fc.Arbitrary<Chart> => {
  const along = { minLength: points, maxLength: points };
  return fc.record({
    type: fc.constant('chart'),
    kind: fc.constantFrom('bar', 'column', 'line', 'pie'),
    title: line,
    categories: fc.array(line, along),
    series: fc.array(fc.record({ name: line, values: fc.array(fc.integer({ min: -50, max: 5000 }), along) }), {
      minLength: 1,
      maxLength: 3,
    }),
    categoryAxis: line,
    valueAxis: line,
    format: fc.record({ decimals: fc.nat(2), percent: fc.boolean() }),
  });
});

const block: fc.Arbitrary<Block> = fc.oneof(
  fc.record({ type: fc.constant('heading'), level: fc.constantFrom(1, 2, 3), text: line }),
  fc.record({ type: fc.constant('paragraph'), content, style: fc.constantFrom(undefined, 'quote', 'note') }),
  list(2),
  table,
  chart,
  fc.record({
    type: fc.constant('figures'),
    items: fc.array(fc.record({ label: line, value: line }), { minLength: 1, maxLength: 4 }),
  }),
);

/** Trees full of what breaks writers: markup, control characters, long cells, blocks in any order. */
export const anyDocument: fc.Arbitrary<Document> = fc.record({
  title: line,
  subtitle: fc.option(line, { nil: undefined }),
  language: fc.constantFrom('zh', 'en'),
  blocks: fc.array(block, { maxLength: 10 }),
});
