import { requiredCount } from '@/lib/core/requirement';
import type { Block, Document } from '@/lib/documents/tree';
import { withNotes } from '@/lib/documents/write/pptx/slides-to-blocks';
import type { Brief } from '../brief';

const asksNotes = /\b(?:speaker|presenter)['’s]* notes|\bwith notes\b|talking points|备注|讲稿|演讲词|解说词/i;

/** Code picks a slide's layout by the form of its text, so the writer is told the forms. */
export function slideManner({ wording }: Brief): string {
  const forms = `It is one slide. Use the one form that suits its points:
three to five short bullets, each a few words in bold and then a sentence of its own;
for stages in time, three to five bullets of "when: what";
for two to four headline figures from the material, bullets of "label: figure";
for a contrast, two "### " headings with two or three short bullets each;
or one small table.`;
  return asksNotes.test(wording)
    ? `${forms}\nEnd with a paragraph that starts with "Notes:", for the speaker to say.`
    : forms;
}

/** A longer deck gets an agenda and a closing slide, unless the request counts its slides. Then even the cover may go. */
export function asDeck(document: Document, { requirements, language, look }: Brief): Document {
  const blocks = document.blocks.map(withNotes);
  const sections = blocks.filter((block) => block.type === 'heading' && block.level === 1).length;
  const slides = requiredCount(requirements, 'slides');
  // "Four slides", with four titles, leaves no room for one.
  if (sections === slides?.max && !look.cover) return { ...document, title: '', blocks };
  if (sections < 5 || slides) return { ...document, blocks };
  const closing: Block = { type: 'heading', level: 1, text: { en: 'Thank you', zh: '谢谢' }[language] };
  return { ...document, contents: true, blocks: [...blocks, closing] };
}
