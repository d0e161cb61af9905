import { displayWidth } from '@/lib/core/display-width';
import type { Document } from '../../tree';
import { type Line, lineText, type Piece } from './story';

export type Front = Pick<Document, 'title' | 'subtitle' | 'issuer' | 'reference' | 'opening'>;

const referenceNumber =
  /^\S{1,16}[〔[［【]\d{4}[〕\]］】]\s*第?\d+\s*号$|^(?:\S{0,4}编\s*号|(?:contract |ref\.? ?)?no\.|ref\.?)\s*[:：]?[^\n:：]{1,40}$/i;

/** The size that most of the text has. */
export function bodySize(pieces: readonly Piece[]): number {
  const lengths = new Map<number, number>();
  for (const piece of pieces) {
    if (piece.type !== 'line' || piece.size === 0) continue;
    const length = piece.content.reduce((sum, { text }) => sum + text.length, 0);
    lengths.set(piece.size, (lengths.get(piece.size) ?? 0) + length);
  }
  return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** Takes the title and what goes with it from the first lines, by their styles or else by their plain look. */
export function findTitle(pieces: readonly Piece[], isOurs: boolean): { front: Front; rest: Piece[] } {
  const end = pieces.findIndex((piece) => piece.type !== 'line' && piece.type !== 'image' && piece.type !== 'break');
  const opening = pieces
    .slice(0, end < 0 ? undefined : end)
    .filter((piece) => piece.type === 'line')
    .slice(0, 8);
  const firstHeading = opening.findIndex((line) => line.level);
  const styled = (role: Line['role']) => {
    const lines = opening.slice(0, firstHeading < 0 ? undefined : firstHeading);
    const from = lines.findIndex((line) => line.role === role);
    const to = lines.findIndex((line, at) => at > from && line.role !== role);
    return from < 0 ? [] : lines.slice(from, to < 0 ? undefined : to);
  };
  const found = {
    title: styled('title'),
    subtitle: styled('subtitle'),
    issuer: isOurs ? styled('issuer') : [],
    reference: isOurs ? styled('reference') : [],
  };
  if (found.title.length === 0 && !isOurs) Object.assign(found, byLook(opening, pieces));
  if (found.title.length === 0 && !isOurs) found.subtitle = [];

  const front: Front = { title: '' };
  for (const key of ['title', 'subtitle', 'issuer', 'reference'] as const) {
    const text = found[key]
      .map(lineText)
      .join(' ')
      .replace(/(?<!\s)\s*\n\s*/g, ' ');
    if (text) front[key] = text;
  }
  const taken = new Set<Piece>(Object.values(found).flat());
  const rest = pieces.filter((piece) => !taken.has(piece));
  if (front.title && rest[0]?.type === 'break') front.opening = 'cover';
  else if (found.title[0]?.look.align === 'center' && (isOurs || !front.issuer)) front.opening = 'centred';
  return { front, rest };
}

function byLook(opening: Line[], pieces: readonly Piece[]): Partial<Record<keyof Front, Line[]>> {
  const size = bodySize(pieces);
  const isTitle = (line: Line | undefined): line is Line => {
    if (!line || line.numbered || line.role === 'contents' || line.role === 'caption') return false;
    const [text, isCentred] = [lineText(line), line.look.align === 'center'];
    if (displayWidth(text) > 120 || /[。；，;,:：]$|^第.{1,5}[章条节]|^[一1][、.．]/.test(text)) return false;
    const peers = pieces.filter((other) => other.type === 'line' && other !== line && other.size >= line.size);
    if (line.level) return isCentred && !peers.some((other) => other.type === 'line' && other.level === line.level);
    if (isCentred) return line.isBold || line.size >= size * 1.15;
    return line.size >= size * 1.25 && peers.length === 0;
  };
  // A long title is often typed as two centred paragraphs.
  const titleAt = (at: number) => {
    const [line, next] = [opening[at], opening[at + 1]];
    if (!isTitle(line)) return [];
    const runsOn = isTitle(next) && next.size === line.size && line.size > size && next.look.align === 'center';
    return runsOn && pieces[pieces.indexOf(line) + 1] === next ? [line, next] : [line];
  };
  const isReference = (line: Line | undefined) => line !== undefined && referenceNumber.test(lineText(line));
  if (isReference(opening[0]) && isTitle(opening[1])) return { reference: opening.slice(0, 1), title: titleAt(1) };
  if (
    isTitle(opening[0]) &&
    isReference(opening[1]) &&
    /号$/.test(opening.slice(1, 2).map(lineText).join('')) &&
    isTitle(opening[2])
  ) {
    return { issuer: opening.slice(0, 1), reference: opening.slice(1, 2), title: titleAt(2) };
  }
  return { title: titleAt(0) };
}
