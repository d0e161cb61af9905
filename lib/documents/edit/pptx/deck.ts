import { attributeOf } from '../../package/parse-xml';
import { childAt, childNamed, childrenNamed, closest, type Element, elementsIn } from '../../package/xml-tree';
import type { Role } from '../text/content';
import type { Draft } from '../text/draft';
import { rootOf } from '../text/elements';
import { hasText, paragraphsIn, piecesOf, propertiesOf, textOf, usualPiece } from '../text/pieces';

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** What the edits know of a deck. A slide is its entry in the presentation's list. */
export interface Deck {
  draft: Draft;
  presentation: Element;
  slides: () => Element[];
  pathOf: (slide: Element) => string;
  pageOf: (slide: Element) => Element;
  /** The shape that holds the speaker's notes. */
  notesOf: (slide: Element) => Element | undefined;
  /** A shape, then the placeholders of its layout and master from which it inherits. */
  lineage: (shape: Element) => Element[];
  /** A paragraph's own properties, then each that it inherits. */
  settingsOf: (paragraph: Element) => Element[];
  /** In points, as all lengths here. */
  sizeOf: (paragraph: Element) => number;
  boxOf: (shape: Element) => Box | undefined;
  roleOf: (paragraph: Element) => Role;
}

export const emusInPoint = 12700;
export const placeholderOf = (shape: Element | undefined) => childAt(childrenNamed(shape)[0], 'p:nvPr', 'p:ph');
/** Empty for a shape that is no placeholder. */
export const typeOf = (shape: Element | undefined) =>
  placeholderOf(shape) ? attributeOf(placeholderOf(shape), 'type') || 'obj' : '';
export const isTitle = (shape: Element | undefined) => /^(?:title|ctrTitle)$/.test(typeOf(shape));
export const isBody = (shape: Element | undefined) => /^(?:body|obj|subTitle)$/.test(typeOf(shape));
export const isFurniture = (shape: Element | undefined) => /^(?:ftr|hdr|dt|sldNum)$/.test(typeOf(shape));
export const shapesOf = (page: Element | undefined) => elementsIn(page, 'p:sp', /^mc:Fallback$/);
export const shapeOf = (inner: Element) => closest(inner, /^p:(?:sp|graphicFrame)$/);
export const depthOf = (paragraph: Element) => Number(attributeOf(childNamed(paragraph, 'a:pPr'), 'lvl'));
export const wordsOf = (shape: Element | undefined) => (shape ? paragraphsIn(shape).filter(hasText) : []);
export const titleOf = (page: Element) => wordsOf(shapesOf(page).find(isTitle)).map(textOf).join(' ');

export function openDeck(draft: Draft): Deck {
  const { main } = draft.file;
  const presentation = draft.part(main);
  const pathOf = (slide: Element) => {
    const target = draft.relationships(main).find(({ id }) => id === attributeOf(slide, 'r:id'))?.target;
    if (target && (draft.file.has(target) || draft.intent.parts.has(target))) return target;
    const { filename } = draft.file;
    throw draft.refusal(
      `${filename} is damaged: one of its slides is missing.`,
      `${filename} 已损坏：缺少一张幻灯片。`,
    );
  };
  const above = (inner: Element) => {
    const [layout] = draft.related(draft.pathOf(inner), 'slideLayout');
    const [master] = draft.related(layout ?? draft.pathOf(inner), 'slideMaster');
    return [layout, master].map((path) => (path ? draft.part(path) : undefined));
  };
  const lineage = (shape: Element) => {
    if (!placeholderOf(shape)) return [shape];
    const [layout = [], master = []] = above(shape).map((page) => shapesOf(page).filter(placeholderOf));
    const indexOf = (each: Element) => Number(attributeOf(placeholderOf(each), 'idx'));
    const isAlike = (each: Element) =>
      isTitle(shape) ? isTitle(each) : isFurniture(shape) ? typeOf(each) === typeOf(shape) : isBody(each);
    const parent = layout.find((each) => indexOf(each) === indexOf(shape)) ?? layout.find(isAlike);
    return [shape, parent, master.find(isAlike)].filter((each) => each !== undefined);
  };
  const settingsOf = (paragraph: Element) => {
    const shape = closest(paragraph, /^p:sp$/);
    const style = isTitle(shape) ? 'p:titleStyle' : isBody(shape) && 'p:bodyStyle';
    const lists = [
      ...(shape ? lineage(shape) : []).map((each) => childAt(each, 'p:txBody', 'a:lstStyle')),
      style ? childAt(above(paragraph)[1], 'p:txStyles', style) : childNamed(presentation, 'p:defaultTextStyle'),
    ];
    const levels = lists.map((list) => childNamed(list, `a:lvl${depthOf(paragraph) + 1}pPr`));
    return [childNamed(paragraph, 'a:pPr'), ...levels].filter((each) => each !== undefined);
  };
  return {
    draft,
    presentation,
    pathOf,
    lineage,
    settingsOf,
    slides: () => childrenNamed(childNamed(presentation, 'p:sldIdLst'), 'p:sldId'),
    pageOf: (slide) => draft.part(pathOf(slide)),
    notesOf: (slide) => shapesOf(draft.related(pathOf(slide), 'notesSlide').map(draft.part)[0]).find(isBody),
    sizeOf(paragraph) {
      const own = propertiesOf(usualPiece(piecesOf(paragraph))?.run) ?? childNamed(paragraph, 'a:endParaRPr');
      const looks = [own, ...settingsOf(paragraph).map((each) => childNamed(each, 'a:defRPr'))];
      return Number(looks.map((look) => attributeOf(look, 'sz')).find(Boolean) ?? 1800) / 100;
    },
    boxOf(shape) {
      const frame = lineage(shape)
        .map((each) => childAt(each, 'p:spPr', 'a:xfrm') ?? childNamed(each, 'p:xfrm'))
        .find(Boolean);
      const length = (name: string, key: string) => Number(attributeOf(childNamed(frame, name), key)) / emusInPoint;
      return (
        frame && {
          x: length('a:off', 'x'),
          y: length('a:off', 'y'),
          w: length('a:ext', 'cx'),
          h: length('a:ext', 'cy'),
        }
      );
    },
    roleOf(paragraph) {
      const shape = closest(paragraph, /^p:sp$/);
      if (!shape || isFurniture(shape) || rootOf(shape).name !== 'p:sld') return 'other';
      if (isTitle(shape)) return typeOf(shape) === 'ctrTitle' ? 'title' : 'heading';
      const bullet = settingsOf(paragraph)
        .flatMap((each) => childrenNamed(each))
        .find(({ name }) => /^a:bu(?:None|Char|AutoNum|Blip)$/.test(name));
      return bullet && bullet.name !== 'a:buNone' ? 'item' : 'body';
    },
  };
}
