import { lettersOf, splitSentences } from '@/lib/core/text';
import { isWorthSayingOnce } from '@/lib/quality/checks/prose';

/** Removes each sentence that is already in `seen`, and adds the others to it. */
export function dropRepeats(markdown: string, seen: Set<string>): string {
  const lines = markdown.split('\n').flatMap((line) => {
    const [, marker = '', text = ''] = /^(\s*(?:[-*+]|\d+[.)])\s+)?(.*)$/.exec(line) ?? [];
    if (/^\s*[#|]/.test(line)) return line;
    const sentences = splitSentences(text);
    const fresh = sentences.filter((sentence) => {
      const repeated = seen.has(lettersOf(sentence)) && isWorthSayingOnce(sentence);
      seen.add(lettersOf(sentence));
      return !repeated;
    });
    if (fresh.length === sentences.length) return line;
    return fresh.length > 0 ? marker + fresh.join(' ').replace(/(?<=[。！？]) /g, '') : [];
  });
  return lines.join('\n');
}
