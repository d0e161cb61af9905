import type { Database } from './database';
import type { Prisma } from './generated/client';

/** The chunks of a batch that its holder offers to other workers. The holder works from the front, and they from the back. */
export interface Shares {
  offer(taskId: string, runner: string, indexes: readonly number[]): Promise<void>;
  /** For the holder: what a helper made, `busy` while one is at it, or null when the holder is to make it. */
  collect(taskId: string, index: number): Promise<{ made: string } | 'busy' | null>;
  /** A task whose holder is alive, and that has a chunk to spare. */
  findTask(runner: string, except: readonly string[]): Promise<{ id: string; namespace: string } | null>;
  take(taskId: string, helper: string): Promise<number | null>;
  renew(taskId: string, helper: string): Promise<void>;
  handIn(taskId: string, helper: string, index: number, made: string): Promise<void>;
  /** Gives back what this helper took and did not make. */
  giveUp(taskId: string, helper: string): Promise<void>;
}

const isFree = (): Prisma.ShareWhereInput => ({ made: null, OR: [{ until: null }, { until: { lt: new Date() } }] });

// A task that has lost its holder needs another, more than it needs helpers.
const isHeld = (): Prisma.TaskWhereInput => ({ status: 'running', leaseUntil: { gt: new Date() } });

export function createShares(db: Database, leaseMs: number): Shares {
  const until = (): Date => new Date(Date.now() + leaseMs);
  return {
    async offer(taskId, runner, indexes) {
      // What an earlier holder offered may be under way, or made.
      const offered = await db.share.findMany({ where: { taskId }, select: { index: true } });
      const known = new Set(offered.map(({ index }) => index));
      const data = indexes.flatMap((index) => (known.has(index) ? [] : { taskId, index, runner }));
      await db.share.createMany({ data });
    },

    async collect(taskId, index) {
      const where = { taskId, index };
      if ((await db.share.deleteMany({ where: { ...where, ...isFree() } })).count > 0) return null;
      const share = await db.share.findFirst({ where });
      if (!share) return null;
      if (share.made === null) return 'busy';
      await db.share.deleteMany({ where });
      return { made: share.made };
    },

    async findTask(runner, except) {
      const where = { ...isFree(), runner, taskId: { notIn: [...except] }, task: isHeld() };
      const share = await db.share.findFirst({ where, select: { task: { select: { id: true, namespace: true } } } });
      return share?.task ?? null;
    },

    async take(taskId, helper) {
      for (;;) {
        const free = { ...isFree(), taskId };
        const share = await db.share.findFirst({
          where: { ...free, task: isHeld() },
          orderBy: { index: 'desc' },
          select: { index: true },
        });
        if (!share) return null;
        const { count } = await db.share.updateMany({ where: { ...free, ...share }, data: { helper, until: until() } });
        if (count > 0) return share.index;
      }
    },

    async renew(taskId, helper) {
      await db.share.updateMany({ where: { taskId, helper, made: null }, data: { until: until() } });
    },

    async handIn(taskId, helper, index, made) {
      await db.share.updateMany({ where: { taskId, helper, index }, data: { made } });
    },

    async giveUp(taskId, helper) {
      await db.share.updateMany({ where: { taskId, helper, made: null }, data: { helper: null, until: null } });
    },
  };
}
