import { extensionOf, stemOf, textExtensions } from '@/lib/core/formats';
import { decodeText } from '@/lib/tables/read/decode-text';
import type { NamedFile } from '../read/reader';
import { type Document, plainText } from '../tree';
import { slidesToBlocks, withNotes } from '../write/pptx/slides-to-blocks';

/** A document that is to become a deck. It needs a title for its cover, and in a text file `---` parts the slides. */
export function asSlides(document: Document, { filename, bytes }: NamedFile, encoding?: string): Document {
  const titled = { ...document, title: document.title || stemOf(filename) };
  if (!textExtensions.includes(extensionOf(filename))) return titled;
  const { text } = decodeText(bytes, filename, encoding);
  const isParted = /\n-{3,}\s*\n/.test(text) && !text.startsWith('---');
  // Only the reader of whole files takes the pictures that are inside one.
  if (!isParted || document.blocks.some(({ type }) => type === 'image'))
    return { ...titled, blocks: document.blocks.map(withNotes) };

  const blocks = slidesToBlocks(text);
  const [first, second, third] = blocks;
  const isShort = second?.type === 'break' || (second?.type === 'paragraph' && third?.type === 'break');
  if (first?.type !== 'heading' || !isShort) return { title: stemOf(filename), language: document.language, blocks };
  const subtitle = second.type === 'paragraph' ? plainText(second.content) : undefined;
  return { title: first.text, subtitle, language: document.language, blocks: blocks.slice(subtitle ? 3 : 2) };
}
