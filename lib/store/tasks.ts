import { z } from 'zod';
import { type ErrorInfo, OctavoError } from '@/lib/core/errors';
import type { TaskQuery } from '@/lib/core/list-queries';
import type { Reply, UserQuestion } from '@/lib/core/question';
import {
  emptyProgress,
  errorSchema,
  type Progress,
  progressSchema,
  storedRequestSchema,
  type TaskRequest,
  type TaskStatus,
  taskStatusSchema,
  type Usage,
  usageSchema,
} from '@/lib/core/task';
import { clip } from '@/lib/core/text';
import type { TraceEvent } from '@/lib/core/trace';
import { listed, type StoredArtifact, toStoredArtifact } from './artifacts';
import { asJson, type Database, exclusively, type Transaction } from './database';
import type { Prisma } from './generated/client';
import { type Lease, leaseFields, noLease } from './leases';
import { newId } from './new-id';
import { type Page, readPage } from './paging';
import { searchTasks } from './search';
import { packsOf, type StoredBytes } from './stored-bytes';
import { readTrace } from './trace';

export interface StoredTask {
  id: string;
  namespace: string;
  status: TaskStatus;
  request: TaskRequest;
  /** With an idempotency key: the request as it came, before a parent, a reply or a retry added to it. */
  sent: unknown;
  /** What it had used when it was last retried or replied to. Its budget counts from there. */
  spent: Usage;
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
  enqueue(namespace: string, request: TaskRequest, once?: { key: string; sent: unknown }): Promise<StoredTask>;
  findByKey(namespace: string, idempotencyKey: string): Promise<StoredTask | null>;
  /** Makes a task that is leased from the start, and that only the same kind of runner may resume. */
  createLeased(namespace: string, request: TaskRequest, runner: string): Promise<Lease>;
  get(namespace: string, id: string): Promise<StoredTask>;
  list(namespace: string, query: TaskQuery): Promise<Page<StoredTask>>;
  /** The tasks that are done, newest first. */
  latestDone(namespace: string): AsyncIterable<StoredTask>;
  /** Only a `full` one has each call's input and output. */
  trace(namespace: string, id: string, full?: boolean): Promise<TraceEvent[]>;
  cancel(namespace: string, id: string): Promise<void>;
  /** Queues a task that has stopped, or whose holder has died, with this request. One that waits takes its reply in it. */
  restart(task: StoredTask, request: TaskRequest): Promise<void>;
  restartLeased(task: StoredTask, request: TaskRequest, runner: string): Promise<Lease>;
  remove(namespace: string, id: string): Promise<void>;
}

const include = {
  artifacts: { where: listed, orderBy: { seq: 'asc' } },
} satisfies Prisma.TaskInclude;

const requestColumn = storedRequestSchema.extend({ sent: z.unknown().optional(), spent: usageSchema.optional() });

function toStoredTask(row: Prisma.TaskGetPayload<{ include: typeof include }>): StoredTask {
  const { sent, spent, ...request } = requestColumn.parse(row.request);
  return {
    id: row.id,
    namespace: row.namespace,
    status: taskStatusSchema.parse(row.status),
    request,
    sent,
    spent: spent ?? emptyProgress().usage,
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

/** The question that a task waits on, which must be the one of this id if there is an id. */
export function refuseUnlessAsking({ id, status, progress }: StoredTask, questionId?: string): UserQuestion {
  const { question } = progress;
  if (status !== 'waiting' || !question) {
    throw new OctavoError('conflict', `Task ${id} is ${status}, and waits for no reply.`);
  }
  if (questionId === undefined || questionId === question.id) return question;
  throw new OctavoError('conflict', `That reply is to another question. Task ${id} now asks: ${question.text}`);
}

function describeReply({ question, answer, approve }: Reply): string {
  if (approve !== undefined) return `${approve ? 'Approved' : 'Refused'}: ${question.tool ?? question.text}`;
  return answer === undefined ? 'Answered with a file' : `Answered: ${clip(answer, 200)}`;
}

export function createTasks(
  db: Database,
  stored: StoredBytes,
  leaseMs: number,
  announce: (id: string) => Promise<void>,
): Tasks {
  async function get(namespace: string, id: string, tx: Transaction = db): Promise<StoredTask> {
    const row = await tx.task.findFirst({ where: { namespace, id }, include });
    if (!row) throw new OctavoError('not_found', `No task has the id "${id}".`);
    return toStoredTask(row);
  }

  const findByKey = async (tx: Transaction, namespace: string, idempotencyKey: string): Promise<StoredTask | null> => {
    const row = await tx.task.findFirst({ where: { namespace, idempotencyKey }, include });
    return row && toStoredTask(row);
  };

  const restart = (task: StoredTask, request: TaskRequest, holder: Prisma.TaskUpdateManyMutationInput): Promise<void> =>
    exclusively(db, async (tx) => {
      const { namespace, id, status, progress, sent } = task;
      const now = await get(namespace, id, tx);
      // Since it was read, another reply may have taken it on to its next question.
      if (status === 'waiting') refuseUnlessAsking(now, progress.question?.id);
      const { count } = await tx.task.updateMany({
        where: { namespace, id, status, OR: [{ leaseUntil: null }, { leaseUntil: { lt: new Date() } }] },
        data: {
          ...holder,
          request: asJson({ ...request, sent, spent: progress.usage }),
          // The earlier run's verdict and counts must not pass for this one's.
          progress: asJson({
            ...progress,
            question: null,
            answer: null,
            quality: null,
            errors: [],
            batch: progress.batch && { ...progress.batch, done: 0, failed: 0 },
          }),
          errorCode: null,
          errorMessage: null,
          finishedAt: null,
        },
      });
      if (count === 0) throw new OctavoError('conflict', `A task that is ${now.status} cannot be retried.`);
      await tx.share.deleteMany({ where: { taskId: id } });
      const reply = status === 'waiting' && request.replies?.at(-1);
      const event = reply
        ? { node: 'reply', detail: describeReply(reply) }
        : { node: 'retry', detail: `It was ${status}, and runs again` };
      await tx.traceEvent.create({ data: { taskId: id, ms: 0, ...event } });
    });

  return {
    get: (namespace, id) => get(namespace, id),
    findByKey: (namespace, key) => findByKey(db, namespace, key),

    async enqueue(namespace, request, once) {
      const task = await exclusively(db, async (tx) => {
        const earlier = once && (await findByKey(tx, namespace, once.key));
        const keyed = once && { idempotencyKey: once.key, request: asJson({ ...request, sent: once.sent }) };
        return (
          earlier ?? toStoredTask(await tx.task.create({ data: { ...newTask(namespace, request), ...keyed }, include }))
        );
      });
      await announce(task.id);
      return task;
    },

    async createLeased(namespace, request, runner) {
      const lease = leaseFields(leaseMs);
      const { id } = await db.task.create({ data: { ...newTask(namespace, request), ...lease, runner, claims: 1 } });
      return { taskId: id, namespace, token: lease.leaseToken, claims: 1 };
    },

    list: (namespace, query) =>
      readPage(
        query,
        async ({ orderBy }) =>
          db.task.findMany({ where: { seq: { in: await searchTasks(db, namespace, query) } }, orderBy, include }),
        toStoredTask,
      ),

    async *latestDone(namespace) {
      for (let before: number | undefined; ; ) {
        const where = { namespace, status: 'done', seq: { lt: before } };
        const rows = await db.task.findMany({ where, orderBy: { seq: 'desc' }, take: 50, include });
        if (rows.length === 0) return;
        yield* rows.map(toStoredTask);
        before = rows.at(-1)?.seq;
      }
    },

    async trace(namespace, id, full = false) {
      await get(namespace, id);
      return readTrace(db, id, full);
    },

    async cancel(namespace, id) {
      const { count } = await db.task.updateMany({
        where: { namespace, id, status: { in: ['queued', 'running', 'waiting'] } },
        data: { status: 'cancelled', finishedAt: new Date(), ...noLease },
      });
      if (count > 0) return;
      throw new OctavoError('conflict', `A task that is ${(await get(namespace, id)).status} cannot be cancelled.`);
    },

    async restart(task, request) {
      await restart(task, request, { ...noLease, status: 'queued', runner: null, claims: 0 });
      await announce(task.id);
    },

    async restartLeased(task, request, runner) {
      const lease = leaseFields(leaseMs);
      await restart(task, request, { ...lease, runner, claims: 1 });
      return { taskId: task.id, namespace: task.namespace, token: lease.leaseToken, claims: 1 };
    },

    async remove(namespace, id) {
      await get(namespace, id);
      const files = await exclusively(db, async (tx) => {
        await db.dialect.lockTask(tx, id);
        const made = await tx.artifact.findMany({ where: { taskId: id }, select: { id: true } });
        await tx.task.deleteMany({ where: { namespace, id } });
        return made;
      });
      await Promise.all([...files.map((file) => file.id), packsOf(id)].map((key) => stored.remove(key)));
    },
  };
}
