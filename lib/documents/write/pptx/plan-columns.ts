import { displayWidth } from '@/lib/core/display-width';
import { listContinued, shapeNames } from '../../shape-names';
import type { Theme } from '../../themes/theme';
import { plainText } from '../../tree';
import { leadsIn } from '../leads-in';
import { countItems, mostItems } from './break-slides';
import { card, fill } from './deck-style';
import { columnGap } from './define-layouts';
import { setText, textHeight } from './measure-text';
import type { Content } from './plan-section';
import type { Scale } from './scale';
import { across, contentBox, inset, lowered, type Shape, type SlotName } from './slide';
import { firstFit, stackPieces } from './stack-pieces';
import { blocksOf, hasRole, isStackable, type Piece, type TextPiece, toPieces } from './to-pieces';
import type { Part } from './to-points';
import type { Section } from './to-sections';

interface Column {
  head?: Part;
  pieces: Piece[];
}

const slots: { head: SlotName; body: SlotName }[] = [
  { head: 'head', body: 'body' },
  { head: 'secondHead', body: 'second' },
];

/** Undefined when they do not fit at this scale. */
function layColumns(intro: Piece[], columns: Column[], scale: Scale): Shape[] | undefined {
  const { theme, body, air } = scale;
  const top = stackPieces(intro, contentBox, { ...scale, body: Math.min(body, 20) });
  const y = contentBox.y + (top.height && top.height + 18);
  const hasHeads = columns.some(({ head }) => head);
  const isPair = columns.length === 2;
  const cells = across({ ...contentBox, y }, columns.length, isPair && !hasHeads ? columnGap : 24);
  const [sides, ends] = hasHeads ? [isPair ? 28 : 20, 14 + air * 14] : [0, 0];
  const room = (cells[0] ?? contentBox).w - 2 * sides;
  const setting = { size: body + 3, color: theme.colors.accent, strong: true };
  const heads = columns.map(({ head }) => (head ? [setText(head.content, setting, theme)] : []));
  const headHeight = Math.max(...heads.map((head) => textHeight(head, room)));
  const under = headHeight && headHeight + 20 + air * 14;
  const stacks = columns.map(({ pieces }, at) => {
    const inner = inset(cells[at] ?? contentBox, sides, ends);
    return stackPieces(pieces, { ...inner, y: inner.y + under }, { ...scale, air: air * 0.6 });
  });
  const needed = Math.max(...stacks.map(({ height }) => height)) + under + 2 * ends;
  const free = contentBox.y + contentBox.h - y;
  if (needed > free) return undefined;
  const h = hasHeads ? Math.min(free, Math.max(needed + 12, 250)) : needed;
  const shapes = cells.flatMap((cell, at): Shape[] => {
    const { head } = columns[at] ?? {};
    const box = { ...inset(cell, sides, ends), h: headHeight };
    const slot = isPair ? slots[at] : undefined;
    const text = stacks[at]?.shapes ?? [];
    const main = text.find(({ name }) => name.startsWith(shapeNames.body));
    const bodies = text.map((shape) => (shape === main ? { ...shape, slot: slot?.body } : shape));
    if (!head) return bodies;
    return [
      ...card({ ...cell, h }, theme),
      fill({ ...box, y: box.y + headHeight + 8 + air * 4, h: 0.75 }, theme.colors.rule),
      { kind: 'text', name: head.name, box, paragraphs: heads[at] ?? [], anchor: 'bottom', slot: slot?.head },
      ...bodies,
    ];
  });
  return lowered([...top.shapes, ...shapes], (free - h) * 0.3);
}

function inColumns(intro: Piece[], columns: Column[], theme: Theme): Omit<Content, 'blocks'> | undefined {
  const isBrief = (pieces: Piece[]) =>
    pieces.length <= 10 && countItems(pieces) <= mostItems && pieces.every(({ kind }) => kind === 'text');
  if (columns.length < 2 || columns.length > 3 || !isBrief(intro)) return undefined;
  if (!columns.every(({ pieces }) => pieces.length > 0 && isBrief(pieces))) return undefined;
  const sizes = columns.length === 2 ? [24, 22, 20, 18] : [22, 20, 18];
  const shapes = firstFit(theme, sizes, (scale) => layColumns(intro, columns, scale));
  return shapes && { layout: columns.length === 2 ? 'Two columns' : 'Title only', shapes };
}

/** Two or three short subsections of like build, side by side under their section's heading. */
export function sectionsInColumns({ blocks, children }: Section, theme: Theme): Content | undefined {
  const all = [...blocks, ...children.flatMap((child) => child.blocks)];
  if (all.at(-1)?.type === 'break') all.pop();
  const builds = new Set(children.map((child) => child.blocks.some(({ type }) => type === 'list')));
  if (!all.every(isStackable) || builds.size > 1 || children.some((child) => child.children.length > 0))
    return undefined;
  const columns = children.map(({ heading, blocks: own }) => ({
    head: { name: `${shapeNames.heading} ${heading.level}`, content: [{ text: heading.text }] },
    pieces: own.filter(isStackable).flatMap(toPieces),
  }));
  const content = inColumns(blocks.filter(isStackable).flatMap(toPieces), columns, theme);
  return (
    content && { ...content, blocks: [...blocks, ...children.flatMap((child) => [child.heading, ...child.blocks])] }
  );
}

/** Each piece that `opens` says so starts a run. */
function runsOf(pieces: readonly TextPiece[], opens: (piece: TextPiece, at: number) => boolean): TextPiece[][] {
  const starts = pieces.flatMap((piece, at) => (at === 0 || opens(piece, at) ? [at] : []));
  return starts.map((start, at) => pieces.slice(start, starts[at + 1]));
}

function toColumns(pieces: TextPiece[]): Column[] {
  const blocks = blocksOf(pieces);
  const [list] = blocks;
  const headed = (runs: TextPiece[][], name: (at: number) => string): Column[] =>
    runs.map(([head, ...rest], at) => ({ head: { name: name(at), content: head?.content ?? [] }, pieces: rest }));
  const isHead = ({ content }: TextPiece) => content.length > 0 && displayWidth(plainText(content)) <= 48;
  if (blocks.length === 1 && list?.type === 'list') {
    const runs = runsOf(pieces, ({ item }) => item?.depth === 0);
    if (!list.ordered && runs.every(([head, child]) => head && child && isHead(head))) {
      const raised = runs.map((run) => run.map((piece) => ({ ...piece, raised: true })));
      return headed(raised, (at) => shapeNames.item + (at > 0 ? listContinued : ''));
    }
    const isLong = runs.length > 6 && runs.length === pieces.length && pieces.every(isHead);
    return isLong ? runsOf(pieces, (_, at) => at === Math.ceil(pieces.length / 2)).map((run) => ({ pieces: run })) : [];
  }
  if (blocks.length === 2 && blocks.every(({ type }) => type === 'list')) {
    return runsOf(pieces, ({ item }) => item?.opens === true).map((run) => ({ pieces: run }));
  }
  const runs = runsOf(pieces, ({ role }) => role === 'paragraph');
  const isLed = runs.every(
    ([head, item]) => hasRole(head, 'paragraph') && leadsIn(head.content) && isHead(head) && item?.item,
  );
  return isLed ? headed(runs, () => shapeNames.body) : [];
}

/** Parallel lists, the branches of one list, or the halves of a long list of short items. */
export function listsInColumns(pieces: Piece[], theme: Theme): Content | undefined {
  const texts = pieces.filter((piece) => piece.kind === 'text');
  if (texts.length < pieces.length || texts.length > 24) return undefined;
  for (const introduced of hasRole(texts[0], 'paragraph') ? [0, 1] : [0]) {
    const content = inColumns(texts.slice(0, introduced), toColumns(texts.slice(introduced)), theme);
    if (content) return { ...content, blocks: blocksOf(pieces) };
  }
  return undefined;
}
