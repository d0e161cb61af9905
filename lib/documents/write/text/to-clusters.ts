import { type Inline, plainText } from '../../tree';
import { fontFeatures, fontOf, type Weight } from './fonts';

/** The smallest piece of text that is measured and drawn. */
export interface Cluster {
  text: string;
  /** Where it starts in the plain text. */
  offset: number;
  inline: Inline;
  weight: Weight;
  /** In ems. */
  width: number;
  narrow: boolean;
  /** What the font can show of it: the text itself, nothing, or a box. */
  shown: string;
}

export const missingGlyph = '□';

const cluster =
  /\n|—{2,3}|\p{Regional_Indicator}{2}|[^\n](?:[\p{M}\p{Emoji_Modifier}]|\u200D\p{Extended_Pictographic})*/gu;
const measured = new Map<string, { width: number; shown: string }>();

export function toClusters(content: readonly Inline[]): Cluster[] {
  const whole = plainText(content);
  const chinese = /\p{Script=Han}/u.test(whole);
  let start = 0;
  return content.flatMap((inline) => {
    const weight = inline.bold ? 'bold' : 'regular';
    const clusters = [...inline.text.matchAll(cluster)].map(({ 0: text, index }): Cluster => {
      const offset = start + index;
      const narrow = '“”‘’'.includes(text) && (!chinese || /^[a-z]’[a-z]$/i.test(whole.slice(offset - 1, offset + 2)));
      const { width, shown } = measure(text, weight, narrow);
      return { text, offset, inline, weight, narrow, width, shown };
    });
    start += inline.text.length;
    return clusters;
  });
}

function measure(text: string, weight: Weight, narrow: boolean): { width: number; shown: string } {
  const key = `${weight}${narrow}${text}`;
  const known = measured.get(key);
  if (known) return known;
  const font = fontOf(weight);
  const visible = text.replace(/[\n\p{Default_Ignorable_Code_Point}]/gu, '').normalize('NFC');
  const covered = [...visible].every((character) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
  const shown = covered ? visible : /^\s+$/.test(visible) ? ' ' : missingGlyph;
  const width = shown === '' ? 0 : font.layout(shown, fontFeatures(narrow)).advanceWidth / font.unitsPerEm;
  measured.set(key, { width, shown });
  return { width, shown };
}
