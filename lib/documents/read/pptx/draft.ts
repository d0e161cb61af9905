import { isDeepStrictEqual } from 'node:util';
import { tidyInlines } from '../../inlines';
import { markerOf } from '../../list-marker';
import { type Block, type Document, type Heading, type Inline, type List, type Paragraph, plainText } from '../../tree';
import { countOfLabels } from './count-of-labels';
import type { Line, Mark } from './read-lines';

/** The document as far as it has been read. */
export interface Draft {
  front: Omit<Document, 'language' | 'blocks'>;
  blocks: Block[];
  /** The text that a continuation goes on from. */
  open?: Inline[];
  /** Each list's marks, item by item. */
  marks: Map<List, Mark[]>;
  /** The depth of each list's last item. A deck may start below the top level, or skip one. */
  depths: Map<List, number>;
  /** The level of a slide's title. */
  level: Heading['level'];
  /** Titles, headings and captions so far, which a later slide may repeat. */
  given: Set<string>;
  agenda: { text: string; slide: number }[];
  /** They wait for the table or the chart that they name. */
  caption?: string;
  chartTitle?: string;
}

export function addHeading(draft: Draft, text: string, level: number = draft.level): void {
  const known = ([1, 2, 3, 4] as const).find((each) => each === level) ?? draft.level;
  if (text) draft.blocks.push({ type: 'heading', level: known, text });
  draft.given.add(text);
}

function openList(draft: Draft, mark: Mark): List {
  const list: List = { type: 'list', ordered: mark.kind !== 'bullet', items: [] };
  draft.marks.set(list, []);
  return list;
}

function addItem(draft: Draft, { content, depth }: Line, mark: Mark, mayJoin: boolean): void {
  const last = draft.blocks.at(-1);
  const below = (list: List) => depth - (draft.depths.get(list) ?? depth);
  const isLike = (list: List) => below(list) > 0 || (below(list) === 0 && list.ordered === (mark.kind !== 'bullet'));
  let list = mayJoin && last?.type === 'list' && isLike(last) ? last : openList(draft, mark);
  if (list !== last) draft.blocks.push(list);
  for (let parent = list.items.at(-1); parent && below(list) > 0; parent = list.items.at(-1)) {
    parent.children ??= openList(draft, mark);
    list = parent.children;
  }
  list.items.push({ content });
  draft.marks.get(list)?.push(mark);
  draft.depths.set(list, depth);
}

/** `joins` says that the first line may be a further item of the list before it. */
export function addLines(draft: Draft, lines: readonly Line[], joins: boolean, style?: Paragraph['style']): void {
  let mayJoin = joins;
  // At each depth, the run of like marks. It goes on past deeper lines, though a plain one ends the tree's list.
  const runs: { mark: Mark | undefined; passed: number }[] = [];
  for (const [index, line] of lines.entries()) {
    const { content, mark, align, depth } = line;
    const hasChildren = mark && (lines[index + 1]?.depth ?? 0) > depth;
    if (plainText(content).trim() === '' && !hasChildren) continue;
    const [run] = runs.splice(depth);
    const passed = run && isDeepStrictEqual(run.mark, mark) ? run.passed + 1 : 0;
    runs[depth] = { mark, passed };
    if (mark) addItem(draft, line, mark.kind === 'count' ? { ...mark, start: mark.start + passed } : mark, mayJoin);
    else draft.blocks.push({ type: 'paragraph', content, ...(style && { style }), ...(align && { align }) });
    draft.open = content;
    mayJoin = true;
  }
}

function finishList(list: List, depth: number, draft: Draft): List {
  const marks = draft.marks.get(list) ?? [];
  const labels = marks.flatMap((mark) => (mark.kind === 'typed' ? [mark.label] : []));
  const count = marks[0]?.kind === 'count' ? marks[0] : countOfLabels(labels);
  // Numbers that follow no rule stay as text.
  const typed = (mark: Mark | undefined) => (!count && mark?.kind === 'typed' ? [{ text: `${mark.label} ` }] : []);
  const items = list.items.map(({ content, children }, at) => ({
    content: tidyInlines([...typed(marks[at]), ...content]),
    ...(children && { children: finishList(children, depth + 1, draft) }),
  }));
  return {
    type: 'list',
    ordered: count !== undefined,
    ...(count && count.start !== 1 && { start: count.start }),
    ...(count && !isDeepStrictEqual(count.marker, markerOf(list, depth)) && { marker: count.marker }),
    items,
  };
}

/** Spaces are trimmed only now, since a text that was cut between slides may have been cut at one. */
export function finishBlocks(draft: Draft): Block[] {
  const trim = (row: string[]) => row.map((cell) => cell.trim());
  return draft.blocks.map((block) => {
    if (block.type === 'paragraph') return { ...block, content: tidyInlines(block.content) };
    if (block.type === 'list') return finishList(block, 0, draft);
    if (block.type !== 'table') return block;
    const columns = block.columns.map((column) => ({ ...column, title: column.title.trim() }));
    return { ...block, columns, rows: block.rows.map(trim), ...(block.total && { total: trim(block.total) }) };
  });
}
