import { itemLabel, markerOf } from '../../list-marker';
import type { List, Marker } from '../../tree';
import type { FlatItem } from '../flatten-list';
import { emsOf, setText } from './measure-text';
import type { Scale } from './scale';
import type { Bullet, SlideParagraph } from './slide';
import type { TextPiece } from './to-pieces';

const counters: Partial<Record<Marker['counter'], string>> = {
  decimal: 'arabic',
  lowerLetter: 'alphaLc',
  upperLetter: 'alphaUc',
  lowerRoman: 'romanLc',
  upperRoman: 'romanUc',
};
const punctuation: Record<string, string> = { '#.': 'Period', '#)': 'ParenR', '(#)': 'ParenBoth' };

function bulletOf({ list, depth, number }: FlatItem, shownDepth: number, starts: Map<List, number>): Bullet {
  if (number === null) return { kind: shownDepth > 0 ? 'dash' : 'dot' };
  const { counter, before, after } = markerOf(list, depth);
  const [count, marks] = [counters[counter], punctuation[`${before}#${after}`]];
  const first = list.start ?? 1;
  if (!count || !marks || first < 1 || first + list.items.length > 32767) {
    return { kind: 'typed', label: itemLabel(list, number - first, depth) };
  }
  if (!starts.has(list)) starts.set(list, number);
  return { kind: 'number', scheme: count + marks, start: starts.get(list) ?? number };
}

/** In ems. */
function hangOf({ list, depth }: FlatItem, { theme }: Scale): number {
  if (!list.ordered) return 1.05;
  // The last label is not always the widest: viii comes before x.
  const last = [1, 2, 3, 4, 5].map((back) => itemLabel(list, Math.max(0, list.items.length - back), depth));
  return Math.max(...last.map((label) => emsOf(label, false, theme.fonts.body))) + 0.45;
}

/** `starts` holds the first number that each list shows in this box. */
export function toParagraph(piece: TextPiece, scale: Scale, starts = new Map<List, number>()): SlideParagraph {
  const { theme, body } = scale;
  const { role, item, align, block } = piece;
  const depth = (item?.depth ?? 0) - (piece.raised ? 1 : 0);
  const smaller = Math.max(14, body - 3);
  const size = role === 'note' ? 13 : role === 'caption' || depth > 0 ? smaller : body;
  const color = role === 'note' || role === 'quote' ? theme.colors.muted : theme.colors.text;
  const paragraph = setText(piece.content, { size, color, align, strong: role === 'caption' }, theme);
  if (!item || block.type !== 'list') return paragraph;
  const hang = Math.min(200, Math.round(hangOf(item, scale) * size));
  const outer = depth && Math.min(200, hangOf({ ...item, list: block, depth: 0 }, scale) * body);
  const margin = Math.round(hang + outer + Math.min(4, Math.max(0, depth - 1)) * body * 1.3);
  const bullet = piece.continued ? undefined : bulletOf(item, depth, starts);
  return { ...paragraph, item: { depth: Math.min(item.depth, 8), margin, hang, bullet } };
}
