import type { Scope, Section, Slot } from './scope';
import type { Piece, Template } from './template';

/** One of the places where a slot stands. */
export interface SlotPlace {
  slot: Slot;
  /** The sections that hold it, from the outermost. */
  within: Section[];
  /** The template's own text on each side, as far as the next tag. A form feed starts each paragraph. */
  before: string;
  after: string;
}

export function slotPlaces({ scope, layout }: Template): SlotPlace[] {
  return layout.parts.flatMap(({ pieces }) => placesIn(pieces, scope, []));
}

function placesIn(pieces: readonly Piece[], scope: Scope, within: Section[]): SlotPlace[] {
  const shown = pieces.filter(({ type }) => type !== 'id' && type !== 'once');
  const textFrom = (at: number, step: 1 | -1): string => {
    const texts: string[] = [];
    for (let piece = shown[at]; piece?.type === 'fixed'; piece = shown[at + step * texts.length]) {
      texts.push(piece.text.toString());
    }
    return (step < 0 ? texts.reverse() : texts).join('');
  };
  return shown.flatMap((piece, at) => {
    if (piece.type === 'guard') return placesIn(piece.pieces, scope, within);
    if (piece.type === 'section') {
      const section = scope.sections[piece.section];
      return section ? placesIn(piece.pieces, section.body, [...within, section]) : [];
    }
    const slot = piece.type === 'value' && scope.slots[piece.slot];
    return slot ? [{ slot, within, before: textFrom(at - 1, -1), after: textFrom(at + 1, 1) }] : [];
  });
}
