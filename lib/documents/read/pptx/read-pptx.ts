import { OctavoError } from '@/lib/core/errors';
import { detectLanguage } from '@/lib/core/language';
import { type OfficePackage, openPackage } from '../../package/open-package';
import { attributeOf } from '../../package/parse-xml';
import { childNamed, childrenNamed } from '../../package/xml-tree';
import { allText } from '../all-text';
import { countLosses } from '../count-losses';
import type { Opened, Reader } from '../reader';
import { type Draft, finishBlocks } from './draft';
import { pptxLosses } from './losses';
import { openSlide } from './open-slide';
import { readSlide } from './read-slide';

export const readPptx: Reader = (file) => readDeck(openPackage(file, 'pptx'));

function readDeck(file: OfficePackage): Opened {
  const presentation = file.xml(file.main);
  if (presentation.name !== 'p:presentation') {
    const message = `${file.filename} is written in a form that Octavo cannot read. Open it and save it again.`;
    throw new OctavoError('unsupported', message);
  }
  const losses = countLosses(pptxLosses);
  const draft: Draft = {
    front: { title: '' },
    blocks: [],
    marks: new Map(),
    depths: new Map(),
    level: 1,
    given: new Set(),
    agenda: [],
  };
  const entries = childrenNamed(childNamed(presentation, 'p:sldIdLst'), 'p:sldId');
  let shown = 0;
  for (const [index, entry] of entries.entries()) {
    const slide = openSlide(file, file.relationship(file.main, attributeOf(entry, 'r:id')).target, index + 1, losses);
    if (/^(?:0|false)$/.test(attributeOf(slide.root, 'show'))) slide.lose('hidden_slides');
    else readSlide(slide, draft, index + 1, shown++ === 0);
  }
  if (draft.caption) draft.blocks.push({ type: 'paragraph', content: [{ text: draft.caption }] });
  for (const { text, slide } of draft.agenda) if (text && !draft.given.has(text)) losses.add('agenda', slide);
  const document = { ...draft.front, blocks: finishBlocks(draft) };
  const language = detectLanguage(allText(document).slice(0, 20_000)) ?? 'en';
  return { document: { ...document, language }, pages: entries.length, losses: losses.list() };
}
