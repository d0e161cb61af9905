const hidden = '[key]';
const runLength = 6;

/** Servers echo a key whole, shortened at either end, or with its middle starred out. */
export function redact(text: string, keys: readonly string[]): string {
  // A stand-in such as "x" would otherwise be found inside ordinary words.
  const real = keys.filter((key) => key.length >= 8);
  const isPiece = (word: string) =>
    keys.includes(word) ||
    /\w[*•]{2}|[*•]{2}\w/.test(word) ||
    real.some(
      (key) => (word.length >= 4 && key.startsWith(word)) || word.endsWith(key.slice(-4)) || sharesRun(word, key),
    );
  return real
    .reduce((rest, key) => rest.replaceAll(key, hidden), text)
    .replace(/([\w-]+)(?:\.{3}|…)[\w-]+/g, (both, head) => (real.some((key) => key.startsWith(head)) ? hidden : both))
    .replace(/\[key\]|[\w*•-]+/g, (word) => (isPiece(word) ? hidden : word));
}

function sharesRun(word: string, key: string): boolean {
  for (let start = 0; start + runLength <= key.length; start++) {
    if (word.includes(key.slice(start, start + runLength))) return true;
  }
  return false;
}
