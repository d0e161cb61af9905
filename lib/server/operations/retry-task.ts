import type { Task } from '@/lib/core/task';
import type { App } from '../app';
import { getTask } from './get-task';

/** Queues a failed or cancelled task again. Steps that had finished are not repeated. */
export async function retryTask(app: App, id: string): Promise<Task> {
  await app.store.tasks.requeue(app.namespace, id);
  return getTask(app, id);
}
