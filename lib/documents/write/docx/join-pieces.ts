import { type Paragraph, paragraphXml } from './properties';
import { styleIds } from './style-ids';
import type { Piece } from './to-pieces';

export type SectionOf = (section: { isFirst: boolean; isWide: boolean }) => string;

const gap = 12;
const prose: (string | undefined)[] = [styleIds.body, styleIds.indented, styleIds.bullet, styleIds.numbered];
const spacer = (format: Partial<Paragraph>): Paragraph => ({ style: styleIds.spacer, runs: '', ...format });

const isTable = (piece: Piece | undefined) => typeof piece === 'object' && 'xml' in piece;
const isParagraph = (piece: Piece | undefined) => typeof piece === 'object' && 'runs' in piece;

/** A turned page takes the headings before its table, and the note after it. */
function findWide(pieces: readonly Piece[]): boolean[] {
  const wide = pieces.map((piece) => isTable(piece) && piece.isWide === true);
  for (const [at, piece] of [...pieces.entries()].reverse()) {
    const leads = isParagraph(piece) && (piece.keepNext || /^(?:Heading|Caption)/.test(piece.style ?? ''));
    if (leads && wide[at + 1]) wide[at] = true;
  }
  // A title is not left alone on an upright page.
  const first = pieces.findIndex(
    (piece) => !isParagraph(piece) || !/^(?:Issuer|Reference|Title|Subtitle)$/.test(piece.style ?? ''),
  );
  if (wide[first]) wide.fill(true, 0, first);
  for (const [at, piece] of pieces.entries()) {
    if (wide[at - 1] && isParagraph(piece) && piece.style === styleIds.note) wide[at] = true;
  }
  return wide;
}

/** Settles what lies between pieces: page breaks, sections, and the space round tables, which have none of their own. */
export function joinPieces(pieces: readonly Piece[], sectionOf: SectionOf): string {
  const wide = findWide(pieces);
  const joined: string[] = [];
  let section = { isFirst: true, isWide: wide[0] ?? false };
  for (const [at, piece] of pieces.entries()) {
    if (piece === 'break') continue;
    const [previous, next] = [pieces[at - 1], pieces[at + 1]];
    const turns = wide[at] !== section.isWide && joined.length > 0;
    if (turns) joined.push(paragraphXml(spacer({ section: sectionOf(section) })));
    section = { isFirst: section.isFirst && !turns, isWide: wide[at] ?? false };
    const newPage = (previous === 'break' && !turns && joined.length > 0) || undefined;
    if ('contents' in piece) joined.push(piece.contents);
    else if ('xml' in piece) {
      // Two tables that touch become one.
      if (newPage || (isTable(previous) && !turns))
        joined.push(paragraphXml(spacer({ newPage, after: newPage ? 0 : gap })));
      joined.push(piece.xml);
    } else {
      const isProse = prose.includes(piece.style);
      const followsBox = isTable(previous) || (typeof previous === 'object' && 'contents' in previous);
      const needsRoom = followsBox && !piece.before && (isProse || /^(?:Heading|Figure)/.test(piece.style ?? ''));
      const before = needsRoom && { before: isProse ? gap : gap + 8 };
      const leadsTable = isTable(next) && (isProse || piece.style?.startsWith('Heading'));
      const after = leadsTable && { after: isProse ? (next.lead ?? gap - 2) : gap - 4 };
      joined.push(
        paragraphXml({ ...piece, newPage, ...before, ...after, ...(leadsTable && next.lead && { keepNext: true }) }),
      );
    }
  }
  // Word ends a body with a paragraph.
  if (!isParagraph(pieces.at(-1))) joined.push(paragraphXml(spacer({})));
  return joined.join('') + sectionOf(section);
}
