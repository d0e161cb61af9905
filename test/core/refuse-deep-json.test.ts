import { expect, it } from 'vitest';
import { refuseDeepJson } from '@/lib/core/refuse-deep-json';

const nested = (depth: number) => `${'[{"a":'.repeat(depth / 2)}1${'}]'.repeat(depth / 2)}`;

it('refuses JSON only beyond 64 levels', () => {
  expect(() => refuseDeepJson(nested(64), 'The body')).not.toThrow();
  expect(() => refuseDeepJson(`[${nested(64)}]`, 'The body')).toThrow(/^The body .* nested more than 64 deep/);
});

it('counts neither brackets in strings nor values side by side', () => {
  const json = JSON.stringify([`\\"${'['.repeat(100)}\\`, ...Array.from({ length: 100 }, () => [{}])]);
  expect(() => refuseDeepJson(json, 'The body')).not.toThrow();
});
