import { messageOf } from '@/lib/core/errors';
import { repeat } from '@/lib/system/repeat';
import { type App, sweepOrWarn } from './app';
import { startShift, tasksAtOnce } from './shift';

const sweepMs = 60_000;
const lookForChunksMs = 500;
/** A batch that this worker has left, perhaps after an error, is not read again at once. */
const helpAgainMs = 30_000;

export interface Worker {
  /** Takes no more tasks, and resolves when those in hand have ended or been handed over, which is within `ms`. */
  stop(ms?: number): Promise<void>;
}

/** Takes queued tasks and those whose holder has died, helps with other workers' batches, and expires files. */
export async function startWorker(app: App, tell: (news: string) => void = () => {}): Promise<Worker> {
  const { store } = app;
  const onError = (error: unknown): void => console.error(`octavo worker: ${messageOf(error)}`);
  const hands = startShift(app, onError);
  const helpedAt = new Map<string, number>();
  let sweptAt = Date.now();

  async function helpOnce(): Promise<boolean> {
    for (const [id, at] of helpedAt) if (Date.now() - at > helpAgainMs) helpedAt.delete(id);
    if (hands.held().length >= tasksAtOnce) return false;
    const task = await store.shares.findTask(hands.likeness(), [...hands.held(), ...helpedAt.keys()]);
    if (!task || hands.held().includes(task.id)) return false;
    tell(`Helping with task ${task.id}`);
    await hands.help(task.namespace, task.id);
    helpedAt.set(task.id, Date.now());
    return true;
  }

  async function sweepIfDue(): Promise<boolean> {
    if (Math.abs(Date.now() - sweptAt) < sweepMs) return false;
    await sweepOrWarn(store);
    sweptAt = Date.now();
    return false;
  }

  const stops = [
    (await store.queue()).consume({
      ...hands,
      atOnce: tasksAtOnce,
      onError,
      run(lease) {
        tell(`Running task ${lease.taskId}`);
        return hands.run(lease);
      },
    }),
    repeat(lookForChunksMs, onError, helpOnce),
    repeat(lookForChunksMs, onError, sweepIfDue),
  ];
  return {
    async stop(ms = app.config.drainMs) {
      hands.endWithin(ms);
      await Promise.all(stops.map((stop) => stop()));
      await hands.settled();
    },
  };
}
