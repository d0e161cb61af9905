import type { Block, Inline } from '../../tree';
import { commonest, hasInk, inkOf, type Placed, type Run, sizeOf } from './page/page';

interface Place {
  page: number;
  top: number;
}

/** A paragraph, before it is known whether it is a title, a heading or a list's item. */
export interface TextPiece extends Place {
  kind: 'text';
  content: Inline[];
  size: number;
  font: string;
  isBold: boolean;
  role?: 'title' | 'subtitle' | 'issuer' | 'reference' | 'caption' | 'note' | 'quote' | 'heading';
  level?: number;
  align?: 'center' | 'right';
  /** Its `label` is not in `content`, and is empty for a bullet. `indent` orders the depths, in points. */
  item?: { label: string; indent: number; opensList?: boolean };
}

export interface Cell {
  text: string;
  isBold: boolean;
  /** How many columns it runs over. The cells that it covers are there too, and empty. */
  span: number;
}

export interface TablePiece extends Place {
  kind: 'table';
  rows: Cell[][];
  lastPage: number;
  /** Absent when only the cells' look and content can tell. */
  hasHeader?: boolean;
  look: 'form' | 'bare';
  /** Where its columns meet, when it was rebuilt from positions. */
  edges?: number[];
}

export interface PicturePiece extends Place {
  kind: 'picture';
  placed: Placed;
  alt: string;
}

export type Piece = TextPiece | TablePiece | PicturePiece | (Place & { kind: 'block'; block: Block });

export function textPiece(content: Inline[], runs: readonly Run[]): TextPiece {
  const { page = 0, top = 0 } = runs[0] ?? {};
  const font =
    commonest(
      runs,
      (run) => run.font,
      (run) => run.text.length,
    ) ?? '';
  return { kind: 'text', page, top, content, size: sizeOf(runs), font, isBold: isBold(runs) };
}

export function notePiece(text: string, { page, top }: Place): Piece {
  return { kind: 'block', page, top, block: { type: 'paragraph', style: 'note', content: [{ text }] } };
}

export function isBold(runs: readonly Run[]): boolean {
  return runs.some(hasInk) && inkOf(runs.filter((run) => run.bold)) >= inkOf(runs) * 0.95;
}

export const emptyCell = (): Cell => ({ text: '', isBold: false, span: 1 });

/** A figure, with its sign, currency or unit; or a date in digits. */
export function isFigure(text: string): boolean {
  return /^[-+−–(（]?\s?[$¥￥€£]?\s?[-−]?\d[\d,./-]*\s?(?:%|‰|[万亿]?元?|[kKmM])[)）]?$/.test(text);
}
