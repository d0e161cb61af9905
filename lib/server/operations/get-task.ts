import type { Task } from '@/lib/core/task';
import type { App } from '../app';
import { presentTask } from '../present';

export async function getTask(app: App, id: string): Promise<Task> {
  return presentTask(app, await app.store.tasks.get(app.namespace, id));
}
