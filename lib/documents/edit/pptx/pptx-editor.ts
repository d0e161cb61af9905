import type { DocumentEdit } from '@/lib/core/document-edit';
import { OctavoError } from '@/lib/core/errors';
import { fold } from '@/lib/core/text';
import { attributeOf } from '../../package/parse-xml';
import { childNamed, closest, type Element, elementsIn } from '../../package/xml-tree';
import type { NamedFile } from '../../read/reader';
import type { EditOptions, Editor } from '../editor';
import type { Content, Editing, Place } from '../text/content';
import { openDraft } from '../text/draft';
import { elementsOf, rootOf } from '../text/elements';
import { findPlace } from '../text/find-place';
import { oneLine } from '../text/lines';
import { makeEdits } from '../text/make-edits';
import { hasText, paragraphsIn, textOf } from '../text/pieces';
import { outlineTable, rowsOf } from '../text/table-cells';
import { type Deck, depthOf, isFurniture, isTitle, openDeck, shapeOf, titleOf, typeOf, wordsOf } from './deck';
import { formatParagraph, formatRun, scaleLines } from './format-slide';
import { slideChoices, slideEdits } from './slide-edits';
import { addToSlide, bodyOf, moveOnSlides, removeFromSlide } from './slide-paragraphs';
import { watchFit } from './watch-fit';

/** The title first, wherever it lies among the shapes. */
function paragraphsOn(page: Element): Element[] {
  const all = paragraphsIn(page);
  return [...new Set([...all.filter((each) => isTitle(shapeOf(each))), ...all])];
}

function deckContent(deck: Deck, slides: readonly Element[]): Content {
  const { draft } = deck;
  const pages = slides.map(deck.pageOf);
  const tables = pages.flatMap((page) => elementsIn(page, 'a:tbl', /^mc:Fallback$/));
  const isNumbered = (each: Element) => hasText(each) && closest(each, /^p:sp$/) && !isFurniture(shapeOf(each));
  const chosen = (slide: Place | undefined) =>
    slide === undefined ? deck.slides() : [findPlace(draft, slideChoices(deck, slides), slide)];
  return {
    draft,
    given: {
      paragraphs: pages.flatMap(paragraphsOn).filter(isNumbered),
      tables,
      rows: new Map(tables.map((table) => [table, rowsOf(table)])),
    },
    paragraphs: (slide) =>
      chosen(slide).flatMap((each) => [...paragraphsOn(deck.pageOf(each)), ...wordsOf(deck.notesOf(each))]),
    roleOf(paragraph) {
      const role = deck.roleOf(paragraph);
      return role === 'heading' && rootOf(paragraph) === pages[0] ? 'title' : role;
    },
    markerOf: () => '',
    areaOf(paragraph) {
      const [root, all] = [rootOf(paragraph), deck.slides()];
      const slide = all.find((each) => [deck.pageOf(each), rootOf(deck.notesOf(each) ?? each)].includes(root));
      const number = slide ? slides.indexOf(slide) + 1 : 0;
      const name =
        number > 0 ? draft.say(`slide ${number}`, `第 ${number} 张幻灯片`) : draft.say('a new slide', '新幻灯片');
      return root.name === 'p:sld' ? name : draft.say(`the notes of ${name}`, `${name}的备注`);
    },
    end(slide) {
      const [only, other] = chosen(slide);
      if (!only || other)
        throw draft.refusal(
          'Say which slide, or after which paragraph.',
          '请指明幻灯片（slide），或在哪一段之后（after）。',
        );
      const body = bodyOf(deck, deck.pageOf(only));
      const anchor = body && (wordsOf(body).at(-1) ?? paragraphsIn(body)[0]);
      if (!anchor)
        throw draft.refusal(
          'The slide has no place for text. Insert a new slide instead.',
          '这张幻灯片没有可放文字的位置，请改为插入新幻灯片。',
        );
      return { anchor, side: 'after' };
    },
    add: (lines, spot) => addToSlide(deck, lines, spot),
    remove: (blocks) => removeFromSlide(deck, blocks),
    move: (blocks, spot) => moveOnSlides(deck, blocks, spot),
    formatRun(run, format) {
      const paragraph = run.parent?.name === 'a:p' ? run.parent : undefined;
      const before = paragraph && format.size ? deck.sizeOf(paragraph) : 0;
      formatRun(run, format);
      if (paragraph && before) scaleLines(paragraph, deck.sizeOf(paragraph) / before);
    },
    formatParagraph: (paragraph, format) => formatParagraph(paragraph, format, deck.sizeOf(paragraph)),
  };
}

function outlineDeck(deck: Deck, { given }: Content): string[] {
  const numbers = new Map(given.paragraphs.map((paragraph, index) => [paragraph, index + 1]));
  const lineOf = (paragraph: Element) => {
    const lead = isTitle(shapeOf(paragraph))
      ? 'title: '
      : deck.roleOf(paragraph) === 'item'
        ? `${'  '.repeat(depthOf(paragraph))}- `
        : '';
    return `[${numbers.get(paragraph)}] ${lead}${oneLine(textOf(paragraph))}`;
  };
  const objects: Record<string, string> = { 'p:pic': '(picture)', 'c:chart': '(chart)', 'dgm:relIds': '(SmartArt)' };
  const slides = deck.slides().flatMap((slide, index) => {
    const page = deck.pageOf(slide);
    const lines = [
      ...paragraphsOn(page)
        .filter((each) => numbers.has(each))
        .map(lineOf),
      ...given.tables.flatMap((table, at) => (rootOf(table) === page ? outlineTable(table, at + 1) : [])),
      ...new Set(elementsOf(page).flatMap(({ name }) => objects[name] ?? [])),
      ...wordsOf(deck.notesOf(slide)).map((each) => `notes: ${oneLine(textOf(each))}`),
    ];
    return [
      `slide ${index + 1}${/^(?:0|false)$/.test(attributeOf(page, 'show')) ? ' (hidden)' : ''}`,
      ...lines.map((line) => `  ${line}`),
    ];
  });
  const footers = deck
    .slides()
    .flatMap((slide) => wordsOf(deck.pageOf(slide)))
    .filter((each) => typeOf(shapeOf(each)) === 'ftr');
  return [...slides, ...new Set(footers.map((each) => `footer: ${oneLine(textOf(each))}`))];
}

/** Returns what gives notice when a slide that lists the others' titles no longer agrees with them. */
function watchAgenda(deck: Deck): () => void {
  const titles = () => deck.slides().map((slide) => fold(titleOf(deck.pageOf(slide))));
  const itemsOf = (slide: Element) =>
    wordsOf(deck.pageOf(slide))
      .filter((each) => !isTitle(shapeOf(each)) && !isFurniture(shapeOf(each)))
      .map((each) => fold(textOf(each)));
  const listed = (slide: Element, all: string[]) => itemsOf(slide).filter((item) => all.includes(item));
  const given = titles();
  const agenda = deck.slides().find((slide) => listed(slide, given).length > 1);
  const count = agenda ? listed(agenda, given).length : 0;
  return () => {
    if (!agenda?.parent) return;
    const [now, items] = [titles(), listed(agenda, titles())];
    const isInOrder = items.join() === [...new Set(now.filter((title) => items.includes(title)))].join();
    const isStale = itemsOf(agenda).some((item) => given.includes(item) && !now.includes(item));
    const isShort = count >= given.length - 3 && now.length - given.length > items.length - count;
    if (now.join() === given.join() || (isInOrder && !isStale && !isShort)) return;
    const number = deck.slides().indexOf(agenda) + 1;
    deck.draft.notice(
      'contents_outdated',
      `The agenda on slide ${number} no longer matches the slides. Update it.`,
      `第 ${number} 张幻灯片的目录与各页标题已不一致，请更新。`,
    );
  };
}

export function openSlides(file: NamedFile, { language }: EditOptions): Editing {
  const draft = openDraft(file, 'pptx', language);
  const deck = openDeck(draft);
  const given = deck.slides();
  const content = deckContent(deck, given);
  const slides = slideEdits(deck, content, given);
  const watchers: (() => void)[] = [];
  return {
    content,
    divisions(what) {
      if (what === 'slide') return slides;
      throw draft.refusal(
        'A deck is edited by “slide”, not by “section”.',
        '演示文稿请按 slide 修改，而不是 section。',
      );
    },
    outline: () => outlineDeck(deck, content),
    begin() {
      watchers.push(watchFit(deck), watchAgenda(deck));
      if (!childNamed(deck.presentation, 'p:modifyVerifier')) return;
      const en = `${file.filename} needs a password to be changed. Remove the password in PowerPoint and save it.`;
      throw new OctavoError(
        'unsupported',
        draft.say(en, `${file.filename} 设有修改密码，请在 PowerPoint 中去除并保存后再试。`),
      );
    },
    finish() {
      if (given.length > 0 && deck.slides().length === 0)
        throw draft.refusal('These edits would leave no slide.', '这些修改会删除全部幻灯片。');
      for (const watch of watchers) watch();
    },
  };
}

export const pptxEditor: Editor<DocumentEdit> = {
  outline: async (file, options) => openSlides(file, options).outline().join('\n'),
  apply: async (file, edits, options) => makeEdits(openSlides(file, options), file.bytes, edits),
};
