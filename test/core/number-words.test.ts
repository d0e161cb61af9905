import { expect, it } from 'vitest';
import { readNumber } from '@/lib/core/number-words';

it('reads a Chinese number whose last place is left unsaid', () => {
  const numbers = { 八千五: 8500, 一百二: 120, 两千三百五: 2350, 八千零五: 8005, 一百零二: 102, 二十五: 25, 三百: 300 };
  for (const [text, value] of Object.entries(numbers)) expect(readNumber(text), text).toBe(value);
});
