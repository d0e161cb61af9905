import { splitSentences } from '@/lib/core/text';
import { isRepeat } from '@/lib/quality/checks/repeats';

/** Removes each sentence that is already in `seen`, and adds the others to it. */
export function dropRepeats(markdown: string, seen: Set<string>): string {
  const said = { anywhere: seen, here: new Set<string>() };
  const lines = markdown.split('\n').flatMap((line) => {
    const [, marker = '', text = ''] = /^(\s*(?:[-*+]|\d+[.)])\s+)?(.*)$/.exec(line) ?? [];
    if (/^\s*#/.test(line)) said.here.clear();
    if (/^\s*[#|]/.test(line)) return line;
    const sentences = splitSentences(text);
    const fresh = sentences.filter((sentence) => !isRepeat(sentence, said));
    if (fresh.length === sentences.length) return line;
    return fresh.length > 0 ? marker + fresh.join(' ').replace(/(?<=[。！？]) /g, '') : [];
  });
  return lines.join('\n');
}
