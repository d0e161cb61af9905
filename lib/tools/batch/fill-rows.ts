import { availableParallelism } from 'node:os';
import { sha256Of } from '@/lib/system/digest';
import { findBuilt } from '@/lib/system/find-built';
import { inlinePool, type Pool, threadPool } from '@/lib/system/thread-pool';
import { defineTool } from '../tool';
import { type Batch, type BatchContext, type Entry, inMemory, type TemplateFile } from './batch';
import { bindBatch } from './check-rows';
import { type Ledger, makeChunks } from './make-chunks';
import { type Made, type Maker, storePack, verified } from './maker';
import { type Filling, type FillJobs, fillJobs } from './pack-jobs';
import { printChunk } from './print-chunk';

const packBytes = 8 * 2 ** 20;
// Below this, starting threads takes longer than the work.
const threadsFrom = 1000;
// LibreOffice takes a second to start, and a tenth of that for each file.
const filesToPrint = 40;

async function fillChunk(
  files: Filling[],
  pool: Pool<FillJobs>,
  { language }: Batch,
  context: BatchContext,
): Promise<Made> {
  const start = performance.now();
  const filled = await pool.run('fill', { files });
  const { id, pack: written } = await storePack(filled.pack, context);
  const middle = performance.now();
  const placed = filled.places.flatMap((place, at) => (files[at] ? { ...files[at], place } : []));
  const { pack, faults } = await pool.run('verify', { pack: written, files: placed });
  const outcomes = placed.map(({ place }, at) => verified(place, faults[at] ?? null, language));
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
    const fitting = Math.max(1, Math.min(500, Math.floor(packBytes / source.bytes.length)));

    const maker: Maker = {
      chunkSize: isPrinted ? Math.min(filesToPrint, fitting) : fitting,
      // While a thread has one chunk, the disk has another.
      chunksAtOnce: isPrinted ? Math.min(threads, 2) : 2 * threads,
      keyOf: ({ rows }) => sha256Of(digest + JSON.stringify(bind(rows).content)).slice(0, 24),
      make(chunk) {
        const files = chunk.map(({ filename, rows }) => ({ filename, content: bind(rows).content }));
        return isPrinted ? printChunk(files, compiled, batch, context) : fillChunk(files, pool, batch, context.batch);
      },
      save: (job) => pool.run('save', job),
    };
    try {
      return await makeChunks(batch, entries, maker, context);
    } finally {
      await pool.close();
    }
  },
});
