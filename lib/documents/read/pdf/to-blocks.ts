import { type Block, type Document, type Heading, plainText } from '../../tree';
import { nestLists } from './nest-lists';
import { widthOf } from './page/page';
import type { Piece, TextPiece } from './piece';
import { toTable } from './to-table';

type Opening = Pick<Document, 'subtitle' | 'issuer' | 'reference'> & { title?: string };

/** The title block's texts, and the blocks of the rest. */
export function toBlocks(pieces: readonly Piece[]): Opening & { blocks: Block[] } {
  const opening: Opening = {};
  const blocks: Block[] = [];
  const captionAt = (at: number) => {
    const piece = pieces[at];
    return piece?.kind === 'text' && piece.role === 'caption' ? plainText(piece.content) : undefined;
  };
  const isShown = (piece: Piece | undefined) => piece?.kind === 'picture' && piece.placed.picture !== undefined;
  let items: TextPiece[] = [];
  for (const [at, piece] of pieces.entries()) {
    if (piece.kind === 'text' && piece.item) {
      items.push(piece);
      continue;
    }
    blocks.push(...nestLists(items));
    items = [];
    if (piece.kind === 'block') {
      blocks.push(piece.block);
    } else if (piece.kind === 'table') {
      blocks.push(toTable(piece, captionAt(at - 1)));
    } else if (piece.kind === 'picture') {
      const { picture } = piece.placed;
      const caption = pieces[at + 2]?.kind === 'table' ? undefined : captionAt(at + 1);
      if (picture)
        blocks.push({
          type: 'image',
          picture,
          alt: piece.alt,
          ...(caption && { caption }),
          width: Math.round(widthOf(piece.placed)),
        });
    } else if (piece.role !== 'caption' || !(pieces[at + 1]?.kind === 'table' || isShown(pieces[at - 1]))) {
      const { role } = piece;
      const isOpening = role === 'title' || role === 'subtitle' || role === 'issuer' || role === 'reference';
      if (isOpening && opening[role] === undefined) opening[role] = plainText(piece.content);
      else blocks.push(textBlock(piece));
    }
  }
  return { ...opening, blocks: [...blocks, ...nestLists(items)] };
}

const levels: Heading['level'][] = [1, 2, 3, 4];

function textBlock({ role, level = 1, content, align }: TextPiece): Block {
  if (role === 'heading' || role === 'title')
    return { type: 'heading', level: levels[level - 1] ?? 4, text: plainText(content) };
  const style = role === 'quote' ? 'quote' : role === 'note' || role === 'caption' ? 'note' : undefined;
  return { type: 'paragraph', content, ...(style && { style }), ...(align && { align }) };
}
