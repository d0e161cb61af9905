import { expect, it } from 'vitest';
import { estimateTokens } from '@/lib/models/estimate-tokens';

it('counts a token for each Chinese character, digit and mark', () => {
  expect(estimateTokens('')).toBe(0);
  expect(estimateTokens('华东销售额1,200万。')).toBe(12);
});

it('counts English at more than a token a word and well under one a letter', () => {
  const text = 'The quarterly report shows that revenue grew in every region';
  expect(estimateTokens(text)).toBeGreaterThan(text.split(' ').length);
  expect(estimateTokens(text)).toBeLessThan(text.length / 3);
});
