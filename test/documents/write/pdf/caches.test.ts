import { inflateSync } from 'node:zlib';
import { create, type Font } from 'fontkit';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { academic } from '@/lib/documents/themes/academic';
import { business } from '@/lib/documents/themes/business';
import { deflatePieces, forgetPieces } from '@/lib/documents/write/pdf/deflate-pieces';
import { subsetTrueType } from '@/lib/documents/write/pdf/subset-true-type';
import { fontsFor } from '@/lib/documents/write/text/fonts';
import { forgetShapes } from '@/lib/documents/write/text/shaper-for';
import { writeDocument } from '@/lib/documents/write/write-document';
import { chinesePolicy } from '../../samples';
import { paragraph } from './open-pdf';

afterEach(() => vi.useRealTimers());

describe('what is remembered between PDFs', () => {
  it('changes no byte, so no pixel, and carries nothing from one to the next', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const signedBy = async (name: string) => {
      const { bytes } = await writeDocument(
        { ...chinesePolicy, blocks: [paragraph(name), ...chinesePolicy.blocks] },
        'pdf',
      );
      return Buffer.from(bytes).toString('base64');
    };
    const forget = () => [forgetShapes(), forgetPieces()];
    forget();
    const cold = await signedBy('喆•É一');
    forget();
    expect(await signedBy('堃·Ñ⼀')).not.toBe(cold);
    expect(await signedBy('喆•É一')).toBe(cold);
  });
});

describe('a subset of a font', () => {
  it.each([business, academic])('has the outlines and widths of the whole font, in the $name theme', ({ fonts }) => {
    const { latin, han, emoji } = fontsFor({ face: fonts.body, bold: false, italic: true, code: false });
    for (const typeface of [latin(), han(), emoji()]) {
      if (!typeface?.tables) throw new Error('A font is not installed.');
      const { file, font, tables } = typeface;
      const ids = Array.from({ length: 200 }, (_, at) => Math.floor((at * (font.numGlyphs - 1)) / 199));
      const { stream, length } = deflatePieces(subsetTrueType(file, tables, ids));
      const program = inflateSync(stream);
      expect(program).toHaveLength(length);
      const drawn = (from: Font, id: number) => `${from.getGlyph(id).advanceWidth} ${from.getGlyph(id).path.toSVG()}`;
      const subset = create(program) as Font;
      expect(ids.map((_, at) => drawn(subset, at))).toEqual(ids.map((id) => drawn(font, id)));
    }
  });
});
