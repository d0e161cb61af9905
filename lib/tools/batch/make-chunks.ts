import type { RowFile, RowRecord } from '@/lib/core/batch';
import type { Saved } from '@/lib/system/save-file';
import { localHeaderLength } from '@/lib/system/zip/zip-records';
import type { ToolContext } from '../tool';
import { type Batch, type BatchContext, describeRow, type Entry } from './batch';
import type { Maker } from './maker';
import { isIntact } from './pack';

export interface Ledger {
  /** One for each entry, in the sheet's order. */
  records: RowRecord[];
  /** Files that an earlier run of this task had made. */
  kept: number;
  /** Files that the destination already had, byte for byte. */
  wereThere: number;
}

/** What an earlier run made, by file name. */
async function earlierFiles(context: BatchContext): Promise<Map<string, RowRecord>> {
  const earlier = new Map<string, RowRecord>();
  for await (const { records } of context.chunks()) {
    for (const record of records) if (record.file) earlier.set(record.filename, record);
  }
  return earlier;
}

/** The file with its header, or null when it is lost or damaged and must be made again. */
async function reread(filename: string, file: RowFile, context: BatchContext): Promise<Uint8Array | null> {
  const start = localHeaderLength(filename);
  const range = { pack: file.pack, start: file.start - start, length: start + file.length };
  const bytes = await context.read(range).catch(() => null);
  return bytes && isIntact(bytes, filename, { ...file, start }) ? bytes : null;
}

/**
 * Makes every sound entry that has no verified file yet, and stores what became of each chunk.
 * So resuming after a crash and retrying failed rows are the same thing.
 */
export async function makeChunks<Input>(
  batch: Batch,
  entries: readonly Entry[],
  maker: Maker<Input>,
  { batch: context, signal }: ToolContext,
): Promise<Ledger> {
  const destination = batch.destination?.files ? batch.destination : null;
  const earlier = await earlierFiles(context);
  const ledger: Ledger = { records: [], kept: 0, wereThere: 0 };
  const slots = entries.map((entry) => {
    const { rows, name, filename, fault } = entry;
    const record: RowRecord = {
      rows: rows.map(({ number }) => number),
      name,
      filename,
      status: 'failed',
      note: fault ?? '',
    };
    if (fault) record.failedAt = 'check';
    ledger.records.push(record);
    return { entry, record };
  });
  const failures = ledger.records
    .filter(({ failedAt }) => failedAt)
    .map((record) => describeRow(record, batch.language));
  let done = 0;

  function noteSaved(record: RowRecord, saved: Saved | undefined, isNew: boolean): void {
    if (saved && saved.filename !== record.filename) record.savedAs = saved.filename;
    if (saved?.wasThere && isNew) ledger.wereThere++;
  }

  async function keep(record: RowRecord, key: string): Promise<boolean> {
    const { filename } = record;
    const { file, status, note, events } = earlier.get(filename) ?? record;
    const pack = file?.key === key && (await reread(filename, file, context));
    if (!file || !pack) return false;
    Object.assign(record, { file, status, note, events });
    const files = [{ filename, place: { ...file, start: localHeaderLength(filename) } }];
    if (destination) noteSaved(record, (await maker.save({ pack, files, destination }))[0], false);
    ledger.kept++;
    return true;
  }

  async function makeChunk(index: number, room: Uint8Array): Promise<void> {
    const chunk = slots.slice(index * maker.chunkSize, (index + 1) * maker.chunkSize);
    const wanted = [];
    for (const { entry, record } of chunk.filter(({ entry }) => !entry.fault)) {
      const { key, input } = maker.prepare(entry);
      if (!earlier.has(entry.filename) || !(await keep(record, key))) wanted.push({ input, record, key });
    }

    let ms = { make: 0, verify: 0 };
    if (wanted.length > 0) {
      const made = await maker.make(
        wanted.map(({ input }) => input),
        room,
      );
      signal.throwIfAborted();
      ms = { make: made.ms.make / wanted.length, verify: made.ms.verify / wanted.length };
      const sound = wanted.flatMap(({ record, key }, at) => {
        const { place, ...outcome } = made.outcomes[at] ?? {};
        Object.assign(record, outcome, place && { file: { ...place, pack: made.id, key } });
        if (!place) failures.push(describeRow(record, batch.language));
        const before = earlier.get(record.filename)?.file;
        return place ? { record, file: { filename: record.filename, place, replaces: before && [before.sha256] } } : [];
      });
      const saved = destination
        ? await maker.save({ pack: made.pack, files: sound.map(({ file }) => file), destination })
        : [];
      for (const [at, { record }] of sound.entries()) noteSaved(record, saved[at], earlier.size === 0);
    }
    const records = chunk.map(({ record }) => record);
    await context.saveChunk(index, { records, ms, at: new Date().toISOString() });
    done += records.filter(({ file }) => file).length;
    await context.report({ done, total: entries.length, failures });
  }

  const count = Math.ceil(entries.length / maker.chunkSize);
  const errors: unknown[] = [];
  let next = 0;
  async function takeChunks(): Promise<void> {
    // Each lane keeps one buffer: a new one for each chunk would have the whole sheet's heap collected again and again.
    const room = new Uint8Array(new SharedArrayBuffer(maker.packBytes));
    while (next < count && errors.length === 0 && !signal.aborted) {
      await makeChunk(next++, room).catch((error: unknown) => errors.push(error));
    }
  }
  // Chunks that are under way finish even after an error, so that a retry finds them.
  await Promise.all(Array.from({ length: Math.min(count, maker.chunksAtOnce) }, takeChunks));
  signal.throwIfAborted();
  if (errors.length > 0) throw errors[0];
  await context.dropChunks(count);
  return ledger;
}
