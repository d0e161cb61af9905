import { childrenNamed, type Element, toXml } from '../../package/xml-tree';
import type { Draft } from './draft';
import { elementsOf, rootOf, type Spot } from './elements';

/** What is put after the same thing by several edits stands in the order of the edits. */
export function inTurn(): (spot: Spot, place: (spot: Spot) => readonly Element[]) => void {
  const lasts = new Map<Element, Element>();
  return (spot, place) => {
    const last = spot.side === 'after' ? lasts.get(spot.anchor) : undefined;
    const siblings = childrenNamed(spot.anchor.parent);
    const follows = last && siblings.indexOf(last) > siblings.indexOf(spot.anchor);
    const placed = place(follows ? { anchor: last, side: 'after' } : spot).at(-1);
    if (placed && spot.side === 'after') lasts.set(spot.anchor, placed);
  };
}

/** The saved file must have the elements on that side of the anchor, unless a later edit takes the anchor away. */
export function expectAt(draft: Draft, elements: readonly Element[], { anchor, side }: Spot): void {
  const anchored = () => draft.intent.checks.get(anchor)?.get('place');
  const before = anchored();
  for (const element of [elements[0], elements.at(-1)].filter((each) => each !== undefined)) {
    draft.expect(element, 'place', (saved, twinOf) => {
      const twin = twinOf(anchor);
      if (!twin || anchored() !== before || rootOf(twin) !== rootOf(saved)) return true;
      const order = elementsOf(rootOf(saved));
      return order.indexOf(saved) < order.indexOf(twin) === (side === 'before');
    });
  }
}

/** Aims at what is about to move, which must arrive as it left. */
export function expectMoved(draft: Draft, elements: readonly Element[], spot: Spot): void {
  draft.aim(...elements);
  for (const element of elements) {
    const markup = toXml(element);
    draft.expect(element, 'place', () => true);
    draft.expect(element, 'markup', (saved) => toXml(saved) === markup);
  }
  expectAt(draft, elements, spot);
}
