import { attributeOf } from '../../package/parse-xml';
import { childAt, childrenNamed, type Element, replace, setAttribute } from '../../package/xml-tree';
import type { Format } from '../text/content';
import { append, ensureChild, make } from '../text/elements';
import { isEastAsian } from '../text/format-text';
import { emusInPoint } from './deck';

const runOrder =
  'ln noFill solidFill gradFill blipFill pattFill grpFill effectLst effectDag highlight uLnTx uLn uFillTx uFill latin ea';
const paragraphOrder = `lnSpc spcBef spcAft buClrTx buClr buSzTx buSzPct buSzPts buFontTx buFont buNone buAutoNum buChar`;
const aligns = { left: 'l', center: 'ctr', right: 'r', justify: 'just' };

export const ownSettings = (paragraph: Element) => ensureChild(paragraph, 'a:pPr', 'pPr');
export const ownSetting = (paragraph: Element, name: string) =>
  ensureChild(ownSettings(paragraph), name, paragraphOrder);

function drop(parent: Element, name: RegExp): void {
  for (const child of childrenNamed(parent)) if (name.test(child.name)) replace(child);
}

/** Given a paragraph, it formats its end, which is how more typing will look. */
export function formatRun(run: Element, { bold, italic, underline, size, color, font }: Format): void {
  const look = ensureChild(run, run.name === 'a:p' ? 'a:endParaRPr' : 'a:rPr', 'rPr');
  if (run.name === 'a:p') append(run, look);
  if (bold !== undefined) setAttribute(look, 'b', Number(bold));
  if (italic !== undefined) setAttribute(look, 'i', Number(italic));
  if (underline !== undefined) setAttribute(look, 'u', underline ? 'sng' : 'none');
  if (size) setAttribute(look, 'sz', Math.round(size * 100));
  if (color) {
    drop(look, /^a:(?:no|solid|grad|blip|patt|grp)Fill$/);
    append(ensureChild(look, 'a:solidFill', runOrder), make('a:srgbClr', { val: color }));
  }
  for (const name of font ? ['a:latin', ...(isEastAsian(font) ? ['a:ea'] : [])] : []) {
    replace(ensureChild(look, name, runOrder), make(name, { typeface: font ?? '' }));
  }
}

export function formatParagraph(paragraph: Element, format: Format, size: number): void {
  const { align, first_line_indent: indent, line_spacing: spacing } = format;
  if (align) setAttribute(ownSettings(paragraph), 'algn', aligns[align]);
  if (indent !== undefined) setAttribute(ownSettings(paragraph), 'indent', Math.round(indent * size * emusInPoint));
  if (spacing)
    replace(
      ownSetting(paragraph, 'a:lnSpc'),
      make('a:lnSpc', {}, make('a:spcPct', { val: Math.round(spacing * 1e5) })),
    );
}

/** A line height in points would crowd larger text, so it grows with the size. */
export function scaleLines(paragraph: Element, factor: number): void {
  const height = childAt(paragraph, 'a:pPr', 'a:lnSpc', 'a:spcPts');
  if (height) setAttribute(height, 'val', Math.round(Number(attributeOf(height, 'val')) * factor));
}

export function setBullet(paragraph: Element, isOn: boolean, depth: number): void {
  const own = ownSettings(paragraph);
  drop(own, /^a:bu(?:None|Char|AutoNum|Blip|Font)$/);
  setAttribute(own, 'marL', isOn ? 285750 * (depth + 1) : 0);
  setAttribute(own, 'indent', isOn ? -285750 : 0);
  if (!isOn) ownSetting(paragraph, 'a:buNone');
  else {
    setAttribute(ownSetting(paragraph, 'a:buFont'), 'typeface', 'Arial');
    setAttribute(ownSetting(paragraph, 'a:buChar'), 'char', depth > 0 ? '–' : '•');
  }
}
