import { randomUUID } from 'node:crypto';
import type { Database } from './database';
import type { Prisma } from './generated/client';

export interface Lease {
  taskId: string;
  namespace: string;
  /** Null for a worker that only helps with a batch, and may write for as long as anyone runs the task. */
  token: string | null;
  /** How many times the task has been taken without getting further, this time included. */
  claims: number;
}

export interface Leases {
  /** How long a lease lasts when it is not renewed. */
  ms: number;
  /** The oldest tasks that are queued, or whose holders have stopped renewing them. */
  listFree(runner: string, except: readonly string[], take: number): Promise<{ id: string; leaseUntil: Date | null }[]>;
  /** Takes the first of those. With `only`, no other task. */
  claim(runner: string, except: readonly string[], only?: string): Promise<Lease | null>;
  /** False once the task was cancelled, deleted or taken over. */
  renew(lease: Lease, extraMs?: number): Promise<boolean>;
  /** The task has got further, so earlier holders' deaths no longer count against it. */
  forgive(lease: Lease): Promise<void>;
  /** Lets another take the task at once. */
  release(lease: Lease): Promise<void>;
}

export const noLease = { leaseToken: null, leaseUntil: null };

export function leaseFields(ms: number): { status: 'running'; leaseToken: string; leaseUntil: Date } {
  return { status: 'running', leaseToken: randomUUID(), leaseUntil: new Date(Date.now() + ms) };
}

export function heldBy({ taskId, token }: Lease): Prisma.TaskWhereInput {
  return token === null ? { id: taskId, status: 'running' } : { id: taskId, leaseToken: token };
}

const isFree = (): Prisma.TaskWhereInput => ({
  OR: [{ status: 'queued' }, { status: 'running', leaseUntil: { lt: new Date() } }],
});

export function createLeases(db: Database, ms: number): Leases {
  const findFree = (runner: string, except: readonly string[], take: number, only?: string) =>
    db.task.findMany({
      where: { AND: [isFree(), { OR: [{ runner: null }, { runner }] }], id: { notIn: [...except], equals: only } },
      orderBy: { seq: 'asc' },
      select: { id: true, namespace: true, claims: true, leaseUntil: true },
      take,
    });

  return {
    ms,
    listFree: findFree,

    async claim(runner, except, only) {
      for (;;) {
        const [task] = await findFree(runner, except, 1, only);
        if (!task) return null;
        const data = { ...leaseFields(ms), claims: task.claims + 1 };
        const { count } = await db.task.updateMany({ where: { ...isFree(), id: task.id, claims: task.claims }, data });
        if (count > 0) {
          return { taskId: task.id, namespace: task.namespace, token: data.leaseToken, claims: data.claims };
        }
      }
    },

    async renew(lease, extraMs = 0) {
      const leaseUntil = new Date(Date.now() + ms + extraMs);
      // A renewal never shortens a lease.
      const where = { ...heldBy(lease), leaseUntil: { lt: leaseUntil } };
      if (lease.token !== null) await db.task.updateMany({ where, data: { leaseUntil } });
      return (await db.task.count({ where: heldBy(lease) })) > 0;
    },

    async forgive(lease) {
      await db.task.updateMany({ where: heldBy(lease), data: { claims: 0 } });
    },

    async release(lease) {
      // It stays `running`, as it would if its holder had died.
      const data = { leaseToken: null, leaseUntil: new Date(Date.now() - 1) };
      await db.task.updateMany({ where: heldBy(lease), data });
    },
  };
}
