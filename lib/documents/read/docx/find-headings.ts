import { displayWidth } from '@/lib/core/display-width';
import { bodySize } from './find-title';
import { type Line, lineText, type Piece } from './story';

const typedNumber =
  /^(?:第[\d一二三四五六七八九十百零〇]+[章节条部编篇]|[一二三四五六七八九十]+、|[(（][\d一二三四五六七八九十]+[)）]|\d{1,2}(?:\.\d{1,2})+|\d{1,2}[.、．]|(?:article|section|chapter|part) [\dIVX]+)/i;

/** In a document with no heading styles, gives a level to each short line that size or bold plainly sets apart. */
export function findHeadings(pieces: readonly Piece[]): void {
  const size = bodySize(pieces);
  const isApart = (line: Line) => line.size >= size + 2 || line.isBold;
  const kinds = new Map<string, Line[]>();
  for (const [index, line] of pieces.entries()) {
    if (line.type !== 'line' || !isApart(line) || (line.role && line.role !== 'body') || line.numbered?.isBullet)
      continue;
    const [text, next] = [lineText(line), pieces[index + 1]];
    // A sentence, a label with its value, or a blank to fill in.
    if (displayWidth(text) > 70 || /[。；，;,.!！:：]$|[\n\t]|__/.test(text) || !/\p{L}/u.test(text)) continue;
    if (!next || next.type === 'break' || line.look.align === 'right') continue;
    if (line.content.some((inline) => inline.link || inline.strike)) continue;
    const number = typedNumber.exec(text)?.[0];
    const leadsText = next.type !== 'line' || !isApart(next) || next.size < line.size;
    if (!number && (/[:：]/.test(text) || !leadsText)) continue;
    const kind = `${line.size} ${number?.replace(/[\d一二三四五六七八九十百零〇]+|(?<= )[IVX]+/g, '1') ?? ''}`;
    const lines = kinds.get(kind) ?? [];
    lines.push(line);
    kinds.set(kind, lines);
  }
  // Among kinds of one size, the first to appear is the outer.
  const ranked = [...kinds.values()].sort((a, b) => (b[0]?.size ?? 0) - (a[0]?.size ?? 0));
  for (const [rank, lines] of ranked.entries()) for (const line of lines) line.level = Math.min(4, rank + 1);
}
