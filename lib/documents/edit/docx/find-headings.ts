import { displayWidth } from '@/lib/core/display-width';
import { isSwitchedOn } from '../../package/parse-xml';
import type { Element } from '../../package/xml-tree';
import { commonest } from '../text/elements';
import { typedNumber } from '../text/lines';
import { textOf } from '../text/pieces';
import { type Styles, wordValue } from './word-styles';

function styledLevel(styles: Styles, paragraph: Element): number | undefined {
  const name = styles.nameOf(paragraph);
  if (/^(?:title|标题)$/.test(name)) return 0;
  if (/^(?:subtitle|副标题|toc)/.test(name)) return undefined;
  const outline = wordValue(styles.setting(paragraph, 'w:outlineLvl'));
  const level = outline ? Number(outline) + 1 : Number(/^(?:heading|标题) ?(\d)$/.exec(name)?.[1]);
  return level <= 9 ? level : undefined;
}

/** The level of each heading among the body's paragraphs of text, and 0 for the title. */
export function findHeadings(styles: Styles, paragraphs: readonly Element[]): Map<Element, number> {
  const levels = new Map<Element, number>();
  for (const paragraph of paragraphs) {
    const level = styledLevel(styles, paragraph);
    if (level !== undefined) levels.set(paragraph, level);
  }
  const styled = [...levels.values()];
  const plain = paragraphs
    .filter((paragraph) => !levels.has(paragraph))
    .map((paragraph) => {
      const text = textOf(paragraph).trim();
      const isShort = displayWidth(text) <= 70 && !/[。；，.;,]$|[：:]\s*\S.{12}|\t.*\t/.test(text);
      const isCentred = wordValue(styles.setting(paragraph, 'w:jc')) === 'center';
      const [size, isBold] = [styles.sizeOf(paragraph), isSwitchedOn(styles.look(paragraph, 'w:b'))];
      return { paragraph, text, isShort, isCentred, size, isBold, rank: typedNumber(text)?.rank };
    });
  const body = commonest(
    plain,
    ({ size, isBold }) => `${size} ${isBold}`,
    ({ text, isShort }) => text.length * (isShort ? 0.2 : 1),
  );
  const standsOut = ({ size, isBold }: (typeof plain)[number]) =>
    body !== undefined && (size > body.size + 1 || (isBold && !body.isBold && size >= body.size));

  const first = plain[0]?.paragraph === paragraphs[0] ? plain[0] : undefined;
  const isOnlyOfItsLook =
    plain.filter((each) => each.size === first?.size && each.isBold === first.isBold).length === 1;
  if (!styled.includes(0) && first?.isShort && first.rank === undefined) {
    if (first.isCentred || (standsOut(first) && isOnlyOfItsLook)) levels.set(first.paragraph, 0);
  }
  if (styled.some((level) => level > 0)) return levels;

  // Chinese numbers mark a heading even in the body's type, while "1." is as often an item of a list.
  const numbered = plain.filter(
    (each) => each.isShort && each.rank !== undefined && (each.rank <= 4 || standsOut(each)),
  );
  const isLabel = (each: (typeof plain)[number]) =>
    /[：:]/.test(each.text) || /caption|subtitle/.test(styles.nameOf(each.paragraph));
  const marked =
    numbered.length > 1 ? numbered : plain.filter((each) => each.isShort && standsOut(each) && !isLabel(each));
  const headings = marked.filter(({ paragraph }) => !levels.has(paragraph));
  const order = (each: (typeof plain)[number]) => (numbered.length > 1 ? (each.rank ?? 0) : -each.size);
  const orders = [...new Set(headings.map(order))].sort((a, b) => a - b);
  for (const each of headings) levels.set(each.paragraph, orders.indexOf(order(each)) + 1);
  return levels;
}
