import { inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { spliceDeflate, splicedSize, toSegment } from '@/lib/system/zip/splice-deflate';

it('inflates to the content for any segments and gaps, even past the size of a stored block', () => {
  const stretch = fc.record({
    length: fc.oneof(fc.nat(200), fc.constantFrom(65_534, 65_535, 65_536, 131_070)),
    pattern: fc.string({ minLength: 1 }),
    recurs: fc.boolean(),
  });
  const inflates = fc.property(fc.array(stretch, { maxLength: 6 }), (stretches) => {
    let content = Buffer.alloc(0);
    const segments = [];
    for (const { length, pattern, recurs } of stretches) {
      const { bytes, packed } = toSegment(Buffer.alloc(length, pattern));
      if (recurs && packed) segments.push({ at: content.length, length, packed });
      content = Buffer.concat([content, bytes]);
    }
    const stream = spliceDeflate(content, segments);
    expect(inflateRawSync(stream).equals(content)).toBe(true);
    expect(inflateRawSync(stream, { info: true }).engine.bytesWritten).toBe(splicedSize(content.length, segments));
  });
  fc.assert(inflates, { seed: 1, numRuns: 100 });
});
