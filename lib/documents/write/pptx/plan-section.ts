import { displayWidth } from '@/lib/core/display-width';
import type { Language } from '@/lib/core/language';
import { shapeNames } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import { type Block, plainText } from '../../tree';
import { breakSlides, countItems, mostItems } from './break-slides';
import { card } from './deck-style';
import { listsInColumns } from './plan-columns';
import { timelineContents } from './plan-timeline';
import { besideShapes, fitsBeside, mainBox, visualContent } from './plan-visual';
import { contentBox, inset, type LayoutName, lowered, type Shape, type Slide } from './slide';
import { fitPieces, nameOf, type Stack, stackPieces } from './stack-pieces';
import { blocksOf, hasRole, isStackable, lengthOf, type Piece, toPieces } from './to-pieces';
import { listLooks, tableLooks } from './to-points';

export interface Named {
  name: string;
  text: string;
}

/** One slide, before it has a title. */
export interface Content extends Slide {
  /** A chart's finding or a table's caption, which says more than the section's heading. */
  title?: Named;
  /** It holds what did not fit the slide before. */
  overflow?: boolean;
  cards?: boolean;
}

const piecesOf = (blocks: readonly Block[]) => blocks.filter(isStackable).flatMap(toPieces);

/** The slides of blocks that have no heading among them. Each chart, timeline and picture has its own. */
export function planSection(
  blocks: readonly Block[],
  theme: Theme,
  language: Language,
  afterCards: boolean,
): Content[] {
  const contents: Content[] = [];
  let waiting: Block[] = [];
  const flush = () => contents.push(...flow(piecesOf(waiting), theme, contents.length > 0, afterCards));
  for (let index = 0, block = blocks[0]; block; block = blocks[++index]) {
    if (isStackable(block)) {
      waiting.push(block);
      continue;
    }
    if (block.type === 'chart' || block.type === 'image') {
      const visual = block;
      const fits = (run: Block[]) => run.every(isStackable) && fitsBeside(piecesOf(run), visual, theme);
      const isIntroduced = waiting.at(-1)?.type === 'paragraph' && waiting.at(-2)?.type !== 'figures';
      const before = [waiting, waiting.slice(-1).filter(() => isIntroduced)].find(fits) ?? [];
      // What ends the section joins it if it can, rather than stand alone; a note on it always tries to.
      const end = blocks.findIndex((next, at) => at > index && next.type === 'break');
      const following = blocks.slice(index + 1, end < 0 ? undefined : end);
      const notes = following.slice(0, 1).filter((next) => next.type === 'paragraph' && next.style === 'note');
      const after = [following, notes].find((run) => fits([...before, ...run])) ?? [];
      waiting = waiting.slice(0, waiting.length - before.length);
      flush();
      contents.push(visualContent(block, piecesOf(before), piecesOf(after), theme));
      index += after.length;
    } else {
      flush();
      if (block.type === 'timeline') contents.push(...timelineContents(block, theme, language));
    }
    waiting = [];
  }
  flush();
  return contents;
}

/** `begun` says that the section already has a slide, so one of these may take a title of its own. */
function flow(pieces: Piece[], theme: Theme, begun: boolean, afterCards: boolean): Content[] {
  if (pieces.length === 0) return [];
  const { title, rest } = takeCaption(pieces, begun);
  const single = oneSlide(rest, theme, afterCards);
  if (single) return [{ ...single, title }];
  const at = (body: number) => ({ body, slides: breakSlides(pieces, { theme, body, air: 0.4 }) });
  const isText = pieces.every((piece) => piece.kind === 'text');
  const [large, small] = [at(isText ? 20 : 18), at(isText ? 18 : 16)];
  const { body, slides } = small.slides.length < large.slides.length ? small : large;
  return slides.map((slide, index) => {
    const { title, rest } = takeCaption(slide, begun || index > 0);
    const [first] = rest;
    const caption = rest.length === 1 && first?.kind === 'table' && first.continued && first.block.caption;
    const stack = fitPieces(rest, contentBox, theme, [body]) ?? stackPieces(rest, contentBox, { theme, body, air: 0 });
    // What is not part of something longer is set as if it stood alone.
    const isWhole =
      slides[index - 1]?.at(-1)?.block !== slide[0]?.block && slides[index + 1]?.[0]?.block !== slide.at(-1)?.block;
    return {
      ...((isWhole && oneSlide(rest, theme, afterCards)) || toContent(rest, stack.shapes)),
      title: caption ? { name: shapeNames.repeat, text: caption } : title,
      overflow: index > 0 && !title,
    };
  });
}

/** A caption becomes the title when the whole slide is under it. */
function takeCaption(pieces: Piece[], may: boolean): { title?: Named; rest: Piece[] } {
  const [first, ...rest] = pieces;
  if (!may || !hasRole(first, 'caption') || rest.length === 0 || rest.some((piece) => hasRole(piece, 'caption')))
    return { rest: pieces };
  const text = plainText(first.content);
  return displayWidth(text) > 120 ? { rest: pieces } : { title: { name: nameOf(first), text }, rest };
}

function layoutOf(pieces: readonly Piece[]): LayoutName {
  const looks = pieces.map((piece) => (piece.kind === 'points' ? piece.look : piece.kind));
  if (looks.includes('timeline') || looks.includes('steps')) return 'Timeline';
  if (looks.includes('table')) return 'Table';
  if (looks.includes('figures')) return 'Key figures';
  return looks.every((look) => look === 'text') ? 'Bullets' : 'Title only';
}

function toContent(pieces: readonly Piece[], shapes: Shape[]): Content {
  const layout = layoutOf(pieces);
  const main = shapes.findIndex(({ kind, name }) =>
    layout === 'Table' ? kind === 'table' : layout === 'Bullets' && name.startsWith(shapeNames.body),
  );
  const slot = layout === 'Table' ? 'visual' : 'body';
  // Text that is alone keeps all the room below it, for what its user adds.
  const grown = ({ box }: Shape) =>
    slot === 'body' && shapes.length === 1 ? { ...box, h: Math.max(box.h, contentBox.y + contentBox.h - box.y) } : box;
  return {
    layout,
    shapes: shapes.map((shape, at) => (at === main ? { ...shape, slot, box: grown(shape) } : shape)),
    blocks: blocksOf(pieces),
    cards: pieces.some((piece) => piece.kind === 'points' && piece.look === 'cards'),
  };
}

/** A little above the middle of the slide, where the eye takes the middle to be. */
function settled({ shapes, height }: Stack, share = 0.4): Shape[] {
  return lowered(shapes, (contentBox.h - height) * share);
}

function oneSlide(pieces: Piece[], theme: Theme, afterCards: boolean): Content | undefined {
  const special = asPoints(pieces, theme, afterCards) ?? listsInColumns(pieces, theme) ?? statement(pieces, theme);
  if (special || countItems(pieces) > mostItems) return special;
  const isText = pieces.every((piece) => piece.kind === 'text');
  const isFigures = pieces.every((piece) => piece.kind === 'points' || hasRole(piece, 'note'));
  const largest = (isText && lengthOf(pieces) <= 240) || isFigures ? [28, 24] : isText ? [24] : [];
  const stack = fitPieces(pieces, contentBox, theme, [...largest, 22, 20, 18]);
  if (stack) return toContent(pieces, settled(stack, isFigures ? 0.4 : 0.25));
  const shapes =
    tableBesideText(pieces, theme) ??
    (isText ? undefined : fitPieces(pieces, contentBox, theme, [17, 16, 15, 14])?.shapes);
  return shapes && toContent(pieces, shapes);
}

/** The slide with its one list or table set as key figures, a timeline, cards or rows. */
function asPoints(pieces: Piece[], theme: Theme, afterCards: boolean): Content | undefined {
  const [block, ...others] = blocksOf(pieces).filter(({ type }) => type !== 'paragraph');
  if (others.length > 0) return undefined;
  const own = pieces.filter((piece) => piece.block === block && !hasRole(piece, 'caption'));
  const looks =
    block?.type === 'list' ? listLooks(block, afterCards) : block?.type === 'table' ? tableLooks(block) : [];
  for (const points of looks) {
    const set = pieces.flatMap((piece) => (piece === own[0] ? [points] : own.includes(piece) ? [] : [piece]));
    const sizes = [...(set.length === 1 && points.look === 'figures' ? [28] : []), 24, 22, 20, 18];
    const stack = fitPieces(set, contentBox, theme, sizes);
    if (stack) return toContent(set, settled(stack));
  }
  return undefined;
}

/** A sentence or two, or a few short lines, would be lost on a bare slide. They are set large, on a card. */
function statement(pieces: Piece[], theme: Theme): Content | undefined {
  const said = pieces.filter((piece) => !hasRole(piece, 'note'));
  const isSentence = said.length === 1 && hasRole(said[0], 'paragraph', 'quote');
  const isSparse =
    said.length > 0 && said.every((piece) => hasRole(piece, 'item', 'paragraph') && lengthOf([piece]) <= 36);
  if (!isSentence && !isSparse) return undefined;
  const room = inset(contentBox, 56, 44);
  const length = lengthOf(said);
  const sizes =
    isSparse && !isSentence ? [28, 24] : [...(length <= 44 ? [32] : []), ...(length <= 150 ? [28] : []), 24];
  const stack = fitPieces(pieces, room, theme, sizes);
  if (!stack) return undefined;
  const h = Math.min(contentBox.h, Math.max(220, stack.height + 112));
  const area = { ...contentBox, y: contentBox.y + (contentBox.h - h) * 0.4, h };
  return toContent(pieces, [...card(area, theme), ...lowered(stack.shapes, area.y + (h - stack.height) / 2 - room.y)]);
}

/** A tall, narrow table leaves room beside it for the text that introduces it. */
function tableBesideText(pieces: Piece[], theme: Theme): Shape[] | undefined {
  const start = pieces.findIndex((piece) => piece.kind !== 'text' || piece.role === 'caption');
  const rest = pieces.slice(start);
  const isNarrow = rest.every((piece) =>
    piece.kind === 'table' ? piece.block.columns.length <= 5 : hasRole(piece, 'note', 'caption'),
  );
  if (start < 1 || !isNarrow) return undefined;
  const text = besideShapes(pieces.slice(0, start), theme);
  const table = fitPieces(rest, mainBox, theme, [20, 18, 17, 16, 15]);
  return text && table && [...text, ...table.shapes];
}
