import { fold } from '@/lib/core/text';
import { plainText } from '../../tree';
import { commonest } from './page/page';
import type { Piece, TextPiece } from './piece';

const caption =
  /^(?:(?:Table|Figure|Fig\.|Exhibit)\s*\d+(?:[.-]\d+)*(?:[.:：]|\s+[\p{Lu}–—-])|[表图]\s*\d+(?:[.-]\d+)*[\s:：.])/u;
const chineseRanks = [
  /^第[一二三四五六七八九十百]+(?:章|部分)/,
  /^第[一二三四五六七八九十百]+节/,
  /^[一二三四五六七八九十]+、/,
  /^[（(][一二三四五六七八九十]+[）)]/,
];

/** Gives roles by size and weight to the text that no tag has named: title, headings, captions and small print. */
export function findHeadings(pieces: readonly Piece[], declaredTitle: string): void {
  const texts = pieces.filter((piece) => piece.kind === 'text');
  const length = (piece: TextPiece) => plainText(piece.content).length;
  const usual = <V>(of: (piece: TextPiece) => V) => commonest(texts, of, length);
  // Where nearly all the text is in tables, the few lines outside them do not show the size of the body.
  const prose = texts.filter((piece) => length(piece) > 60 || /[.。]$/.test(plainText(piece.content)));
  const smallest = texts.reduce((least, piece) => Math.min(least, piece.size), 12);
  const bodySize = commonest(prose, (piece) => piece.size, length) ?? Math.max(10.5, smallest);
  const isBodyBold =
    texts.length > 3 && usual((piece) => piece.isBold) && texts.some((piece) => piece.isBold && length(piece) > 120);
  const bodyFont = usual((piece) => piece.font);

  const rankAt = (at: number) =>
    chineseRanks.find((rank) => pieces[at]?.kind === 'text' && rank.test(wordingOf(pieces[at])));
  // `一、` heads a section when something stands between it and `二、`; else both are items of a list.
  const listed = new Set(pieces.filter((_, at) => rankAt(at) && [rankAt(at - 1), rankAt(at + 1)].includes(rankAt(at))));

  const standsOut = (piece: TextPiece) => {
    const text = wordingOf(piece);
    if (piece.role || piece.item?.label === '' || piece.align === 'right' || !/\p{L}/u.test(text) || text.length > 140)
      return false;
    if (piece.size >= bodySize * 1.13) return !/[。；;，,]$/.test(text) && (text.length < 60 || !text.endsWith('.'));
    if (
      piece.size < bodySize * 0.95 ||
      text.length > (/\p{Script=Han}/u.test(text) ? 35 : 80) ||
      /[.。；;，,]$|[:：]\s*\S/.test(text)
    )
      return false;
    return (
      (piece.isBold && !isBodyBold) ||
      (chineseRanks.some((rank) => rank.test(text)) && (piece.font !== bodyFont || !listed.has(piece)))
    );
  };

  for (const [at, piece] of pieces.entries()) {
    const isBesideFigure = pieces[at + 1]?.kind === 'table' || pieces[at - 1]?.kind === 'picture';
    if (piece.kind === 'text' && !piece.role && isBesideFigure && caption.test(wordingOf(piece)))
      piece.role = 'caption';
  }
  const hasTaggedHeadings = texts.some((piece) => piece.role === 'heading');
  if (!texts.some((piece) => piece.role === 'title')) findTitle(texts, bodySize, standsOut, declaredTitle);
  if (!hasTaggedHeadings) rankHeadings(texts.filter(standsOut));
  for (const piece of texts) if (!piece.role && !piece.item && piece.size < bodySize * 0.87) piece.role = 'note';
}

export function wordingOf({ item, content }: TextPiece): string {
  const label = item?.label ?? '';
  return label + (/[^、）．]$/.test(label) ? ' ' : '') + plainText(content);
}

function findTitle(
  texts: readonly TextPiece[],
  bodySize: number,
  standsOut: (piece: TextPiece) => boolean,
  declared: string,
): void {
  let opening = texts.slice(0, 6).filter((piece) => piece.page === texts[0]?.page);
  // An official paper's red head is larger than its title.
  const numbered = opening.findIndex((piece) => /^\S{0,12}[〔[]\d{4}[〕\]]\s?\d+\s?号$/.test(wordingOf(piece)));
  const [issuer, reference] = [opening[numbered - 1], opening[numbered]];
  if (issuer && reference) {
    issuer.role = 'issuer';
    reference.role = 'reference';
    opening = opening.slice(numbered + 1);
  }
  const candidates = opening.slice(0, 4).filter((piece) => standsOut(piece) && !piece.item);
  const [largest] = [...candidates].sort((a, b) => b.size - a.size);
  const isAlone = (piece: TextPiece) =>
    texts.every((other) => other === piece || other.role === 'issuer' || other.size < piece.size);
  const isTitle =
    largest &&
    ((largest.size >= bodySize * 1.13 && isAlone(largest)) || (largest.align === 'center' && largest === opening[0]));
  const title =
    candidates.find((piece) => fold(wordingOf(piece)) === fold(declared)) ?? (isTitle ? largest : undefined);
  if (!title) return;
  title.role = 'title';
  const next = opening[opening.indexOf(title) + 1];
  const isUnique = next && texts.every((other) => other === next || other.size !== next.size);
  if (
    isUnique &&
    !next.role &&
    !next.item &&
    !next.isBold &&
    next.size > bodySize &&
    /^(?![\d.]{1,3}\s).{1,140}$/.test(wordingOf(next))
  )
    next.role = 'subtitle';
}

/** Larger type ranks higher; in one size, the form of the number decides. */
function rankHeadings(headings: readonly TextPiece[]): void {
  const chineseSizes = new Set(
    headings.filter((piece) => chineseRanks[2]?.test(wordingOf(piece))).map((piece) => piece.size),
  );
  const rankOf = (piece: TextPiece) => {
    const text = wordingOf(piece);
    const dots = /^\d+((?:\.\d+)*)/.exec(text)?.[1]?.split('.').length ?? 1;
    const chinese = chineseRanks.findIndex((rank) => rank.test(text));
    const isCountedBelow = chinese < 0 && chineseSizes.has(piece.size) && /^\d/.test(text);
    return -piece.size * 100 + (isCountedBelow ? 10 : chinese < 0 ? 2 : chinese) + dots - 1;
  };
  let open: number[] = [];
  for (const piece of headings) {
    const rank = rankOf(piece);
    open = [...open.filter((outer) => outer < rank), rank];
    Object.assign(piece, {
      role: 'heading',
      level: open.length,
      content: [{ text: wordingOf(piece) }],
      item: undefined,
    });
  }
}
