import type { Change } from '@/lib/core/quality';
import { clip, splitSentences } from '@/lib/core/text';
import { textsIn } from '@/lib/documents/texts-in';
import type { Document } from '@/lib/documents/tree';

const mostChanges = 20;
const mostCharacters = 400;

function sentencesBySection(documents: readonly Document[]): Map<string | null, string[]> {
  const sections = new Map<string | null, string[]>();
  for (const { title, blocks } of documents) {
    let where: string | null = null;
    const add = (texts: string[]) => sections.set(where, [...(sections.get(where) ?? []), ...texts]);
    add([title]);
    for (const block of blocks) {
      if (block.type === 'heading') where = block.text;
      else add(textsIn(block).flatMap(splitSentences));
    }
  }
  return sections;
}

/** One for one, so that a repeated sentence which was dropped shows. */
function lacking(sentences: readonly string[], others: readonly string[]): string {
  const left = new Map<string, number>();
  for (const other of others) left.set(other.trim(), (left.get(other.trim()) ?? 0) + 1);
  const only = sentences.filter((sentence) => {
    const count = left.get(sentence.trim()) ?? 0;
    left.set(sentence.trim(), count - 1);
    return count <= 0;
  });
  return clip(only.join(' '), mostCharacters);
}

/** The sentences that differ between each round's documents and the next's. */
export function listChanges(rounds: readonly (readonly Document[])[]): Change[] {
  if (rounds.length < 2) return [];
  const all = rounds.map(sentencesBySection);
  return all.slice(1).flatMap((now, at) => {
    const earlier = all[at] ?? now;
    return [...new Set([...now.keys(), ...earlier.keys()])]
      .map((where) => {
        const [before = [], after = []] = [earlier.get(where), now.get(where)];
        return { repair: at + 1, where, before: lacking(before, after), after: lacking(after, before) };
      })
      .filter(({ before, after }) => before || after)
      .slice(0, mostChanges);
  });
}
