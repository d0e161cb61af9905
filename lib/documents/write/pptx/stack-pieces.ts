import { continued, listContinued } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import type { List } from '../../tree';
import { fill } from './deck-style';
import { layPoints } from './lay-points';
import { layTable } from './lay-table';
import { textHeight } from './measure-text';
import type { Scale } from './scale';
import type { Box, Shape } from './slide';
import { toParagraph } from './to-paragraph';
import { hasRole, type Piece, roleNames, type TextPiece } from './to-pieces';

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
    y = shapes.reduce((most, shape) => Math.max(most, shape.box.y + shape.box.h), y);
  }
  return { shapes, height: y - box.y };
}

/** The first scale at which `fits` gives something: the largest of the sizes, with as much air as it allows. */
export function firstFit<Fit>(theme: Theme, sizes: number[], fits: (scale: Scale) => Fit | undefined): Fit | undefined {
  for (const [index, body] of sizes.entries()) {
    // Text that only just fits looks better a size smaller.
    const tight = body > 22 ? [] : [0.45, 0.3, ...(body <= 17 || index === sizes.length - 1 ? [0.15, 0] : [])];
    for (const air of [1, 0.8, 0.6, ...tight]) {
      const fit = fits({ theme, body, air });
      if (fit) return fit;
    }
  }
  return undefined;
}

export function fitPieces(pieces: readonly Piece[], box: Box, theme: Theme, sizes: number[]): Stack | undefined {
  // No slide holds this much, and measuring it at every size would be slow.
  if (pieces.length > 24 || pieces.some((piece) => piece.kind === 'table' && piece.rows.length > 20)) return undefined;
  return firstFit(theme, sizes, (scale) => {
    const stack = stackPieces(pieces, box, scale);
    return stack.height <= box.h ? stack : undefined;
  });
}

export function gapBetween(upper: Piece, lower: Piece, { body, air }: Scale): number {
  if (hasRole(upper, 'caption')) return Math.round(body * 0.35);
  if (upper.kind !== 'text' || lower.kind !== 'text' || hasRole(lower, 'caption')) {
    return Math.round(body * (0.7 + air * 0.5));
  }
  // A few large lines can stand further apart.
  return Math.round(body * (lower.item?.depth ? 0.25 + air * 0.2 : 0.4 + air * (body > 22 ? 0.9 : 0.6)));
}

/** Running text is one box, which is easier to edit. Two lists that meet in one box would be numbered as one. */
function sharesBox(upper: Piece | undefined, lower: TextPiece): boolean {
  if (!hasRole(upper, 'paragraph', 'item') || !hasRole(lower, 'paragraph', 'item')) return false;
  return !lower.opensBox && (!upper.item || !lower.item || upper.block === lower.block);
}

export function nameOf({ role, item, continued: isContinued }: TextPiece): string {
  return roleNames[role] + (isContinued ? continued : item && !item.opens ? listContinued : '');
}

export const quoteIndent = 22;

function layPiece(piece: Piece, box: Box, scale: Scale, starts: Map<List, number>): Shape[] {
  switch (piece.kind) {
    case 'text': {
      const paragraphs = [toParagraph(piece, scale, starts)];
      const indent = piece.role === 'quote' ? quoteIndent : 0;
      const area = { ...box, x: box.x + indent, w: box.w - indent, h: textHeight(paragraphs, box.w - indent) };
      const bar = indent > 0 ? [fill({ ...box, w: 4, h: area.h }, scale.theme.colors.accent)] : [];
      return [...bar, { kind: 'text', name: nameOf(piece), box: area, paragraphs }];
    }
    case 'table':
      return [layTable(piece, box, scale)];
    case 'points':
      return layPoints(piece, box, scale);
  }
}
