import type { Task } from '@/lib/core/task';
import type { App } from '../app';
import { remoteDestination } from '../destination';
import { presentTask } from '../present';
import { repeatRequest } from './repeat-request';

/** Queues a new task with a finished one's plan and look. */
export async function repeatTask(app: App, id: string, input: unknown): Promise<Task> {
  const request = await repeatRequest(app, id, input);
  const destination = await remoteDestination(app, request);
  return presentTask(app, await app.store.tasks.enqueue(app.namespace, { ...request, destination }));
}
