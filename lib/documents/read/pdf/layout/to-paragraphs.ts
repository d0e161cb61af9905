import { plainText } from '../../../tree';
import { joinRuns, type Spelling, textOf } from '../join-runs';
import { isBullet, labelOf, withoutLabel } from '../list-labels';
import { centreOf, commonest, hasInk, widthOf } from '../page/page';
import { isBold, type Piece, type TextPiece, textPiece } from '../piece';
import { type Line, wouldFit } from './to-lines';

/** A line, with the edges of the text in its page or column. */
export interface Framed extends Line {
  frame: { left: number; right: number };
}

const sentenceEnd = /[.!?:;。！？：；][”’"')）]?$/;

/** Joins lines into paragraphs, also from one column or page to the next. */
export function toParagraphs(parts: readonly (Framed | Piece)[], spelling: Spelling): Piece[] {
  const leadings = leadingsOf(parts);
  const groups: (Framed[] | Piece)[] = [];
  for (const part of parts) {
    const open = groups.at(-1);
    if ('kind' in part) groups.push(part);
    else if (Array.isArray(open) && continues(open, part, leadings)) open.push(part);
    else groups.push([part]);
  }
  return groups.map((group) => (Array.isArray(group) ? toPiece(group, spelling) : group));
}

/** For each size of type, the usual distance from a full line to the next. */
function leadingsOf(parts: readonly (Framed | Piece)[]): Map<number, number> {
  const pitches = new Map<number, number[]>();
  for (const [at, line] of parts.entries()) {
    const next = parts[at + 1];
    if ('kind' in line || !next || 'kind' in next || next.frame !== line.frame || next.size !== line.size) continue;
    if (wouldFit(next, line.frame.right - line.right) || sentenceEnd.test(textOf(line.runs))) continue;
    if (!pitches.has(line.size)) pitches.set(line.size, []);
    pitches.get(line.size)?.push(Math.round(next.baseline - line.baseline));
  }
  return new Map(
    [...pitches].map(([size, all]) => [size, Math.min(size * 2.6, commonest(all, (pitch) => pitch) ?? 0)]),
  );
}

function isCode(line: Line): boolean {
  return line.runs.every((run) => run.code || !hasInk(run));
}

function isCentred(line: Framed): boolean {
  return (
    Math.abs(centreOf(line) - (line.frame.left + line.frame.right) / 2) < line.size &&
    line.left - line.frame.left > line.size * 2.5
  );
}

function continues(lines: readonly Framed[], line: Framed, leadings: ReadonlyMap<number, number>): boolean {
  const [first, last] = [lines[0] ?? line, lines.at(-1) ?? line];
  const { size } = last;
  const [before, text] = [textOf(last.runs), textOf(line.runs)];
  const isEnded = sentenceEnd.test(before);
  const isMidSentence = !isEnded && /^\p{Ll}/u.test(text);
  if (Math.abs(line.size - size) > size * 0.08) return false;
  if (
    isBold(last.runs) !== isBold(line.runs) &&
    !isMidSentence &&
    (isEnded || last.frame.right - last.right > size * 2)
  )
    return false;
  const isSameFlow = line.frame === last.frame;
  if (isSameFlow && line.baseline - last.baseline > (leadings.get(size) ?? size * 1.5) * 1.15 + 1) return false;
  if (isCode(line) && lines.every(isCode)) return isSameFlow;
  const label = labelOf(text);
  const indent = line.left - line.frame.left - (last.left - last.frame.left);
  const isItem = labelOf(textOf(first.runs)) !== undefined;
  if (
    label &&
    (isEnded ||
      line.phrases.length > 1 ||
      (isBullet(label) && !/^[-–—o]/.test(label)) ||
      (isItem && line.left <= first.left + 2))
  )
    return false;
  if (
    /[.·…]{4}\s*\d+$/.test(before) ||
    last.phrases.length > (isItem && last === first ? 2 : 1) + Number(isMidSentence) * 9
  )
    return false;
  const room = last.frame.right - last.right;
  if (isCentred(line) && isSameFlow && Math.abs(centreOf(line) - centreOf(last)) < size) {
    return !isEnded && !label && (size > 15 || !wouldFit(line, room * 2));
  }
  const isFlushRight = last.left > (last.frame.left + last.frame.right) / 2;
  if (isFlushRight && !isMidSentence) return false;
  if (wouldFit(line, room) && !(isMidSentence && !label && widthOf(last) > room * 2)) return false;
  // Only the second line may start elsewhere than the one above: under an item's text, or back from an indent.
  if (lines.length > 1 ? Math.abs(indent) > size * 0.8 : indent > size * 0.8 && !isItem && isEnded) return false;
  const isIndented = first.left - first.frame.left > line.left - line.frame.left + size * 0.8;
  return (
    isSameFlow || !isEnded || isIndented || (isItem && line.left - line.frame.left > first.left - first.frame.left + 2)
  );
}

function toPiece(lines: readonly Framed[], spelling: Spelling): TextPiece {
  const runs = lines.flatMap((line) => line.runs);
  const isListing = lines.length > 1 && lines.every(isCode);
  const ends = isListing ? lines.flatMap((line) => line.runs.filter(hasInk).slice(-1)) : [];
  const piece = textPiece(joinRuns(runs, spelling, new Set(ends)), runs.filter(hasInk));
  const [first] = lines;
  if (!first || isListing) return piece;
  const text = plainText(piece.content);
  const label = labelOf(text);
  const { left, right } = first.frame;
  if (lines.every(isCentred)) piece.align = 'center';
  else if (lines.every((line) => line.left > (left + right) / 2 && right - line.right < line.size * 5))
    piece.align = 'right';
  else if (label && label !== text) {
    piece.item = { label: isBullet(label) ? '' : label, indent: first.left - left };
    piece.content = withoutLabel(piece.content, label);
  }
  return piece;
}
