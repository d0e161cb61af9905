import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@/lib/core/errors';
import { perProcess } from '@/lib/core/per-process';
import type { App } from './app';
import { type Hands, startShift, tasksAtOnce } from './shift';

const pollMs = 200;

/**
 * One request's share of the work. It takes tasks, from any namespace, while the request is being answered and for as
 * long as it has any in hand. What is unfinished at its end is left for a later request.
 */
export async function runSlice(app: App, startedAt: number, answered: Promise<unknown>): Promise<void> {
  const { config, store } = app;
  // One process serves several requests at a time.
  const slices = perProcess('slices', () => new Set<Hands>());
  const held = (): string[] => [...slices].flatMap((slice) => slice.held());
  const hands = startShift(app, (error) => console.error(`octavo: ${messageOf(error)}`));
  hands.endWithin(startedAt + config.sliceMs - Date.now());
  let isAnswered = false;
  void answered.then(() => (isAnswered = true));

  slices.add(hands);
  try {
    for (let isLast = false; !isLast; ) {
      // Read before looking, so that a task which the request itself made is not missed.
      const isIdle = isAnswered && hands.held().length === 0;
      const lease = held().length < tasksAtOnce && (await store.leases.claim(hands.runner(), held()));
      if (lease) void hands.run(lease);
      isLast = (isIdle && !lease) || Date.now() > startedAt + config.sliceMs / 2;
      if (!lease && !isLast) await sleep(pollMs);
    }
  } finally {
    await hands.settled();
    slices.delete(hands);
  }
}
