import { constants, crc32, deflateSync } from 'node:zlib';
import type { Typeface } from '../text/fonts';
import type { Shape } from '../text/shaper-for';
import { addObject, nameFontOnPage } from './pdfkit-parts';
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

const hex = (value: number) => value.toString(16).padStart(4, '0');

/**
 * One document's subset of a font. pdfkit's own would shape each line anew, and give characters that share a glyph,
 * such as · and •, one meaning. Here each text has a code of its own, so all of them extract exactly.
 */
export function embedFont(pdf: PDFKit.PDFDocument, { font, trueType }: Typeface, name: string): EmbeddedFont {
  const data: Record<string, unknown> = { Type: 'Font', Subtype: 'Type0', Encoding: 'Identity-H' };
  const reference = pdf.ref(data);
  const glyphs: Shape['glyphs'] = [{ id: 0, advance: 0, text: '\uFFFD' }];
  const codes = new Map<Shape, string>();
  const byMeaning = new Map<string, number>();
  const subset = trueType ? undefined : font.createSubset();

  function codeOf(glyph: Shape['glyphs'][number]): string {
    const meaning = `${glyph.id} ${glyph.advance} ${glyph.text}`;
    const code = byMeaning.get(meaning) ?? Number(subset?.includeGlyph(font.getGlyph(glyph.id)) ?? glyphs.length);
    byMeaning.set(meaning, code);
    glyphs[code] ??= glyph;
    return hex(code);
  }

  function end(): void {
    const ids = glyphs.map(({ id }) => id);
    const program = trueType ? subsetTrueType(trueType, ids) : (subset?.encode() ?? new Uint8Array());
    const isCompact = 'CFF ' in font;
    // Viewers take subsets of one name for the same, as they may be when files are joined.
    const tag = hex(crc32(program)).replace(/./g, (digit) => String.fromCharCode(65 + Number.parseInt(digit, 16)));
    const BaseFont = `${tag.padEnd(6, 'Z').slice(0, 6)}+${(font.postscriptName ?? 'Font').replace(/[^\w-]/g, '')}`;
    const file = addObject(
      pdf,
      { Filter: 'FlateDecode', ...(isCompact ? { Subtype: 'CIDFontType0C' } : { Length1: program.length }) },
      // Outlines hardly repeat, so a search for repeats would take most of the time and save little.
      deflateSync(program, { strategy: constants.Z_HUFFMAN_ONLY, chunkSize: program.length + 1024 }),
    );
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
      [isCompact ? 'FontFile3' : 'FontFile2']: file,
    });
    const descendant = addObject(pdf, {
      Type: 'Font',
      BaseFont,
      ...(isCompact ? { Subtype: 'CIDFontType0' } : { Subtype: 'CIDFontType2', CIDToGIDMap: 'Identity' }),
      CIDSystemInfo: { Registry: Buffer.from('Adobe'), Ordering: Buffer.from('Identity'), Supplement: 0 },
      FontDescriptor,
      // A glyph that is not listed is one em wide, as Chinese ones are.
      W: glyphs.flatMap(({ advance }, code) => (advance === 1 ? [] : [code, [advance * 1000]])),
    });
    const meanings = deflateSync(unicodeMap(glyphs.map(({ text }) => text)), { level: 1 });
    const ToUnicode = addObject(pdf, { Filter: 'FlateDecode' }, meanings);
    Object.assign(data, { BaseFont, DescendantFonts: [descendant], ToUnicode });
    reference.end(undefined);
  }

  return {
    select: () => {
      nameFontOnPage(pdf, name, reference);
      return name;
    },
    codesOf: (shape) => {
      const known = codes.get(shape);
      if (known !== undefined) return known;
      const made = shape.glyphs.map(codeOf).join('');
      codes.set(shape, made);
      return made;
    },
    isFull: () => glyphs.length > 30_000,
    end,
  };
}

function unicodeMap(texts: readonly string[]): string {
  const entries = texts.map((text, code) => {
    let units = '';
    for (let at = 0; at < text.length; at++) units += hex(text.charCodeAt(at));
    return `<${hex(code)}><${units}>`;
  });
  const blocks = Array.from({ length: Math.ceil(entries.length / 100) }, (_, at) => {
    const block = entries.slice(at * 100, at * 100 + 100);
    return `${block.length} beginbfchar\n${block.join('\n')}\nendbfchar`;
  });
  return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000><ffff> endcodespacerange
${blocks.join('\n')}
endcmap CMapName currentdict /CMap defineresource pop end end`;
}
