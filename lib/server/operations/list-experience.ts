import { parseInput } from '@/lib/core/errors';
import { type ExperienceEntry, type ExperiencePage, experienceQuerySchema, isRetired } from '@/lib/core/experience';
import { clip } from '@/lib/core/text';
import type { StoredEntry } from '@/lib/store/experience';
import type { App } from '../app';

function present(entry: StoredEntry, source: string | undefined): ExperienceEntry {
  const { id, kind, content, scope, user, recipe, format, keywords, sourceTaskId, helped, harmed, createdAt } = entry;
  return {
    id,
    kind,
    text: content.text,
    scope,
    user,
    recipe,
    format,
    keywords,
    task_id: sourceTaskId,
    task_message: source === undefined ? null : clip(source, 200),
    helped,
    harmed,
    retired: isRetired(entry),
    created_at: createdAt.toISOString(),
  };
}

export async function listExperience({ store, namespace }: App, query: unknown): Promise<ExperiencePage> {
  const { scope, user, ...page } = parseInput(experienceQuerySchema, query);
  const { items, nextCursor } = await store.experience.list(namespace, { scope, user }, page);
  const sources = await store.experience.sourcesOf(namespace, items);
  return { entries: items.map((entry) => present(entry, sources.get(entry.sourceTaskId))), next_cursor: nextCursor };
}
