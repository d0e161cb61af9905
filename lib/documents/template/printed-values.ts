import type { Content } from './scope';
import type { Piece, Template } from './template';

// A header may belong to a kind of page that a document does not have, and notes and properties never print.
const alwaysPrints = /^(?:word\/(?:document\d*|footnotes|endnotes)|ppt\/slides\/[^/]+)\.xml$/;

function valuesIn(pieces: readonly Piece[], content: Content): string[] {
  return pieces.flatMap((piece) => {
    if (piece.type === 'value') return content.values[piece.slot] ?? [];
    if (piece.type === 'guard') return valuesIn(piece.pieces, content);
    if (piece.type !== 'section') return [];
    return (content.sections[piece.section] ?? []).flatMap((each) => valuesIn(piece.pieces, each));
  });
}

/** The values that must be found in a print of the filled file. */
export function printedValues({ layout }: Template, content: Content): string[] {
  return layout.parts.flatMap(({ name, pieces }) => (alwaysPrints.test(name) ? valuesIn(pieces, content) : []));
}
