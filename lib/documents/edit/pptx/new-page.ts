import { attributeOf } from '../../package/parse-xml';
import { childAt, childNamed, copyOf, type Element, elementsIn, setAttribute } from '../../package/xml-tree';
import { append, dropAll, make } from '../text/elements';
import type { Deck } from './deck';

/** A slide, notes page or notes master without shapes, in the same dialect as the presentation. */
export function newPage({ draft, presentation }: Deck, like: string, root: string, kind: string): string {
  const main = attributeOf(presentation, 'xmlns:p');
  const drawing = attributeOf(presentation, 'xmlns:a') || main.replace('presentationml', 'drawingml');
  const tree = '<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>';
  const xml = `<${root} xmlns:a="${drawing}" xmlns:p="${main}"><p:cSld><p:spTree>${tree}</p:spTree></p:cSld></${root}>`;
  return draft.add(like, xml, `presentationml.${kind}`);
}

export function frameAt(x: number, y: number, cx: number, cy: number): Element {
  const whole = (values: Record<string, number>) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, Math.round(value)]));
  const frame = make('a:xfrm', {}, make('a:off', whole({ x, y })), make('a:ext', whole({ cx, cy })));
  return make('p:spPr', {}, frame, make('a:prstGeom', { prst: 'rect' }, make('a:avLst')));
}

/** A copy that names nothing outside itself: no other part, and no namespace that only its own page declares. */
export function plainCopy(original: Element | undefined): Element | undefined {
  const copy = original && copyOf(original);
  dropAll(copy, /^(?:[ap]:extLst|a:hlink\w+|a:blipFill|a:buBlip|mc:AlternateContent)$/);
  return copy;
}

/** Adds a shape with one empty paragraph: a placeholder if given its `p:ph`, or else a text box. */
export function addShape(
  { draft }: Deck,
  page: Element,
  name: string,
  placeholder?: Element,
  geometry = make('p:spPr'),
): Element {
  const id = Math.max(...elementsIn(page, 'p:cNvPr').map((each) => Number(attributeOf(each, 'id')))) + 1;
  const tag = placeholder && make('p:ph');
  for (const key of ['type', 'orient', 'sz', 'idx'])
    if (tag) setAttribute(tag, key, attributeOf(placeholder, key) || null);
  const kind = tag ? make('p:cNvSpPr', {}, make('a:spLocks', { noGrp: 1 })) : make('p:cNvSpPr', { txBox: 1 });
  const identity = make('p:nvSpPr', {}, make('p:cNvPr', { id, name }), kind, make('p:nvPr', {}, ...(tag ? [tag] : [])));
  const text =
    attributeOf(tag, 'type') === 'sldImg'
      ? []
      : [make('p:txBody', {}, make('a:bodyPr'), make('a:lstStyle'), make('a:p'))];
  const shape = make('p:sp', {}, identity, geometry, ...text);
  const tree = childAt(page, 'p:cSld', 'p:spTree') ?? page;
  const extensions = childNamed(tree, 'p:extLst');
  append(tree, shape, ...(extensions ? [extensions] : []));
  draft.aim(shape);
  return shape;
}
