import { escapeText } from '../../package/xml-tree';
import type { Theme } from '../../themes/theme';
import { type Inline, plainText } from '../../tree';
import { linkAddress } from '../link-address';
import type { Placeholder } from './define-layouts';
import type { Bullet, SlideParagraph } from './slide';
import { colorXml, fillXml } from './theme-xml';

export interface Pen {
  theme: Theme;
  /** Gives the id by which the part names an address. */
  link: (address: string) => string;
}

export const emu = (points: number) => Math.round(points * 12700);
export const aligns = { left: 'l', center: 'ctr', right: 'r' } as const;
export const anchors = { top: 't', middle: 'ctr', bottom: 'b' } as const;

/** Attributes, without those that are unset. */
export function attributes(values: Record<string, string | number | false | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined || value === false ? '' : ` ${name}="${value}"`))
    .join('');
}

export function bulletXml(bullet: Bullet | undefined, theme: Theme, ink = theme.colors.accent): string {
  if (!bullet || bullet.kind === 'typed') return '<a:buNone/>';
  const color = `<a:buClr>${colorXml(ink, theme)}</a:buClr>`;
  return bullet.kind === 'number'
    ? `${color}<a:buFont typeface="${theme.fonts.body.latin}"/><a:buAutoNum type="${bullet.scheme}"${attributes({ startAt: bullet.start > 1 && bullet.start })}/>`
    : `${color}<a:buFont typeface="Arial"/><a:buChar char="${bullet.kind === 'dot' ? '•' : '–'}"/>`;
}

/** What the placeholder already says is left to it, so that a change to the layout reaches the slide. */
export function paragraphXml(paragraph: SlideParagraph, { theme, link }: Pen, inherited?: Placeholder): string {
  const { content, size, line, above = 0, align = 'left', item } = paragraph;
  const { colors, fonts } = theme;
  // The language decides whether quotation marks are set in the Chinese font.
  const lang = /\p{Script=Han}/u.test(plainText(content)) ? 'zh-CN' : 'en-US';
  const common = { lang, sz: (inherited?.bulleted || size !== inherited?.size) && Math.round(size * 100) };
  const runXml = (inline: Inline, color: string) => {
    const address = linkAddress(inline.link);
    const marks = attributes({
      ...common,
      b: inline.bold && 1,
      i: inline.italic && 1,
      u: inline.underline && 'sng',
      strike: inline.strike && 'sngStrike',
      baseline: inline.script && { super: 30000, sub: -25000 }[inline.script],
    });
    // A link takes the theme's colour for links, which cannot be read on a field of that colour.
    const keepsColor =
      color === colors.onAccent
        ? `<a:extLst><a:ext uri="{A12FA001-AC4F-418D-AE19-62706E023703}"><h:hlinkClr xmlns:h="http://schemas.microsoft.com/office/drawing/2018/hyperlinkcolor" val="tx"/></a:ext></a:extLst>`
        : '';
    const inner =
      (color === inherited?.color && !address ? '' : fillXml(color, theme)) +
      (inline.code ? `<a:latin typeface="${fonts.code}"/>` : '') +
      (address ? `<a:hlinkClick r:id="${link(address)}">${keepsColor}</a:hlinkClick>` : '');
    return inline.text
      .split('\n')
      .map((text) => text && `<a:r><a:rPr${marks}>${inner}</a:rPr><a:t>${escapeText(text)}</a:t></a:r>`)
      .join(`<a:br><a:rPr${attributes(common)}/></a:br>`);
  };
  const marked = item && paragraph.color === colors.text ? colors.accent : paragraph.color;
  const label = item?.bullet?.kind === 'typed' ? runXml({ text: `${item.bullet.label}\t` }, marked) : '';
  const runs = content.map((inline) => runXml(inline, inline.bold ? marked : paragraph.color)).join('');
  const own = attributes({
    marL: item ? emu(item.margin) : inherited?.bulleted && 0,
    lvl: item?.depth || undefined,
    indent: item?.bullet ? -emu(item.hang) : inherited?.bulleted && 0,
    algn: align !== (inherited?.align ?? 'left') && aligns[align],
  });
  const spacing = `<a:lnSpc><a:spcPts val="${line * 100}"/></a:lnSpc><a:spcBef><a:spcPts val="${above * 100}"/></a:spcBef>`;
  const bullet = item || inherited?.bulleted ? bulletXml(item?.bullet, theme, marked) : '';
  return `<a:p><a:pPr${own}>${spacing}${bullet}</a:pPr>${label}${runs}<a:endParaRPr${attributes(common)}/></a:p>`;
}
