import {
  ancestorsOf,
  childNamed,
  closest,
  type Element,
  element,
  insert,
  isNamed,
  type Mark,
  type Node,
  nodesIn,
  replace,
} from '../../package/xml-tree';
import { refuseTag } from '../parse-tag';
import { commonAncestor, liftMark } from './lift-marks';
import { apartName, paragraphName } from './mark-tags';
import type { Source } from './open-template';
import { type Pair, pairSections } from './pair-sections';

export interface Placement {
  /** The opening marks of the sections that stand around table rows. */
  spansCells: Set<Mark>;
  /** A paragraph that vanished from each place, to give its look to one that must stand in. */
  vanished: Map<Element, Element>;
}

export const rowName = /^[wa]:tr$/;
export const tableName = /^[wa]:tbl$/;
const cellName = /^[wa]:tc$/;
const visibleName =
  /^(w:(drawing|pict|object|br|sym|fldChar|fldSimple|del|moveFrom|\w+Reference|\w+noteRef)|a:(br|fld)|m:oMath)$/;
const rangeName = /^w:(bookmark|commentRange|perm|move\w+Range)(Start|End)$/;

/** Moves the two marks of each section to where cutting the XML leaves it well formed, however often it repeats. */
export function placeSections(source: Source): Placement {
  const pairs = pairSections(source);
  const placement: Placement = { spansCells: new Set(), vanished: new Map() };
  if (source.kind === 'properties') return placement;

  const paragraphs = new Set(pairs.flatMap(({ open, close }) => [paragraphOf(open), paragraphOf(close)]));
  const byRows = pairs.filter(({ open, close }) => closest(open, cellName) !== closest(close, cellName));
  placeAroundRows(byRows, pairs);
  for (const { open } of byRows) placement.spansCells.add(open);

  const others = pairs.filter(({ open }) => !placement.spansCells.has(open));
  const byParagraphs = wholeParagraphs(others);
  const leaving = marksOf(byParagraphs);
  for (const pair of others) if (!byParagraphs.has(pair)) placeInText(pair, leaving);
  for (const paragraph of paragraphs) moveOut(paragraph, leaving);
  for (const paragraph of paragraphs) dropIfBlank(paragraph, placement);
  for (const pair of [...byRows, ...byParagraphs]) level(pair);
  return placement;
}

const marksOf = (pairs: Iterable<Pair>) => new Set<Node>([...pairs].flatMap(({ open, close }) => [open, close]));

function paragraphOf(mark: Mark): Element {
  return closest(mark, paragraphName) ?? refuseTag(mark.tag, 'is outside any paragraph. Type it again.');
}

/** The marks and whatever a reader would see, in order. Spaces do not count. */
function itemsOf(parent: Element, closed: RegExp | undefined): Node[] {
  return nodesIn(parent, closed).filter((node) =>
    node.kind === 'text' ? node.text.trim() !== '' : node.kind === 'mark' || visibleName.test(node.name),
  );
}

function level({ open, close }: Pair): void {
  const target = commonAncestor(open, close);
  liftMark(open, target);
  liftMark(close, target);
}

function placeAroundRows(pairs: Pair[], all: Pair[]): void {
  const isInside = (pair: Pair | undefined, other: Pair): boolean =>
    pair === other ||
    (pair !== undefined &&
      isInside(
        all.find(({ open }) => open === pair.outer),
        other,
      ));
  const spans = pairs.map((pair) => {
    const { open, close } = pair;
    const shared = commonAncestor(open, close);
    const table = isNamed(shared, tableName) ? shared : shared && closest(shared, tableName);
    const [first, last] = [open, close].map((mark) =>
      ancestorsOf(mark).find((above) => rowName.test(above.name) && closest(above, tableName) === table),
    );
    if (!first || !last || (first === last && closest(open, rowName) !== closest(close, rowName))) {
      return refuseTag(
        open.tag,
        `and ${close.tag.written} are not in the same table. Put both inside it or both outside.`,
      );
    }
    return { pair, first, last };
  });

  const marks = marksOf(pairs);
  const isBare = (row: Element) => itemsOf(row, undefined).every((item) => marks.has(item));
  // A row that holds nothing but tags only says where the section starts or ends.
  const bare = new Set(spans.flatMap(({ first, last }) => (first === last ? [] : [first, last].filter(isBare))));
  for (const [index, { pair, first }] of spans.entries()) {
    const rival = spans.slice(0, index).find((span) => span.last === first && !isInside(pair, span.pair));
    if (rival && !bare.has(first)) {
      refuseTag(pair.open.tag, `shares a table row with ${rival.pair.open.tag.written}. Give each its own rows.`);
    }
  }
  for (const { pair, first, last } of spans) {
    if (!bare.has(first)) replace(first, pair.open, first);
    if (!bare.has(last)) replace(last, last, pair.close);
  }
  for (const row of bare) replace(row, ...itemsOf(row, undefined));
}

/** The sections whose marks have nothing between them and a paragraph's edge but marks of other such sections. */
function wholeParagraphs(pairs: Pair[]): Set<Pair> {
  const whole = new Set(pairs);
  for (let before = -1; before !== whole.size; ) {
    before = whole.size;
    const marks = marksOf(whole);
    const edgesOf = (mark: Mark) => {
      const items = itemsOf(paragraphOf(mark), apartName);
      const index = items.indexOf(mark);
      const isClear = (side: Node[]) => side.every((item) => marks.has(item));
      return { leads: isClear(items.slice(0, index)), trails: isClear(items.slice(index)) };
    };
    for (const pair of whole) {
      const [open, close] = [edgesOf(pair.open), edgesOf(pair.close)];
      const isWhole =
        paragraphOf(pair.open) === paragraphOf(pair.close)
          ? open.leads && close.trails && !open.trails && !close.leads
          : (open.leads || open.trails) && (close.leads || close.trails);
      if (!isWhole) whole.delete(pair);
    }
  }
  return whole;
}

function neighbour(node: Element, step: 1 | -1): Node | undefined {
  const siblings: Node[] = node.parent?.children.filter((child) => isNamed(child, /^[wa]:(p|tbl|sdt)$/)) ?? [];
  return siblings[siblings.indexOf(node) + step];
}

const sectionBreakOf = (paragraph: Element) => childNamed(childNamed(paragraph, 'w:pPr'), 'w:sectPr');

/** A section that starts or ends among words. If it crosses paragraphs, leaving it out joins the first to the last. */
function placeInText(pair: Pair, leaving: Set<Node>): void {
  const { open, close } = pair;
  const [first, last] = [paragraphOf(open), paragraphOf(close)];
  if (first === last) {
    level(pair);
    return;
  }
  if (first.parent !== last.parent || sectionBreakOf(first) || sectionBreakOf(last)) {
    refuseTag(open.tag, `and ${close.tag.written} cannot be joined. Put each in a paragraph of its own.`);
  }
  const isAlone = (paragraph: Element) => itemsOf(paragraph, apartName).length === 1;
  // A mark that is alone moves next door, unless the marks there are about to move out past it.
  const hasRoom = (paragraph: Element) => !itemsOf(paragraph, apartName).some((item) => leaving.has(item));
  const [next, previous] = [neighbour(first, 1), neighbour(last, -1)];
  const start = isAlone(first) && isNamed(next, paragraphName) && hasRoom(next) && next;
  const end =
    isAlone(last) && isNamed(previous, paragraphName) && hasRoom(previous) && !sectionBreakOf(previous) && previous;
  liftMark(open, first);
  liftMark(close, last);
  if (start) insert(start, start.children.findIndex((child) => isNamed(child, /:pPr$/)) + 1, open);
  if (end) {
    const closing = end.children.findIndex((child) => isNamed(child, /^a:endParaRPr$/));
    insert(end, closing < 0 ? end.children.length : closing, close);
  }
}

function moveOut(paragraph: Element, leaving: Set<Node>): void {
  const items = itemsOf(paragraph, apartName);
  const opens = (item: Node) => item.kind === 'mark' && item.tag.type === 'open';
  const firstStaying = items.findIndex((item) => !leaving.has(item));
  // A paragraph of marks alone stays outside the sections that it closes and opens.
  const before = firstStaying < 0 ? items.filter((item) => !opens(item)) : items.slice(0, firstStaying);
  const after = items.filter((item) => leaving.has(item) && !before.includes(item));
  const closes = after.filter((item) => !opens(item));

  const sectionBreak = closes.length > 0 && sectionBreakOf(paragraph);
  if (sectionBreak) replace(sectionBreak);
  const rescued = sectionBreak ? [element('w:p', '', [element('w:pPr', '', [sectionBreak])])] : [];
  replace(paragraph, ...before, paragraph, ...closes, ...rescued, ...after.filter(opens));
}

function dropIfBlank(paragraph: Element, { vanished }: Placement): void {
  if (!paragraph.parent || itemsOf(paragraph, apartName).length > 0 || sectionBreakOf(paragraph)) return;
  // Word joins two tables that touch.
  if (isNamed(neighbour(paragraph, -1), tableName) && isNamed(neighbour(paragraph, 1), tableName)) return;
  vanished.set(paragraph.parent, paragraph);
  replace(paragraph, ...nodesIn(paragraph).filter((node) => isNamed(node, rangeName)));
}
