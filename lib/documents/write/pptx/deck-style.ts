import { shapeNames } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import { seriesColor } from '../chart-look';
import type { Anchor, Box, FillShape } from './slide';

/** A place for text, at the largest size that it takes. */
export interface Slot {
  box: Box;
  size: number;
  color: string;
  anchor: Anchor;
  align?: 'center' | 'right';
  strong?: boolean;
}

/** A kind of page. Each leaves its foot light, so that any logo shows there. */
export interface Surface {
  art: FillShape[];
  title: Slot;
  /** A cover's subtitle, a section's introduction, the agenda's list, or the heading above a slide's title. */
  text: Slot;
  headerColor: string;
}

export interface DeckStyle {
  content: Surface;
  agenda: Surface;
  section: Surface & { number: Slot };
  cover: Surface & { issuer: Slot; reference: Slot; logo: Slot };
}

const box = (x: number, y: number, w: number, h: number): Box => ({ x, y, w, h });

export function fill(area: Box, color: string, more: Partial<FillShape> = {}): FillShape {
  return { kind: 'fill', name: shapeNames.decoration, box: area, color, ...more };
}

function slot(area: Box, size: number, color: string, anchor: Anchor, more: Partial<Slot> = {}): Slot {
  return { box: area, size, color, anchor, ...more };
}

const strong = { strong: true };
const centred = { align: 'center' } as const;
const agendaTitle = box(56, 150, 220, 200);
const agendaList = box(372, 48, 532, 420);

/** Large fields of colour with diagonals, and everything set from the left. */
function business({ colors: { accent, tint, paper, onAccent, muted, text } }: Theme, hasFoot: boolean): DeckStyle {
  const depth = hasFoot ? 440 : 540;
  const wedge = (area: Box, color: string, opacity: number) => fill(area, color, { form: 'wedge', opacity });
  return {
    content: {
      art: [fill(box(0, 58, 12, 34), accent)],
      title: slot(box(56, 44, 848, 62), 30, accent, 'middle', strong),
      text: slot(box(56, 24, 848, 20), 14, muted, 'bottom'),
      headerColor: muted,
    },
    agenda: {
      art: [fill(box(0, 0, 316, 490), accent), wedge(box(96, 270, 220, 220), paper, 0.1)],
      title: slot(agendaTitle, 40, paper, 'middle', strong),
      text: slot(agendaList, 28, text, 'middle'),
      headerColor: muted,
    },
    section: {
      art: [
        fill(box(0, 0, 960, 490), tint),
        wedge(box(620, 150, 340, 340), accent, 0.14),
        wedge(box(740, 270, 220, 220), accent, 1),
        fill(box(84, 292, 64, 5), accent),
      ],
      number: slot(box(84, 84, 200, 70), 56, accent, 'bottom'),
      title: slot(box(84, 160, 700, 116), 44, accent, 'bottom', strong),
      text: slot(box(84, 316, 560, 140), 20, text, 'top'),
      headerColor: muted,
    },
    cover: {
      art: [
        fill(box(0, 0, 960, depth), accent),
        wedge(box(560, depth - 400, 400, 400), paper, 0.08),
        wedge(box(720, depth - 240, 240, 240), paper, 0.14),
        fill(box(84, 284, 64, 5), onAccent),
      ],
      title: slot(box(84, 70, 720, 194), 48, paper, 'bottom', strong),
      text: slot(box(84, 308, 640, 116), 22, onAccent, 'top'),
      issuer: slot(box(84, 456, 600, 48), 20, hasFoot ? accent : paper, 'middle', strong),
      reference: slot(box(84, 40, 600, 24), 16, onAccent, 'middle'),
      logo: slot(box(716, 456, 160, 48), 0, paper, 'middle', { align: 'right' }),
      headerColor: onAccent,
    },
  };
}

/** A printed page: dark serif type, fine rules, and centred openings. */
function academic(theme: Theme): DeckStyle {
  const { accent, tint, muted, text, rule } = theme.colors;
  const second = seriesColor(theme, 1);
  const rules = (y: number, fine: number) => [
    fill(box(96, y, 768, 2.5), accent),
    fill(box(96, fine, 768, 0.75), accent),
  ];
  return {
    content: {
      art: [fill(box(56, 104, 848, 1.25), accent), fill(box(56, 497, 848, 0.5), rule)],
      title: slot(box(56, 42, 848, 60), 30, text, 'middle', strong),
      text: slot(box(56, 24, 848, 20), 15, accent, 'bottom'),
      headerColor: muted,
    },
    agenda: {
      art: [fill(box(316, 110, 1.25, 296), accent), fill(box(56, 497, 848, 0.5), rule)],
      title: slot(agendaTitle, 40, accent, 'middle', { ...strong, align: 'right' }),
      text: slot(agendaList, 28, text, 'middle'),
      headerColor: muted,
    },
    section: {
      art: [fill(box(0, 0, 960, 490), tint), fill(box(440, 292, 80, 2), second)],
      number: slot(box(380, 110, 200, 50), 32, accent, 'bottom', centred),
      title: slot(box(96, 166, 768, 110), 42, text, 'bottom', { ...strong, ...centred }),
      text: slot(box(160, 314, 640, 150), 22, muted, 'top', centred),
      headerColor: muted,
    },
    cover: {
      art: [fill(box(0, 0, 960, 540), tint), ...rules(126, 132), ...rules(304, 300)],
      title: slot(box(96, 140, 768, 152), 44, accent, 'middle', { ...strong, ...centred }),
      text: slot(box(120, 326, 720, 96), 24, text, 'top', centred),
      issuer: slot(box(120, 426, 720, 44), 20, muted, 'middle', centred),
      reference: slot(box(120, 472, 720, 22), 16, muted, 'middle', centred),
      logo: slot(box(390, 52, 180, 52), 0, text, 'middle', centred),
      headerColor: muted,
    },
  };
}

/** Red bands edged with gold, and the issuer as a red head. */
function official(theme: Theme): DeckStyle {
  const { accent, tint, paper, onAccent, muted, text } = theme.colors;
  const gold = seriesColor(theme, 1);
  const band = (y: number, h: number) => [fill(box(0, y, 960, h), accent), fill(box(0, y + h, 960, 4), gold)];
  return {
    content: {
      art: band(0, 98),
      title: slot(box(56, 32, 848, 60), 30, paper, 'middle', strong),
      text: slot(box(56, 14, 848, 20), 14, onAccent, 'bottom'),
      headerColor: onAccent,
    },
    agenda: {
      art: [fill(box(84, 0, 164, 460), accent), fill(box(84, 460, 164, 5), gold)],
      title: slot(box(92, 150, 148, 200), 40, paper, 'middle', { ...strong, ...centred }),
      text: slot(box(330, 48, 574, 420), 28, text, 'middle'),
      headerColor: muted,
    },
    section: {
      art: [fill(box(0, 0, 960, 490), tint), ...band(176, 124)],
      number: slot(box(380, 100, 200, 60), 44, accent, 'bottom', { ...strong, ...centred }),
      title: slot(box(84, 182, 792, 112), 42, paper, 'middle', { ...strong, ...centred }),
      text: slot(box(140, 328, 680, 146), 22, text, 'top', centred),
      headerColor: muted,
    },
    cover: {
      art: [fill(box(0, 136, 960, 4), gold), ...band(140, 200)],
      title: slot(box(72, 152, 816, 176), 48, paper, 'middle', { ...strong, ...centred }),
      text: slot(box(120, 364, 720, 88), 24, text, 'top', centred),
      issuer: slot(box(72, 42, 816, 60), 36, accent, 'middle', { ...strong, ...centred }),
      reference: slot(box(120, 104, 720, 24), 16, text, 'middle', centred),
      logo: slot(box(390, 456, 180, 44), 0, text, 'middle', centred),
      headerColor: muted,
    },
  };
}

/** `hasFoot` says that something stands at the foot of the cover. An empty band there would look unfinished. */
export function deckStyle(theme: Theme, hasFoot = true): DeckStyle {
  return { business, academic, official }[theme.name](theme, hasFoot);
}

/** What lies behind a point, a key figure or a statement. */
export function card(area: Box, theme: Theme): FillShape[] {
  const { accent, tint } = theme.colors;
  const edge = {
    business: fill({ ...area, h: 4 }, accent),
    academic: fill({ ...area, w: 2.5 }, seriesColor(theme, 1)),
    official: fill({ ...area, y: area.y + area.h - 4, h: 4 }, seriesColor(theme, 1)),
  };
  return [fill(area, tint), edge[theme.name]];
}
