import { displayWidth } from '@/lib/core/display-width';
import { themeNames } from '@/lib/core/look';
import { attributeOf } from '../../package/parse-xml';
import { childNamed, childrenNamed, type Element, elementsIn, replace, setAttribute } from '../../package/xml-tree';
import { shapeNames, themePrefix } from '../../shape-names';
import { chooseTheme } from '../../themes/choose-theme';
import type { Theme } from '../../themes/theme';
import { card } from '../../write/pptx/deck-style';
import { contentBox, inset } from '../../write/pptx/slide';
import { colorXml } from '../../write/pptx/theme-xml';
import { append, dropAll, make, put, rootOf } from '../text/elements';
import { newParagraph } from '../text/new-paragraph';
import { textOf } from '../text/pieces';
import { setText } from '../text/splice-text';
import { type Box, type Deck, depthOf, emusInPoint, placeholderOf, shapesOf, titleOf, wordsOf } from './deck';
import { formatRun, ownSetting } from './format-slide';
import { addShape, frameAt, plainCopy } from './new-page';
import { textHeight } from './watch-fit';

/** Of a deck that Octavo wrote. A brand's colours need not be known, since shapes name them by their role. */
export function ownTheme({ draft }: Deck): Theme | undefined {
  const [path] = draft.related(draft.related(draft.file.main, 'slideMaster')[0] ?? '', 'theme');
  const name = path && attributeOf(draft.file.xml(path), 'name');
  const theme = themeNames.find((each) => name === `${themePrefix} ${each}`);
  return theme && chooseTheme({ theme });
}

function setSpacing(paragraph: Element, name: string, points: number): void {
  replace(ownSetting(paragraph, name), make(name, {}, make('a:spcPts', { val: Math.round(points) * 100 })));
}

export function spaceLines(deck: Deck, paragraph: Element): void {
  setSpacing(paragraph, 'a:lnSpc', deck.sizeOf(paragraph) * 1.25);
}

const frameOf = ({ x, y, w, h }: Box) => frameAt(x * emusInPoint, y * emusInPoint, w * emusInPoint, h * emusInPoint);

function setOnCard(deck: Deck, shape: Element, theme: Theme, height: number): void {
  const h = Math.min(contentBox.h, Math.max(220, height + 112));
  const area = { ...contentBox, y: contentBox.y + (contentBox.h - h) * 0.4, h };
  for (const { box, color } of card(area, theme)) {
    const geometry = frameOf(box);
    const [, role = ''] = /val="(\w+)"/.exec(colorXml(color, theme)) ?? [];
    append(geometry, make('a:solidFill', {}, make('a:schemeClr', { val: role })));
    put([addShape(deck, rootOf(shape), shapeNames.decoration, undefined, geometry)], { anchor: shape, side: 'before' });
  }
  for (const geometry of childrenNamed(shape, 'p:spPr')) replace(geometry, frameOf(inset(area, 56, 8)));
  for (const frame of elementsIn(shape, 'a:bodyPr')) setAttribute(frame, 'anchor', 'ctr');
}

/** As the writer does: little text is set larger and further apart, and a sentence or a few short lines on a card. */
export function spreadText(deck: Deck, shape: Element, theme: Theme): void {
  const paragraphs = wordsOf(shape);
  const usual = paragraphs.map(deck.sizeOf);
  const widths = paragraphs.map((each) => displayWidth(textOf(each)));
  const isSparse = paragraphs.length === 1 || Math.max(...widths) <= 36;
  const room = inset(contentBox, isSparse ? 56 : 0, isSparse ? 40 : 16);
  for (const size of widths.reduce((a, b) => a + b) <= 240 ? [28, 24] : [24]) {
    for (const [at, paragraph] of paragraphs.entries()) {
      const own = Math.round((size * (usual[at] ?? size)) / Math.max(...usual));
      for (const run of elementsIn(paragraph, 'a:r')) formatRun(run, { size: own });
      spaceLines(deck, paragraph);
      setSpacing(paragraph, 'a:spcBef', at === 0 ? 0 : size * (depthOf(paragraph) > 0 ? 0.4 : 0.9));
    }
    const height = textHeight(deck, paragraphs, room.w);
    if (height > room.h) continue;
    if (isSparse) setOnCard(deck, shape, theme, height);
    return;
  }
  dropAll(shape, /^a:(?:lnSpc|spcBef)$/);
  for (const look of elementsIn(shape, 'a:rPr')) setAttribute(look, 'sz', null);
}

const runningHeadingOf = (page: Element) =>
  shapesOf(page).find(
    (shape) => !placeholderOf(shape) && attributeOf(elementsIn(shape, 'p:cNvPr')[0], 'name') === shapeNames.repeat,
  );

/** Makes the small heading above a new or moved slide's title name the section that it now stands in. */
export function nameSection(deck: Deck, slide: Element, isNew: boolean): void {
  const { draft } = deck;
  const slides = ownTheme(deck) ? deck.slides() : [];
  const dividers = slides.filter((each) =>
    draft.related(deck.pathOf(each), 'slideLayout').some((path) => attributeOf(draft.part(path), 'type') === 'secHead'),
  );
  const divider = dividers.findLast((each) => slides.indexOf(each) < slides.indexOf(slide));
  const title = divider && titleOf(deck.pageOf(divider));
  if (!title) return;
  const titles = dividers.map((each) => titleOf(deck.pageOf(each)));
  const shape = (isNew ? slides : [slide])
    .map((each) => runningHeadingOf(deck.pageOf(each)))
    .find((each) => titles.includes(wordsOf(each).map(textOf).join(' ')));
  const [words] = wordsOf(shape);
  if (!words) return;
  if (!isNew) {
    setText(draft, words, title);
    return;
  }
  const text = plainCopy(childNamed(shape, 'p:txBody')) ?? make('p:txBody');
  dropAll(text, /^a:p$/);
  append(text, newParagraph(words, title));
  const made = addShape(deck, deck.pageOf(slide), shapeNames.repeat, undefined, plainCopy(childNamed(shape, 'p:spPr')));
  replace(childNamed(made, 'p:txBody') ?? text, text);
}
