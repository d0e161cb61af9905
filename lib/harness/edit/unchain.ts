import { z } from 'zod';

const replaceSchema = z.looseObject({ op: z.literal('replace'), find: z.string(), with: z.string() });

export interface Unchained {
  edits: unknown[];
  /** Turns the editor's account of these edits into one of those that were asked for. */
  retell(changes: readonly string[]): string[];
}

/**
 * "A to B, and B to A" means both at once. Where a replacement's text would be caught by a later one, a stand-in
 * holds its place until the end.
 */
export function unchain(asked: readonly unknown[]): Unchained {
  const replacements = asked.map((edit) => replaceSchema.safeParse(edit).data);
  const closing: z.infer<typeof replaceSchema>[] = [];
  const edits = asked.map((edit, at) => {
    const own = replacements[at];
    if (!own || !replacements.slice(at + 1).some((later) => later && own.with.includes(later.find))) return edit;
    const standIn = `⟦${'†'.repeat(closing.length + 1)}⟧`;
    const { occurrence: _, ...everywhere } = own;
    closing.push({ ...everywhere, find: standIn, with: own.with });
    return { ...own, with: standIn };
  });
  const restore = (change: string) =>
    closing.reduce((text, last) => text.replaceAll(last.find, () => last.with), change);
  return { edits: [...edits, ...closing], retell: (changes) => changes.slice(0, asked.length).map(restore) };
}
