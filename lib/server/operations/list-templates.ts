import { isOctavoError, parseInput } from '@/lib/core/errors';
import type { TemplatePage } from '@/lib/core/list-queries';
import { pageQuerySchema } from '@/lib/core/page';
import { perProcess } from '@/lib/core/per-process';
import type { StoredArtifact } from '@/lib/store/artifacts';
import type { App } from '../app';
import { presentArtifact } from '../present';
import { fieldsOf } from './inspect-file';

/** None for a file that cannot be filled. A file's bytes never change, so each is opened once. */
async function fieldsIn({ store, namespace }: App, { id, filename }: StoredArtifact): Promise<string[]> {
  const known = perProcess('template fields', () => new Map<string, string[]>());
  let fields = known.get(id);
  try {
    fields ??= fieldsOf({ name: filename, bytes: (await store.artifacts.read(namespace, id)).bytes }).fields;
  } catch (error) {
    // Trouble with the store says nothing of the file.
    if (!isOctavoError(error) || ['internal', 'unavailable', 'disk_full'].includes(error.code)) throw error;
    fields = [];
  }
  known.set(id, fields);
  return fields;
}

/** The kept files that have fields to fill. A page may be short, or empty, and still have a next one. */
export async function listTemplates(app: App, query: unknown): Promise<TemplatePage> {
  const search = { ...parseInput(pageQuerySchema, query), state: 'archived', mayBeTemplate: true };
  const { items, nextCursor } = await app.store.artifacts.list(app.namespace, search);
  const templates: TemplatePage['templates'] = [];
  for (const file of items) {
    const fields = await fieldsIn(app, file);
    if (fields.length > 0) templates.push({ ...presentArtifact(file), fields });
  }
  return { templates, next_cursor: nextCursor };
}
