/** What the comment after a line in `_` may call it, in our own files. */
export const labelParts = ['header', 'issuer', 'reference', 'subtitle', 'footer', 'caption', 'note'] as const;

const label = `(?<=_) <!-- (?:${labelParts.join('|')}) -->$`;

/** Code and escapes are matched too, so that they are passed over. So is all after a comment that never ends. */
const passed = /^ *(```|~~~)[\s\S]*?^ *\1|`[^`\n]+`|\\./.source;
const comment = new RegExp(`${passed}|(${label})|<!--([\\s\\S]*?)-->|<!--[\\s\\S]*`, 'gm');

/** `change` is given the words of each comment. The labels of our own files are no comments. */
export function replaceComments(markdown: string, change: (words: string) => string, keepsLabels = true): string {
  return markdown.replace(comment, (match, _fence, label?: string, words?: string) => {
    if (label) return keepsLabels ? match : '';
    return words === undefined ? match : change(words);
  });
}

/** Stands for a line break in a comment that has been set apart, since Markdown ends no line at it. */
export const commentBreak = '\u2028';

export const isRule = (line: string) => /^ {0,3}-{3,}\s*$/.test(line);

/**
 * Moves each comment to the end of its section, as a paragraph of one line.
 * Where it stood, it would be more of the bullet above it, or be cut at a blank line.
 * `isParted` says that every rule ends a slide, and that nothing reads labels.
 */
export function setCommentsApart(markdown: string, { isParted }: { isParted: boolean }): string {
  if (!markdown.includes('<!--')) return markdown;
  const comments: string[] = [];
  const lift = (words: string) => `\0${comments.push(words) - 1}\0`;
  const lines = replaceComments(markdown.replace(/\r\n?/g, '\n').replaceAll('\0', ''), lift, !isParted).split('\n');
  const kept: string[] = [];
  let waiting: string[] = [];
  const setDown = () => {
    for (const words of waiting) kept.push(`\n<!-- ${words.trim().replaceAll('\n', commentBreak)} -->\n`);
    waiting = [];
  };
  let [isFenced, hasText] = [false, false];
  for (const [at, line] of lines.entries()) {
    const pieces = line.split('\0');
    const rest = pieces
      .filter((_, index) => index % 2 === 0)
      .reduce((text, piece) => text + (text === '' || text.endsWith(' ') ? piece.trimStart() : piece));
    if (/^\s*(?:```|~~~)/.test(rest)) isFenced = !isFenced;
    const isApart = !lines[at - 1]?.trim();
    const endsSlide = !isFenced && isRule(rest) && (isParted || isApart);
    const isUnderlined = !isParted && isApart && /^ {0,3}(?:=+|-+)\s*$/.test(lines[at + 1] ?? '');
    // A comment above a slide's title belongs to that slide.
    if (endsSlide || (!isFenced && hasText && (isUnderlined || /^ {0,3}#{1,6} /.test(rest)))) setDown();
    if (rest.trim()) hasText = !endsSlide;
    if (rest.trim() || pieces.length === 1) kept.push(rest);
    for (let index = 1; index < pieces.length; index += 2) waiting.push(comments[Number(pieces[index])] ?? '');
  }
  setDown();
  return kept.join('\n');
}
