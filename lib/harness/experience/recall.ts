import { z } from 'zod';
import { experienceKindSchema, isRetired } from '@/lib/core/experience';
import { keywordsOf } from '@/lib/core/text';
import type { Shelf, StoredEntry } from '@/lib/store/experience';
import type { StoredTask } from '@/lib/store/tasks';
import type { Brief } from '../brief';
import { hashOf, type Run } from '../run';

export const memorySchema = z.array(
  z.object({
    id: z.string(),
    kind: experienceKindSchema,
    sourceTaskId: z.string(),
    content: z.looseObject({ text: z.string() }),
  }),
);
export type Memory = z.infer<typeof memorySchema>;

export function shelfOf({ namespace, request: { scope, user } }: StoredTask, recipe: string): Shelf {
  return { namespace, scope, user, recipe };
}

export function keywordsFor({ wording, sheet, batch }: Brief): string[] {
  return keywordsOf([wording, ...((sheet ?? batch)?.table.columns ?? [])].join(' ')).slice(0, 60);
}

/** Two tasks are the same when they ask the same of the same columns, whatever the rows hold. A new correction makes them differ. */
export function fingerprintOf({ wording, language, requirements, sheet, texts, hasModel, corrections }: Brief): string {
  const columns = sheet?.columns.map(({ heading, role }) => [heading, role]);
  return hashOf([wording, language, requirements, columns, texts.length, hasModel, corrections]);
}

/** The entries that may bear on the task, the likest first, and the newest among equals. What harms is retired. */
export async function recall(run: Run, brief: Brief): Promise<Memory> {
  const keywords = keywordsFor(brief);
  function likeness(entry: StoredEntry): number {
    const shared = entry.keywords.filter((word) => keywords.includes(word)).length;
    const all = keywords.length + entry.keywords.length - shared;
    // A mapping is matched by its own fields and columns.
    if (entry.kind === 'mapping') return 1;
    if (entry.kind === 'outline') return entry.format === brief.formats.join(',') ? shared / all : 0;
    // A note on "a travel policy" also bears on "a travel policy covering booking, meals and approvals".
    return shared < 2 ? shared / all : shared / Math.min(keywords.length, entry.keywords.length);
  }
  const entries = await run.store.experience.onShelf(shelfOf(run.task, brief.intent));
  const alike = entries
    .filter((entry) => !isRetired(entry) && likeness(entry) >= 0.5)
    .sort((a, b) => likeness(b) - likeness(a));
  return memorySchema.parse(
    experienceKindSchema.options.flatMap((kind) => alike.filter((entry) => entry.kind === kind).slice(0, 20)),
  );
}
