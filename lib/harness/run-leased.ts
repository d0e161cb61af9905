import { describeError, type ErrorInfo, isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import type { Lease } from '@/lib/store/leases';
import { runJob } from './batch/run-job';
import { holdLease, type Shift } from './hold-lease';
import { type Run, startRun } from './run';
import { runTask } from './run-task';
import type { Runtime } from './runtime';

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

/** A worker that runs out of time leaves a pause in the trace. One that dies leaves nothing. */
async function whyGivenUp({ store, lease }: Run): Promise<OctavoError> {
  const trace = await store.tasks.trace(lease.namespace, lease.taskId);
  const givenUp = `${maxClaims} times without getting further, so the task was given up.`;
  return trace.at(-1)?.node === 'pause'
    ? new OctavoError(
        'timeout',
        `Its worker ran out of time ${givenUp} On Vercel, raise OCTAVO_SLICE_S or use a quicker model.`,
      )
    : new OctavoError('internal', `Its worker stopped ${givenUp}`);
}

async function failureOf(run: Run, runtime: Runtime): Promise<ErrorInfo | null> {
  try {
    if (run.lease.claims > maxClaims) throw await whyGivenUp(run);
    await runWithinContext(run, runtime);
    return null;
  } catch (error) {
    const described = describeError(error);
    // The task is not at fault, and goes on when the database is back and the lease has run out.
    if (described.code === 'unavailable') throw error;
    run.signal.throwIfAborted();
    if (described.code === 'waiting') return null;
    run.progress.question = null;
    return described;
  }
}

/**
 * Runs a task while keeping its lease, and records how it ended. A task that is lost is left alone, and one that
 * outlasts the shift is left for another worker.
 */
export async function runLeased(runtime: Runtime, lease: Lease, shift?: Shift): Promise<void> {
  const { store } = runtime;
  const task = await store.tasks.get(lease.namespace, lease.taskId);
  const journal = store.journal(lease);
  const { signal, turnstile, letGo } = holdLease(shift, {
    renew: () => store.leases.renew(lease),
    onProgress: () => store.leases.forgive(lease),
    async handOver() {
      await run.save();
      await journal.trace({ node: 'pause', ms: 0, detail: 'Its worker stops, and the next goes on from here' });
      await store.leases.release(lease);
    },
  });
  const sharing = shift && { likeness: shift.likeness };
  const run = startRun(runtime, { task, lease, journal, signal, turnstile, sharing, runJob });
  try {
    const failure = await failureOf(run, runtime);
    await journal.finish(run.progress, failure);
  } catch (error) {
    if (!isOctavoError(error) || error.code !== 'lease_lost') throw error;
  } finally {
    await letGo();
    await runtime.servers.close();
  }
}
