import { heightOf, lineStrips, type Opening, placeLogo, spaceStrip } from './opening-strips';
import type { Strip } from './paginate';
import { fillBox } from './pen';

/** The title on a band of the accent colour where the theme sets titles left, and otherwise centred on white. */
export function coverStrips(opening: Opening): Strip[] {
  const { pen, document } = opening;
  const { colors, sizes, fonts, page, titleAlign: align, name } = pen.theme;
  const isBand = align === 'left';
  const logo = placeLogo(opening, isBand ? 40 : 52, isBand ? 0 : 0.5);
  const title = lineStrips(opening, 'title', {
    size: document.title.length > 90 ? sizes.title : isBand ? 30 : 27,
    leading: 1.35,
    face: fonts.title,
    color: isBand ? colors.paper : colors.heading,
    align,
  });
  const subtitle = lineStrips(opening, 'subtitle', {
    size: Math.max(14, sizes.subtitle),
    leading: 1.5,
    color: isBand ? colors.onAccent : colors.muted,
    align,
  });
  const dash = spaceStrip(pen, isBand && !subtitle[0] ? 0 : 40, (top, height) => {
    const x = pen.left + (isBand ? 0 : pen.width / 2 - 24);
    if (height > 0) fillBox(pen, x, top + height / 2, 48, 1.5, isBand ? colors.onAccent : colors.accent);
  });
  const issuer = { size: Math.max(14, sizes.body + 2), leading: 1.6, face: fonts.title, align };
  const foot = [
    ...lineStrips(opening, 'issuer', { ...issuer, color: name === 'official' ? colors.accent : colors.heading }),
    ...lineStrips(opening, 'reference', { size: sizes.body, leading: 1.7, color: colors.muted, align }),
  ];
  const middle = [...title, dash, ...subtitle];
  const spare = Math.max(0, page.height - page.top - page.bottom - heightOf(middle) - heightOf(foot) - 1);
  const over = spare * (isBand ? 0.42 : 0.34);
  const padding = Math.min(90, over / 2.4);
  const head = spaceStrip(pen, over, (top, height) => {
    logo.draw(top + (isBand ? 0 : over / 5));
    if (isBand) fillBox(pen, 0, top + height - padding, page.width + 1, heightOf(middle) + 2 * padding, colors.accent);
  });
  const strips = [head, ...middle, spaceStrip(pen, (spare - over) * 0.92), ...foot];
  // The band is drawn to these heights, so they are never squeezed.
  return strips.map((strip) => ({ ...strip, leastHeight: strip.height, keepWithNext: false, isCover: true }));
}
