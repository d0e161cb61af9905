import { itemLabel, markerOf } from '../../list-marker';
import type { Block, List } from '../../tree';
import { parseLabel } from './list-labels';
import type { TextPiece } from './piece';

/** Nests items that follow one another by their indents. Every item keeps the number that it had. */
export function nestLists(pieces: readonly TextPiece[]): Block[] {
  const blocks: Block[] = [];
  let open: { list: List; indent: number }[] = [];
  for (const { content, item } of pieces) {
    const { label = '', indent = 0, opensList = false } = item ?? {};
    const follows = ({ list }: (typeof open)[number], depth: number) =>
      label === (list.ordered ? itemLabel(list, list.items.length, depth) : '');
    // Numbers set flush right start further left as they grow.
    const slack = label ? 12 : 4;
    const depth = opensList
      ? -1
      : open.findLastIndex((level, at) => Math.abs(level.indent - indent) <= slack && follows(level, at));
    if (depth >= 0) {
      open = open.slice(0, depth + 1);
      open.at(-1)?.list.items.push({ content });
      continue;
    }
    const counting = label ? parseLabel(label) : undefined;
    if (label && !counting) {
      blocks.push({ type: 'paragraph', content: [{ text: `${label} ` }, ...content] });
      open = [];
      continue;
    }
    const isSubordinate =
      !opensList &&
      counting?.start === 1 &&
      open.every(({ list }, at) => list.ordered && itemLabel({ ...list, start: 1 }, 0, at) !== label);
    open = open.filter((level) => level.indent < indent + (isSubordinate ? 4 : -4));
    const parent = open.at(-1)?.list.items.at(-1);
    if (!parent || parent.children) open = [];
    const list: List = { type: 'list', ordered: Boolean(counting), items: [{ content }] };
    if (counting && counting.start !== 1) list.start = counting.start;
    if (counting && JSON.stringify(counting.marker) !== JSON.stringify(markerOf(list, open.length)))
      list.marker = counting.marker;
    if (parent && open.length > 0) parent.children = list;
    else blocks.push(list);
    open.push({ list, indent });
  }
  return blocks;
}
