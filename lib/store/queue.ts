import { randomUUID } from 'node:crypto';
import type { Database } from './database';

export interface Lease {
  taskId: string;
  namespace: string;
  token: string;
  /** How many times the task has been taken, this time included. */
  claims: number;
}

export interface Queue {
  /** Takes the oldest task that is queued, or whose holder has stopped renewing it. With `only`, no other task. */
  claim(runner: string, except: readonly string[], only?: string): Promise<Lease | null>;
  /** False once the task was cancelled, deleted or taken over. */
  renew(lease: Lease, extraMs?: number): Promise<boolean>;
}

const leaseMs = 15_000;

export const noLease = { leaseToken: null, leaseUntil: null };

export function leaseFields(): { status: 'running'; leaseToken: string; leaseUntil: Date } {
  return { status: 'running', leaseToken: randomUUID(), leaseUntil: new Date(Date.now() + leaseMs) };
}

export function heldBy({ taskId, token }: Lease): { id: string; leaseToken: string } {
  return { id: taskId, leaseToken: token };
}

/** A queue on the task table itself. */
export function createLeasedQueue(db: Database): Queue {
  return {
    async claim(runner, except, only) {
      for (;;) {
        const free = { OR: [{ status: 'queued' }, { status: 'running', leaseUntil: { lt: new Date() } }] };
        const task = await db.task.findFirst({
          where: { AND: [free, { OR: [{ runner: null }, { runner }] }], id: { notIn: [...except], equals: only } },
          orderBy: { seq: 'asc' },
          select: { id: true, namespace: true, claims: true },
        });
        if (!task) return null;
        const data = { ...leaseFields(), claims: task.claims + 1 };
        const { count } = await db.task.updateMany({ where: { ...free, id: task.id, claims: task.claims }, data });
        if (count > 0) {
          return { taskId: task.id, namespace: task.namespace, token: data.leaseToken, claims: data.claims };
        }
      }
    },

    async renew(lease, extraMs = 0) {
      const leaseUntil = new Date(Date.now() + leaseMs + extraMs);
      // A renewal never shortens a lease.
      await db.task.updateMany({ where: { ...heldBy(lease), leaseUntil: { lt: leaseUntil } }, data: { leaseUntil } });
      return (await db.task.count({ where: heldBy(lease) })) > 0;
    },
  };
}
