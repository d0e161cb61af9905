import { fitPicture } from '../../picture';
import { shapeNames, trailMark, withDetail } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import type { Chart, Image } from '../../tree';
import { countItems } from './break-slides';
import { card } from './deck-style';
import { setText, textHeight } from './measure-text';
import type { Content } from './plan-section';
import { type Box, contentBox, inset, lowered, type Shape } from './slide';
import { fitPieces, stackPieces } from './stack-pieces';
import { blocksOf, hasRole, lengthOf, type Piece } from './to-pieces';

type Visual = Chart | Image;

const panelOf = (w: number): Box => ({ ...contentBox, x: contentBox.x + contentBox.w - w, w });
const besidePanel = (w: number): Box => ({ ...contentBox, w: contentBox.w - w - 28 });
const panelWidths = { chart: 268, image: 330 };

export const mainBox = besidePanel(panelWidths.chart);

/** Text at the right of the slide. */
export function besideShapes(pieces: Piece[], theme: Theme, beside: Visual['type'] = 'chart'): Shape[] | undefined {
  const panel = panelOf(panelWidths[beside]);
  // A card would vie with a picture, which is a block of colour itself.
  const [behind, room] = beside === 'chart' ? [card(panel, theme), inset(panel, 22)] : [[], inset(panel, 8)];
  const stack = fitPieces(pieces, room, theme, [
    ...(lengthOf(pieces) <= 90 ? [24, 22] : []),
    ...(lengthOf(pieces) <= 160 ? [20] : []),
    18,
    16,
  ]);
  return stack && [...behind, ...lowered(stack.shapes, (room.h - stack.height) / 2)];
}

export function fitsBeside(pieces: Piece[], visual: Visual, theme: Theme): boolean {
  if (countItems(pieces) > 5 || pieces.some((piece) => piece.kind !== 'text')) return false;
  return besideShapes(pieces, theme, visual.type) !== undefined;
}

/** A pie has no axes to hold their names. */
function chartName({ kind, categoryAxis, valueAxis }: Chart): string {
  return withDetail(shapeNames.chart, kind === 'pie' ? categoryAxis + trailMark + valueAxis : undefined);
}

function visualShapes(visual: Visual, box: Box, theme: Theme): Shape[] {
  if (visual.type === 'chart') return [{ kind: 'chart', name: chartName(visual), box, chart: visual, slot: 'visual' }];
  const { picture, caption } = visual;
  const paragraphs = caption
    ? [setText([{ text: caption }], { size: 15, color: theme.colors.muted, align: 'center' }, theme)]
    : [];
  const below = caption ? textHeight(paragraphs, box.w) + 10 : 0;
  // Past one and a half points a pixel, a picture is seen to blur.
  const most = { width: Math.min(box.w, picture.width * 1.5), height: Math.max(120, box.h - below) };
  const { width: w, height: h } = fitPicture(picture, most);
  const area = { x: box.x + (box.w - w) / 2, y: box.y + Math.max(0, box.h - h - below) / 2, w, h };
  const shape: Shape = { kind: 'picture', name: shapeNames.picture, box: area, image: visual, slot: 'visual' };
  const foot = { ...box, y: area.y + h + 10, h: below - 10 };
  return caption ? [shape, { kind: 'text', name: shapeNames.pictureCaption, box: foot, paragraphs }] : [shape];
}

function shapesOf(visual: Visual, before: Piece[], after: Piece[], theme: Theme): Shape[] {
  if (before.length === 0 && after.every((piece) => hasRole(piece, 'note'))) {
    const { shapes, height } = stackPieces(after, contentBox, { theme, body: 16, air: 0 });
    const h = contentBox.h - height;
    return [...visualShapes(visual, { ...contentBox, h }, theme), ...lowered(shapes, h)];
  }
  // The text before it and after it is kept in separate boxes, so that reading order holds.
  const parted = after.map((piece, at) => (at === 0 && piece.kind === 'text' ? { ...piece, opensBox: true } : piece));
  const width = panelWidths[visual.type];
  const text = besideShapes([...before, ...parted], theme, visual.type) ?? [];
  const leading = besideShapes(before, theme, visual.type)?.length ?? 0;
  return text.toSpliced(leading, 0, ...visualShapes(visual, besidePanel(width), theme));
}

/** A chart or a picture, with the text that `fitsBeside` it. */
export function visualContent(visual: Visual, before: Piece[], after: Piece[], theme: Theme): Content {
  return {
    layout: visual.type === 'chart' ? 'Chart' : 'Picture',
    title: visual.type === 'chart' && visual.title ? { name: shapeNames.chartTitle, text: visual.title } : undefined,
    shapes: shapesOf(visual, before, after, theme),
    blocks: [...blocksOf(before), visual, ...blocksOf(after)],
  };
}
