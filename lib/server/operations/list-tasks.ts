import { parseInput } from '@/lib/core/errors';
import { taskQuerySchema } from '@/lib/core/list-queries';
import type { TaskPage } from '@/lib/core/task';
import type { App } from '../app';
import { presentTask } from '../present';

export async function listTasks(app: App, query: unknown): Promise<TaskPage> {
  const { items, nextCursor } = await app.store.tasks.list(app.namespace, parseInput(taskQuerySchema, query));
  return { tasks: await Promise.all(items.map((task) => presentTask(app, task))), next_cursor: nextCursor };
}
