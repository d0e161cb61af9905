import { expect, it } from 'vitest';
import { attributeOf, parseXml } from '@/lib/documents/package/parse-xml';

it('decodes the characters that Office escapes in an attribute, once', () => {
  const picture = parseXml('<a descr="Hills&#xA;&#xa;&#10;&#x4E2D;&#x1F600;&#128512;&amp;#xA;&#x110000;"/>');
  expect(attributeOf(picture, 'descr')).toBe('Hills\n\n\n中😀😀&#xA;&#x110000;');
});
