import { pdfTags } from '../../pdf-tags';
import type { Document } from '../../tree';
import { textWidth } from '../text/break-lines';
import { bodyStyle } from './body-style';
import type { OpenPicture } from './open-picture';
import type { Strip } from './paginate';
import { decorate, fillBox, type Pen } from './pen';
import { addElement, type Element } from './tagged-text';
import { type TextStyle, textStrips } from './text-strips';

export interface Opening {
  pen: Pen;
  root: Element;
  document: Document;
  logo?: OpenPicture;
}

const millimetre = 72 / 25.4;

/** What stands above the text on the first page. */
export function openingStrips(opening: Opening): Strip[] {
  const { pen, document } = opening;
  const isRed = pen.theme.name === 'official' && (document.issuer || document.reference);
  return [...(isRed ? redHead(opening) : letterhead(opening)), ...titleStrips(opening)];
}

/** One of the document's own lines, if it has it. */
export function lineStrips(
  { pen, root, document }: Opening,
  field: 'title' | 'subtitle' | 'issuer' | 'reference',
  style: TextStyle,
): Strip[] {
  const text = document[field];
  if (!text) return [];
  return textStrips(pen, addElement(pen, root, 'P'), [{ text }], { isBalanced: true, tag: pdfTags[field], ...style });
}

export function spaceStrip(pen: Pen, height: number, draw?: (top: number, height: number) => void): Strip {
  return { height, draw: (top, given) => draw && decorate(pen, () => draw(top, given)) };
}

function ruleStrip(pen: Pen, weight: number, color: string, above: number, below: number): Strip {
  return { ...spaceStrip(pen, weight, (top) => fillBox(pen, pen.left, top, pen.width, weight, color)), above, below };
}

/** `across` is 0 at the left of the text area and 1 at its right. A long logo is lower than `tallest`. */
export function placeLogo({ pen, logo }: Pick<Opening, 'pen' | 'logo'>, tallest: number, across: number) {
  const height = logo ? Math.min(tallest, (tallest * 4) / logo.ratio) : 0;
  const width = height * (logo?.ratio ?? 0);
  return { width, height, draw: (top: number) => logo?.draw(pen.left + (pen.width - width) * across, top, height) };
}

export function heightOf(strips: readonly Strip[]): number {
  return strips.reduce((sum, strip) => sum + strip.height, 0);
}

/** GB/T 9704: the issuer in red 35 mm down, the reference two lines under it, and a red rule 4 mm under that. */
function redHead(opening: Opening): Strip[] {
  const { pen, document } = opening;
  const { colors, fonts } = pen.theme;
  const body = bodyStyle(pen);
  const line = body.size * body.leading;
  const size = Math.max(26, Math.min(46, (pen.width - 8) / textWidth(document.issuer ?? '', 1, true, fonts.title)));
  const logo = placeLogo(opening, 52, 0.5);
  const head = { size, leading: 1.2, face: fonts.title, color: colors.accent, below: line * 1.5 };
  const space = document.issuer || opening.logo ? 35 * millimetre - size * 0.1 : 0;
  return [
    spaceStrip(pen, space, (top) => logo.draw(top + 20)),
    ...lineStrips(opening, 'issuer', { ...head, align: 'center' }),
    ...lineStrips(opening, 'reference', { size: body.size, leading: 1.25, align: 'center' }),
    ruleStrip(pen, 1.5, colors.accent, 4 * millimetre - 2, line * (document.title ? 2 : 1)),
  ];
}

/** The issuer and the reference at the left with the logo opposite, or all in the middle over a centred title. */
function letterhead(opening: Opening): Strip[] {
  const { pen, document } = opening;
  const { colors, sizes, fonts } = pen.theme;
  if (!document.issuer && !document.reference && !opening.logo) return [];
  const isLetter = document.opening === 'subject' || !document.title;
  const align = isLetter ? 'left' : alignOf(opening);
  const logo = placeLogo(opening, 34, align === 'center' ? 0.5 : 1);
  const right = align === 'left' ? logo.width + 16 : 0;
  const size = sizes.body + (isLetter ? 4 : 1);
  const lines = [
    ...lineStrips(opening, 'issuer', { size, leading: 1.45, face: fonts.title, color: colors.accent, align, right }),
    ...lineStrips(opening, 'reference', { size: sizes.note + 1, leading: 1.6, color: colors.muted, align, right }),
  ];
  if (align === 'center') {
    return [spaceStrip(pen, logo.height && logo.height + 8, logo.draw), ...lines, spaceStrip(pen, lines[0] ? 16 : 8)];
  }
  const spare = (logo.height - heightOf(lines)) / 2;
  return [
    spaceStrip(pen, Math.max(0, spare), (top) => logo.draw(top + Math.max(0, -spare))),
    ...lines,
    spaceStrip(pen, Math.max(0, spare)),
    isLetter ? ruleStrip(pen, 0.75, colors.accent, 10, 30) : spaceStrip(pen, 18),
  ];
}

function alignOf({ pen, document }: Opening): 'left' | 'center' {
  return document.opening === 'centred' ? 'center' : document.opening === 'subject' ? 'left' : pen.theme.titleAlign;
}

function titleStrips(opening: Opening): Strip[] {
  const { pen, document } = opening;
  const { colors, sizes, fonts, name } = pen.theme;
  const align = alignOf(opening);
  const isSubject = document.opening === 'subject';
  const isOfficial = name === 'official';
  const strips = [
    ...lineStrips(opening, 'title', {
      size: isSubject ? sizes.body + 1.5 : align === 'center' ? Math.min(22, sizes.title) : sizes.title,
      leading: isOfficial ? 1.5 : 1.32,
      face: fonts.title,
      color: isSubject ? colors.text : colors.heading,
      isBalanced: !isSubject,
      align,
    }),
    ...lineStrips(opening, 'subtitle', {
      size: isSubject ? sizes.body : sizes.subtitle,
      leading: 1.5,
      face: isOfficial ? fonts.headings[2] : fonts.body,
      color: isOfficial ? colors.text : colors.muted,
      above: 5,
      align,
    }),
  ];
  const last = strips.at(-1);
  if (!last) return [];
  if (align === 'left' && !isSubject) return [...strips, ruleStrip(pen, 1.25, colors.accent, 10, 18)];
  last.below = isSubject ? 12 : isOfficial ? 26 : 22;
  return strips;
}
