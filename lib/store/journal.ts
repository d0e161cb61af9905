import { type ErrorInfo, OctavoError } from '@/lib/core/errors';
import type { Progress } from '@/lib/core/task';
import { moveArtifacts, type NewFile, type StoredArtifact, storeFile } from './artifacts';
import { asJson, type Database, type Transaction } from './database';
import { heldBy, type Lease, noLease } from './queue';
import type { StoredBytes } from './stored-bytes';

/** What the holder of a task writes. Each write fails with `lease_lost` once another has the task. */
export interface Journal {
  saveProgress(progress: Progress): Promise<void>;
  trace(event: { node: string; ms: number; detail: string }): Promise<void>;
  findStep(key: string, inputHash: string): Promise<{ output: unknown } | null>;
  saveStep(key: string, inputHash: string, output: unknown): Promise<void>;
  addFile(file: NewFile): Promise<StoredArtifact>;
  /** Makes these the task's only active files. */
  deliver(fileIds: readonly string[]): Promise<void>;
  finish(progress: Progress, error: ErrorInfo | null): Promise<void>;
}

export function createJournal(db: Database, stored: StoredBytes, lease: Lease): Journal {
  const { taskId, namespace } = lease;

  function whileHeld<T>(write: (tx: Transaction) => Promise<T>): Promise<T> {
    return db.$transaction(async (tx) => {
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

    async trace({ node, ms, detail }) {
      await whileHeld((tx) => tx.traceEvent.create({ data: { taskId, node, ms: Math.round(ms), detail } }));
    },

    findStep: (key, inputHash) => db.step.findFirst({ where: { taskId, key, inputHash }, select: { output: true } }),

    async saveStep(key, inputHash, output) {
      const id = { taskId, key, inputHash };
      const data = { output: asJson(output) };
      await whileHeld((tx) =>
        tx.step.upsert({ where: { taskId_key_inputHash: id }, create: { ...id, ...data }, update: data }),
      );
    },

    addFile: (file) =>
      storeFile(stored, file, (data) =>
        whileHeld((tx) => tx.artifact.create({ data: { ...data, namespace, taskId, state: 'created' } })),
      ),

    deliver: (fileIds) =>
      whileHeld(async (tx) => {
        await moveArtifacts(tx, 'withdraw', { taskId });
        await moveArtifacts(tx, 'deliver', { taskId, id: { in: [...fileIds] } });
      }),

    async finish(progress, error) {
      const data = {
        status: error ? 'failed' : 'done',
        progress: asJson(progress),
        errorCode: error?.code ?? null,
        errorMessage: error?.message ?? null,
        finishedAt: new Date(),
        ...noLease,
      };
      await whileHeld((tx) => tx.task.update({ where: { id: taskId }, data }));
    },
  };
}
