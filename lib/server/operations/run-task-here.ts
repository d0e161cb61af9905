import { setTimeout as sleep } from 'node:timers/promises';
import type { ReplyRequest } from '@/lib/core/reply-request';
import { hasEnded, type Task, type TaskRequest } from '@/lib/core/task';
import { runLeased } from '@/lib/harness/run-leased';
import type { Lease } from '@/lib/store/leases';
import type { StoredTask } from '@/lib/store/tasks';
import type { App } from '../app';
import { type LocalSaving, localDestination, remoteDestination } from '../destination';
import { runnerOf, runtimeOf } from '../runtime-of';
import { getTask } from './get-task';
import { readRequest } from './read-request';
import { repeatRequest } from './repeat-request';
import { repliedRequest } from './replied-request';
import { type RetryChanges, retryRequest } from './retry-request';

export interface LocalCaller {
  /** Without it, the files stay in the store. A `confined` caller saves as one over HTTP does. */
  saving?: LocalSaving | 'confined';
  onStart?(taskId: string): Promise<void> | void;
}

async function runHere(
  app: App,
  request: TaskRequest,
  { saving, onStart }: LocalCaller,
  take: (request: TaskRequest, runner: string) => Promise<Lease>,
): Promise<Task> {
  const runtime = runtimeOf(app);
  const destination =
    saving &&
    (await (saving === 'confined' ? remoteDestination(app, request) : localDestination(app, request, saving)));
  const lease = await take({ ...request, destination }, runnerOf(runtime));
  await onStart?.(lease.taskId);
  await runLeased(runtime, lease);
  // If this process stalled past its lease, a worker has taken the task over and will finish it.
  for (;;) {
    const task = await getTask(app, lease.taskId);
    if (hasEnded(task.status) || task.status === 'waiting') return task;
    await sleep(500);
  }
}

/** Runs a task in this process, whose model may differ from a server's, until it ends or waits. */
export async function runTaskHere(app: App, input: unknown, caller: LocalCaller = {}): Promise<Task> {
  return runHere(app, await readRequest(app, input), caller, (request, runner) =>
    app.store.tasks.createLeased(app.namespace, request, runner),
  );
}

export async function repeatTaskHere(app: App, id: string, input: unknown, caller: LocalCaller = {}): Promise<Task> {
  return runHere(app, await repeatRequest(app, id, input), caller, (request, runner) =>
    app.store.tasks.createLeased(app.namespace, request, runner),
  );
}

export async function replyTaskHere(
  app: App,
  id: string,
  reply: ReplyRequest,
  caller: LocalCaller = {},
): Promise<Task> {
  const task = await app.store.tasks.get(app.namespace, id);
  return runHere(app, await repliedRequest(app, task, reply), caller, (request, runner) =>
    app.store.tasks.restartLeased(task, request, runner),
  );
}

/** Goes on, in the background, with a task whose holder has died. False if another has it, or it began with other settings. */
export async function resumeTaskHere(app: App, id: string, onError: (error: unknown) => void): Promise<boolean> {
  const runtime = runtimeOf(app);
  const lease = await app.store.leases.claim(runnerOf(runtime), [], id);
  if (lease) runLeased(runtime, lease).catch(onError);
  return lease !== null;
}

/** A process that was killed still holds its task for some seconds. One that is alive renews its lease instead. */
async function outwaitDeadHolder({ store, namespace }: App, id: string): Promise<StoredTask> {
  const first = await store.tasks.get(namespace, id);
  const until = first.leaseUntil?.getTime() ?? 0;
  let task = first;
  while (task.leaseUntil?.getTime() === until && Date.now() <= until) {
    await sleep(500);
    task = await store.tasks.get(namespace, id);
  }
  return task;
}

export async function retryTaskHere(
  app: App,
  id: string,
  changes: RetryChanges,
  caller: LocalCaller = {},
): Promise<Task> {
  const task = await outwaitDeadHolder(app, id);
  return runHere(app, await retryRequest(app, task, changes), caller, (request, runner) =>
    app.store.tasks.restartLeased(task, request, runner),
  );
}
