import type { App } from '../app';

/** Removes a task with its trace and the files that it made. Uploads stay, as other tasks may use them. */
export function deleteTask({ store, namespace }: App, id: string): Promise<void> {
  return store.tasks.remove(namespace, id);
}
