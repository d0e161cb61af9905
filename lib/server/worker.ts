import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@/lib/core/errors';
import { runLeased } from '@/lib/harness/run-leased';
import { type App, sweepOrWarn } from './app';
import { runnerOf, runtimeOf } from './runtime-of';

const pollMs = 200;
const sweepMs = 60_000;
const tasksAtOnce = 3;

export interface Worker {
  /** Takes no more tasks, and resolves when those in hand have ended. */
  stop(): Promise<void>;
}

/** Takes queued tasks, and those whose holder has died, and runs each under a lease. Between them, it expires files. */
export function startWorker(app: App): Worker {
  const running = new Map<string, Promise<void>>();
  let stopped = false;
  const report = (error: unknown): void => console.error(`octavo worker: ${messageOf(error)}`);

  async function takeOne(): Promise<boolean> {
    const runtime = runtimeOf(app);
    const lease = await app.store.queue.claim(runnerOf(runtime), [...running.keys()]);
    if (!lease) return false;
    const ended = runLeased(runtime, lease).catch(report);
    running.set(
      lease.taskId,
      ended.finally(() => running.delete(lease.taskId)),
    );
    return true;
  }

  async function poll(): Promise<void> {
    let sweptAt = Date.now();
    while (!stopped) {
      if (Math.abs(Date.now() - sweptAt) >= sweepMs) {
        await sweepOrWarn(app.store);
        sweptAt = Date.now();
      }
      try {
        if (running.size >= tasksAtOnce || !(await takeOne())) await sleep(pollMs);
      } catch (error) {
        report(error);
        await sleep(25 * pollMs);
      }
    }
  }

  const polling = poll();
  return {
    async stop() {
      stopped = true;
      await polling;
      await Promise.all(running.values());
    },
  };
}
