import { extensionOf, stemOf, textExtensions } from '@/lib/core/formats';
import { decodeText } from '@/lib/tables/read/decode-text';
import { replaceComments, setCommentsApart } from '../markdown/comments';
import { readMarkdown, takeFrontMatter } from '../read/plain/read-md';
import type { NamedFile } from '../read/reader';
import { type Block, type Document, plainText } from '../tree';
import { linkedText } from '../txt-marks';
import { slidesToBlocks, withNotes } from '../write/pptx/slides-to-blocks';

/** A document that is to become a deck. It needs a title for its cover, and in a text file `---` parts the slides. */
export function asSlides(document: Document, { filename, bytes }: NamedFile, encoding?: string): Document {
  const titled = { ...document, title: document.title || stemOf(filename) };
  if (!textExtensions.includes(extensionOf(filename))) return titled;
  const source = decodeText(bytes, filename, encoding).text.replace(/\r\n?/g, '\n');
  const { draft, body } = takeFrontMatter(source);
  // The settings of front matter are not for the audience.
  const settings = draft.blocks.flatMap((block) => (block.type === 'paragraph' ? plainText(block.content) : []));
  const notes = (texts: string[]) => texts.map((text): Block => ({ type: 'notes', text }));
  const isParted = /\n-{3,}\s*\n/.test(replaceComments(body, () => '')) && !body.startsWith('---');
  // Only the reader of whole files takes the pictures that are inside one.
  if (!isParted || document.blocks.some(({ type }) => type === 'image')) {
    if (extensionOf(filename) !== 'md') return { ...titled, blocks: document.blocks.map(withNotes) };
    const apart = source.slice(0, source.length - body.length) + setCommentsApart(body, { isParted: false });
    const read = apart === source ? document : readMarkdown(apart, filename).document;
    const blocks = [...notes(settings), ...read.blocks.slice(settings.length).map(withNotes)];
    return { ...document, ...read, title: read.title || titled.title, blocks };
  }

  const front = { ...draft, title: draft.title || stemOf(filename), language: document.language };
  const blocks = slidesToBlocks(body);
  const end = blocks.findIndex(({ type }) => type === 'break');
  const opening = blocks.slice(0, Math.max(0, end));
  const [first, second, third] = opening.filter(({ type }) => type !== 'notes');
  if (first?.type !== 'heading' || third || (second && second.type !== 'paragraph'))
    return { ...front, blocks: [...notes(settings), ...blocks] };
  const subtitle = second ? linkedText(second.content) : draft.subtitle;
  const replaced = [draft.title, draft.subtitle ?? ''].filter((text) => !['', first.text, subtitle].includes(text));
  const spoken = [...notes([...replaced, ...settings]), ...opening.filter(({ type }) => type === 'notes')];
  return { ...front, title: first.text, subtitle, blocks: [...spoken, ...blocks.slice(end + 1)] };
}
