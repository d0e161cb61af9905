import { textsIn } from '../texts-in';
import type { Document } from '../tree';

/** Every text of a document, in order, for counting its letters or telling its language. */
export function allText(document: Omit<Document, 'language'>): string {
  const { issuer, reference, title, subtitle, header, footer, blocks } = document;
  const texts = blocks.flatMap((block) =>
    block.type === 'table' ? [block.caption, ...textsIn(block)] : textsIn(block),
  );
  return [header, issuer, reference, title, subtitle, ...texts, footer].filter(Boolean).join('\n');
}
