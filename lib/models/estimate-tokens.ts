/**
 * Errs high for the tokenizers of models that know Chinese. Many of them spend a token on each digit and each mark,
 * so a table of figures costs far more than prose of the same length.
 */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const [piece] of text.matchAll(/[A-Za-z]+| {2,}|[^ ]/gu)) {
    if (/^[A-Za-z ]/.test(piece)) tokens += Math.max(1, piece.length / 3.5);
    else tokens += piece.length > 1 ? 3 : 1;
  }
  return Math.ceil(tokens);
}
