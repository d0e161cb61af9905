import { attributeOf } from '../../package/parse-xml';
import { childAt, childNamed, childrenNamed, type Element } from '../../package/xml-tree';
import type { Draft } from '../text/draft';
import { settingOf } from '../text/elements';
import { piecesOf, propertiesOf, usualPiece } from '../text/pieces';

export interface Styles {
  /** In lower case. Word keeps the names of its own styles in English, whatever their ids. */
  nameOf: (paragraph: Element) => string;
  idOf: (name: string) => string | undefined;
  /** The property that applies to a paragraph: its own, or else its style's. */
  setting: (paragraph: Element, ...path: string[]) => Element | undefined;
  /** The same, for most of its text. */
  look: (paragraph: Element, name: string) => Element | undefined;
  /** In half points. */
  sizeOf: (paragraph: Element) => number;
}

export const wordValue = (setting: Element | undefined) => attributeOf(setting, 'w:val');
export const styleIdOf = (paragraph: Element) => settingOf(childNamed(paragraph, 'w:pPr'), 'w:pStyle');

export function wordStyles(draft: Draft): Styles {
  const root = draft.related(draft.file.main, 'styles').map(draft.file.xml)[0];
  const all = childrenNamed(root, 'w:style');
  const byId = new Map(all.map((style) => [attributeOf(style, 'w:styleId'), style]));
  const usual = all.find(
    (each) => attributeOf(each, 'w:type') === 'paragraph' && /^(?:1|true)$/.test(attributeOf(each, 'w:default')),
  );
  const chains = new Map<Element | undefined, Element[]>();
  const chainOf = (first: Element | undefined) => {
    const chain = chains.get(first) ?? [];
    for (let style = first; style && !chain.includes(style); style = byId.get(settingOf(style, 'w:basedOn')))
      chain.push(style);
    chains.set(first, chain);
    return chain;
  };
  const stylesOf = (paragraph: Element) => chainOf(byId.get(styleIdOf(paragraph)) ?? usual);
  const first = (owners: (Element | undefined)[], ...path: string[]) =>
    owners.map((owner) => childAt(owner, ...path)).find(Boolean);
  const look = (paragraph: Element, name: string) => {
    const run = usualPiece(piecesOf(paragraph))?.run;
    const own = chainOf(byId.get(settingOf(propertiesOf(run), 'w:rStyle')));
    return first([run, ...own, ...stylesOf(paragraph), childAt(root, 'w:docDefaults', 'w:rPrDefault')], 'w:rPr', name);
  };
  const nameOf = (style: Element | undefined) => settingOf(style, 'w:name').toLowerCase();
  return {
    nameOf: (paragraph) => nameOf(byId.get(styleIdOf(paragraph))) || styleIdOf(paragraph).toLowerCase(),
    idOf: (name) => [...byId].find(([, style]) => nameOf(style) === name)?.[0],
    setting: (paragraph, ...path) => first([paragraph, ...stylesOf(paragraph)], 'w:pPr', ...path),
    look,
    sizeOf: (paragraph) => Number(wordValue(look(paragraph, 'w:sz'))) || 20,
  };
}
