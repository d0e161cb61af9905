import { formatRange } from '@/lib/tables/formula/address';
import { attributeOf } from '../../../package/parse-xml';
import { type Element, replace, setAttribute, textIn } from '../../../package/xml-tree';
import { cellArea, parseAreas, spanOf } from '../book/area';
import { relatedParts } from '../book/book';
import { child, descendants, linkAttribute, setText } from '../book/elements';
import type { Following } from './follow-formula';
import { type Move, moveArea, movePosition } from './move';

const noteShape = /<(\w+:)?shape\s.*?<\/\1shape>/gs;
const tagged = (name: string) => new RegExp(`(<(?:\\w+:)?${name}>)([^<]*)`);

function followNoteShape({ move }: Following, shape: string): string {
  const [row, column] = ['Row', 'Column'].map((name) => Number(tagged(name).exec(shape)?.[2]) + 1);
  const anchor = tagged('Anchor').exec(shape)?.[2]?.split(',').map(Number);
  const isNote = /ObjectType=["']Note/.test(shape) && row && column;
  const start = (anchor?.[move.axis === 'row' ? 2 : 0] ?? 0) + 1;
  const [after] = isNote ? moveArea(move, cellArea(row, column)) : [];
  if (isNote && !after) return '';
  const by = isNote && after ? after.top - row + after.left - column : movePosition(move, start) - start;
  if (by === 0) return shape;
  const moved = anchor?.map((each, at) => (at % 4 === (move.axis === 'row' ? 2 : 0) ? Math.max(0, each + by) : each));
  return shape
    .replace(
      tagged(move.axis === 'row' ? 'Row' : 'Column'),
      (_, tag: string, old: string) => `${tag}${Number(old) + by}`,
    )
    .replace(tagged('Anchor'), (_, tag: string) => `${tag}${moved?.join(', ')}`);
}

export function followComments(following: Following): void {
  const { book, sheet, move } = following;
  for (const path of ['comments', 'threadedComment'].flatMap((kind) => relatedParts(book.file, sheet.path, kind))) {
    for (const comment of descendants(book.changes.edit(path), 'comment', 'threadedComment')) {
      const [after] = parseAreas(attributeOf(comment, 'ref')).flatMap((area) => moveArea(move, area));
      if (after) setAttribute(comment, 'ref', formatRange(after));
      else replace(comment);
    }
  }
  const drawing = child(sheet.grid.root, 'legacyDrawing');
  const id = drawing && attributeOf(drawing, linkAttribute(drawing) ?? '');
  const path = book.file.relationships(sheet.path).find((each) => each.id === id)?.target;
  if (!path || !book.file.has(path)) return;
  // These parts are often not XML, nor UTF-8.
  const before = book.shapes.get(path) ?? Buffer.from(book.file.bytes(path)).toString('latin1');
  const after = before.replace(noteShape, (shape) => followNoteShape(following, shape));
  book.shapes.set(path, after);
  if (after !== before) book.changes.write(path, Buffer.from(after, 'latin1'));
}

/** A chart keeps its size. A picture that stands in one record's cell goes where that goes. */
function followAnchor(move: Move, anchor: Element): void {
  const [from, to] = [child(anchor, 'from'), child(anchor, 'to')];
  const at = (corner: Element | undefined, name: string) => Number(textIn(child(corner, name) ?? anchor)) + 1;
  if (!from || attributeOf(anchor, 'editAs') === 'absolute') return;
  const name = move.axis === 'row' ? 'row' : 'col';
  const start = at(from, name);
  const isInCell = child(anchor, 'pic') !== undefined && (!to || at(to, 'row') - at(from, 'row') <= 1);
  const [after] = moveArea(move, cellArea(at(from, 'row'), at(from, 'col')));
  const isInRow = !to || at(to, 'row') === at(from, 'row') || at(to, 'rowOff') === 1;
  if (isInCell && to && isInRow && !after && move.axis === 'row') {
    replace(anchor);
    return;
  }
  const by = (isInCell && after ? spanOf(after, move.axis)[0] : movePosition(move, start)) - start;
  for (const corner of by === 0 ? [] : [from, to]) {
    const holder = child(corner, name);
    if (holder) setText(holder, String(Math.max(0, Number(textIn(holder)) + by)));
  }
}

export function followAnchors({ book, sheet, move }: Following): void {
  const drawings = relatedParts(book.file, sheet.path, 'drawing').map((path) => book.changes.edit(path));
  for (const root of [sheet.grid.root, ...drawings]) {
    for (const anchor of descendants(root, 'twoCellAnchor', 'oneCellAnchor', 'anchor')) followAnchor(move, anchor);
  }
}
