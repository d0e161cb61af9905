import type { Inline, List } from '../tree';

export interface FlatItem {
  content: Inline[];
  depth: number;
  /** Null for a bullet. */
  number: number | null;
  list: List;
}

export function flattenList(list: List, depth = 0): FlatItem[] {
  return list.items.flatMap((item, index) => [
    { content: item.content, depth, number: list.ordered ? (list.start ?? 1) + index : null, list },
    ...(item.children ? flattenList(item.children, depth + 1) : []),
  ]);
}
