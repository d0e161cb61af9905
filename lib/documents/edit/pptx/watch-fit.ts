import { displayWidth } from '@/lib/core/display-width';
import { attributeOf } from '../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element, elementsIn, setAttribute } from '../../package/xml-tree';
import { breakLines } from '../../write/text/break-lines';
import { elementsOf } from '../text/elements';
import { hasText, paragraphsIn, piecesOf, propertiesOf, textOf, usualPiece } from '../text/pieces';
import { cellsOf, ownParagraphs, rowsOf } from '../text/table-cells';
import { type Deck, emusInPoint, shapesOf, wordsOf } from './deck';

const lengthOf = (owner: Element | undefined, name: string) => Number(attributeOf(owner, name)) / emusInPoint;

/** An estimate, since the deck's fonts are not known here. */
export function textHeight(deck: Deck, paragraphs: readonly Element[], width: number, scale = 1): number {
  return paragraphs.reduce((sum, paragraph, index) => {
    const [settings, size] = [deck.settingsOf(paragraph), deck.sizeOf(paragraph) * scale];
    const spacing = (name: string, single: number) => {
      const [value] = childrenNamed(settings.map((each) => childNamed(each, name)).find(Boolean));
      const amount = Number(attributeOf(value, 'val'));
      return value ? (value.name === 'a:spcPts' ? amount / 100 : (amount / 1e5) * size * 1.2) : single;
    };
    const room = Math.max(
      size,
      width -
        lengthOf(
          settings.find((each) => attributeOf(each, 'marL')),
          'marL',
        ),
    );
    const looks = [
      propertiesOf(usualPiece(piecesOf(paragraph))?.run),
      ...settings.map((each) => childNamed(each, 'a:defRPr')),
    ];
    const bold = /^(?:1|true)$/.test(looks.map((look) => attributeOf(look, 'b')).find(Boolean) ?? '');
    const lines = breakLines([{ text: textOf(paragraph), bold }], size, room).length || 1;
    return sum + lines * spacing('a:lnSpc', size * 1.2) + (index > 0 ? spacing('a:spcBef', 0) : 0);
  }, 0);
}

/** The height down to the next shape, to the foot of a card that it stands on, or to the foot of the slide. */
function roomBelow(deck: Deck, shape: Element): number {
  const box = deck.boxOf(shape);
  if (!box) return Infinity;
  const others = childrenNamed(shape.parent).flatMap((each) => (each !== shape && deck.boxOf(each)) || []);
  const foot = box.y + box.h - 1;
  const limits = others
    .filter(({ x, y, w, h }) => y + h >= foot && x < box.x + box.w && x + w > box.x)
    .map(({ y, h }) => (y >= foot ? y : y + h));
  return Math.min(lengthOf(childNamed(deck.presentation, 'p:sldSz'), 'cy'), ...limits) - box.y;
}

/** How much of its room the text or table takes: above 1, it does not fit. */
export function fullness(deck: Deck, shape: Element): number {
  const box = deck.boxOf(shape);
  const [table] = elementsIn(shape, 'a:tbl');
  if (!box || box.w <= 0) return 0;
  if (table) {
    const widths = elementsIn(table, 'a:gridCol').map((column) => lengthOf(column, 'w'));
    const heights = rowsOf(table).map((row) => {
      const cells = cellsOf(row).map(({ element, column }) => {
        const width = widths
          .slice(column, column + (Number(attributeOf(element, 'gridSpan')) || 1))
          .reduce((a, b) => a + b, 0);
        return attributeOf(element, 'rowSpan')
          ? 0
          : textHeight(deck, ownParagraphs(element).filter(hasText), width - 14) + 7;
      });
      return Math.max(lengthOf(row, 'h'), ...cells);
    });
    return heights.reduce((a, b) => a + b, 0) / roomBelow(deck, shape);
  }
  const frames = deck.lineage(shape).map((each) => childAt(each, 'p:txBody', 'a:bodyPr'));
  const setting = (name: string) => frames.map((frame) => attributeOf(frame, name)).find(Boolean);
  const inset = (name: string, usual: number) => Number(setting(name) ?? usual) / emusInPoint;
  const fit = frames.flatMap((frame) => childrenNamed(frame)).find(({ name }) => /autofit$/i.test(name));
  const slideWidth = lengthOf(childNamed(deck.presentation, 'p:sldSz'), 'cx');
  const paragraphs = paragraphsIn(shape).slice(0, paragraphsIn(shape).findLastIndex(hasText) + 1);
  if (setting('wrap') === 'none') {
    const widths = paragraphs.map((each) => displayWidth(textOf(each)) * deck.sizeOf(each) * 0.5);
    return Math.max(
      Math.max(0, ...widths) / (slideWidth - box.x),
      textHeight(deck, paragraphs, Infinity) / roomBelow(deck, shape),
    );
  }
  const scale = Number(attributeOf(fit, 'fontScale')) / 1e5 || 1;
  const height = textHeight(deck, paragraphs, box.w - inset('lIns', 91440) - inset('rIns', 91440), scale);
  const isOpen =
    (setting('anchor') ?? 't') === 't' && !childNamed(shape, 'p:style') && !childAt(shape, 'p:spPr', 'a:solidFill');
  const grows = shape.parent?.name === 'p:spTree' && (isOpen || fit?.name === 'a:spAutoFit');
  return height / Math.max(box.h, grows ? roomBelow(deck, shape) : 0);
}

const framesOf = (page: Element) => [
  ...shapesOf(page).filter((shape) => wordsOf(shape).length > 0),
  ...elementsIn(page, 'p:graphicFrame'),
];
const rowHeights = (frame: Element) =>
  elementsIn(frame, 'a:tr').reduce((sum, row) => sum + Number(attributeOf(row, 'h')), 0);

/** Returns what resizes each table's frame to its rows, and gives notice of what has grown beyond its room. */
export function watchFit(deck: Deck): () => void {
  const { draft } = deck;
  const frames = deck.slides().map(deck.pageOf).flatMap(framesOf);
  const given = new Map(frames.map((frame) => [frame, { full: fullness(deck, frame), rows: rowHeights(frame) }]));
  return () => {
    for (const [index, slide] of deck.slides().entries()) {
      for (const frame of framesOf(deck.pageOf(slide))) {
        const { full = 0, rows = 0 } = given.get(frame) ?? {};
        const isEdited = elementsOf(frame).some((each) => draft.intent.aimed.has(each));
        if (isEdited && fullness(deck, frame) > Math.max(1.03, full + 0.01)) {
          const number = index + 1;
          draft.notice(
            'slide_overflow',
            `The text on slide ${number} probably no longer fits. Shorten it, or split the slide.`,
            `第 ${number} 张幻灯片的文字可能已放不下，请精简或拆分该页。`,
          );
        }
        const extent = childAt(frame, 'p:xfrm', 'a:ext');
        if (!extent || rowHeights(frame) === rows) continue;
        draft.aim(extent);
        setAttribute(
          extent,
          'cy',
          Math.max(rowHeights(frame), Number(attributeOf(extent, 'cy')) + rowHeights(frame) - rows),
        );
      }
    }
  };
}
