import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { readableExtensions } from '@/lib/core/formats';

const maxMentions = 100;
const maxLength = 400;
const ending = new RegExp(`\\.(?:${readableExtensions.join('|')})(?![A-Za-z0-9])`, 'gi');
/** Where a path may start in a sentence or a command line. Chinese puts no space before it. */
const start = /^|(?<=[\s"'`=:,;([<>：，。“‘「《（【到至为了成入于建存件])|(?<=\p{Script=Han})(?=\/|[A-Z]:)/gu;

function plainPath(spelling: string): string {
  try {
    if (spelling.startsWith('file://')) return fileURLToPath(spelling);
  } catch {
    return spelling;
  }
  return spelling.replace(/^~(?=[/\\])/, homedir).replaceAll('\\ ', ' ');
}

/** For each document that the texts mention, the ways to read its path, the longest first: a name may hold spaces. */
export function pathsNamed(texts: readonly string[]): string[][] {
  const mentions = new Set<string>();
  // A field that is only a path comes before a long text that mentions many.
  for (const text of texts.toSorted((a, b) => a.length - b.length)) {
    for (const { index, 0: extension } of text.matchAll(ending)) {
      if (mentions.size === maxMentions) break;
      const before = text.slice(Math.max(0, index - maxLength), index);
      mentions.add(before.slice(before.lastIndexOf('\n') + 1) + extension);
    }
  }
  return [...mentions].map((mention) => {
    const spellings = [...mention.matchAll(start)].map(({ index }) => plainPath(mention.slice(index)));
    return spellings.filter((spelling, at) => at === 0 || at >= spellings.length - 16 || /^[/\\]/.test(spelling));
  });
}
