import { setTimeout as sleep } from 'node:timers/promises';
import type { ReplyRequest } from '@/lib/core/reply-request';
import { hasEnded, type Task, type TaskRequestInput } from '@/lib/core/task';
import { presentTask } from '../present';
import type { Call } from './call';

const pollMs = { first: 20, last: 250 };

function describeProgress({ task_id, status, batch, plan }: Task): string {
  const step = plan.find((each) => each.status === 'running')?.title;
  return `Task ${task_id}: ${batch ? `${batch.done} of ${batch.total} made` : (step ?? status)}`;
}

/** The task once it has ended or asks something, or as it stands at the deadline. One whose process died is taken up. */
export async function awaitTask({ app, runner, signal, deadline, report, notices }: Call, id: string): Promise<Task> {
  for (let pause = pollMs.first; ; pause = Math.min(pause * 1.3, pollMs.last)) {
    const stored = await app.store.tasks.get(app.namespace, id);
    const task = await presentTask(app, stored);
    if (hasEnded(task.status) || task.status === 'waiting') return task;
    const isOrphan = stored.leaseUntil !== null && stored.leaseUntil.getTime() < Date.now();
    const isTakenUp = isOrphan && (await runner.takeUp(app, id));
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

export async function perform(call: Call, request: TaskRequestInput): Promise<Task> {
  call.signal.throwIfAborted();
  return awaitOwnTask(call, await call.runner.start(call.app, request));
}

export async function performReply(call: Call, id: string, reply: ReplyRequest): Promise<Task> {
  await call.runner.reply(call.app, id, reply);
  return awaitOwnTask(call, id);
}
