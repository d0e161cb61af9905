import { type Address, formatRange, parseRange, type Range } from '@/lib/tables/formula/address';
import { attributeOf, hasFlag } from '../../../package/parse-xml';
import { copyOf, type Element, replace, setAttribute } from '../../../package/xml-tree';
import { across, addressOf, cellArea, limits, parseAreas, spanOf, within, withSpan } from '../book/area';
import { refuse } from '../book/book';
import { readColumns, writeColumns } from '../book/column-settings';
import { child, children, descendants, linkAttribute, removeFromList } from '../book/elements';
import type { Following } from './follow-formula';
import { disturbs, type Move, moveArea, moveItems, movePoint, movePosition, shuffles } from './move';

/** Moves one address in an attribute, as far as it is pinned to a position. */
function movePinned(move: Move, owner: Element, name: string): void {
  const areas = parseAreas(attributeOf(owner, name));
  const moved = areas.map((area) => {
    const [from, to] = spanOf(area, move.axis);
    return withSpan(area, move.axis, [
      movePosition(move, from),
      to === limits[move.axis] ? to : movePosition(move, to),
    ]);
  });
  if (areas.length > 0) setAttribute(owner, name, moved.map((area) => formatRange(area)).join(' '));
}

function followPanes(root: Element, move: Move): void {
  const name = move.axis === 'row' ? 'ySplit' : 'xSplit';
  for (const pane of descendants(child(root, 'sheetViews'), 'pane')) {
    const split = Number(attributeOf(pane, name));
    if (!attributeOf(pane, 'state').startsWith('frozen') || !split || move.kind === 'reorder') continue;
    const moved = move.kind === 'insert' ? movePosition(move, split) : movePosition(move, split + 1) - 1;
    if (moved === split) continue;
    setAttribute(pane, name, moved || null);
    const [x = 0, y = 0] = ['xSplit', 'ySplit'].map((each) => Number(attributeOf(pane, each)));
    setAttribute(pane, 'topLeftCell', addressOf(y + 1, x + 1));
    if (moved > 0) continue;
    for (const selection of children(pane.parent ?? undefined, 'selection')) replace(selection);
    if (x + y === 0) replace(pane);
    else setAttribute(pane, 'activePane', x > 0 ? 'topRight' : 'bottomLeft');
  }
}

function followBreaks(root: Element, move: Move): void {
  const list = child(root, move.axis === 'row' ? 'rowBreaks' : 'colBreaks');
  const seen = new Set([0]);
  for (const each of children(list, 'brk')) {
    const id = movePosition(move, Number(attributeOf(each, 'id')) + 1) - 1;
    setAttribute(each, 'id', id);
    if (seen.has(id)) removeFromList(each);
    seen.add(id);
  }
  if (list) setAttribute(list, 'manualBreakCount', children(list, 'brk').filter((each) => hasFlag(each, 'man')).length);
}

/** The filter and the remembered sort of a sheet or a table, which covers `area` after the move. */
export function followFilter(owner: Element, move: Move, to?: Range): void {
  const filter = child(owner, 'autoFilter');
  const before = parseRange(attributeOf(filter, 'ref'));
  const after = before && (to ?? coverOf(move, before));
  for (const sort of [...children(owner, 'sortState'), ...children(filter, 'sortState')]) {
    const parts = [sort, ...children(sort, 'sortCondition')];
    const areas = parts.map((part) =>
      parseAreas(attributeOf(part, 'ref')).flatMap((area) => moveArea(move, area, move.axis === 'row')),
    );
    if ((move.kind === 'reorder' && move.axis === 'row') || areas.some(({ length }) => length !== 1)) replace(sort);
    else
      for (const [at, part] of parts.entries())
        setAttribute(part, 'ref', formatRange(areas[at]?.[0] ?? cellArea(1, 1)));
  }
  if (!filter || !before) return;
  if (!after) {
    replace(filter);
    return;
  }
  setAttribute(filter, 'ref', formatRange(after));
  if (move.axis === 'row') return;
  for (const test of children(filter, 'filterColumn')) {
    const column = movePoint(move, before.left + Number(attributeOf(test, 'colId')));
    if (column === undefined) replace(test);
    else setAttribute(test, 'colId', column - after.left);
  }
}

/** What a filter or a print area covers after the move: it grows with the table, and is never in pieces. */
export function coverOf(move: Move, area: Range): Range | undefined {
  const isHeaderOnly = move.axis === 'row' && area.top === area.bottom;
  const pieces = moveArea(move, area, !isHeaderOnly);
  const [first, last] = [pieces[0], pieces.at(-1)];
  return first && last && { ...first, bottom: last.bottom, right: last.right };
}

/** Gives each merge's first cell and where that must stand afterwards, as only it is shown. */
function followMerges({ book, sheet, move }: Following): [from: Address, to: Address][] {
  return children(child(sheet.grid.root, 'mergeCells'), 'mergeCell').flatMap((merge): [Address, Address][] => {
    const area = parseRange(attributeOf(merge, 'ref'));
    if (!area) return [];
    const [moved, ...more] = moveArea(move, area, move.axis === 'column' && area.left < area.right);
    const isCut =
      move.kind === 'reorder' &&
      disturbs(move, area) &&
      !spanOf(area, across(move.axis)).every((end) => within(move.reach, end));
    if (more.length > 0 || isCut || (move.axis === 'row' && shuffles(move, area))) {
      const place = `${sheet.name}!${formatRange(area)}`;
      refuse(
        book,
        `the merged cells ${place} would be pulled apart. Unmerge them first`,
        `合并单元格 ${place} 会被拆散，请先取消合并`,
      );
    }
    if (moved && formatRange(moved).includes(':')) setAttribute(merge, 'ref', formatRange(moved));
    else removeFromList(merge);
    return moved
      ? [
          [
            { row: area.top, column: area.left },
            { row: moved.top, column: moved.left },
          ],
        ]
      : [];
  });
}

/** What a sheet keeps about its own cells, apart from rules and tables. Gives the first cells of its merges. */
export function followLayout(following: Following): [from: Address, to: Address][] {
  const { sheet, move } = following;
  const { root } = sheet.grid;
  followPanes(root, move);
  followBreaks(root, move);
  for (const owner of [root, ...descendants(root, 'customSheetView')]) followFilter(owner, move);
  for (const view of descendants(child(root, 'sheetViews'), 'selection')) {
    for (const name of ['activeCell', 'sqref']) movePinned(move, view, name);
  }
  for (const each of descendants(root, 'hyperlink', 'ignoredError', 'protectedRange', 'cellWatch')) {
    const name = ['ref', 'sqref', 'r'].find((key) => attributeOf(each, key)) ?? 'ref';
    const moved = parseAreas(attributeOf(each, name))
      .flatMap((area) => moveArea(move, area))
      .map((area) => formatRange(area));
    if (moved.length === 0) dropEntry(following, each);
    else if (name === 'sqref') setAttribute(each, name, moved.join(' '));
    else if (moved.length === 1) setAttribute(each, name, moved.join());
    else {
      const copies = moved.map(() => copyOf(each));
      for (const [at, copy] of copies.entries()) setAttribute(copy, name, moved[at] ?? '');
      replace(each, ...copies);
    }
  }
  if (move.axis === 'column') {
    const settings = readColumns(root);
    const moved = moveItems(move, settings);
    if (move.kind === 'insert') {
      const model = settings[move.at > move.block[0] ? move.at - 1 : move.at];
      moved[move.at] = model?.replace(/\s(?:hidden|collapsed|bestFit)=(["']).*?\1/g, '');
    }
    writeColumns(root, moved);
  }
  return followMerges(following);
}

function dropEntry({ book, sheet }: Following, entry: Element): void {
  const id = attributeOf(entry, linkAttribute(entry) ?? '');
  removeFromList(entry);
  const isShared = id && descendants(sheet.grid.root, 'hyperlink').some((each) => each.attributes.includes(`"${id}"`));
  if (id && !isShared) book.changes.unrelate(sheet.path, id);
}
