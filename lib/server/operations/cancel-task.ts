import type { Task } from '@/lib/core/task';
import type { App } from '../app';
import { getTask } from './get-task';

export async function cancelTask(app: App, id: string): Promise<Task> {
  await app.store.tasks.cancel(app.namespace, id);
  return getTask(app, id);
}
