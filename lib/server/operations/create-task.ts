import { isDeepStrictEqual } from 'node:util';
import { OctavoError, parseInput } from '@/lib/core/errors';
import { type Task, taskRequestSchema } from '@/lib/core/task';
import type { StoredTask } from '@/lib/store/tasks';
import type { App } from '../app';
import { remoteDestination } from '../destination';
import { presentTask } from '../present';
import { readRequest } from './read-request';

/** Queues a task for a worker. */
export async function createTask(app: App, input: unknown, idempotencyKey?: string): Promise<Task> {
  const { store, namespace } = app;
  const sent = parseInput(taskRequestSchema, input);
  if (idempotencyKey && idempotencyKey.length > 255)
    throw new OctavoError('invalid_input', 'An Idempotency-Key has at most 255 characters.');
  const once = idempotencyKey ? { key: idempotencyKey, sent } : undefined;

  async function enqueue(): Promise<StoredTask> {
    const request = await readRequest(app, sent);
    return store.tasks.enqueue(namespace, { ...request, destination: await remoteDestination(app, request) }, once);
  }

  // A replay is not read again: by now its parent may be gone, or another task the latest.
  const task = (once && (await store.tasks.findByKey(namespace, once.key))) ?? (await enqueue());
  if (
    once &&
    !isDeepStrictEqual(task.sent ?? taskRequestSchema.parse(task.request), JSON.parse(JSON.stringify(sent)))
  ) {
    throw new OctavoError(
      'conflict',
      `This Idempotency-Key was used for another request, task ${task.id}. Use a new key.`,
    );
  }
  return presentTask(app, task);
}
