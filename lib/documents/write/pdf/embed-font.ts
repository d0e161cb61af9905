import { crc32 } from 'node:zlib';
import type { Typeface } from '../text/fonts';
import type { Shape } from '../text/shaper-for';
import { deflatePieces } from './deflate-pieces';
import { addObject, addStream, nameFontOnPage } from './pdfkit-parts';
import { subsetTrueType } from './subset-true-type';

export interface EmbeddedFont {
  /** Makes the font known to the present page, and gives its name there. */
  select: () => string;
  /** In hex, as a text operator takes them. */
  codesOf: (shape: Shape) => string;
  /** A font holds at most 65,535 glyphs. */
  isFull: () => boolean;
  end: () => void;
}

const hex = (value: number) => (0x10000 + value).toString(16).slice(1);

/**
 * One document's subset of a font. pdfkit's own would shape each line anew, and give characters that share a glyph,
 * such as · and •, one meaning. Here each text has a code of its own, so all of them extract exactly.
 */
export function embedFont(pdf: PDFKit.PDFDocument, { file, font, tables }: Typeface, name: string): EmbeddedFont {
  const data: Record<string, unknown> = { Type: 'Font', Subtype: 'Type0', Encoding: 'Identity-H' };
  const reference = pdf.ref(data);
  const glyphs: Shape['glyphs'] = [{ id: 0, advance: 0, text: '\uFFFD' }];
  const shapes = new Map<Shape, string>();
  const codesByText = new Map<string, number[]>();
  const subset = tables ? undefined : font.createSubset();

  function codeOf(glyph: Shape['glyphs'][number]): string {
    const codes = codesByText.get(glyph.text) ?? [];
    const known = codes.find((code) => glyphs[code]?.id === glyph.id && glyphs[code].advance === glyph.advance);
    if (known !== undefined) return hex(known);
    const code = subset ? Number(subset.includeGlyph(font.getGlyph(glyph.id))) : glyphs.length;
    glyphs[code] ??= glyph;
    codesByText.set(glyph.text, [...codes, code]);
    return hex(code);
  }

  function end(): void {
    // In order, the outlines of two papers differ only where their characters do.
    const ids = [...new Set(new Uint16Array(glyphs.map(({ id }) => id)).sort())];
    const family = (font.postscriptName ?? 'Font').replace(/[^\w-]/g, '');
    const pieces = tables ? subsetTrueType(file, tables, ids) : [{ read: () => Buffer.from(subset?.encode() ?? []) }];
    const { stream, length } = deflatePieces(pieces);
    const isCompact = 'CFF ' in font;
    // Viewers take subsets of one name for the same, as they may be when files are joined.
    const tag = String.fromCharCode(
      ...[0, 1, 2, 3, 4, 5].map((at) => 65 + ((crc32(stream.subarray(-4)) >>> (4 * at)) & 15)),
    );
    const BaseFont = `${tag}+${family}`;
    const kind = isCompact ? { Subtype: 'CIDFontType0C' } : { Length1: length };
    const program = addObject(pdf, { Filter: 'FlateDecode', ...kind }, stream);
    const scaled = (value: number) => Math.round((value * 1000) / font.unitsPerEm);
    const { minX, minY, maxX, maxY } = font.bbox;
    const FontDescriptor = addObject(pdf, {
      Type: 'FontDescriptor',
      FontName: BaseFont,
      Flags: font.italicAngle ? 68 : 4,
      FontBBox: [minX, minY, maxX, maxY].map(scaled),
      ItalicAngle: font.italicAngle,
      Ascent: Math.min(905, scaled(font.ascent)),
      Descent: Math.max(-212, scaled(font.descent)),
      CapHeight: scaled(font.capHeight || font.ascent),
      StemV: 0,
      [isCompact ? 'FontFile3' : 'FontFile2']: program,
    });
    const descendant = addObject(pdf, {
      Type: 'Font',
      BaseFont,
      ...(isCompact
        ? { Subtype: 'CIDFontType0' }
        : { Subtype: 'CIDFontType2', CIDToGIDMap: tables ? addStream(pdf, glyphMap(glyphs, ids)) : 'Identity' }),
      CIDSystemInfo: { Registry: Buffer.from('Adobe'), Ordering: Buffer.from('Identity'), Supplement: 0 },
      FontDescriptor,
      // A glyph that is not listed is one em wide, as Chinese ones are.
      W: glyphs.flatMap(({ advance }, code) => (advance === 1 ? [] : [code, [advance * 1000]])),
    });
    const ToUnicode = addStream(pdf, Buffer.from(unicodeMap(glyphs.map(({ text }) => text)), 'latin1'));
    Object.assign(data, { BaseFont, DescendantFonts: [descendant], ToUnicode });
    reference.end(undefined);
  }

  return {
    select: () => {
      nameFontOnPage(pdf, name, reference);
      return name;
    },
    codesOf: (shape) => {
      const known = shapes.get(shape);
      if (known !== undefined) return known;
      const made = shape.glyphs.map(codeOf).join('');
      shapes.set(shape, made);
      return made;
    },
    isFull: () => glyphs.length > 30_000,
    end,
  };
}

/** For each code, where its outline stands in the subset. */
function glyphMap(glyphs: Shape['glyphs'], ids: readonly number[]): Buffer {
  const places = new Map(ids.map((id, place) => [id, place]));
  const map = Buffer.alloc(2 * glyphs.length);
  for (const [code, { id }] of glyphs.entries()) map.writeUInt16BE(places.get(id) ?? 0, 2 * code);
  return map;
}

function unicodeMap(texts: readonly string[]): string {
  const entries = texts.map((text) => {
    let units = '';
    for (let at = 0; at < text.length; at++) units += hex(text.charCodeAt(at));
    return units;
  });
  // A range may not cross a multiple of 256.
  const blocks = Array.from({ length: Math.ceil(entries.length / 256) }, (_, at) => {
    const block = entries.slice(at * 256, at * 256 + 256);
    return `1 beginbfrange <${hex(at * 256)}><${hex(at * 256 + block.length - 1)}>[<${block.join('><')}>] endbfrange`;
  });
  return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000><ffff> endcodespacerange
${blocks.join('\n')}
endcmap CMapName currentdict /CMap defineresource pop end end`;
}
