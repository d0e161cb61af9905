import { isOctavoError } from '@/lib/core/errors';
import { checksToReview } from '@/lib/core/quality';
import { keyOf } from '@/lib/system/digest';
import { defineTool, inMemory } from '../tool';
import type { Batch, Entry, WritingJob, Written } from './batch';
import { bindBatch } from './list-entries';
import { type Ledger, makeChunks } from './make-chunks';
import { type Made, type Maker, type Outcome, storePack, verified } from './maker';
import { isIntact, type Packed, packFiles } from './pack';
import { changedInStore, savePack } from './pack-jobs';
import { rowText } from './row-text';
import { parseLine } from './tagged-line';

/** These are one row's trouble. Any other error is the task's. */
const rowErrors = ['model_failed', 'bad_reply', 'timeout', 'budget_exceeded'];
// After this many in a row, the provider is down, and the other rows would only wait their turn to fail.
const failuresToStop = 5;

function reviewed(place: Packed, { checks, notices, events }: Written): Outcome {
  const blocking = checksToReview(checks);
  const note = [...blocking.map(({ detail }) => detail), ...notices.map(({ message }) => message)];
  return { status: blocking.length > 0 ? 'needs_review' : 'ok', note: note.join(' '), place, events };
}

export const writeRowsTool = defineTool({
  name: 'write_rows',
  action: 'write_rows',
  purpose: 'has the model write each row’s document, and reviews each as a task of its own',
  usesModel: true,
  stored: false,
  isLong: true,
  input: inMemory<{ batch: Batch; sentence: string; entries: Entry[]; retries: number }>(),
  output: inMemory<Ledger>(),
  async run({ batch, sentence, entries, retries }, context) {
    const line = parseLine(sentence);
    const bind = bindBatch(line.scope, batch);
    // A retry writes afresh the rows that needed review, while a resumed task keeps them.
    const settled = new Set<string>();
    for await (const { records } of context.batch.chunks()) {
      for (const { status, file } of records) if (file && status === 'ok') settled.add(file.key);
    }

    function jobOf(entry: Entry): WritingJob {
      const request = line.fill(bind(entry.rows).content.values);
      const material = entry.rows.map((row) => rowText(row, batch.table)).join('\n\n');
      const keys = Array.from({ length: retries + 1 }, (_, retry) => keyOf(JSON.stringify([request, material, retry])));
      const key = keys.find((each) => settled.has(each)) ?? keys.at(-1) ?? '';
      const mustHold = entry.name && request.includes(entry.name) ? [entry.name] : [];
      return { key, request, format: batch.format, fields: null, material, mustHold };
    }

    let failedInARow = 0;
    async function make([input]: readonly { filename: string; job: WritingJob }[]): Promise<Made> {
      const start = performance.now();
      const nothing = { id: '', pack: new Uint8Array(), outcomes: [], ms: { make: 0, verify: 0 } };
      if (!input) return nothing;
      const { filename, job } = input;
      try {
        const written = await context.batch.write(job, context.signal);
        failedInARow = 0;
        const packed = packFiles([{ filename, bytes: await context.batch.readFile(written.fileId) }]);
        const stored = await storePack(packed.pack, context.batch);
        const outcomes = packed.places.map((place) =>
          isIntact(stored.pack, filename, place)
            ? reviewed(place, written)
            : verified(place, changedInStore, batch.language),
        );
        return { ...stored, outcomes, ms: { make: performance.now() - start, verify: 0 } };
      } catch (error) {
        if (
          !isOctavoError(error) ||
          !rowErrors.includes(error.code) ||
          ++failedInARow >= Math.min(failuresToStop, sound)
        )
          throw error;
        return { ...nothing, outcomes: [{ status: 'failed', failedAt: 'make', note: error.message }] };
      }
    }

    const sound = entries.filter((entry) => !entry.fault && !settled.has(jobOf(entry).key)).length;
    const cost = {
      en: `Each row is written afresh, so its values go to the model. ${sound} documents take ${2 * sound} model calls: one to write each and one to review it, and more for any that needs repair.`,
      zh: `每一行单独撰写，该行的数据会发送给模型。${sound} 份文件需要 ${2 * sound} 次模型调用：每份撰写一次、审核一次，需要修改的另计。`,
    };
    context.batch.notify({ code: 'per_row', message: cost[batch.language] });
    await context.batch.announce('notice', cost[batch.language]);
    const maker: Maker<{ filename: string; job: WritingJob }> = {
      chunkSize: 1,
      chunksAtOnce: context.batch.writers,
      usesModel: true,
      prepare(entry) {
        const job = jobOf(entry);
        return { key: job.key, input: { filename: entry.filename, job } };
      },
      make,
      save: async (job) => savePack(job),
    };
    return makeChunks(batch, entries, maker, context);
  },
});
