import { expect, it } from 'vitest';
import { englishNumber, readNumber } from '@/lib/core/number-words';

it('reads a Chinese number whose last place is left unsaid', () => {
  const numbers = { 八千五: 8500, 一百二: 120, 两千三百五: 2350, 八千零五: 8005, 一百零二: 102, 二十五: 25, 三百: 300 };
  for (const [text, value] of Object.entries(numbers)) expect(readNumber(text), text).toBe(value);
});

it.each([
  ['twenty five slides', [25]],
  ['One hundred and Twenty Five words', [125]],
  ['a twenty five-minute talk', [25]],
  ['twenty five-minute talks', [20, 5]],
  ['thirty one hour sessions', [30, 1]],
  ['twenty sixteen', [20, 16]],
])('finds the numbers in "%s"', (text, numbers) => {
  expect(text.match(new RegExp(englishNumber, 'gi')).map(readNumber)).toEqual(numbers);
});
