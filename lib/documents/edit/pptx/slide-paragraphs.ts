import { attributeOf } from '../../package/parse-xml';
import {
  childAt,
  childNamed,
  childrenNamed,
  copyOf,
  type Element,
  elementsIn,
  replace,
  setAttribute,
} from '../../package/xml-tree';
import { best, dropAll, make, put, rootOf, type Spot } from '../text/elements';
import type { Line } from '../text/lines';
import { newParagraph } from '../text/new-paragraph';
import { hasText, paragraphsIn, textOf } from '../text/pieces';
import { expectMoved } from '../text/placing';
import { expectText } from '../text/splice-text';
import { type Deck, depthOf, isBody, isFurniture, isTitle, shapeOf, shapesOf, wordsOf } from './deck';
import { ownSettings, setBullet } from './format-slide';

/** The shape that holds, or is meant for, most of a slide's text. */
export function bodyOf(deck: Deck, page: Element): Element | undefined {
  const shapes = shapesOf(page).filter(
    (shape) =>
      paragraphsIn(shape).length > 0 &&
      (isBody(shape) || (!isTitle(shape) && !isFurniture(shape) && wordsOf(shape).length > 0)),
  );
  return best(shapes, (shape) => (isBody(shape) ? 1e9 : 0) + (deck.boxOf(shape)?.h ?? 0) * (deck.boxOf(shape)?.w ?? 0));
}

/**
 * Puts in a paragraph for each line, like the nearest model of its depth. A plain line among bullets is a bullet too,
 * unless other lines are marked as such.
 */
export function writeLines(deck: Deck, lines: readonly Line[], spot: Spot, models: readonly Element[]): Element[] {
  const isMarked = lines.some(({ isItem }) => isItem);
  const isNested = lines.some(({ depth }) => depth > 0);
  const at = models.includes(spot.anchor) ? models.indexOf(spot.anchor) : models.length;
  const roles = models.map(deck.roleOf);
  const made = lines.map((line) => {
    const depth = isNested || (isMarked && !line.isItem) || !models[at] ? line.depth : depthOf(spot.anchor);
    const wanted = isMarked ? line.isItem : roles[Math.min(at, models.length - 1)] === 'item';
    // The first paragraph of a shape often lacks the space above that the others have.
    const score = (each: Element, index: number) =>
      ((roles[index] === 'item') === wanted ? 2e3 : 0) +
      (depthOf(each) === depth ? 1e3 : 0) -
      Math.abs(index - at) -
      (index === 0 ? 1.5 : 0);
    const model = best(models, score) ?? spot.anchor;
    const paragraph = newParagraph(model, line.text);
    if (depthOf(model) !== depth) {
      dropAll(paragraph, /^a:pPr$/);
      if (isBody(shapeOf(spot.anchor)))
        for (const look of elementsIn(paragraph, 'a:rPr')) setAttribute(look, 'sz', null);
      setAttribute(ownSettings(paragraph), 'lvl', depth || null);
    }
    return { paragraph, line, depth };
  });
  const paragraphs = made.map(({ paragraph }) => paragraph);
  put(paragraphs, spot);
  deck.draft.aim(...paragraphs);
  for (const { paragraph, line, depth } of made) {
    const role = deck.roleOf(paragraph);
    if (isMarked && (role === 'item') !== line.isItem) setBullet(paragraph, line.isItem, depth);
    expectText(deck.draft, paragraph, line.text);
  }
  return paragraphs;
}

/** Animations name paragraphs by their place. */
function checkAnimations({ draft }: Deck, paragraph: Element, isShifted: boolean): void {
  const id = attributeOf(elementsIn(shapeOf(paragraph), 'p:cNvPr')[0], 'id');
  const targets = elementsIn(childNamed(rootOf(paragraph), 'p:timing'), 'p:spTgt');
  if (!targets.some((target) => attributeOf(target, 'spid') === id && childNamed(target, 'p:txEl'))) return;
  if (isShifted) {
    throw draft.refusal(
      'The text is animated paragraph by paragraph, and its animation would break. Rewrite it instead.',
      '这段文字设置了逐段动画，这样做会破坏动画。请改为改写文字。',
    );
  }
  draft.notice(
    'animation_outdated',
    'Text was added where paragraphs are animated one by one. Check the animation.',
    '新增文字所在的文本框设置了逐段动画，请检查动画。',
  );
}

/** The paragraph that comes first takes over the first one's space above, so that the gaps stay even. */
function keepingGaps<T>({ draft }: Deck, body: Element | null, change: () => T): T {
  const [first] = childrenNamed(body, 'a:p');
  const result = change();
  const [now] = childrenNamed(body, 'a:p');
  const [none, gap] = [first, now].map((each) => childAt(each, 'a:pPr', 'a:spcBef'));
  if (
    first &&
    now &&
    first !== now &&
    first.parent === body &&
    none &&
    gap &&
    attributeOf(childrenNamed(none)[0], 'val') === '0'
  ) {
    draft.aim(first, now);
    replace(none, copyOf(gap));
    replace(gap, none);
  }
  return result;
}

export function addToSlide(deck: Deck, lines: readonly Line[], given: Spot): Element[] {
  const body =
    isTitle(shapeOf(given.anchor)) &&
    given.side === 'after' &&
    wordsOf(shapeOf(given.anchor)).at(-1) === given.anchor &&
    bodyOf(deck, rootOf(given.anchor));
  const [first] = body ? paragraphsIn(body) : [];
  const spot: Spot = first ? { anchor: first, side: 'before' } : given;
  const siblings = childrenNamed(spot.anchor.parent, 'a:p');
  checkAnimations(deck, spot.anchor, false);
  const added = keepingGaps(deck, spot.anchor.parent, () => writeLines(deck, lines, spot, siblings.filter(hasText)));
  if (!siblings.some(hasText)) for (const blank of siblings) deck.draft.remove(blank);
  return added;
}

/** A text body must hold a paragraph. */
function leaveOne(deck: Deck, block: Element): void {
  if (block.name !== 'a:p') return;
  checkAnimations(deck, block, true);
  if (childrenNamed(block.parent, 'a:p').length > 1) return;
  const blank = hasText(block) ? newParagraph(block, '') : make('a:p');
  put([blank], { anchor: block, side: 'before' });
  deck.draft.aim(blank);
  if (deck.roleOf(block) === 'other' || isBody(shapeOf(block)) || isTitle(shapeOf(block))) return;
  const text = textOf(block).slice(0, 30);
  deck.draft.notice(
    'shape_emptied',
    `The shape that held “${text}” is now empty. Check how its slide looks.`,
    `原先放有“${text}”的形状现已为空，请检查该页版面。`,
  );
}

export function removeFromSlide(deck: Deck, blocks: readonly Element[]): void {
  for (const block of blocks) {
    const frame = block.name === 'a:tbl' && shapeOf(block);
    const id = frame && attributeOf(elementsIn(frame, 'p:cNvPr')[0], 'id');
    if (elementsIn(rootOf(block), 'p:spTgt').some((target) => attributeOf(target, 'spid') === id)) {
      throw deck.draft.refusal(
        'The table is animated, and its slide’s animation would break.',
        '该表格设置了动画，删除会破坏动画。',
      );
    }
    leaveOne(deck, block);
    deck.draft.remove(frame || block);
  }
}

/** In another shape, a paragraph takes that shape's look. */
export function moveOnSlides(deck: Deck, blocks: readonly Element[], spot: Spot): void {
  for (const block of blocks.toReversed()) {
    if (block.parent === spot.anchor.parent) {
      if (block.name === 'a:p') checkAnimations(deck, block, true);
      keepingGaps(deck, block.parent, () => put([block], spot));
      expectMoved(deck.draft, [block], spot);
    } else if (elementsIn(block, 'a:hlinkClick').length + elementsIn(block, 'a:fld').length > 0) {
      throw deck.draft.refusal(
        'It holds a link or a field, which would be lost in another shape.',
        '其中含有链接或域，移到其他形状后会丢失。',
      );
    } else {
      addToSlide(deck, [{ text: textOf(block), isItem: false, depth: 0 }], spot);
      removeFromSlide(deck, [block]);
    }
  }
}
