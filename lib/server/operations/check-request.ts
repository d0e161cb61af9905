import { OctavoError, parseInput } from '@/lib/core/errors';
import { templateNames } from '@/lib/core/look';
import { type TaskRequest, taskRequestSchema } from '@/lib/core/task';
import { refuseExpired } from '@/lib/store/artifacts';
import type { App } from '../app';

/** Refuses a request that is malformed or names a file that the caller does not have, or no longer has. */
export async function checkRequest({ store, namespace }: App, input: unknown): Promise<TaskRequest> {
  const request = parseInput(taskRequestSchema, input);
  const { files, logo, template } = request;
  const isBuiltIn = templateNames.some((name) => name === template);
  const named = { files, logo: [logo ?? []].flat(), template: isBuiltIn ? [] : [template ?? []].flat() };
  const found = await store.artifacts.findMany(namespace, Object.values(named).flat());
  for (const [field, ids] of Object.entries(named)) {
    const missing = ids.find((id) => !found.some((file) => file.id === id));
    if (missing === undefined) continue;
    const otherwise = field === 'template' ? `, or one of ${templateNames.join(', ')}` : '';
    throw new OctavoError(
      'invalid_input',
      `${field}: no file has the id "${missing}". Upload it first, and pass its file_id${otherwise}.`,
    );
  }
  for (const file of found) refuseExpired(file, 'The request needs it, so attach a new copy.');
  return request;
}
