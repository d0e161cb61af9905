import { attributeOf } from '../../package/parse-xml';
import {
  childAt,
  childNamed,
  childrenNamed,
  type Element,
  elementsIn,
  insert,
  replace,
  textNode,
} from '../../package/xml-tree';
import { append, best, commonest, elementsOf, make } from '../text/elements';
import type { Line } from '../text/lines';
import { paragraphsIn } from '../text/pieces';
import { type Deck, isBody, isFurniture, isTitle, placeholderOf, shapesOf, typeOf, wordsOf } from './deck';
import { formatRun, setBullet } from './format-slide';
import { addShape, frameAt, newPage, plainCopy } from './new-page';
import { ownTheme, spaceLines, spreadText } from './own-look';
import { writeLines } from './slide-paragraphs';
import { fullness } from './watch-fit';

const layoutOf = (deck: Deck, slide: Element) => deck.draft.related(deck.pathOf(slide), 'slideLayout')[0];

/** One with a title, and a place for just what there is to say. Of those, one that the slides nearby use. */
function chooseLayout(deck: Deck, near: readonly Element[], hasBody: boolean): string | undefined {
  const { draft } = deck;
  const used = near.map((slide) => layoutOf(deck, slide));
  const master = draft.related(used[0] ?? '', 'slideMaster')[0];
  const layouts = draft.related(draft.file.main, 'slideMaster').flatMap((each) => draft.related(each, 'slideLayout'));
  return best(layouts, (path) => {
    const page = draft.part(path);
    const shapes = [...shapesOf(page), ...elementsIn(page, 'p:pic')].filter(
      (shape) => placeholderOf(shape) && !isFurniture(shape),
    );
    const others = shapes.filter((shape) => !isTitle(shape));
    const type = attributeOf(page, 'type');
    const area = Math.max(
      0,
      ...others.filter(isBody).map((shape) => (deck.boxOf(shape)?.w ?? 0) * (deck.boxOf(shape)?.h ?? 0)),
    );
    const merits = [
      shapes.some(isTitle) && (!hasBody || others.some(isBody)),
      !/^(?:title|vert\w+)$/.test(type) && !(hasBody && type === 'secHead'),
      draft.related(path, 'slideMaster')[0] === master,
      others.length === Number(hasBody),
      (hasBody ? /^(?:obj|tx)$/ : /^titleOnly$/).test(type),
      used.includes(path),
    ];
    return merits.reduce((score, merit) => score * 2 + Number(merit), 0) + area / 1e7;
  });
}

/** A new slide's part, which the presentation does not list yet. `near` holds the slides, the nearest first. */
export function newSlide(deck: Deck, near: readonly Element[], title: string, lines: readonly Line[]): string {
  const { draft } = deck;
  const layout = chooseLayout(deck, near, lines.length > 0);
  if (!layout) throw draft.refusal('The deck has no layout for a new slide.', '演示文稿中没有可用于新幻灯片的版式。');
  const path = newPage(deck, 'ppt/slides/slide1.xml', 'p:sld', 'slide');
  const page = draft.part(path);
  draft.relate(path, 'slideLayout', layout);
  const slots = shapesOf(draft.part(layout));
  const peers = near.filter((slide) => layoutOf(deck, slide) === layout).map(deck.pageOf);
  const [width = 0, height = 0] = ['cx', 'cy'].map((key) =>
    Number(attributeOf(childNamed(deck.presentation, 'p:sldSz'), key)),
  );

  const theme = ownTheme(deck);

  const fill = (
    name: string,
    slot: Element | undefined,
    text: readonly Line[],
    [top, tall, size]: [number, number, number],
  ) => {
    const isSame = (shape: Element) =>
      typeOf(shape) === typeOf(slot) &&
      attributeOf(placeholderOf(shape), 'idx') === attributeOf(placeholderOf(slot), 'idx');
    const like =
      slot &&
      peers.flatMap(shapesOf).find((shape) => isSame(shape) && wordsOf(shape).length >= Math.min(2, text.length));
    const own = slot
      ? isTitle(slot)
        ? plainCopy(childNamed(like, 'p:spPr'))
        : undefined
      : frameAt(width * 0.06, height * top, width * 0.88, height * tall);
    const shape = addShape(deck, page, name, placeholderOf(slot), own);
    const [blank = make('a:p')] = paragraphsIn(shape);
    const write = (models: Element[]) => writeLines(deck, text, { anchor: blank, side: 'before' }, models);
    // A neighbour may have set its few words large, or named things that this slide does not have.
    const models = wordsOf(theme && isBody(slot) ? undefined : like).filter(
      (each) => !/Blip|blipFill|buAutoNum|mc:/.test(elementNames(each)),
    );
    let written = write(models);
    if (models.length > 0 && fullness(deck, shape) > 1) {
      for (const paragraph of written) draft.remove(paragraph);
      written = write([]);
    }
    replace(blank);
    if (text.length === 1 && !text[0]?.isItem)
      for (const each of written) if (deck.roleOf(each) === 'item') setBullet(each, false, 0);
    if (theme && isBody(slot)) spreadText(deck, shape, theme);
    else if (theme) for (const each of written) spaceLines(deck, each);
    if (!slot) for (const run of elementsIn(shape, 'a:r')) formatRun(run, { size });
  };
  if (title) fill('Title', slots.find(isTitle), [{ text: title, isItem: false, depth: 0 }], [0.06, 0.15, 32]);
  const body = best(slots.filter(isBody), (slot) => (deck.boxOf(slot)?.w ?? 0) * (deck.boxOf(slot)?.h ?? 0));
  if (lines.length > 0) fill('Text', body, lines, [0.24, 0.66, 20]);

  // The footer and the slide number show only on slides that have their own.
  const furnished = commonest(peers.length > 0 ? peers : near.slice(0, 3).map(deck.pageOf), (each) =>
    String(shapesOf(each).some(isFurniture)),
  );
  for (const model of shapesOf(furnished).filter(isFurniture)) {
    const [slot, text] = [
      slots.find((each) => typeOf(each) === typeOf(model)),
      plainCopy(childNamed(model, 'p:txBody')),
    ];
    if (!slot || !text) continue;
    const shape = addShape(deck, page, attributeOf(elementsIn(model, 'p:cNvPr')[0], 'name'), placeholderOf(slot));
    replace(childNamed(shape, 'p:txBody') ?? text, text);
  }
  const background = childAt(peers[0], 'p:cSld', 'p:bg');
  const [content] = childrenNamed(page);
  if (content && background && !/blipFill/.test(elementNames(background)))
    insert(content, 0, plainCopy(background) ?? background);
  append(page, plainCopy(childNamed(peers[0], 'p:clrMapOvr')) ?? make('p:clrMapOvr', {}, make('a:masterClrMapping')));
  return path;
}

const elementNames = (root: Element) =>
  elementsOf(root)
    .map(({ name }) => name)
    .join(' ');

export function showNumber(page: Element, number: number): void {
  const fields = elementsIn(page, 'a:fld').filter((field) => attributeOf(field, 'type') === 'slidenum');
  for (const text of fields.flatMap((field) => childrenNamed(field, 'a:t'))) text.children = [textNode(String(number))];
}
