import { describeError, isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import type { Lease } from '@/lib/store/queue';
import { runJob } from './batch/run-job';
import { type Run, startRun } from './run';
import { runTask } from './run-task';
import type { Runtime } from './runtime';

// Renewing is also how a holder learns that its task was cancelled.
const renewEveryMs = 1000;
const maxClaims = 5;

const smallestContext = 2048;

/** A server may have less room than its profile says. The task then runs again on shorter excerpts. */
async function runWithinContext(run: Run, runtime: Runtime): Promise<void> {
  try {
    await runTask(run);
  } catch (error) {
    const { model } = run;
    if (!model || model.contextTokens <= smallestContext || describeError(error).code !== 'context_exceeded')
      throw error;
    // Above 60,000 tokens the excerpts are all of one size, so halving would change nothing.
    const halved = Math.floor(Math.min(model.contextTokens, 60_000) / 2);
    const stated = runtime.model?.contextTokens ?? halved;
    model.contextTokens = Math.max(smallestContext, stated < model.contextTokens ? stated : halved);
    await run.journal.trace({
      node: 'shrink',
      ms: 0,
      detail: `Trying again within ${model.contextTokens} tokens. ${messageOf(error)}`,
    });
    await runWithinContext(run, runtime);
  }
}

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
    runJob,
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
      await runWithinContext(run, runtime);
    } catch (error) {
      const described = describeError(error);
      if (described.code !== 'waiting') [failure, run.progress.question] = [described, null];
    }
    await run.journal.finish(run.progress, failure);
  } catch (error) {
    if (!isOctavoError(error) || error.code !== 'lease_lost') throw error;
  } finally {
    clearInterval(heartbeat);
    await runtime.servers.close();
  }
}
