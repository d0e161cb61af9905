import { fold } from '@/lib/core/text';
import { type Element, elementsIn } from '../../package/xml-tree';
import type { Content } from '../text/content';
import { quoted } from '../text/find-place';
import { needLines, rewriteParagraphs } from '../text/paragraph-edits';
import { paragraphsIn, textOf } from '../text/pieces';
import { type Deck, isBody, isFurniture, isTitle, placeholderOf, shapeOf, shapesOf, titleOf, wordsOf } from './deck';
import { addShape } from './new-page';

/** The slide's placeholder of this kind. One that was deleted comes back from the layout, if `hasRoom`. */
function placeholder(deck: Deck, slide: Element, isWanted: typeof isTitle, hasRoom: boolean): Element | undefined {
  const page = deck.pageOf(slide);
  const own = shapesOf(page).find((shape) => isWanted(shape) && paragraphsIn(shape).length > 0);
  const slot = shapesOf(deck.draft.related(deck.pathOf(slide), 'slideLayout').map(deck.draft.part)[0]).find(isWanted);
  return (
    own ?? (slot && hasRoom ? addShape(deck, page, isTitle(slot) ? 'Title' : 'Text', placeholderOf(slot)) : undefined)
  );
}

export function rewriteTitle(deck: Deck, content: Content, slide: Element, title: string): void {
  const hasRoom = wordsOf(deck.pageOf(slide)).every((each) => placeholderOf(shapeOf(each)));
  const shape = placeholder(deck, slide, isTitle, hasRoom);
  if (!shape) {
    throw deck.draft.refusal(
      'The slide has no title placeholder. Rewrite one of its paragraphs instead.',
      '这张幻灯片没有标题占位符，请改为改写其中的段落。',
    );
  }
  const old = wordsOf(shape).length > 0 ? wordsOf(shape) : paragraphsIn(shape).slice(0, 1);
  rewriteParagraphs(content, old, [{ text: title, isItem: false, depth: 0 }], true);
}

/** Text goes in the slide's one body or list. Among several shapes, each line must have a paragraph to replace. */
export function rewriteText(deck: Deck, content: Content, slide: Element, text: string): void {
  const { draft } = deck;
  const page = deck.pageOf(slide);
  const given = needLines(draft, text);
  const shapes = shapesOf(page).filter((shape) => !isTitle(shape) && !isFurniture(shape) && wordsOf(shape).length > 0);
  const isList = (shape: Element) => wordsOf(shape).some((each) => deck.roleOf(each) === 'item');
  const isBare = ['p:pic', 'p:graphicFrame'].every((name) => elementsIn(page, name).length === 0);
  const body =
    [shapes, shapes.filter(isBody), shapes.filter(isList)].find(({ length }) => length === 1)?.[0] ??
    (shapes.length === 0 ? placeholder(deck, slide, isBody, isBare) : undefined);
  if (!body) {
    const all = shapes.flatMap(wordsOf);
    if (all.length !== given.length) {
      throw draft.refusal(
        `The slide has no one place for ${given.length} lines: it has ${all.length} paragraphs in ${shapes.length} shapes. Rewrite single paragraphs, or insert a new slide.`,
        `这张幻灯片的 ${shapes.length} 个文本形状中共有 ${all.length} 段，无法确定 ${given.length} 行新文字的位置。请逐段改写，或插入新幻灯片。`,
      );
    }
    for (const [at, line] of given.entries())
      rewriteParagraphs(content, all.slice(at, at + 1), [{ ...line, isItem: false, depth: 0 }], true);
    return;
  }

  const others = shapes
    .filter((shape) => shape !== body)
    .flatMap(wordsOf)
    .map((each) => fold(textOf(each)));
  const lines = given.filter((line) => line.isItem || !others.includes(fold(line.text)));
  const [old, [anchor = body]] = [wordsOf(body), paragraphsIn(body)];
  if (old.length > 0) rewriteParagraphs(content, old, lines, !lines.some(({ isItem }) => isItem));
  else content.add(lines, { anchor, side: 'before' });
  if (given.length - lines.length >= others.length) return;
  const name = quoted(titleOf(page));
  draft.notice(
    'slide_partly_kept',
    `Only the main text of the slide ${name} was rewritten. Check its other text.`,
    `只改写了幻灯片${name}的正文，请核对该页的其他文字。`,
  );
}
