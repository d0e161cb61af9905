import { shapeNames } from '../../shape-names';
import { plainText } from '../../tree';
import { card, fill } from './deck-style';
import { emsOf, setText, textHeight } from './measure-text';
import type { Scale } from './scale';
import { type Anchor, across, type Box, inset, type Shape, type SlideParagraph } from './slide';
import type { Part, Point, PointsPiece } from './to-points';

type Setting = Parameters<typeof setText>[1];

/** Like parts in one setting, with the height of the tallest, so that they line up. */
function setParts(parts: (Part | undefined)[], setting: Setting, width: number, { theme }: Scale) {
  const texts = parts.map((part): SlideParagraph[] => (part ? [setText(part.content, setting, theme)] : []));
  return {
    h: Math.max(...texts.map((text) => textHeight(text, width))),
    place: (at: number, box: Box, anchor?: Anchor): Shape[] => {
      const [part, paragraphs = []] = [parts[at], texts[at]];
      return part ? [{ kind: 'text', name: part.name, box: { ...box, w: width }, paragraphs, anchor }] : [];
    },
  };
}

const leadsOf = (points: readonly Point[]) => points.map(({ lead }) => lead);
const restsOf = (points: readonly Point[]) => points.map(({ rest }) => rest);

/** In ems. `pieces` says what must stay on one line. */
function widest(parts: (Part | undefined)[], bold: boolean, { theme }: Scale, pieces = /.+/g): number {
  const texts = parts.flatMap((part) => plainText(part?.content ?? []).match(pieces) ?? []);
  return texts.reduce((most, text) => Math.max(most, emsOf(text, bold, theme.fonts.body)), 1);
}

const word = /[!-~]+/g;
const within = (least: number, ...sizes: number[]) => Math.max(least, Math.floor(Math.min(...sizes)));

function setNumbers(points: readonly Point[], size: number, scale: Scale) {
  const parts = points.map(({ number }) =>
    number ? { name: shapeNames.decoration, content: [{ text: number }] } : undefined,
  );
  const w = parts[0] ? widest(parts, true, scale) * size + 4 : 0;
  return { w, ...setParts(parts, { size, color: scale.theme.colors.accent, strong: true }, w, scale) };
}

export function layPoints(piece: PointsPiece, box: Box, scale: Scale): Shape[] {
  const layers = { figures: layFigures, timeline: layTimeline, cards: layCards, rows: layRows, steps: layRows };
  return layers[piece.look](piece, box, scale);
}

function layFigures({ points }: PointsPiece, box: Box, scale: Scale): Shape[] {
  const { theme, body, air } = scale;
  const cells = across(box, points.length, 20);
  const room = (cells[0] ?? box).w - 32;
  const size = within(16, body * (1.3 + air * 0.8), room / widest(restsOf(points), true, scale));
  const values = setParts(
    restsOf(points),
    { size, color: theme.colors.accent, strong: true, align: 'center' },
    room,
    scale,
  );
  const small = within(13, body * 0.82, room / widest(leadsOf(points), false, scale, word));
  const labels = setParts(leadsOf(points), { size: small, color: theme.colors.muted, align: 'center' }, room, scale);
  const [margin, between] = [10 + air * air * 16 + Math.max(0, body - 22) * 3, 2 + air * 5];
  return cells.flatMap((cell, at) => {
    const area = { ...cell, h: values.h + between + labels.h + 2 * margin };
    const inner = inset(area, 16, margin);
    return [
      ...card(area, theme),
      ...labels.place(at, { ...inner, y: inner.y + values.h + between, h: labels.h }),
      ...values.place(at, { ...inner, h: values.h }, 'bottom'),
    ];
  });
}

function layTimeline({ points, titles }: PointsPiece, box: Box, scale: Scale): Shape[] {
  const { theme, body, air } = scale;
  const { colors } = theme;
  const gutter = titles ? Math.min(96, widest(titles, false, scale) * 16) : 0;
  const side = setParts(titles ?? [undefined], { size: 16, color: colors.muted }, gutter, scale);
  const start = gutter && gutter + 16;
  const cells = across({ ...box, x: box.x + start, w: box.w - start }, points.length, 14);
  const { w } = cells[0] ?? box;
  const large = within(17, body + 2, w / widest(leadsOf(points), true, scale));
  const dates = setParts(
    leadsOf(points),
    { size: large, color: colors.accent, strong: true, align: 'center' },
    w,
    scale,
  );
  const size = within(14, body, large, w / 8.6, (w - 24) / widest(restsOf(points), false, scale, word));
  const events = setParts(restsOf(points), { size, color: colors.text, align: 'center' }, w - 24, scale);
  const head = Math.max(dates.h, side.h);
  const axis = box.y + head + 20;
  const area = { y: axis + 24 + air * 12, h: Math.max(events.h, side.h) + 28 + air * 48 };
  return [
    fill({ x: box.x + start, y: axis - 1, w: box.w - start, h: 2 }, colors.accent, { opacity: 0.35 }),
    ...side.place(0, { ...box, h: head }, 'bottom'),
    ...side.place(1, { ...box, ...area }, 'middle'),
    ...cells.flatMap((cell, at) => [
      fill({ x: cell.x + w / 2 - 0.5, y: axis, w: 1, h: area.y - axis }, colors.accent),
      fill({ x: cell.x + w / 2 - 9, y: axis - 9, w: 18, h: 18 }, colors.accent, { form: 'ellipse' }),
      ...card({ ...cell, ...area }, theme),
      ...dates.place(at, { ...cell, h: head }, 'bottom'),
      ...events.place(at, inset({ ...cell, ...area }, 12, 14 + air * 20)),
    ]),
  ];
}

function layCards({ points }: PointsPiece, box: Box, scale: Scale): Shape[] {
  const { theme, body, air } = scale;
  const cells = across(box, points.length % 3 === 0 ? 3 : 2, 20);
  const isOneRow = points.length === cells.length;
  const room = (cells[0] ?? box).w - 44;
  const large = within(20, body + 4, room / widest(leadsOf(points), true, scale));
  const numbers = setNumbers(points, isOneRow ? 32 : large, scale);
  const [above, beside] = isOneRow ? [numbers.h && numbers.h + 6, 0] : [0, numbers.w && numbers.w + 6];
  const leads = setParts(
    leadsOf(points),
    { size: large, color: theme.colors.accent, strong: true },
    room - beside,
    scale,
  );
  const rests = setParts(
    restsOf(points),
    { size: within(16, body - 2, large - 2), color: theme.colors.text },
    room,
    scale,
  );
  const [margin, between] = [14 + air * (isOneRow ? 26 : 10), 6 + air * (isOneRow ? 12 : 4)];
  const needed = above + leads.h + between + rests.h;
  const h = Math.max(2 * margin + needed, air * (isOneRow ? 220 : 160));
  return points.flatMap((_, at) => {
    const area = { ...(cells[at % cells.length] ?? box), y: box.y + Math.floor(at / cells.length) * (h + 20), h };
    const inner = inset(area, 22, (h - needed) / 2);
    return [
      ...card(area, theme),
      ...numbers.place(at, { ...inner, h: numbers.h }),
      ...leads.place(at, { ...inner, x: inner.x + beside, y: inner.y + above, h: leads.h }),
      ...rests.place(at, { ...inner, y: inner.y + above + leads.h + between, h: rests.h }),
    ];
  });
}

function layRows({ points, look }: PointsPiece, box: Box, scale: Scale): Shape[] {
  const { theme, body, air } = scale;
  const { colors } = theme;
  const isTimeline = look === 'steps';
  const numbers = setNumbers(isTimeline ? points.map(({ lead }) => ({ lead })) : points, body + 4, scale);
  const x = box.x + (numbers.w && numbers.w + 18);
  const isParted = points.some(({ rest }) => rest);
  const width = isParted ? within(90, 270, widest(leadsOf(points), true, scale) * body + 1) : box.x + box.w - x;
  const leads = setParts(
    leadsOf(points),
    { size: body, color: isParted ? colors.accent : colors.text, strong: isParted },
    width,
    scale,
  );
  const restX = x + width + (isTimeline ? 64 : 28);
  const rests = setParts(
    restsOf(points),
    { size: Math.max(16, body - 2), color: colors.text },
    box.x + box.w - restX,
    scale,
  );
  const h = Math.max(numbers.h, leads.h, rests.h) + 10 + air * (points.length < 4 ? 64 : 44);
  const axis = restX - 32;
  return points.flatMap((_, at) => {
    const row = { ...box, y: box.y + at * h, h };
    const marks = isTimeline
      ? [
          fill({ ...row, x: axis - 1, w: 2 }, colors.accent, { opacity: 0.35 }),
          fill({ x: axis - 7, y: row.y + h / 2 - 7, w: 14, h: 14 }, colors.accent, { form: 'ellipse' }),
        ]
      : [fill({ ...row, h: 0.75 }, colors.rule)].filter(() => at > 0);
    return [
      ...marks,
      ...numbers.place(at, row, 'middle'),
      ...leads.place(at, { ...row, x }, 'middle'),
      ...rests.place(at, { ...row, x: restX }, 'middle'),
    ];
  });
}
