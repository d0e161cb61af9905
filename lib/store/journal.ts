import type { Chunk } from '@/lib/core/batch';
import { type ErrorInfo, OctavoError } from '@/lib/core/errors';
import type { Progress } from '@/lib/core/task';
import type { NewEvent } from '@/lib/core/trace';
import {
  expiryAfter,
  moveArtifacts,
  type NewFile,
  type PackedFile,
  roundDays,
  type StoredArtifact,
  storeFile,
  toStoredArtifact,
} from './artifacts';
import { asJson, type Database, type Transaction } from './database';
import { heldBy, type Lease, noLease } from './leases';
import { newId } from './new-id';
import { packsOf, type StoredBytes } from './stored-bytes';

/** A step under this key is a model's reply, and is kept only until the task stops. */
export const replyKey = ':reply';

/** What the holder of a task writes. Each write fails with `lease_lost` once another has the task. */
export interface Journal {
  saveProgress(progress: Progress): Promise<void>;
  trace(event: NewEvent): Promise<void>;
  findStep(key: string, inputHash: string): Promise<{ output: unknown } | null>;
  saveStep(key: string, inputHash: string, output: unknown): Promise<void>;
  addFile(file: NewFile | PackedFile): Promise<StoredArtifact>;
  /** Stores bytes that ranges can then name. They go with the task, or when its ZIP expires. */
  addPack(bytes: Uint8Array): Promise<string>;
  saveChunk(index: number, chunk: Chunk): Promise<void>;
  dropChunks(fromIndex: number): Promise<void>;
  /** Makes these the task's only active files. */
  deliver(fileIds: readonly string[]): Promise<void>;
  /** Gives the task up. With a question in its progress, it waits. */
  finish(progress: Progress, error: ErrorInfo | null): Promise<void>;
}

export function createJournal(db: Database, stored: StoredBytes, lease: Lease, expireDays?: number): Journal {
  const { taskId, namespace } = lease;

  function whileHeld<T>(write: (tx: Transaction) => Promise<T>): Promise<T> {
    return db.$transaction(async (tx) => {
      await db.dialect.lockTask(tx, taskId);
      if ((await tx.task.count({ where: heldBy(lease) })) === 0) {
        throw new OctavoError('lease_lost', 'The task was cancelled, deleted or taken over by another worker.');
      }
      return write(tx);
    });
  }

  return {
    async saveProgress(progress) {
      await whileHeld((tx) => tx.task.update({ where: { id: taskId }, data: { progress: asJson(progress) } }));
    },

    async trace({ ms, input_tokens: inputTokens, output_tokens: outputTokens, ...event }) {
      const data = { ...event, taskId, ms: Math.round(ms), inputTokens, outputTokens };
      await whileHeld((tx) => tx.traceEvent.create({ data, select: { seq: true } }));
    },

    findStep: (key, inputHash) => db.step.findFirst({ where: { taskId, key, inputHash }, select: { output: true } }),

    async saveStep(key, inputHash, output) {
      const id = { taskId, key, inputHash };
      const data = { output: asJson(output) };
      await whileHeld((tx) =>
        tx.step.upsert({ where: { taskId_key_inputHash: id }, create: { ...id, ...data }, update: data }),
      );
    },

    async addFile(file) {
      const owner = { namespace, taskId, state: 'created', expiresAt: expiryAfter(roundDays) };
      if ('bytes' in file) {
        return storeFile(stored, file, (data) =>
          whileHeld(async (tx) => {
            const { previous } = file;
            const before = previous && (await tx.artifact.findFirst({ where: { namespace, id: previous } }));
            return tx.artifact.create({
              data: { ...data, ...owner, previous, version: before ? before.version + 1 : 1 },
            });
          }),
        );
      }
      const size = file.ranges.reduce((total, { length }) => total + length, 0);
      const data = { ...file, ...owner, id: newId(), size };
      return toStoredArtifact(await whileHeld((tx) => tx.artifact.create({ data })));
    },

    async addPack(bytes) {
      const id = `${packsOf(taskId)}/${newId()}`;
      await stored.put(id, bytes);
      // A task that was deleted meanwhile must leave nothing behind.
      if ((await db.task.count({ where: { id: taskId } })) === 0) await stored.remove(packsOf(taskId));
      return id;
    },

    async saveChunk(index, chunk) {
      const data = { content: JSON.stringify(chunk) };
      const where = { taskId_index: { taskId, index } };
      await whileHeld((tx) =>
        tx.chunk.upsert({ where, create: { taskId, index, ...data }, update: data, select: { index: true } }),
      );
    },

    async dropChunks(fromIndex) {
      await whileHeld((tx) => tx.chunk.deleteMany({ where: { taskId, index: { gte: fromIndex } } }));
    },

    deliver: (fileIds) =>
      whileHeld(async (tx) => {
        await moveArtifacts(tx, 'withdraw', { taskId });
        await moveArtifacts(tx, 'supersede', { taskId });
        await moveArtifacts(tx, 'deliver', { taskId, id: { in: [...fileIds] } }, expireDays);
      }),

    async finish(progress, error) {
      const data = {
        status: error ? 'failed' : progress.question ? 'waiting' : 'done',
        progress: asJson(progress),
        errorCode: error?.code ?? null,
        errorMessage: error?.message ?? null,
        finishedAt: progress.question ? null : new Date(),
        ...noLease,
      };
      await whileHeld(async (tx) => {
        await tx.task.update({ where: { id: taskId }, data });
        // A retry must not be given the replies and chunks with which this run ended.
        await tx.step.deleteMany({ where: { taskId, key: { endsWith: replyKey } } });
        await tx.share.deleteMany({ where: { taskId } });
      });
    },
  };
}
