import { type ErrorInfo, OctavoError } from '@/lib/core/errors';
import type { PageQuery } from '@/lib/core/page';
import {
  emptyProgress,
  errorSchema,
  type Progress,
  progressSchema,
  storedRequestSchema,
  type TaskRequest,
  type TaskStatus,
  taskStatusSchema,
} from '@/lib/core/task';
import type { TraceEvent } from '@/lib/core/trace';
import { type StoredArtifact, toStoredArtifact } from './artifacts';
import { asJson, type Database } from './database';
import type { Prisma } from './generated/client';
import { newId } from './new-id';
import { type Page, readPage } from './paging';
import { type Lease, leaseFields, noLease } from './queue';
import { packsOf, type StoredBytes } from './stored-bytes';

export interface StoredTask {
  id: string;
  namespace: string;
  status: TaskStatus;
  request: TaskRequest;
  progress: Progress;
  error: ErrorInfo | null;
  delivered: StoredArtifact[];
  /** While it runs: when its lease ends, unless the holder renews it. */
  leaseUntil: Date | null;
  createdAt: Date;
  finishedAt: Date | null;
}

export interface Tasks {
  /** Queues a task for any worker. A key that was seen before gives the task that it made. */
  enqueue(namespace: string, request: TaskRequest, idempotencyKey?: string): Promise<StoredTask>;
  /** Makes a task that is leased from the start, and that only the same kind of runner may resume. */
  createLeased(namespace: string, request: TaskRequest, runner: string): Promise<Lease>;
  get(namespace: string, id: string): Promise<StoredTask>;
  list(namespace: string, page: PageQuery): Promise<Page<StoredTask>>;
  trace(namespace: string, id: string): Promise<TraceEvent[]>;
  cancel(namespace: string, id: string): Promise<void>;
  /** Queues a task that has stopped, or whose holder has died, with this request. */
  restart(task: StoredTask, request: TaskRequest): Promise<void>;
  restartLeased(task: StoredTask, request: TaskRequest, runner: string): Promise<Lease>;
  remove(namespace: string, id: string): Promise<void>;
}

const include = {
  artifacts: { where: { state: { not: 'created' } }, orderBy: { seq: 'asc' } },
} satisfies Prisma.TaskInclude;

function toStoredTask(row: Prisma.TaskGetPayload<{ include: typeof include }>): StoredTask {
  return {
    id: row.id,
    namespace: row.namespace,
    status: taskStatusSchema.parse(row.status),
    request: storedRequestSchema.parse(row.request),
    progress: progressSchema.parse(row.progress),
    error: row.errorCode ? errorSchema.parse({ code: row.errorCode, message: row.errorMessage }) : null,
    delivered: row.artifacts.map(toStoredArtifact),
    leaseUntil: row.leaseUntil,
    createdAt: row.createdAt,
    finishedAt: row.finishedAt,
  };
}

function newTask(namespace: string, request: TaskRequest): Prisma.TaskCreateInput {
  return { id: newId(), namespace, status: 'queued', request: asJson(request), progress: asJson(emptyProgress()) };
}

export function createTasks(db: Database, stored: StoredBytes): Tasks {
  async function get(namespace: string, id: string): Promise<StoredTask> {
    const row = await db.task.findFirst({ where: { namespace, id }, include });
    if (!row) throw new OctavoError('not_found', `No task has the id "${id}".`);
    return toStoredTask(row);
  }

  async function restart(
    { namespace, id, status, progress }: StoredTask,
    request: TaskRequest,
    holder: Prisma.TaskUpdateManyMutationInput,
  ): Promise<void> {
    const { count } = await db.task.updateMany({
      where: { namespace, id, status, OR: [{ leaseUntil: null }, { leaseUntil: { lt: new Date() } }] },
      data: {
        ...holder,
        request: asJson(request),
        // The earlier run's verdict and counts must not pass for this one's.
        progress: asJson({
          ...progress,
          quality: null,
          errors: [],
          batch: progress.batch && { ...progress.batch, done: 0, failed: 0 },
        }),
        errorCode: null,
        errorMessage: null,
        finishedAt: null,
      },
    });
    if (count > 0) {
      await db.traceEvent.create({
        data: { taskId: id, node: 'retry', ms: 0, detail: `It was ${status}, and runs again` },
      });
      return;
    }
    throw new OctavoError('conflict', `A task that is ${(await get(namespace, id)).status} cannot be retried.`);
  }

  return {
    get,

    enqueue: (namespace, request, idempotencyKey) =>
      db.$transaction(async (tx) => {
        const earlier = idempotencyKey && (await tx.task.findFirst({ where: { namespace, idempotencyKey }, include }));
        const data = { ...newTask(namespace, request), idempotencyKey };
        return toStoredTask(earlier || (await tx.task.create({ data, include })));
      }),

    async createLeased(namespace, request, runner) {
      const lease = leaseFields();
      const { id } = await db.task.create({ data: { ...newTask(namespace, request), ...lease, runner, claims: 1 } });
      return { taskId: id, namespace, token: lease.leaseToken, claims: 1 };
    },

    list: (namespace, page) =>
      readPage(
        page,
        ({ where, ...rest }) => db.task.findMany({ ...rest, where: { ...where, namespace }, include }),
        toStoredTask,
      ),

    async trace(namespace, id) {
      await get(namespace, id);
      const events = await db.traceEvent.findMany({ where: { taskId: id }, orderBy: { seq: 'asc' } });
      return events.map(({ node, ms, detail, at }) => ({ node, ms, detail, at: at.toISOString() }));
    },

    async cancel(namespace, id) {
      const { count } = await db.task.updateMany({
        where: { namespace, id, status: { in: ['queued', 'running', 'waiting'] } },
        data: { status: 'cancelled', finishedAt: new Date(), ...noLease },
      });
      if (count > 0) return;
      throw new OctavoError('conflict', `A task that is ${(await get(namespace, id)).status} cannot be cancelled.`);
    },

    restart: (task, request) => restart(task, request, { ...noLease, status: 'queued', runner: null, claims: 0 }),

    async restartLeased(task, request, runner) {
      const lease = leaseFields();
      await restart(task, request, { ...lease, runner, claims: 1 });
      return { taskId: task.id, namespace: task.namespace, token: lease.leaseToken, claims: 1 };
    },

    async remove(namespace, id) {
      await get(namespace, id);
      const files = await db.$transaction(async (tx) => {
        const made = await tx.artifact.findMany({ where: { taskId: id }, select: { id: true } });
        await tx.task.deleteMany({ where: { namespace, id } });
        return made;
      });
      await Promise.all([...files.map((file) => file.id), packsOf(id)].map((key) => stored.remove(key)));
    },
  };
}
