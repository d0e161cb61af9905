import { displayWidth } from '@/lib/core/display-width';
import { shapeNames } from '../../shape-names';
import { type Block, type Inline, type List, type Paragraph, plainText, type Table } from '../../tree';
import { type FlatItem, flattenList } from '../flatten-list';
import type { Row } from './slide';
import { figurePoints, type PointsPiece } from './to-points';

export interface TextPiece {
  kind: 'text';
  block: Block;
  role: 'paragraph' | 'quote' | 'note' | 'caption' | 'item';
  content: Inline[];
  align?: Paragraph['align'];
  /** `opens` is set on the first item of the outermost list. */
  item?: FlatItem & { opens: boolean };
  continued?: boolean;
  /** It does not join the box of the text before it. */
  opensBox?: boolean;
  /** Its outermost item heads a column, so it is set as if it were a level higher. */
  raised?: boolean;
}

export interface TablePiece {
  kind: 'table';
  /** Columns are sized for the whole, so they stay put from slide to slide. */
  block: Table;
  header: Row[];
  /** Those on this slide. */
  rows: Row[];
  continued?: 'table' | 'row';
}

/** What is stacked on a slide. Slides break between pieces, and inside only a table or a text too tall for one. */
export type Piece = TextPiece | TablePiece | PointsPiece;

export type Stackable = Extract<Block, { type: 'paragraph' | 'list' | 'table' | 'figures' }>;

export function isStackable(block: Block): block is Stackable {
  return block.type === 'paragraph' || block.type === 'list' || block.type === 'table' || block.type === 'figures';
}

export function toPieces(block: Stackable): Piece[] {
  switch (block.type) {
    case 'paragraph':
      return [{ kind: 'text', block, role: block.style ?? 'paragraph', content: block.content, align: block.align }];
    case 'list':
      return itemPieces(block);
    case 'table': {
      const rows = rowsOf(block);
      const header = rows.splice(0, block.look ? 0 : 1);
      const table: Piece = { kind: 'table', block, header, rows };
      return block.caption
        ? [{ kind: 'text', block, role: 'caption', content: [{ text: block.caption }] }, table]
        : [table];
    }
    case 'figures':
      return [figurePoints(block)];
  }
}

export function itemPieces(block: List): TextPiece[] {
  return flattenList(block).map((item, index) => ({
    kind: 'text',
    block,
    role: 'item',
    content: item.content,
    item: { ...item, opens: index === 0 },
  }));
}

export function rowsOf({ columns, rows, total, look, spans = [] }: Table): Row[] {
  const all = [columns.map(({ title }) => title), ...rows, ...(total ? [total] : [])].map(
    (cells, at): Row => ({
      cells,
      role: at === 0 && !look ? 'header' : cells === total ? 'total' : 'body',
      spans: cells.map(() => 1),
    }),
  );
  for (const { row, column, count } of spans) {
    const { cells = [], spans: covers = [] } = all[row] ?? {};
    const end = Math.min(cells.length, column + count);
    // A span that would hide text, or cross another, is not made.
    const isFree = covers.slice(column, end).every((each) => each === 1) && !cells.slice(column + 1, end).join('');
    if (isFree && end > column) covers.fill(0, column, end).fill(end - column, column, column + 1);
  }
  return all;
}

export function hasRole<Role extends TextPiece['role']>(
  piece: Piece | undefined,
  ...roles: Role[]
): piece is TextPiece & { role: Role } {
  return piece?.kind === 'text' && roles.some((role) => role === piece.role);
}

export const roleNames: Record<TextPiece['role'], string> = {
  paragraph: shapeNames.body,
  item: shapeNames.body,
  quote: shapeNames.quote,
  note: shapeNames.label,
  caption: shapeNames.caption,
};

/** Of their text, in columns: a Chinese character takes two. */
export function lengthOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, piece) => sum + (piece.kind === 'text' ? displayWidth(plainText(piece.content)) : 0), 0);
}

export function blocksOf(pieces: readonly Piece[]): Block[] {
  return [...new Set(pieces.map(({ block }) => block))];
}
