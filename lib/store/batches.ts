import { type Chunk, chunkSchema, type Range } from '@/lib/core/batch';
import type { Database } from './database';
import type { StoredBytes } from './stored-bytes';

export interface Batches {
  /** A task's chunks in order, read a few at a time. */
  chunks(namespace: string, taskId: string): AsyncIterable<Chunk>;
  read(range: Range, room?: Uint8Array): Promise<Uint8Array>;
}

export function createBatches(db: Database, stored: StoredBytes): Batches {
  return {
    async *chunks(namespace, taskId) {
      for (let from = 0; ; ) {
        const where = { taskId, task: { namespace }, index: { gte: from } };
        const rows = await db.chunk.findMany({ where, orderBy: { index: 'asc' }, take: 10 });
        if (rows.length === 0) return;
        for (const { index, content } of rows) {
          yield chunkSchema.parse(JSON.parse(content));
          from = index + 1;
        }
      }
    },
    read: ({ pack, start, length }, room) => stored.slice(pack, start, length, room),
  };
}
