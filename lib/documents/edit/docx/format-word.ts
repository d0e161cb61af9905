import { attributeOf } from '../../package/parse-xml';
import { type Element, setAttribute } from '../../package/xml-tree';
import type { Format } from '../text/content';
import { ensureChild } from '../text/elements';
import { isEastAsian } from '../text/format-text';

const runOrder = `ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint
  noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u`;
const paragraphOrder = `pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs
  suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd snapToGrid
  spacing ind contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment textboxTightWrap outlineLvl
  divId cnfStyle rPr sectPr`;

type Values = Record<string, string | number | null>;

function withValues(target: Element, values: Values): Element {
  for (const [key, value] of Object.entries(values)) setAttribute(target, `w:${key}`, value);
  return target;
}

export const settingsOf = (paragraph: Element) => ensureChild(paragraph, 'w:pPr', 'pPr');

export function setProperty(paragraph: Element, name: string, values: Values = {}): Element {
  return withValues(ensureChild(settingsOf(paragraph), `w:${name}`, paragraphOrder), values);
}

/** Given a paragraph, it formats its mark. */
export function formatRun(run: Element, { bold, italic, underline, size, color, font }: Format): void {
  const properties = run.name === 'w:p' ? setProperty(run, 'rPr') : ensureChild(run, 'w:rPr', 'rPr');
  const set = (names: string, values: Values) => {
    for (const name of names.split(' ')) withValues(ensureChild(properties, `w:${name}`, runOrder), values);
  };
  if (bold !== undefined) set('b bCs', { val: bold ? null : 0 });
  if (italic !== undefined) set('i iCs', { val: italic ? null : 0 });
  if (underline !== undefined) set('u', { val: underline ? 'single' : 'none' });
  if (size) set('sz szCs', { val: Math.round(size * 2) });
  if (color) set('color', { val: color, themeColor: null, themeTint: null, themeShade: null });
  if (font) set('rFonts', { ascii: font, hAnsi: font, asciiTheme: null, hAnsiTheme: null });
  // As in Word, a Latin font leaves Chinese text in the font that it has.
  if (font && isEastAsian(font)) set('rFonts', { eastAsia: font, eastAsiaTheme: null });
}

export function formatParagraph(paragraph: Element, format: Format, halfPoints: number): void {
  const { align, first_line_indent: indent, line_spacing: spacing } = format;
  if (align) setProperty(paragraph, 'jc', { val: align === 'justify' ? 'both' : align });
  if (spacing) setProperty(paragraph, 'spacing', { line: Math.round(spacing * 240), lineRule: 'auto' });
  if (indent === undefined) return;
  const own = setProperty(paragraph, 'ind');
  // What hung out to the left stays where it began.
  const [left, hanging] = [Number(attributeOf(own, 'w:left')), Number(attributeOf(own, 'w:hanging'))];
  if (left && hanging) withValues(own, { left: left - hanging });
  // Word goes by the characters, and other programs by the length.
  const [firstLineChars, firstLine] = [Math.round(indent * 100), Math.round(indent * halfPoints * 10)];
  withValues(own, { hanging: null, hangingChars: null, firstLineChars, firstLine });
}
