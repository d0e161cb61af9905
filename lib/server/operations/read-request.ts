import { OctavoError, parseInput } from '@/lib/core/errors';
import { type TaskRequest, taskRequestSchema } from '@/lib/core/task';
import type { App } from '../app';

/** Refuses a request that is malformed or names a file that the caller does not have. */
export async function readRequest({ store, namespace }: App, input: unknown): Promise<TaskRequest> {
  const request = parseInput(taskRequestSchema, input);
  const found = await store.artifacts.findMany(namespace, request.files);
  const missing = request.files.find((id) => !found.some((file) => file.id === id));
  if (missing === undefined) return request;
  throw new OctavoError(
    'invalid_input',
    `files: no file has the id "${missing}". Upload it first, and pass its file_id.`,
  );
}
