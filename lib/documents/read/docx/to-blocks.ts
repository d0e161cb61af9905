import { sliceInlines, tidyInlines } from '../../inlines';
import { type Block, type Inline, type List, type Paragraph, plainText } from '../../tree';
import type { Numbered } from './read-numbering';
import { hasMarks, type Line, lineText, type Piece, type Story } from './story';

/** The lists that the next item may join, outermost first, each with the place of its last item. */
type OpenLists = { list: List; last: Numbered }[];

export function toBlocks(pieces: readonly Piece[], { losses, styles }: Story): Block[] {
  const blocks: Block[] = [];
  let open: OpenLists = [];
  let sideBySide: Block | undefined;
  for (const [index, piece] of pieces.entries()) {
    const last = blocks.at(-1);
    if (piece.type === 'line' && isItem(piece) && piece.numbered) {
      const started = addItem(open, withGaps(piece.content), piece.numbered);
      if (started) blocks.push(started);
      continue;
    }
    open = [];
    if (piece.type === 'section' || (piece.type === 'break' && (last ?? piece).type === 'break')) continue;
    if (piece.type !== 'line') blocks.push(piece);
    else if (piece.level || piece.role === 'title') {
      const level = ([1, 2, 3] as const).find((each) => each === (piece.level ?? 1)) ?? 4;
      if ((piece.level ?? 1) > 4) losses.add('deep_headings');
      if (hasMarks(piece)) losses.add('plain_cells');
      blocks.push({ type: 'heading', level, text: lineText(piece).replace(/\s*[\t\n]\s*/g, ' ') });
    } else if (!becomesCaption(piece, last, pieces[index + 1])) {
      const sides = styles.isOurs ? undefined : sidesOf(piece);
      if (!sides) blocks.push(toParagraph(piece));
      else if (last?.type === 'table' && last === sideBySide) last.rows.push(sides);
      else {
        sideBySide = {
          type: 'table',
          look: 'bare',
          columns: sides.map((title) => ({ title, align: 'left' })),
          rows: [],
        };
        blocks.push(sideBySide);
      }
    }
  }
  if (blocks.at(-1)?.type === 'break') blocks.pop();
  return blocks;
}

function isItem({ numbered, level, role, content, look }: Line): boolean {
  const isCounted = numbered?.isBullet || (numbered?.marker && look.align !== 'center');
  return Boolean(isCounted) && !level && role !== 'title' && role !== 'caption' && content.length > 0;
}

/** Gives a new list when the item can neither continue an open one nor start one inside it. */
function addItem(open: OpenLists, content: Inline[], numbered: Numbered): List | undefined {
  const { isBullet, marker, number } = numbered;
  const continues = ({ last }: OpenLists[number]) =>
    isBullet ? last.isBullet : last.number + 1 === number && JSON.stringify(last.marker) === JSON.stringify(marker);
  // Lists that are nested by hand have one level, and differ in their indent.
  const depthBeyond = ({ last }: OpenLists[number]) =>
    numbered.level - last.level || Math.trunc((numbered.left - last.left) / 200);
  let top = open.at(-1);
  while (top && (depthBeyond(top) < 0 || (depthBeyond(top) === 0 && !continues(top)))) {
    open.pop();
    top = open.at(-1);
  }
  if (top && continues(top) && (depthBeyond(top) === 0 || (!isBullet && top.last.level === numbered.level))) {
    top.list.items.push({ content });
    top.last = numbered;
    return undefined;
  }
  const list: List = { type: 'list', ordered: !isBullet, items: [{ content }] };
  if (!isBullet) Object.assign(list, { marker }, number !== 1 && { start: number });
  const parent = top?.list.items.at(-1);
  const isInner = parent !== undefined && !parent.children;
  if (isInner) parent.children = list;
  else open.length = 0;
  open.push({ list, last: numbered });
  return isInner ? undefined : list;
}

function becomesCaption(line: Line, before: Block | undefined, after: Piece | undefined): boolean {
  const { role } = line;
  if (role !== 'caption' && role !== 'chartTitle' && role !== 'imageCaption') return false;
  const text = lineText(line);
  const isFigure = role === 'imageCaption' || (before?.type === 'image' && /^(?:图|fig)/i.test(text));
  if (!isFigure && after?.type === 'table' && !after.caption) after.caption = text;
  else if (!isFigure && after?.type === 'chart' && (!after.title || after.title === text)) after.title = text;
  else if (role !== 'chartTitle' && before?.type === 'image' && !before.caption) before.caption = text;
  else if (role === 'caption' && before?.type === 'chart' && !before.title) before.title = text;
  else return false;
  return true;
}

const twoSides =
  /^([^\n\t:：]{1,24}[:：][^\n:：。]{0,60})(?:\t| {4}|\u3000{2})([^\s:：][^\n\t:：]{0,23}[:：][^\n:：。]{0,60})$/;

/** The two parties of a signature block, typed on one line with a gap that other fonts would not keep. */
function sidesOf(line: Line): string[] | undefined {
  if (line.numbered || hasMarks(line)) return undefined;
  const text = lineText(line);
  return text.length > 160
    ? undefined
    : twoSides
        .exec(text)
        ?.slice(1)
        .map((side) => side.trim());
}

/** A tab after a typed number is a space. Any other parts two things, and a single space would run them together. */
function withGaps(content: Inline[]): Inline[] {
  if (!content.some(({ text }) => text.includes('\t'))) return content;
  const numberEnd = /^[^\s:：]{1,8}\t/.exec(plainText(content))?.[0].length ?? 0;
  const widen = (runs: Inline[], gap: string) => runs.map((run) => ({ ...run, text: run.text.replaceAll('\t', gap) }));
  return tidyInlines([
    ...widen(sliceInlines(content, 0, numberEnd), ' '),
    ...widen(sliceInlines(content, numberEnd), '    '),
  ]);
}

function toParagraph({ content, role, look, numbered }: Line): Paragraph {
  const label = numbered && { text: numbered.label + numbered.gap };
  const paragraph: Paragraph = {
    type: 'paragraph',
    content: withGaps(label ? tidyInlines([label, ...content]) : content),
  };
  if (role === 'quote') paragraph.style = 'quote';
  if (role === 'note' || role === 'caption' || role === 'imageCaption') paragraph.style = 'note';
  if (look.align === 'center' || look.align === 'right') paragraph.align = look.align;
  else if (look.indent !== undefined && !paragraph.style) paragraph.indent = look.indent;
  if (look.keepWithNext) paragraph.keepWithNext = true;
  return paragraph;
}
