import { fontsFor, type Style, type Typeface } from './fonts';
import { metricsOf } from './true-type';

/** How one character, with its marks, is drawn. */
export interface Shape {
  typeface: Typeface;
  /** Each with its advance in ems, and the text that a search finds for it. */
  glyphs: { id: number; advance: number; text: string }[];
  /** In ems. */
  width: number;
  /** The glyphs' texts add up to the character. */
  isExact: boolean;
  /** No font has it, and a box stands in its place. */
  isMissing: boolean;
}

export const missingGlyph = '□';

/** Chinese and Western fonts both have these, at different widths. */
const sharedPunctuation = /^[“”‘’—…·\u2190-\u21FF\u2460-\u26FF]/;
const pictorial = /\p{Emoji_Presentation}|\uFE0F|\u20E3|\u200D\p{Extended_Pictographic}/u;
const eastAsian = /^[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]/u;
/** Lines run from left to right, so these would read backwards. */
const rightToLeft = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

const mostShapes = 30_000;
const known = new Map<string, Map<string, Shape>>();
let count = 0;

/** Shapes are remembered across documents. One depends on nothing but its text and style, so none can carry anything over. */
export function shaperFor(style: Style, isChinese: boolean): (text: string) => Shape {
  if (count > mostShapes) forgetShapes();
  const { face, bold, italic, code } = style;
  const key = `${face.latin}${face.eastAsian}${face.kind}${+bold}${+italic}${+code}${+isChinese}`;
  const shapes = known.get(key) ?? new Map<string, Shape>();
  known.set(key, shapes);
  return (text) => {
    const found = shapes.get(text);
    if (found) return found;
    const made = shape(text, style, isChinese);
    // A longer text may be a slice, which would keep its whole document in memory.
    if (text.length <= 12) shapes.set(text, made);
    count++;
    return made;
  };
}

export function forgetShapes(): void {
  known.clear();
  count = 0;
}

function shape(text: string, style: Style, isChinese: boolean): Shape {
  const { latin, han, emoji, spare, system } = fontsFor(style);
  const visible = text.replace(/[\n\p{Default_Ignorable_Code_Point}]/gu, '').normalize('NFC');
  const isPicture = pictorial.test(text);
  const openers = [
    ...(isPicture ? [emoji] : []),
    ...(eastAsian.test(text) || (isChinese && sharedPunctuation.test(text)) ? [han, latin] : [latin, han]),
    ...spare,
    emoji,
    ...(eastAsian.test(text) && visible === text ? system : []),
  ];
  const find = (shown: string) => {
    const points = [...shown].map((character) => character.codePointAt(0) ?? 0);
    return openers.find((open) => points.every((point) => open()?.font.hasGlyphForCodePoint(point)))?.();
  };
  const own = rightToLeft.test(visible) ? undefined : find(visible);
  const shown = own ? visible : /^\s+$/.test(visible) ? ' ' : missingGlyph;
  const typeface = own ?? find(shown);
  if (!typeface) throw new Error(`No installed font has "${shown}".`);
  const { font, tables } = typeface;
  const characters = [...shown];
  // Laying out is slow to start, and one character needs none of it.
  const drawn =
    characters.length > 1
      ? font.layout(isPicture ? text.replaceAll('\uFE0F', '') : shown).glyphs
      : characters.map((character) => font.glyphForCodePoint(character.codePointAt(0) ?? 0));
  const glyphs = drawn.map((glyph, at) => ({
    id: glyph.id,
    // fontkit would first read where every outline of the font lies.
    advance: (tables ? metricsOf(tables, glyph.id).advance : glyph.advanceWidth) / font.unitsPerEm,
    text: drawn.length === 1 && text.length <= 32 ? text : (characters[at] ?? ' '),
  }));
  return {
    typeface,
    glyphs,
    width: glyphs.reduce((sum, glyph) => sum + glyph.advance, 0),
    isExact: glyphs.map((glyph) => glyph.text).join('') === text,
    isMissing: !own && shown === missingGlyph,
  };
}
