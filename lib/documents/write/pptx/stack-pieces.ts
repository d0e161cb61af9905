import { continued, shapeNames } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import type { List } from '../../tree';
import { layFigures } from './lay-figures';
import { layPoints } from './lay-points';
import { layTable } from './lay-table';
import { textHeight } from './measure-text';
import type { Scale } from './scale';
import type { Box, Shape, SlideParagraph } from './slide';
import { hasRole, type Piece, type TextPiece } from './to-pieces';

export interface Stack {
  shapes: Shape[];
  height: number;
}

/** Sets pieces one under another from the top of the box, however far down that reaches. */
export function stackPieces(pieces: readonly Piece[], box: Box, scale: Scale): Stack {
  const shapes: Shape[] = [];
  let y = box.y;
  let starts = new Map<List, number>();
  for (const [index, piece] of pieces.entries()) {
    const previous = pieces[index - 1];
    const gap = previous ? gapBetween(previous, piece, scale) : 0;
    const open = shapes.at(-1);
    if (piece.kind === 'text' && open?.kind === 'text' && sharesBox(previous, piece)) {
      const paragraph = { ...toParagraph(piece, scale, starts), above: gap };
      open.paragraphs.push(paragraph);
      open.box.h += textHeight([paragraph], box.w);
    } else {
      starts = new Map();
      shapes.push(...layPiece(piece, { ...box, y: y + gap }, scale, starts));
    }
    y = Math.max(...shapes.map((shape) => shape.box.y + shape.box.h));
  }
  return { shapes, height: y - box.y };
}

/** The stack at the largest of the sizes that fits, with what is spare spread as air. */
export function fitPieces(pieces: readonly Piece[], box: Box, theme: Theme, sizes: number[]): Stack | undefined {
  for (const [index, body] of sizes.entries()) {
    // Text that only just fits looks better a size smaller.
    for (const air of [1, 0.8, 0.6, 0.45, 0.3, ...(body <= 17 || index === sizes.length - 1 ? [0.15, 0] : [])]) {
      const stack = stackPieces(pieces, box, { theme, body, air });
      if (stack.height <= box.h) return stack;
    }
  }
  return undefined;
}

export function gapBetween(upper: Piece, lower: Piece, { body, air }: Scale): number {
  if (hasRole(upper, 'heading', 'caption')) return Math.round(body * 0.35);
  if (upper.kind !== 'text' || lower.kind !== 'text' || hasRole(lower, 'heading', 'caption')) {
    return Math.round(body * (0.75 + air * 0.5));
  }
  // A few large lines can stand further apart.
  return Math.round(body * (lower.item?.depth ? 0.25 + air * 0.2 : 0.4 + air * (body > 22 ? 1 : 0.7)));
}

/** Running text is one box, which is easier to edit. Two lists in one box would be numbered as one. */
function sharesBox(upper: Piece | undefined, lower: TextPiece): boolean {
  if (!hasRole(upper, 'paragraph', 'item', 'quote') || !hasRole(lower, 'paragraph', 'item', 'quote')) return false;
  return !lower.opensBox && (!upper.item || !lower.item || upper.item.root === lower.item.root);
}

function layPiece(piece: Piece, box: Box, scale: Scale, starts: Map<List, number>): Shape[] {
  switch (piece.kind) {
    case 'text': {
      const paragraphs = [toParagraph(piece, scale, starts)];
      const name = nameOf(piece) + (piece.continued ? continued : '');
      return [{ kind: 'text', name, box: { ...box, h: textHeight(paragraphs, box.w) }, paragraphs }];
    }
    case 'table':
      return [layTable(piece, box, scale)];
    case 'figures':
      return layFigures(piece.figures, box, scale);
    case 'points':
      return layPoints(piece, box, scale);
    default:
      return piece satisfies never;
  }
}

export function nameOf({ role, level }: TextPiece): string {
  if (role === 'heading') return `${shapeNames.heading} ${level}`;
  return role === 'note' || role === 'caption' ? shapeNames.label : shapeNames.body;
}

/** `starts` holds the first number that each list shows in this box; the viewer counts on from it. */
export function toParagraph(
  piece: TextPiece,
  { theme, body }: Scale,
  starts = new Map<List, number>(),
): SlideParagraph {
  const { colors } = theme;
  const { role, item } = piece;
  const smaller = Math.max(14, body - 3);
  const size = role === 'note' ? 12 : role === 'caption' || item?.depth ? smaller : body;
  const color = role === 'heading' ? colors.accent : role === 'note' || role === 'quote' ? colors.muted : colors.text;
  const paragraph = { content: piece.content, size, line: Math.round(size * 1.4), color };
  if (!item) return paragraph;
  if (item.number !== null && !piece.continued && !starts.has(item.list)) starts.set(item.list, item.number);
  const kind = piece.continued ? 'rest' : item.number === null ? 'bullet' : 'number';
  const digits = String((item.list.start ?? 1) + item.list.items.length - 1).length;
  const indent = Math.round(body * (item.list.ordered ? 0.95 + digits * 0.55 : item.root.ordered ? 1.25 : 1.05));
  return { ...paragraph, marker: { kind, indent, depth: Math.min(item.depth, 4), start: starts.get(item.list) ?? 1 } };
}
