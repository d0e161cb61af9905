import { sliceInlines } from '../../inlines';
import { continued, shapeNames } from '../../shape-names';
import { type Inline, plainText } from '../../tree';
import { emsOf, textHeight } from './measure-text';
import type { Scale } from './scale';
import type { Box, Shape, SlideParagraph } from './slide';
import { hasRole, type Piece, type PointsPiece } from './to-pieces';

type Point = PointsPiece['points'][number];

/** The pieces with their one short list of lead-ins as points, or undefined when they hold no such list. */
export function asPoints(pieces: readonly Piece[], preferRows: boolean): Piece[] | undefined {
  const items = pieces.filter((piece) => hasRole(piece, 'item'));
  const [first] = items;
  if (!first || items.length < 2 || items.length > 6 || pieces.some((piece) => piece.kind !== 'text')) return undefined;
  const points = items.flatMap(({ content, item }) => {
    const end = leadEnd(content);
    if (!end || !item || item.list !== first.item?.root) return [];
    return [{ number: item.number, lead: sliceInlines(content, 0, end), rest: sliceInlines(content, end) }];
  });
  if (points.length < items.length) return undefined;
  const piece: PointsPiece = { kind: 'points', look: preferRows || points.length === 5 ? 'rows' : 'cards', points };
  return pieces.toSpliced(pieces.indexOf(first), items.length, piece);
}

/** A bold opening is a lead-in only when punctuation parts it from the rest; otherwise it is half a sentence. */
function leadEnd(content: readonly Inline[]): number | undefined {
  const [first] = content;
  if (!first?.bold || first.text.length > 48 || first.text.includes('\n')) return undefined;
  const text = plainText(content);
  const closed = /[:：.。?？!！]\s*$/.test(first.text);
  const parting = (closed ? /^[ \u3000]*/ : /^ *(?:[:：.。]|[—–]+|- ) */).exec(text.slice(first.text.length));
  const end = parting ? first.text.length + parting[0].length : text.length;
  return end < text.length && text[end] !== '\n' ? end : undefined;
}

export function layPoints({ look, points }: PointsPiece, box: Box, scale: Scale): Shape[] {
  return (look === 'cards' ? layCards : layRows)(points, box, scale);
}

function paragraphsOf({ lead, rest }: Point, { theme, body }: Scale): Record<'lead' | 'rest', SlideParagraph[]> {
  const [large, small] = [Math.min(22, body), Math.min(20, Math.max(16, body - 3))];
  const bold = lead.map((inline) => ({ ...inline, bold: true }));
  return {
    lead: [{ content: bold, size: large, line: Math.round(large * 1.3), color: theme.colors.accent }],
    rest: [{ content: rest, size: small, line: Math.round(small * 1.42), color: theme.colors.text }],
  };
}

function numberShape(number: number | null, box: Box, anchor: 'top' | 'middle', { theme }: Scale): Shape[] {
  if (number === null) return [];
  const content = [{ text: String(number).padStart(2, '0'), bold: true }];
  const paragraphs = [{ content, size: 22, line: 28, color: theme.colors.series[1] ?? theme.colors.muted }];
  return [{ kind: 'text', name: shapeNames.decoration, box, paragraphs, anchor }];
}

function numberWidth(points: readonly Point[]): number {
  const last = points.at(-1)?.number ?? null;
  return last === null ? 0 : emsOf(String(last).padStart(2, '0'), true) * 22 + 10;
}

function layCards(points: Point[], box: Box, scale: Scale): Shape[] {
  const { colors } = scale.theme;
  const across = points.length === 2 || points.length === 4 ? 2 : 3;
  const oneRow = points.length === across;
  const gap = 20;
  const inset = 20;
  const top = 16 + scale.air * (oneRow ? 22 : 10);
  const w = (box.w - gap * (across - 1)) / across;
  const room = w - 2 * inset;
  const indent = numberWidth(points);
  const texts = points.map((point) => ({ ...paragraphsOf(point, scale), number: point.number }));
  const leadHeight = Math.max(28, ...texts.map(({ lead }) => textHeight(lead, room - indent)));
  const restHeight = Math.max(...texts.map(({ rest }) => textHeight(rest, room)));
  const between = 6 + scale.air * (oneRow ? 12 : 4);
  const h = Math.max(2 * top + leadHeight + between + restHeight, scale.air * (oneRow ? 240 : 156));
  return texts.flatMap(({ lead, rest, number }, at): Shape[] => {
    const card = { x: box.x + (at % across) * (w + gap), y: box.y + Math.floor(at / across) * (h + gap), w, h };
    const head = { x: card.x + inset, y: card.y + top, w: room, h: leadHeight };
    return [
      { kind: 'fill', name: shapeNames.decoration, box: card, color: colors.tint },
      { kind: 'fill', name: shapeNames.decoration, box: { ...card, h: 3 }, color: colors.accent },
      ...numberShape(number, { ...head, w: indent }, 'top', scale),
      { kind: 'text', name: shapeNames.item, box: { ...head, x: head.x + indent, w: room - indent }, paragraphs: lead },
      {
        kind: 'text',
        name: shapeNames.item + continued,
        box: { ...head, y: head.y + leadHeight + between, h: restHeight },
        paragraphs: rest,
      },
    ];
  });
}

function layRows(points: Point[], box: Box, scale: Scale): Shape[] {
  const indent = numberWidth(points) * 1.2;
  const texts = points.map((point) => ({ ...paragraphsOf(point, scale), number: point.number }));
  const widest = Math.max(...points.map((point) => emsOf(plainText(point.lead), true))) * Math.min(22, scale.body);
  const leadWidth = Math.min(260, Math.max(110, widest));
  const restX = box.x + indent + leadWidth + 24;
  const restWidth = box.x + box.w - restX;
  const tallest = Math.max(
    28,
    ...texts.flatMap(({ lead, rest }) => [textHeight(lead, leadWidth), textHeight(rest, restWidth)]),
  );
  const h = tallest + 12 + scale.air * (points.length < 4 ? 60 : 44);
  return texts.flatMap(({ lead, rest, number }, at): Shape[] => {
    const y = box.y + at * h;
    const text = { kind: 'text', anchor: 'middle' } as const;
    const rule: Shape = {
      kind: 'fill',
      name: shapeNames.decoration,
      box: { ...box, y, h: 0.75 },
      color: scale.theme.colors.rule,
    };
    return [
      ...(at > 0 ? [rule] : []),
      ...numberShape(number, { x: box.x, y, w: indent, h }, 'middle', scale),
      { ...text, name: shapeNames.item, box: { x: box.x + indent, y, w: leadWidth, h }, paragraphs: lead },
      { ...text, name: shapeNames.item + continued, box: { x: restX, y, w: restWidth, h }, paragraphs: rest },
    ];
  });
}
