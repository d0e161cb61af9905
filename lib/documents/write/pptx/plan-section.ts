import { shapeNames } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import type { Block, Chart } from '../../tree';
import { breakSlides, countItems, mostItems } from './break-slides';
import { asPoints } from './lay-points';
import { type Box, boxes, type Shape } from './slide';
import { fitPieces, stackPieces } from './stack-pieces';
import { hasRole, type Piece, type TextPiece, toPieces } from './to-pieces';

/** One slide's content, before it has a title. */
export interface Content {
  shapes: Shape[];
  /** A chart, a caption or a subheading that says more than the section's heading. */
  title?: Chart | TextPiece;
  /** It holds what did not fit the slide before. */
  overflow?: boolean;
  /** The caption of the table that it continues. */
  caption?: string;
  cards?: boolean;
}

const { content } = boxes;
const sideWidth = 256;
const main: Box = { ...content, w: content.w - sideWidth - 24 };
const panel: Box = { ...content, x: content.x + content.w - sideWidth, w: sideWidth };
const side: Box = { x: panel.x + 20, y: panel.y + 20, w: panel.w - 40, h: panel.h - 40 };

export function planSection(blocks: readonly Block[], theme: Theme, afterCards: boolean): Content[] {
  const contents: Content[] = [];
  const fitsBeside = (pieces: Piece[]) => pieces.every((piece) => piece.kind === 'text') && besideShapes(pieces, theme);
  let waiting: Piece[] = [];
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index];
    if (block?.type !== 'chart') {
      if (block) waiting.push(...toPieces(block));
      continue;
    }
    const lastParagraph = waiting.slice(hasRole(waiting.at(-2), 'heading') ? -2 : -1);
    const introduced = hasRole(waiting.at(-1), 'paragraph', 'heading') && waiting.at(-2)?.kind !== 'figures';
    const before = [waiting, introduced ? lastParagraph : []].find(fitsBeside) ?? [];
    // What ends the section joins the chart if it can, rather than stand alone; a note on the chart always tries to.
    const following = blocks.slice(index + 1);
    const notes = following.slice(0, 1).filter((next) => next.type === 'paragraph' && next.style === 'note');
    const piecesOf = (run: Block[]) => run.flatMap((next) => (next.type === 'chart' ? [] : toPieces(next)));
    const after =
      [following, notes].find(
        (run) => run.every((next) => next.type !== 'chart') && fitsBeside([...before, ...piecesOf(run)]),
      ) ?? [];
    contents.push(...flow(waiting.slice(0, waiting.length - before.length), theme, contents.length > 0, afterCards));
    contents.push({ title: block, shapes: chartShapes(block, before, piecesOf(after), theme) });
    index += after.length;
    waiting = [];
  }
  contents.push(...flow(waiting, theme, contents.length > 0, afterCards));
  return contents.length > 0 ? contents : [{ shapes: [] }];
}

function besideShapes(pieces: Piece[], theme: Theme): Shape[] | undefined {
  const stack = fitPieces(pieces, side, theme, [20, 18, 16, 14]);
  return stack && lowered(stack.shapes, (side.h - stack.height) / 2);
}

function lowered(shapes: Shape[], by: number): Shape[] {
  return shapes.map((shape) => ({ ...shape, box: { ...shape.box, y: shape.box.y + by } }));
}

function panelShape(theme: Theme): Shape {
  return { kind: 'fill', name: shapeNames.decoration, box: panel, color: theme.colors.tint };
}

function chartShapes(chart: Chart, before: Piece[], after: Piece[], theme: Theme): Shape[] {
  const shape = (box: Box): Shape => ({ kind: 'chart', name: shapeNames.chart, box, chart });
  if (before.length === 0 && after.every((piece) => hasRole(piece, 'note'))) {
    const scale = { theme, body: 16, air: 0 };
    const { height } = stackPieces(after, content, scale);
    const foot = { ...content, y: content.y + content.h - height };
    return [shape({ ...content, h: content.h - height }), ...stackPieces(after, foot, scale).shapes];
  }
  // The text on the two sides of the chart is kept in separate boxes, so that reading order holds.
  const parted = after.map((piece, index) =>
    index === 0 && piece.kind === 'text' ? { ...piece, opensBox: true } : piece,
  );
  const text = besideShapes([...before, ...parted], theme) ?? [];
  const leading = stackPieces(before, side, { theme, body: 14, air: 0 }).shapes.length;
  return [panelShape(theme), ...text.toSpliced(leading, 0, shape(main))];
}

/** `begun` says that the section already has a slide, so one of these may take a title of its own. */
function flow(pieces: Piece[], theme: Theme, begun: boolean, afterCards: boolean): Content[] {
  if (pieces.length === 0) return [];
  const { title, rest } = begun ? takeTitle(pieces) : { title: undefined, rest: pieces };
  const single = oneSlide(rest, theme, afterCards);
  if (single) return [{ ...single, title }];
  const at = (body: number) => ({ body, slides: breakSlides(pieces, { theme, body, air: 0.3 }) });
  const [large, small] = [at(18), at(16)];
  const { body, slides } = small.slides.length < large.slides.length ? small : large;
  return slides.map((slide, index) => {
    const { title, rest } = begun || index > 0 ? takeTitle(slide) : { title: undefined, rest: slide };
    const stack = fitPieces(rest, content, theme, [body]) ?? stackPieces(rest, content, { theme, body, air: 0 });
    const caption =
      rest.length === 1 && rest[0]?.kind === 'table' && rest[0].continued ? rest[0].table.caption : undefined;
    return { shapes: stack.shapes, title, caption, overflow: index > 0 };
  });
}

/** A caption or subheading becomes the title when the whole slide is under it. */
function takeTitle(pieces: Piece[]): { title?: TextPiece; rest: Piece[] } {
  const [first, ...rest] = pieces;
  if (!hasRole(first, 'heading', 'caption') || first.continued || rest.length === 0) return { rest: pieces };
  return rest.some((piece) => hasRole(piece, 'heading', first.role)) ? { rest: pieces } : { title: first, rest };
}

function oneSlide(pieces: Piece[], theme: Theme, afterCards: boolean): Content | undefined {
  if (countItems(pieces) > mostItems) return undefined;
  if (pieces.some((piece) => piece.kind === 'table' && piece.table.rows.length > 20)) return undefined;
  for (const preferRows of afterCards ? [true] : [false, true]) {
    const points = asPoints(pieces, preferRows);
    const stack = points && fitPieces(points, content, theme, [22, 20, 18]);
    if (stack)
      return {
        shapes: lowered(stack.shapes, points[0]?.kind === 'points' ? (content.h - stack.height) * 0.3 : 0),
        cards: points.some((piece) => piece.kind === 'points' && piece.look === 'cards'),
      };
  }
  const textOnly = pieces.every((piece) => piece.kind === 'text');
  const shapes =
    fitPieces(pieces, content, theme, [...(textOnly ? [24, 22] : []), 20, 18])?.shapes ??
    tableBesideText(pieces, theme) ??
    fitPieces(pieces, content, theme, [17, 16, ...(textOnly ? [] : [15, 14])])?.shapes;
  return shapes && { shapes };
}

/** A tall, narrow table leaves room beside it for the text that introduces it. */
function tableBesideText(pieces: Piece[], theme: Theme): Shape[] | undefined {
  const start = pieces.findIndex((piece) => piece.kind !== 'text' || piece.role === 'caption');
  const rest = pieces.slice(start);
  const narrow = rest.every((piece) =>
    piece.kind === 'table' ? piece.table.columns.length <= 5 : hasRole(piece, 'note', 'caption'),
  );
  if (start < 1 || !narrow) return undefined;
  const text = besideShapes(pieces.slice(0, start), theme);
  const table = fitPieces(rest, main, theme, [20, 18, 17, 16]);
  return text && table && [panelShape(theme), ...text, ...table.shapes];
}
