import { repeat } from '@/lib/system/repeat';
import type { Lease, Leases } from './leases';

export interface Consumer {
  atOnce: number;
  runner(): string;
  /** The ids of the tasks in hand. */
  held(): string[];
  /** Never rejects. */
  run(lease: Lease): Promise<void>;
  onError(error: unknown): void;
}

/** Hands tasks to resident workers. */
export interface Queue {
  /** Says that a task was queued. One that is not announced is still found, a little later. */
  announce(taskId: string): Promise<void>;
  /** Gives what stops it taking tasks. */
  consume(consumer: Consumer): () => Promise<void>;
  close(): Promise<void>;
}

const pollMs = 200;

/** A queue on the task table itself. */
export function createTableQueue(leases: Leases): Queue {
  return {
    announce: async () => {},
    consume: ({ atOnce, runner, held, run, onError }) =>
      repeat(pollMs, onError, async () => {
        const lease = held().length < atOnce && (await leases.claim(runner(), held()));
        if (lease) void run(lease);
        return Boolean(lease);
      }),
    close: async () => {},
  };
}
