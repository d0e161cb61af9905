import { describeError, isOctavoError, OctavoError } from '@/lib/core/errors';
import type { Lease } from '@/lib/store/queue';
import { jobRunner } from './batch/run-job';
import { startRun } from './run';
import { runTask } from './run-task';
import type { Runtime } from './runtime';

// Renewing is also how a holder learns that its task was cancelled.
const renewEveryMs = 1000;
const maxClaims = 5;

/** Runs a task to its end while keeping its lease, and records how it ended. A task that is lost is left alone. */
export async function runLeased(runtime: Runtime, lease: Lease): Promise<void> {
  const { store } = runtime;
  const task = await store.tasks.get(lease.namespace, lease.taskId);
  const lost = new AbortController();
  const run = startRun(runtime, {
    task,
    lease,
    journal: store.journal(lease),
    signal: lost.signal,
    runJob: jobRunner(runtime),
  });

  const heartbeat = setInterval(async () => {
    // A busy database is no loss: the next beat tries again, and every write checks the lease anyway.
    const held = await store.queue.renew(lease).catch(() => true);
    if (!held) lost.abort(new OctavoError('lease_lost', 'The task was cancelled or taken over.'));
  }, renewEveryMs);

  try {
    let failure = null;
    try {
      if (lease.claims > maxClaims) {
        throw new OctavoError(
          'internal',
          `Its worker stopped ${maxClaims} times while running this task, so it was given up.`,
        );
      }
      await runTask(run);
    } catch (error) {
      if (!run.progress.question) failure = describeError(error);
    }
    await run.journal.finish(run.progress, failure);
  } catch (error) {
    if (!isOctavoError(error) || error.code !== 'lease_lost') throw error;
  } finally {
    clearInterval(heartbeat);
  }
}
