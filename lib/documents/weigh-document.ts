import type { OutputFormat } from '@/lib/core/formats';
import { sum } from '@/lib/core/sum';
import { textsIn } from './texts-in';
import type { Block, Document } from './tree';

/** Bytes of heap for each cell of a table, each other piece of text, and each character. Writing includes its review. */
const costs: Record<OutputFormat | 'review', { cell: number; piece: number; character: number }> = {
  docx: { cell: 3400, piece: 1600, character: 15 },
  pdf: { cell: 1500, piece: 2600, character: 90 },
  pptx: { cell: 6500, piece: 5000, character: 120 },
  xlsx: { cell: 600, piece: 1800, character: 10 },
  md: { cell: 5500, piece: 7000, character: 20 },
  txt: { cell: 200, piece: 600, character: 10 },
  review: { cell: 800, piece: 1000, character: 10 },
};

/** About how many bytes of heap it takes to write a document in a format, or to review it. */
export function weighDocument({ blocks }: Document, work: OutputFormat | 'review'): number {
  const { cell, piece, character } = costs[work];
  const weigh = (block: Block) => {
    const texts = textsIn(block);
    const each = block.type === 'table' ? block.columns.length * cell : piece;
    return texts.length * each + sum(texts.map(({ length }) => length)) * character;
  };
  return sum(blocks.map(weigh));
}
