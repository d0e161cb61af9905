import { sliceInlines } from '../../inlines';
import { leadsIn } from '../leads-in';
import { cutTable } from './lay-table';
import { wrap } from './measure-text';
import type { Scale } from './scale';
import { type Box, contentBox } from './slide';
import { gapBetween, quoteIndent, stackPieces } from './stack-pieces';
import { toParagraph } from './to-paragraph';
import { hasRole, type Piece, type TextPiece } from './to-pieces';

/** More than this is a wall of bullets, even when it fits. */
export const mostItems = 7;

export function countItems(pieces: readonly Piece[]): number {
  return pieces.filter((piece) => hasRole(piece, 'item') && piece.item?.depth === 0).length;
}

/** As few slides as hold the pieces, filled evenly so that the last is not left nearly empty. */
export function breakSlides(pieces: readonly Piece[], scale: Scale): Piece[][] {
  const fewest = fill(pieces, scale, contentBox.h);
  const cuts = (slides: Piece[][]) =>
    slides.filter(
      ([first]) =>
        (first?.kind === 'text' && first.continued) || (first?.kind === 'table' && first.continued === 'row'),
    ).length;
  let best = fewest;
  let high: number = contentBox.h;
  let low = high * 0.4;
  for (let round = 0; round < 4; round++) {
    const height = (low + high) / 2;
    const slides = fill(pieces, scale, height);
    if (slides.length === fewest.length && cuts(slides) <= cuts(fewest)) [best, high] = [slides, height];
    else low = height;
  }
  return best;
}

function fill(pieces: readonly Piece[], scale: Scale, height: number): Piece[][] {
  const box = { ...contentBox, h: height };
  const slides: Piece[][] = [];
  const waiting = [...pieces];
  let open: Piece[] = [];
  for (let piece = waiting.shift(); piece; piece = waiting.shift()) {
    const last = open.at(-1);
    const used = last ? stackPieces(open, box, scale).height + gapBetween(last, piece, scale) : 0;
    const room = { ...box, h: height - used };
    // A note may use the height that evening out has held back, so that it stays under what it is about.
    const limit = hasRole(piece, 'note') ? contentBox.h - used : room.h;
    if (!isTaller(piece, { ...box, h: limit }, scale) && countItems([...open, piece]) <= mostItems) {
      open.push(piece);
      continue;
    }
    const carried = open.slice(open.findLastIndex((kept) => !introduces(kept)) + 1);
    const must = carried.length === open.length;
    const halves = cut(piece, room, scale, must);
    if (halves) {
      slides.push([...open, halves[0]]);
      waiting.unshift(halves[1]);
    } else if (open.length === 0) {
      slides.push([piece]);
    } else {
      slides.push(must ? open : open.slice(0, open.length - carried.length));
      waiting.unshift(...(must ? [] : carried), piece);
    }
    open = [];
  }
  return open.length > 0 ? [...slides, open] : slides;
}

function isTaller(piece: Piece, room: Box, scale: Scale): boolean {
  // No slide holds this many rows, and measuring them all for each slide would be slow.
  if (piece.kind === 'table' && piece.rows.length > 30) return true;
  return stackPieces([piece], room, scale).height > room.h;
}

function introduces(piece: Piece): boolean {
  return piece.kind === 'text' && (piece.role === 'caption' || leadsIn(piece.content));
}

function cut(piece: Piece, room: Box, scale: Scale, must: boolean): [Piece, Piece] | undefined {
  if (room.h < 80) return undefined;
  if (piece.kind === 'table') return cutTable(piece, room, scale, must);
  if (piece.kind !== 'text') return undefined;
  return must || isTaller(piece, contentBox, scale) ? cutText(piece, room, scale) : undefined;
}

function cutText(piece: TextPiece, room: Box, scale: Scale): [Piece, Piece] | undefined {
  const paragraph = toParagraph(piece, scale);
  const lines = wrap(paragraph, room.w - (piece.role === 'quote' ? quoteIndent : 0));
  const count = Math.floor(room.h / paragraph.line);
  const full = lines[count]?.clusters[0]?.offset;
  if (full === undefined) return undefined;
  const ending = lines.slice(Math.max(1, count - 2), count).flatMap((line) => line.clusters);
  const sentence = ending.findLast(({ text }, at) =>
    /[。！？；]/.test(ending[at - 1]?.text ?? '')
      ? !/\p{P}/u.test(text)
      : ending[at - 2]?.text === '.' && ending[at - 1]?.text === ' ',
  );
  const end = sentence?.offset ?? full;
  return [
    { ...piece, content: sliceInlines(piece.content, 0, end) },
    { ...piece, content: sliceInlines(piece.content, end), continued: true },
  ];
}
