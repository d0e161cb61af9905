import { z } from 'zod';

const replaceSchema = z.looseObject({ op: z.literal('replace'), find: z.string(), with: z.string() });
/** These would order, copy or add up a stand-in as if it were a cell's value. */
const readerSchema = z.object({ op: z.enum(['sort_rows', 'split', 'filter', 'add_total']) });

export interface Unchained {
  edits: unknown[];
  /** Turns the editor's account of these edits into one of those that were asked for. */
  retell(changes: readonly string[]): string[];
}

/**
 * "A to B, and B to A" means both at once. Where a replacement's text would be caught by a later one, a stand-in
 * holds its place until that one is made.
 */
export function unchain(asked: readonly unknown[]): Unchained {
  const replacements = asked.map((edit) => replaceSchema.safeParse(edit).data);
  const closing: z.infer<typeof replaceSchema>[] = [];
  /** `at` is its place among those that were asked for. */
  const steps: { edit: unknown; at?: number }[] = [];
  const waiting: typeof steps = [];
  let [closed, openUntil] = [0, -1];
  for (const [at, edit] of asked.entries()) {
    const own = replacements[at];
    const catcher = own ? replacements.findLastIndex((other) => other && own.with.includes(other.find)) : -1;
    if (own && catcher > at) {
      const standIn = `⟦${'†'.repeat(closing.length + 1)}⟧`;
      const { occurrence: _, ...everywhere } = own;
      closing.push({ ...everywhere, find: standIn, with: own.with });
      steps.push({ edit: { ...own, with: standIn }, at });
      openUntil = Math.max(openUntil, catcher);
    } else {
      const waits = !own && at < openUntil && (waiting.length > 0 || readerSchema.safeParse(edit).success);
      (waits ? waiting : steps).push({ edit, at });
    }
    if (at !== openUntil) continue;
    steps.push(...closing.slice(closed).map((last) => ({ edit: last })), ...waiting.splice(0));
    closed = closing.length;
  }
  const restore = (change: string) =>
    closing.reduce((text, last) => text.replaceAll(last.find, () => last.with), change);
  return {
    edits: steps.map(({ edit }) => edit),
    retell: (changes) =>
      asked.flatMap((_, at) => changes[steps.findIndex((step) => step.at === at)] ?? []).map(restore),
  };
}
