import { setMaxListeners } from 'node:events';
import { helpWithBatch } from '@/lib/harness/batch/help-with-batch';
import type { Shift } from '@/lib/harness/hold-lease';
import { runLeased } from '@/lib/harness/run-leased';
import type { Lease } from '@/lib/store/leases';
import { type App, inNamespace } from './app';
import { runnerOf, runtimeOf } from './runtime-of';
import { version } from './version';

export const tasksAtOnce = 3;

/** What a resident worker and a slice have in common: tasks in hand, and a time to hand them over. */
export interface Hands {
  runner(): string;
  likeness(): string;
  held(): string[];
  /** Neither of these rejects. */
  run(lease: Lease): Promise<void>;
  help(namespace: string, taskId: string): Promise<void>;
  /** Tasks go on as usual for half the time. In the other half, they are handed over as soon as nothing would be lost. */
  endWithin(ms: number): void;
  /** Resolves when those now in hand have ended, or been handed over. */
  settled(): Promise<void>;
}

export function startShift(app: App, onError: (error: unknown) => void): Hands {
  const inHand = new Map<Promise<void>, string>();
  const [closing, over] = [new AbortController(), new AbortController()];
  setMaxListeners(0, closing.signal, over.signal);

  function likeness(): string {
    const runtime = runtimeOf(app);
    return JSON.stringify([version, runnerOf(runtime), runtime.office !== null]);
  }

  function hold(taskId: string, work: (shift: Shift) => Promise<void>): Promise<void> {
    const working = async (): Promise<void> =>
      work({ likeness: likeness(), closing: closing.signal, over: over.signal });
    const ended: Promise<void> = working()
      .catch(onError)
      .finally(() => inHand.delete(ended));
    inHand.set(ended, taskId);
    return ended;
  }

  return {
    runner: () => runnerOf(runtimeOf(app)),
    likeness,
    held: () => [...inHand.values()],
    run: (lease) =>
      hold(lease.taskId, (shift) => runLeased(runtimeOf(inNamespace(app, lease.namespace)), lease, shift)),
    help: (namespace, taskId) =>
      hold(taskId, (shift) => helpWithBatch(runtimeOf(inNamespace(app, namespace)), namespace, taskId, shift)),
    endWithin(ms) {
      setTimeout(() => closing.abort(), ms / 2).unref();
      setTimeout(() => over.abort(), ms).unref();
    },
    async settled() {
      await Promise.all(inHand.keys());
    },
  };
}
