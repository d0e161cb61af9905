import { z } from 'zod';
import { keywordsOf } from '@/lib/core/text';
import type { Lesson, Shelf } from '@/lib/store/experience';
import type { Brief } from './brief';
import { hashOf, type Run } from './run';

const rememberedSchema = z.object({ fingerprint: z.string(), outline: z.unknown() });

export const memorySchema = z.array(z.object({ id: z.string(), isSame: z.boolean(), outline: z.unknown() }));
export type Memory = z.infer<typeof memorySchema>;

export function shelfOf({ task }: Run, { intent, formats }: Brief): Shelf {
  const { scope, user } = task.request;
  return { namespace: task.namespace, scope, user, recipe: intent, format: formats.join(',') };
}

/** Two tasks are the same when they ask the same of the same columns, whatever the rows hold. */
function fingerprintOf({ wording, language, requirements, sheet, texts, hasModel }: Brief): string {
  const columns = sheet?.columns.map(({ heading, role }) => [heading, role]);
  return hashOf([wording, language, requirements, columns, texts.length, hasModel]);
}

function keywordsFor({ wording, sheet }: Brief): string[] {
  return keywordsOf([wording, ...(sheet?.table.columns ?? [])].join(' ')).slice(0, 60);
}

export function outlineLesson(brief: Brief, outline: unknown): Lesson {
  return { kind: 'outline', keywords: keywordsFor(brief), content: { fingerprint: fingerprintOf(brief), outline } };
}

/** The outline of the very same task if there is one, else those of up to three similar ones. What harms is retired. */
export async function recallOutlines(run: Run, brief: Brief): Promise<Memory> {
  const keywords = keywordsFor(brief);
  const fingerprint = fingerprintOf(brief);
  const entries = (await run.store.experience.list(shelfOf(run, brief))).flatMap((entry) => {
    const content = rememberedSchema.safeParse(entry.content);
    if (entry.kind !== 'outline' || !content.success || entry.harmed > entry.helped) return [];
    const shared = entry.keywords.filter((word) => keywords.includes(word)).length;
    const likeness = shared / (keywords.length + entry.keywords.length - shared);
    return { id: entry.id, isSame: content.data.fingerprint === fingerprint, outline: content.data.outline, likeness };
  });
  const same = entries.find(({ isSame }) => isSame);
  const similar = entries.filter(({ likeness }) => likeness >= 0.5).sort((a, b) => b.likeness - a.likeness);
  return memorySchema.parse(same ? [same] : similar.slice(0, 3));
}
