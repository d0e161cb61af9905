import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@/lib/core/errors';
import type { ReplyRequest } from '@/lib/core/reply-request';
import { hasEnded, type Task, type TaskRequestInput } from '@/lib/core/task';
import { createTask } from '../operations/create-task';
import { replyTask } from '../operations/reply-task';
import { type LocalCaller, replyTaskHere, resumeTaskHere, runTaskHere } from '../operations/run-task-here';
import { presentTask } from '../present';
import type { Call } from './call';

const pollMs = { first: 20, last: 250 };

function warn(error: unknown): void {
  console.error(`octavo: ${messageOf(error)}`);
}

/** Resolves with the task's id once it has one. The work goes on after that, whether or not anyone waits for it. */
function inBackground(run: (caller: LocalCaller) => Promise<unknown>): Promise<string> {
  return new Promise((resolve, reject) => {
    let fail: (error: unknown) => void = reject;
    const onStart = (id: string): void => {
      fail = warn;
      resolve(id);
    };
    run({ saving: 'confined', onStart }).catch((error: unknown) => fail(error));
  });
}

function describeProgress({ task_id, status, batch, plan }: Task): string {
  const step = plan.find((each) => each.status === 'running')?.title;
  return `Task ${task_id}: ${batch ? `${batch.done} of ${batch.total} made` : (step ?? status)}`;
}

/** The task once it has ended or asks something, or as it stands at the deadline. On stdio, one whose process died is taken up. */
export async function awaitTask({ app, origin, signal, deadline, report, notices }: Call, id: string): Promise<Task> {
  for (let pause = pollMs.first; ; pause = Math.min(pause * 1.3, pollMs.last)) {
    const stored = await app.store.tasks.get(app.namespace, id);
    const task = await presentTask(app, stored);
    if (hasEnded(task.status) || task.status === 'waiting') return task;
    const isOrphan = stored.leaseUntil !== null && stored.leaseUntil.getTime() < Date.now();
    const isTakenUp = isOrphan && origin === null && (await resumeTaskHere(app, id, warn));
    if (Date.now() >= deadline) {
      const message = `The process that ran this task has stopped, and only one with the same model, servers and permissions takes it up. To go on with other settings, run: octavo retry ${id}`;
      if (isOrphan && !isTakenUp) notices.push({ code: 'interrupted', message });
      return task;
    }
    report?.(describeProgress(task));
    await sleep(pause, undefined, { signal });
  }
}

async function awaitOwnTask(call: Call, id: string): Promise<Task> {
  try {
    return await awaitTask(call, id);
  } finally {
    // It may have ended meanwhile.
    if (call.signal.aborted) await call.app.store.tasks.cancel(call.app.namespace, id).catch(() => undefined);
  }
}

/** Over HTTP the server's worker runs a task. On stdio there may be none, so this process does. */
export async function perform(call: Call, request: TaskRequestInput): Promise<Task> {
  const { app, origin, signal } = call;
  signal.throwIfAborted();
  const id = origin
    ? (await createTask(app, request)).task_id
    : await inBackground((caller) => runTaskHere(app, request, caller));
  return awaitOwnTask(call, id);
}

export async function performReply(call: Call, id: string, reply: ReplyRequest): Promise<Task> {
  const { app, origin } = call;
  await (origin ? replyTask(app, id, reply) : inBackground((caller) => replyTaskHere(app, id, reply, caller)));
  return awaitOwnTask(call, id);
}
