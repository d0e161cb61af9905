import { describe, expect, it } from 'vitest';
import { parseMarkdown } from '@/lib/documents/markdown';
import { toText } from '@/lib/documents/to-text';

describe('a document as text', () => {
  it.each(['', '- '])('lets no raised or struck figure be misread after %j', (mark) => {
    const blocks = parseMarkdown(`${mark}10<sup>6</sup> units at ~~$500~~ $400`);
    expect(toText({ title: '', language: 'en', blocks })).toBe(`${mark}10⁶ units at ~~$500~~ $400`);
  });
});
