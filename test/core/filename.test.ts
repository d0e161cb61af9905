import fc from 'fast-check';
import { expect, it } from 'vitest';
import { safeStem } from '@/lib/core/filename';

it('keeps an ordinary title, and mends one that a system would refuse', () => {
  expect(['远程办公管理办法', '../a/b:c', 'CON', '...'].map(safeStem)).toEqual([
    '远程办公管理办法',
    'a b c',
    '_CON',
    'document',
  ]);
});

it('makes a short name that stays in its folder from any text', () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (text) => {
    const stem = safeStem(text);
    expect(stem).toMatch(/^(?![.\s-])[^\p{C}<>:"/\\|?*]+(?<![.\s])$/u);
    expect(Buffer.byteLength(`${stem} (99).docx`)).toBeLessThanOrEqual(255);
  });
  fc.assert(property, { seed: 1 });
});
