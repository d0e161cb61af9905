import type { Task } from '@/lib/core/task';
import type { App } from '../app';
import { remoteDestination } from '../destination';
import { getTask } from './get-task';
import { repliedRequest } from './replied-request';

/** Answers a waiting task, and queues it for a worker. */
export async function replyTask(app: App, id: string, input: unknown): Promise<Task> {
  const task = await app.store.tasks.get(app.namespace, id);
  const request = await repliedRequest(app, task, input);
  // The task may have come from the command line, which saves where this caller may not.
  await app.store.tasks.restart(task, { ...request, destination: await remoteDestination(app, request) });
  return getTask(app, id);
}
