import { expect, it } from 'vitest';
import { factsOfSheet } from '@/lib/tables/facts/sheet-facts';
import { sheetOf } from '../support/sheets';

it.each([
  ['地区,收入（万元）\n华东,12\n华南,30', 42e4],
  ['地区,收入（百万元）\n华东,12\n华南,30', 42e6],
  ['地区,收入（亿元）\n华东,12\n华南,30', 42e8],
  ['地区,收入（万元）\n华东,12万\n华南,30万', 42e4],
  ['地区,收入（亿元）\n华东,12亿\n华南,30亿', 42e8],
  ['Figures in thousands\nRegion,Revenue\nEast,12\nWest,30', 42e3],
])('knows what the total of %j stands for', async (csv, amount) => {
  const facts = factsOfSheet(await sheetOf(csv), { levels: [], rates: [] });
  const { value, scale } = facts.find(({ query }) => query.startsWith('sum('));
  expect(value * scale).toBe(amount);
});
