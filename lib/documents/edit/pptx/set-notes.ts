import { attributeOf } from '../../package/parse-xml';
import { childNamed, copyOf, type Element } from '../../package/xml-tree';
import type { Content } from '../text/content';
import { append, ensureChild, make } from '../text/elements';
import { rewriteParagraphs } from '../text/paragraph-edits';
import { paragraphsIn } from '../text/pieces';
import { type Deck, wordsOf } from './deck';
import { addShape, frameAt, newPage } from './new-page';

const [picture, body] = [{ type: 'sldImg' }, { type: 'body', idx: 1 }];

/** PowerPoint offers to repair a notes master that shares its theme part with the slides. */
function addNotesMaster(deck: Deck): string {
  const { draft, presentation } = deck;
  const [master = ''] = draft.related(draft.file.main, 'slideMaster');
  const path = newPage(deck, 'ppt/notesMasters/notesMaster1.xml', 'p:notesMaster', 'notesMaster');
  const page = draft.part(path);
  const [width = 0, height = 0] = ['cx', 'cy'].map((key) =>
    Number(attributeOf(childNamed(presentation, 'p:notesSz'), key)),
  );
  addShape(deck, page, 'Slide', make('p:ph', picture), frameAt(width * 0.1, height * 0.1, width * 0.8, width * 0.45));
  addShape(deck, page, 'Notes', make('p:ph', body), frameAt(width * 0.1, height * 0.5, width * 0.8, height * 0.4));
  const colors = childNamed(draft.part(master), 'p:clrMap');
  if (colors) append(page, copyOf(colors));
  for (const theme of draft.related(master, 'theme')) {
    // Its pictures belong to the slides' theme.
    const xml = draft.file.text(theme).replace(/<a:blipFill\b.*?<\/a:blipFill>/gs, '<a:noFill/>');
    draft.relate(path, 'theme', draft.add('ppt/theme/theme1.xml', xml, 'theme'));
  }
  const list = ensureChild(presentation, 'p:notesMasterIdLst', 'sldMasterIdLst notesMasterIdLst');
  append(list, make('p:notesMasterId', { 'r:id': draft.relate(draft.file.main, 'notesMaster', path) }));
  draft.aim(list);
  return path;
}

function addNotes(deck: Deck, slide: Element): Element {
  const { draft } = deck;
  let [path] = draft.related(deck.pathOf(slide), 'notesSlide');
  if (!path) {
    path = newPage(deck, 'ppt/notesSlides/notesSlide1.xml', 'p:notes', 'notesSlide');
    draft.relate(path, 'notesMaster', draft.related(draft.file.main, 'notesMaster')[0] ?? addNotesMaster(deck));
    draft.relate(path, 'slide', deck.pathOf(slide));
    draft.relate(deck.pathOf(slide), 'notesSlide', path);
    addShape(deck, draft.part(path), 'Slide', make('p:ph', picture));
  }
  return addShape(deck, draft.part(path), 'Notes', make('p:ph', body));
}

export function setNotes(deck: Deck, content: Content, slide: Element, text: string): void {
  const lines = text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => ({ text: line, isItem: false, depth: 0 }));
  const shape = deck.notesOf(slide) ?? (lines.length > 0 ? addNotes(deck, slide) : undefined);
  if (!shape) return;
  const old = wordsOf(shape);
  if (old.length === 0 && lines.length === 0) return;
  rewriteParagraphs(content, old.length > 0 ? old : paragraphsIn(shape).slice(0, 1), lines, true);
}
