import type { Block, Chart, Inline, KeyFigures, List, Table } from '../../tree';
import { type FlatItem, flattenList } from '../flatten-list';

export interface TextPiece {
  kind: 'text';
  role: 'paragraph' | 'quote' | 'note' | 'caption' | 'heading' | 'item';
  content: Inline[];
  level?: number;
  /** `root` is the outermost list. */
  item?: FlatItem & { root: List };
  continued?: boolean;
  /** It does not join the box of the text before it. */
  opensBox?: boolean;
}

export interface TablePiece {
  kind: 'table';
  /** The rows on this slide. */
  table: Table;
  /** Columns are sized for the whole, so they stay put from slide to slide. */
  whole: Table;
  continued?: 'table' | 'row';
}

/** A list whose items each open with a bold lead-in, set as cards or as ruled rows. */
export interface PointsPiece {
  kind: 'points';
  look: 'cards' | 'rows';
  points: { number: number | null; lead: Inline[]; rest: Inline[] }[];
}

/** What is stacked on a slide. Slides break between pieces, and inside only a table or a text too tall for one. */
export type Piece = TextPiece | TablePiece | PointsPiece | { kind: 'figures'; figures: KeyFigures };

export function toPieces(block: Exclude<Block, Chart>): Piece[] {
  switch (block.type) {
    case 'heading':
      return [{ kind: 'text', role: 'heading', level: block.level, content: [{ text: block.text, bold: true }] }];
    case 'paragraph':
      return [{ kind: 'text', role: block.style ?? 'paragraph', content: block.content }];
    case 'list':
      return flattenList(block).map((item) => ({
        kind: 'text',
        role: 'item',
        content: item.content,
        item: { ...item, root: block },
      }));
    case 'table': {
      const table: Piece = { kind: 'table', table: block, whole: block };
      return block.caption
        ? [{ kind: 'text', role: 'caption', content: [{ text: block.caption, bold: true }] }, table]
        : [table];
    }
    case 'figures':
      return [{ kind: 'figures', figures: block }];
    default:
      return block satisfies never;
  }
}

export function hasRole<Role extends TextPiece['role']>(
  piece: Piece | undefined,
  ...roles: Role[]
): piece is TextPiece & { role: Role } {
  return piece?.kind === 'text' && roles.some((role) => role === piece.role);
}
