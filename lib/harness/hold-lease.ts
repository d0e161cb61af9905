import { setMaxListeners } from 'node:events';
import { OctavoError } from '@/lib/core/errors';
import { createTurnstile, type Turnstile } from './turnstile';

/** A worker's time on its tasks. */
export interface Shift {
  /** Workers with the same one make the same files from a batch's rows. */
  likeness: string;
  /** No new model call or chunk is begun, and the task is handed over once those under way are stored. */
  closing: AbortSignal;
  /** The task is handed over at once. */
  over: AbortSignal;
}

interface Holder {
  /** False once the task is no longer ours. */
  renew(): Promise<boolean>;
  onProgress(): Promise<void>;
  /** After this, no write of the run is accepted. */
  handOver(): Promise<void>;
}

export interface Hold {
  /** Aborted when the task was lost or handed over. */
  signal: AbortSignal;
  turnstile: Turnstile;
  letGo(): Promise<void>;
}

// Renewing is also how a holder learns that its task was cancelled.
const renewEveryMs = 1000;

export function holdLease(shift: Shift | undefined, { renew, onProgress, handOver }: Holder): Hold {
  const lost = new AbortController();
  const { signal } = lost;
  setMaxListeners(0, signal);
  const lose = (): void => lost.abort(new OctavoError('lease_lost', 'The task was cancelled or taken over.'));
  let handedOver: Promise<void> | undefined;
  function stop(): void {
    // If handing over fails, the lease runs out instead.
    handedOver ??= handOver().then(lose, lose);
  }

  const heartbeat = setInterval(async () => {
    // A busy database is no loss: the next beat tries again, and every write checks the lease anyway.
    if (!(await renew().catch(() => true))) lose();
  }, renewEveryMs);
  const turnstile = createTurnstile({ signal, onProgress, onStill: stop });
  const ended = new AbortController();
  for (const [event, listener] of [
    [shift?.closing, turnstile.close],
    [shift?.over, stop],
  ] as const) {
    if (event?.aborted) queueMicrotask(listener);
    event?.addEventListener('abort', listener, { signal: ended.signal });
  }

  return {
    signal,
    turnstile,
    async letGo() {
      clearInterval(heartbeat);
      ended.abort();
      await handedOver;
    },
  };
}
