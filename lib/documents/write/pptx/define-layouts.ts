import { fitPicture } from '../../picture';
import { shapeNames } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import type { Document } from '../../tree';
import { deckStyle, type Slot, type Surface } from './deck-style';
import { fitText } from './measure-text';
import { across, type Box, contentBox, type LayoutName, type Shape, type SlotName } from './slide';

export interface Placeholder extends Slot {
  /** Absent where it takes anything. */
  type?: 'title' | 'ctrTitle' | 'subTitle' | 'body' | 'chart' | 'tbl' | 'pic' | 'ftr' | 'sldNum';
  /** It keeps the master's bullets and levels. */
  bulleted?: boolean;
}

export interface Layout {
  /** Lets PowerPoint match it to its own when slides move between decks. */
  type?: 'title' | 'secHead' | 'obj' | 'twoTxTwoObj' | 'chart' | 'tbl' | 'titleOnly';
  /** Absent where it shows the master's. */
  art?: Shape[];
  slots: Partial<Record<SlotName, Placeholder>>;
}

export interface Layouts {
  master: Layout & { art: Shape[] };
  layouts: Record<LayoutName, Layout>;
}

export const columnGap = 40;

function logoIn(area: Box, align: Slot['align'], { logo }: Theme): Shape[] {
  if (!logo) return [];
  const { width: w, height: h } = fitPicture(logo, { width: area.w, height: area.h });
  const box = { x: area.x + (area.w - w) / (align === 'center' ? 2 : 1), y: area.y + (area.h - h) / 2, w, h };
  return [{ kind: 'picture', name: 'Logo', box, image: { picture: logo, alt: '' } }];
}

export function defineLayouts(
  { header, issuer, footer }: Pick<Document, 'header' | 'issuer' | 'footer'>,
  theme: Theme,
): Layouts {
  const { content, agenda, section, cover } = deckStyle(theme, Boolean(issuer ?? footer ?? theme.logo));
  const { colors } = theme;
  const small = { size: 11, color: colors.muted, anchor: 'middle' } as const;
  const foot = {
    footer: { ...small, type: 'ftr', box: { x: 56, y: 504, w: 680, h: 26 } },
    number: { ...small, type: 'sldNum', box: { x: 864, y: 504, w: 40, h: 26 }, align: 'right' },
  } satisfies Layout['slots'];
  const artOf = (
    { art, headerColor: color }: Surface,
    logo = logoIn({ x: 760, y: 504, w: 100, h: 26 }, 'right', theme),
  ) => {
    const top: Slot = { ...small, color, box: { x: 344, y: 8, w: 560, h: 15 }, align: 'right' };
    return [...art, ...logo, ...(header ? [fitText(shapeNames.header, header, top, theme)] : [])];
  };
  const title: Placeholder = { ...content.title, type: 'title' };
  const body: Placeholder = { box: contentBox, size: 22, color: colors.text, anchor: 'top', bulleted: true };
  const titled = (slots: Layout['slots'], type?: Layout['type']): Layout => ({
    type,
    slots: { title, ...slots, ...foot },
  });
  const visual = (type: Placeholder['type']) => ({ visual: { ...body, type, bulleted: false } });
  const [left = contentBox, right = contentBox] = across(contentBox, 2, columnGap);
  const head = (box: Box): Placeholder => ({
    type: 'body',
    box: { ...box, h: 48 },
    size: 24,
    color: colors.accent,
    anchor: 'middle',
    strong: true,
  });
  const under = (box: Box): Placeholder => ({ ...body, box: { ...box, y: box.y + 60, h: box.h - 60 } });
  const own = (surface: Surface, bulleted = false): Layout => ({
    art: artOf(surface),
    slots: { title: { ...surface.title, type: 'title' }, text: { ...surface.text, type: 'body', bulleted }, ...foot },
  });
  const opening: Layout = {
    art: artOf(cover, logoIn(cover.logo.box, cover.logo.align, theme)),
    slots: {
      title: { ...cover.title, type: 'ctrTitle' },
      text: { ...cover.text, type: 'subTitle' },
      issuer: { ...cover.issuer, type: 'body' },
      footer: {
        ...foot.footer,
        box: { ...foot.footer.box, x: cover.title.box.x, w: 960 - 2 * cover.title.box.x },
        align: cover.title.align,
      },
    },
  };
  return {
    master: { art: artOf(content), slots: { title, body: { ...body, type: 'body' }, ...foot } },
    layouts: {
      Cover: { ...opening, type: 'title' },
      Bullets: titled({ body }, 'obj'),
      Agenda: own(agenda, true),
      Section: { ...own(section), type: 'secHead' },
      'Two columns': titled(
        { head: head(left), body: under(left), secondHead: head(right), second: under(right) },
        'twoTxTwoObj',
      ),
      'Key figures': titled({}),
      Chart: titled(visual('chart'), 'chart'),
      Table: titled(visual('tbl'), 'tbl'),
      Timeline: titled({}),
      Picture: titled(visual('pic')),
      'Title only': titled({}, 'titleOnly'),
      Closing: opening,
    },
  };
}
