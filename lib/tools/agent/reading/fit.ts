import { estimateTokens } from '@/lib/models/estimate-tokens';

/** What a line takes, with its line break. */
export function costOf(line: string): number {
  return estimateTokens(line) + 1;
}

/** The lines from the start that fit. Only those are ever worked out. */
export function linesThatFit<Item>(items: readonly Item[], tokens: number, toLine: (item: Item) => string): string[] {
  const lines: string[] = [];
  let left = tokens;
  for (const item of items) {
    const line = toLine(item);
    left -= costOf(line);
    if (left < 0) break;
    lines.push(line);
  }
  return lines;
}

/** As many of the items as fit, and how many are left out. */
export function listThatFits(items: readonly string[], tokens: number, separator = ', '): string {
  const shown = linesThatFit(items, tokens, (item) => item);
  const more = items.length - shown.length;
  return [...shown, ...(more > 0 ? [`… ${more} more`] : [])].join(separator);
}

/** Cuts text into pieces that fit, between sentences where it can, and never inside a number that fits. */
export function splitToFit(text: string, tokens: number): string[] {
  const pieces: string[] = [];
  for (let at = 0; at < text.length; ) {
    let piece = text.slice(at, at + tokens * 4);
    for (let cost = costOf(piece); cost > tokens && piece.length > 2; cost = costOf(piece)) {
      piece = piece.slice(0, Math.max(2, Math.floor((piece.length * tokens) / (cost + 1))));
    }
    if (at + piece.length < text.length) {
      const ends = [/^.*(?:[。！？；]|[.!?;|] )/s, /^.*[\s，、]/s, /^.*[^\d.,\ud800-\udbff]/s];
      piece = ends.map((end) => end.exec(piece)?.[0] ?? '').find(({ length }) => length > piece.length / 2) ?? piece;
    }
    pieces.push(piece);
    at += piece.length;
  }
  return pieces;
}
