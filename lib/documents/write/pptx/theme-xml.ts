import { themePrefix } from '../../shape-names';
import type { Face, Theme } from '../../themes/theme';
import { seriesColor } from '../chart-look';

/** In the schema's order: each colour's name in the theme, the name by which slides ask for it, and its value. */
function schemeOf(theme: Theme): [string, string, string][] {
  const { text, paper, muted, tint, accent } = theme.colors;
  const accents = [1, 2, 3, 4, 5, 6].map((number): [string, string, string] => [
    `accent${number}`,
    `accent${number}`,
    number === 1 ? accent : seriesColor(theme, number - 1),
  ]);
  return [
    ['dk1', 'tx1', text],
    ['lt1', 'bg1', paper],
    ['dk2', 'tx2', muted],
    ['lt2', 'bg2', tint],
    ...accents,
    ['hlink', 'hlink', accent],
    ['folHlink', 'folHlink', muted],
  ];
}

/** By its place in the theme where it has one, so that the deck follows when its user picks other colours. */
export function colorXml(color: string, theme: Theme, inner = ''): string {
  const name = schemeOf(theme).find(([, , value]) => value === color)?.[1];
  const tag = name ? 'a:schemeClr' : 'a:srgbClr';
  return `<${tag} val="${name ?? color}"${inner ? `>${inner}</${tag}>` : '/>'}`;
}

export function fillXml(color: string | undefined, theme: Theme, opacity = 1): string {
  const alpha = opacity < 1 ? `<a:alpha val="${Math.round(opacity * 100000)}"/>` : '';
  return color ? `<a:solidFill>${colorXml(color, theme, alpha)}</a:solidFill>` : '<a:noFill/>';
}

export function mendTheme(xml: string, theme: Theme): string {
  const name = `${themePrefix} ${theme.name}`;
  const colors = schemeOf(theme).map(([key, , value]) => `<a:${key}><a:srgbClr val="${value}"/></a:${key}>`);
  const font = (tag: string, { latin, eastAsian }: Face) =>
    `<a:${tag}><a:latin typeface="${latin}"/><a:ea typeface="${eastAsian}"/><a:cs typeface=""/>` +
    `<a:font script="Hans" typeface="${eastAsian}"/></a:${tag}>`;
  const fonts = font('majorFont', theme.fonts.title) + font('minorFont', theme.fonts.body);
  return xml
    .replace(/(<a:theme [^>]*name=")[^"]*/, `$1${name}`)
    .replace(
      /<a:clrScheme .*<\/a:fontScheme>/s,
      `<a:clrScheme name="${name}">${colors.join('')}</a:clrScheme><a:fontScheme name="${name}">${fonts}</a:fontScheme>`,
    );
}
