import { setTimeout as sleep } from 'node:timers/promises';
import { hasEnded, type Task } from '@/lib/core/task';
import { runLeased } from '@/lib/harness/run-leased';
import type { App } from '../app';
import { runnerOf, runtimeOf } from '../runtime-of';
import { getTask } from './get-task';
import { readRequest } from './read-request';

/** Runs a task in this process, whose model may differ from a server's. `onStart` is given its id. */
export async function runTaskHere(app: App, input: unknown, onStart?: (taskId: string) => void): Promise<Task> {
  const request = await readRequest(app, input);
  const runtime = runtimeOf(app);
  const lease = await app.store.tasks.createLeased(app.namespace, request, runnerOf(runtime));
  onStart?.(lease.taskId);
  await runLeased(runtime, lease);
  // If this process stalled past its lease, a worker has taken the task over and will finish it.
  for (;;) {
    const task = await getTask(app, lease.taskId);
    if (hasEnded(task.status)) return task;
    await sleep(500);
  }
}
