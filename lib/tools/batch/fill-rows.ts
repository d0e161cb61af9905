import { availableParallelism } from 'node:os';
import { keyOf, sha256Of } from '@/lib/system/digest';
import { findBuilt } from '@/lib/system/find-built';
import { inlinePool, type Pool, threadPool } from '@/lib/system/thread-pool';
import { defineTool, inMemory } from '../tool';
import type { Batch, BatchContext, Entry, TemplateFile } from './batch';
import { bindBatch } from './list-entries';
import { type Ledger, makeChunks } from './make-chunks';
import { type Made, type Maker, storePack, verified } from './maker';
import { roomBytes } from './pack';
import { type Filling, type FillJobs, fillJobs } from './pack-jobs';
import { printChunk } from './print-chunk';

// Below this, starting threads takes longer than the work.
const threadsFrom = 1000;
// LibreOffice takes a second to start, and a tenth of that for each file.
const filesToPrint = 40;

async function fillChunk(
  files: readonly Filling[],
  room: Uint8Array,
  pool: Pool<FillJobs>,
  { language }: Batch,
  context: BatchContext,
): Promise<Made> {
  const start = performance.now();
  const { pack: filled, places } = await pool.run('fill', { files, room });
  const { id, pack } = await storePack(filled, context);
  const middle = performance.now();
  const faults = await pool.run('verify', { pack, files, places });
  const outcomes = places.map((place, at) => verified(place, faults[at] ?? null, language));
  return { id, pack, outcomes, ms: { make: middle - start, verify: performance.now() - middle } };
}

export const fillRowsTool = defineTool({
  name: 'fill_rows',
  action: 'fill_rows',
  purpose: 'fills the template for each row, and reopens each file to compare it with its row',
  usesModel: false,
  stored: false,
  isLong: true,
  input: inMemory<{ batch: Batch; template: TemplateFile; entries: Entry[] }>(),
  output: inMemory<Ledger>(),
  async run({ batch, template: { compiled, ...source }, entries }, context) {
    const isPrinted = batch.format !== compiled.format;
    const threads = Math.min(availableParallelism(), 4);
    const pool =
      isPrinted || entries.length < threadsFrom
        ? inlinePool(fillJobs(compiled))
        : threadPool<FillJobs>(findBuilt('fill-thread'), source, threads);
    const bind = bindBatch(compiled.scope, batch);
    const digest = sha256Of(source.bytes);
    const fitting = Math.max(1, Math.min(500, Math.floor(roomBytes / 2 / source.bytes.length)));

    const maker: Maker<Filling> = {
      chunkSize: isPrinted ? Math.min(filesToPrint, fitting) : fitting,
      // While a thread has one chunk, the disk has another.
      chunksAtOnce: isPrinted ? Math.min(threads, 2) : 2 * threads,
      usesModel: false,
      prepare({ filename, rows }) {
        const json = JSON.stringify(bind(rows).content);
        return { key: keyOf(digest + json), input: { filename, json } };
      },
      make: (files, room) =>
        isPrinted ? printChunk(files, compiled, batch, context) : fillChunk(files, room, pool, batch, context.batch),
      save: (job) => pool.run('save', job),
    };
    try {
      return await makeChunks(batch, entries, maker, context);
    } finally {
      await pool.close();
    }
  },
});
