import { tooMany } from '@/lib/core/beyond-limit';
import { OctavoError } from '@/lib/core/errors';
import { contentLimits } from '@/lib/core/limits';
import type { SheetSize } from './sheet-gauge';

const [quote, newline, carriageReturn, space] = [34, 10, 13, 32];

export function unclosedQuote(filename: string, row: number): OctavoError {
  return new OctavoError(
    'invalid_input',
    `${filename}: a quotation mark in row ${row} is not closed where its value ends, so the rows after it cannot be told apart. Close it, or double it ("") if it is part of the text.`,
  );
}

/** Before the text is decoded and its line ends are replaced, which for very many would fill the heap. */
export function refuseManyLines(bytes: Uint8Array, filename: string): void {
  const { textLines } = contentLimits;
  for (const end of [newline, carriageReturn]) {
    let lines = 0;
    for (let at = bytes.indexOf(end); at >= 0; at = bytes.indexOf(end, at + 1)) {
      if (++lines > textLines) throw tooMany(filename, textLines, 'lines');
    }
  }
}

/** Counts the rows, and the cells of those that hold anything, without making them. It stops once past a limit. */
export function measureDelimited(text: string, separator: string, filename: string): SheetSize {
  const { rows: mostRows, columns, cells: mostCells, valueChars } = contentLimits;
  const edge = separator.charCodeAt(0);
  let [rows, cells, width, start] = [0, 0, 0, 0];
  let [isFilled, isOpening] = [false, true];
  for (let at = 0; at <= text.length && rows <= mostRows && cells <= mostCells; at++) {
    const code = at < text.length ? text.charCodeAt(at) : newline;
    if (code === edge || code === newline) {
      if (at - start > valueChars) {
        throw tooMany(filename, valueChars, `characters in one value of row ${rows + 1}`, 'Shorten it');
      }
      if (++width > columns) throw tooMany(filename, columns, 'columns', 'Remove those that you do not need');
      start = at + 1;
      isOpening = true;
      if (code === edge) continue;
      if (isFilled) cells += width;
      if (isFilled || at < text.length) rows++;
      width = 0;
      isFilled = false;
    } else if (code !== space) {
      if (code === quote && isOpening) {
        const end = closingQuote(text, at);
        // After a space, the parser takes a mark that is never closed for text.
        if (end < 0 && at === start) throw unclosedQuote(filename, rows + 1);
        at = Math.max(at, end);
      }
      isFilled = true;
      isOpening = false;
    }
  }
  return { rows, cells };
}

function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text.charCodeAt(at + 1) === quote) at = text.indexOf('"', at + 2);
  return at;
}
