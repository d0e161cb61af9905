import type { Face } from '../../themes/theme';
import { type Inline, plainText } from '../../tree';
import { type Shape, shaperFor } from './shaper-for';

/** The smallest piece of text that is measured and drawn. */
export interface Cluster {
  text: string;
  /** Where it starts in the plain text. */
  offset: number;
  inline: Inline;
  /** In ems of the paragraph's size. */
  width: number;
  shape: Shape;
}

const cluster =
  /\n|—{2,3}|\p{Regional_Indicator}{2}|[^\n](?:[\p{M}\p{Emoji_Modifier}\u{E0020}-\u{E007F}]|\u200D\p{Extended_Pictographic})*/gu;
/** Most text has only characters that stand alone. */
const mayJoin = /[^\n -\u02FF\u2015-\u2027\u3000-\u3029\u4E00-\u9FFF\uFF00-\uFF60]/;

/** Scripts and code are set smaller than the text around them. */
export function scaleOf({ script, code }: Inline): number {
  return script ? 0.68 : code ? 0.92 : 1;
}

export function toClusters(content: readonly Inline[], face: Face): Cluster[] {
  const whole = plainText(content);
  const isChinese = readsAsChinese(whole);
  const clusters: Cluster[] = [];
  let offset = 0;
  for (const inline of content) {
    const style = { face, bold: face.bold || !!inline.bold, italic: !!inline.italic, code: !!inline.code };
    const shapeOf = shaperFor(style, isChinese);
    const scale = scaleOf(inline);
    for (const text of mayJoin.test(inline.text) ? (inline.text.match(cluster) ?? []) : inline.text) {
      const isApostrophe = text === '’' && /^[a-z]’[a-z]$/i.test(whole.slice(offset - 1, offset + 2));
      const shape = isApostrophe ? shaperFor(style, false)(text) : shapeOf(text);
      clusters.push({ text, offset, inline, width: shape.width * scale, shape });
      offset += text.length;
    }
  }
  return clusters;
}

/** An English sentence that names someone in Chinese keeps its own quotation marks. */
function readsAsChinese(text: string): boolean {
  if (/[，。；：、]|\p{Script=Han}[“‘]|”\p{Script=Han}/u.test(text)) return true;
  const han = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  return han > 0 && han * 8 >= text.length;
}

const markBeforeMark = /[，。、；：”’）》】〕」』](?=[，。、；：”’）》】〕」』“‘（《【〔「『])/g;

/** A closing mark has its ink in its left half, and gives up the other half when another mark follows. */
export function trimMarks(clusters: readonly Cluster[], text: string): void {
  const offsets = new Set(Array.from(text.matchAll(markBeforeMark), ({ index }) => index));
  for (const mark of offsets.size > 0 ? clusters : []) {
    if (mark.width !== 1 || !offsets.has(mark.offset)) continue;
    mark.width = 0.5;
    mark.shape = { ...mark.shape, width: 0.5, glyphs: mark.shape.glyphs.map((glyph) => ({ ...glyph, advance: 0.5 })) };
  }
}
