import { isDeepStrictEqual } from 'node:util';
import { OctavoError } from '@/lib/core/errors';
import type { Task } from '@/lib/core/task';
import type { App } from '../app';
import { remoteDestination } from '../destination';
import { presentTask } from '../present';
import { readRequest } from './read-request';

/** Queues a task for a worker. */
export async function createTask(app: App, input: unknown, idempotencyKey?: string): Promise<Task> {
  const request = await readRequest(app, input);
  const destination = await remoteDestination(app, request);
  if (destination) request.destination = destination;
  const task = await app.store.tasks.enqueue(app.namespace, request, idempotencyKey);
  if (idempotencyKey && !isDeepStrictEqual(task.request, request)) {
    throw new OctavoError(
      'conflict',
      `This Idempotency-Key was used for another request, task ${task.id}. Use a new key.`,
    );
  }
  return presentTask(app, task);
}
