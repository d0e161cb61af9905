import { randomUUID } from 'node:crypto';
import { describeError, OctavoError } from '@/lib/core/errors';
import type { Journal } from '@/lib/store/journal';
import { holdLease, type Shift } from '../hold-lease';
import { startRun } from '../run';
import { runTask } from '../run-task';
import type { Runtime } from '../runtime';
import { runJob } from './run-job';

const unsaid = async (): Promise<void> => {};
const refuse = async (): Promise<never> => {
  throw new OctavoError('internal', 'Only the holder of a task can write this.');
};

/**
 * Makes chunks of a batch that another worker holds. It runs the task as a resumed one, which brings it to the same
 * rows and template with no model call, and stops when no chunk is left. The holder alone tells the user anything.
 */
export async function helpWithBatch(runtime: Runtime, namespace: string, taskId: string, shift: Shift): Promise<void> {
  const { store } = runtime;
  const lease = { taskId, namespace, token: null, claims: 0 };
  const helper = randomUUID();
  const task = await store.tasks.get(namespace, taskId);
  const journal: Journal = {
    ...store.journal(lease),
    saveProgress: unsaid,
    trace: unsaid,
    saveChunk: refuse,
    dropChunks: refuse,
    deliver: refuse,
    finish: refuse,
  };
  const { signal, turnstile, letGo } = holdLease(shift, {
    renew: () => store.shares.renew(taskId, helper).then(() => store.leases.renew(lease)),
    onProgress: unsaid,
    handOver: unsaid,
  });
  const sharing = { likeness: shift.likeness, helper };
  try {
    await runTask(startRun(runtime, { task, lease, journal, signal, turnstile, sharing, runJob }));
  } catch (error) {
    if (describeError(error).code !== 'lease_lost') throw error;
  } finally {
    await letGo();
    await runtime.servers.close();
    await store.shares.giveUp(taskId, helper);
  }
}
