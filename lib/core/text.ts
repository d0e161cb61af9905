/** Text as it is compared: without case, width or white space. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, '');
}

/** Only the letters and digits, for comparing wording whatever its punctuation. */
export function lettersOf(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]/gu, '');
}

/** Counts without making a list, and stops once past `most`. The pattern is global, and never matches nothing. */
export function countMatches(text: string, pattern: RegExp, most = Number.POSITIVE_INFINITY): number {
  let count = 0;
  while (count <= most && pattern.test(text)) count++;
  pattern.lastIndex = 0;
  return count;
}

export function clip(text: string, length: number): string {
  const charactersOf = (part: string) => [...part.replace(/\s+/g, ' ').trim()];
  // The start of a long text nearly always says enough.
  const opening = charactersOf(text.slice(0, 4 * length));
  const characters = opening.length > length ? opening : charactersOf(text);
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function splitSentences(text: string): string[] {
  return text
    .split(/(?<=[。！？])|(?<=[.!?])\s+(?=[\p{Lu}“"(])|\n/u)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence !== '');
}

/** A pattern that finds any of the phrases, the longest first, and never inside a longer Latin word or number. */
export function anyPhrase(phrases: Iterable<string>, flags = ''): RegExp {
  const patterns = [...new Set(phrases)]
    .filter((phrase) => phrase !== '')
    .sort((a, b) => b.length - a.length)
    .map((phrase) => {
      const escaped = escapePattern(phrase);
      return `${/^\w/.test(phrase) ? '\\b' : ''}${escaped}${/\w$/.test(phrase) ? '\\b' : ''}`;
    });
  return new RegExp(patterns.join('|') || '(?!)', `g${flags}`);
}

const stopWords = new Set(
  `a an and are as at be by for from how in is it me my of on or our please that the their this to we what with
  write make create draft 的 了 和 与 及 或 请 帮 我 我们 写 一份 一个 一篇 份 个 在 是 把 给 生成 关于`.split(/\s+/),
);

/** Strips common English endings, so that "claiming expenses" meets "expense claims". */
function stem(word: string): string {
  return word.length > 3 ? word.replace(/(?:ies|ing|ed|es|s|e|y)$/, '') : word;
}

/** The distinct words that carry a text's meaning. */
export function keywordsOf(text: string): string[] {
  const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
  // Each segment holds a copy of its whole input, so a long text is taken in stretches.
  const stretches =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/.{1,400}(?:[\s,。]|$)|.{1,400}/gsu) ?? [];
  const words = stretches.flatMap((stretch) =>
    [...segmenter.segment(stretch)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment),
  );
  return [...new Set(words.filter((word) => !stopWords.has(word)).map(stem))];
}

/** Whether a heading is about a topic: it holds the topic, or each of its words. */
export function namesTopic(heading: string, topic: string): boolean {
  // A heading on regions is the "regional analysis" that was asked for.
  const subject = topic.replace(/(?<=..)(?: (?:analysis|breakdown)|分析|情况)$/i, '');
  if (anyPhrase([subject], 'i').test(heading)) return true;
  const wanted = keywordsOf(subject);
  const present = keywordsOf(heading);
  return wanted.length > 0 && wanted.every((word) => present.includes(word));
}

export function escapePattern(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

/** In English: "1 row", "2,000 rows". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
