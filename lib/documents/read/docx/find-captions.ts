import { displayWidth } from '@/lib/core/display-width';
import { hasMarks, lineText, type Piece } from './story';

const numbered = /^(?:(图|fig(?:ure|\.)?)|表|table)\s*\d+(?:[.\-–]\d+)*\s*([:：]|\.\s)?/i;

/** Finds the captions that were typed with no style, which would otherwise drift from their picture or table. */
export function findCaptions(pieces: readonly Piece[]): void {
  for (const [index, line] of pieces.entries()) {
    if (line.type !== 'line' || line.level || (line.role && line.role !== 'body')) continue;
    const [before, after] = [pieces[index - 1], pieces[index + 1]];
    if (before?.type !== 'image' && after?.type !== 'table') continue;
    const text = lineText(line);
    const [label, isFigure, colon] = numbered.exec(text) ?? [];
    if (!label || hasMarks(line) || displayWidth(text) > 160) continue;
    // "Table 2 shows the costs" is a sentence.
    const isSetApart = colon || line.isBold || line.look.align === 'center';
    if (isSetApart && (isFigure ? before?.type === 'image' : after?.type === 'table')) line.role = 'caption';
  }
}
