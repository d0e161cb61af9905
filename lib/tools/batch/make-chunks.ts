import type { Chunk, RowRecord } from '@/lib/core/batch';
import type { ToolContext } from '../tool';
import { type Batch, type BatchContext, describeRow, type Entry } from './batch';
import { chunkKey, helpHolder } from './help-holder';
import { inLanes } from './in-lanes';
import { asOnePiece, type Made, type Maker } from './maker';
import { isIntact, type Packed } from './pack';
import { setAside } from './set-aside';
import { stretchesOf } from './stretches';

export interface Ledger {
  /** One for each entry, in the sheet's order. */
  records: RowRecord[];
  /** Files that an earlier run of this task had made. */
  kept: number;
  /** Files that the destination already had, byte for byte. */
  wereThere: number;
}

interface Wanted<Input> {
  record: RowRecord;
  key: string;
  input: Input;
  /** What an earlier run made under the same file name. */
  before: RowRecord | undefined;
}

function recordOf({ rows, name, filename, fault }: Entry): RowRecord {
  const numbers = rows.map(({ number }) => number);
  return {
    rows: numbers,
    name,
    filename,
    status: 'failed',
    note: fault ?? '',
    failedAt: fault ? 'check' : undefined,
    file: undefined,
  };
}

async function earlierFiles(context: BatchContext): Promise<Map<string, RowRecord>> {
  const earlier = new Map<string, RowRecord>();
  for await (const { records } of context.chunks()) {
    for (const record of records) if (record.file) earlier.set(record.filename, record);
  }
  return earlier;
}

/**
 * Makes every sound entry that has no verified file yet, and stores what became of each chunk.
 * So resuming after a crash and retrying failed rows are the same thing.
 */
export async function makeChunks<Input>(
  batch: Batch,
  entries: readonly Entry[],
  maker: Maker<Input>,
  toolContext: ToolContext,
): Promise<Ledger> {
  const { batch: context, signal } = toolContext;
  const { sharing } = context;
  if (sharing?.role === 'helper') return helpHolder(sharing, entries, maker, toolContext);
  const holder = sharing;
  const { destination, language } = batch;
  const earlier = await earlierFiles(context);
  const isFirstRun = earlier.size === 0;
  const ledger: Ledger = { records: entries.map(recordOf), kept: 0, wereThere: 0 };
  const failures = ledger.records.filter(({ failedAt }) => failedAt).map((record) => describeRow(record, language));
  let done = 0;

  async function save(pack: Uint8Array, sound: { row: Wanted<Input>; place: Packed }[]): Promise<void> {
    if (!destination?.files) return;
    const files = sound.map(({ row: { record, before }, place }) => ({
      filename: record.filename,
      place,
      replaces: before?.file && [before.file.sha256],
    }));
    const saved = await maker.save({ pack, files, destination });
    for (const [at, { filename, wasThere }] of saved.entries()) {
      const record = sound[at]?.row.record;
      if (record && filename !== record.filename) record.savedAs = filename;
      if (wasThere && isFirstRun) ledger.wereThere++;
    }
  }

  /** Takes over each earlier file that was made from the same values, unless it has been lost or damaged since. */
  async function keep(wanted: readonly Wanted<Input>[], room: Uint8Array): Promise<void> {
    const same = new Map(
      wanted.flatMap((row) => (row.before?.file?.key === row.key ? [[row.before, row] as const] : [])),
    );
    for (const { files, ...range } of stretchesOf(same.keys())) {
      const pack = await context.read(range, room).catch(() => new Uint8Array());
      const sound = files.flatMap(({ record: before, place }) => {
        const row = same.get(before);
        if (!row || !isIntact(pack, before.filename, place)) return [];
        const { file, status, note, events } = before;
        Object.assign(row.record, { file, status, note }, events && { events });
        return { row, place };
      });
      ledger.kept += sound.length;
      await save(pack, sound);
    }
  }

  async function madeByHelper(index: number, wanted: readonly Wanted<Input>[], room: Uint8Array): Promise<Made | null> {
    const helped = await holder?.collect(index, signal);
    if (helped?.key !== chunkKey(wanted.map(({ record, key }) => ({ filename: record.filename, key })))) return null;
    // The trouble may be the helper's own, such as a model that it cannot reach.
    if (helped.outcomes.some(({ failedAt }) => failedAt === 'make')) return null;
    const { id, length } = helped;
    const isSaved = destination?.files && length > 0;
    return { ...helped, pack: isSaved ? await context.read({ pack: id, start: 0, length }, room) : new Uint8Array() };
  }

  async function make(
    index: number,
    wanted: readonly Wanted<Input>[],
    room: Uint8Array,
  ): Promise<{ ms: Chunk['ms']; save?(): Promise<void> }> {
    if (wanted.length === 0) return { ms: { make: 0, verify: 0 } };
    const inputs = wanted.map(({ input }) => input);
    const { id, pack, outcomes, ms } = (await madeByHelper(index, wanted, room)) ?? (await maker.make(inputs, room));
    signal.throwIfAborted();
    const sound = wanted.flatMap((row, at) => {
      const { place, ...outcome } = outcomes[at] ?? {};
      Object.assign(row.record, outcome);
      if (!place) {
        failures.push(describeRow(row.record, language));
        return [];
      }
      const { start, length, crc, sha256 } = place;
      row.record.file = { pack: id, start, length, crc, sha256, key: row.key };
      return { row, place };
    });
    return { ms: { make: ms.make / wanted.length, verify: ms.verify / wanted.length }, save: () => save(pack, sound) };
  }

  async function makeChunk(index: number, room: Uint8Array): Promise<void> {
    const from = index * maker.chunkSize;
    const records = ledger.records.slice(from, from + maker.chunkSize);
    const wanted = records.flatMap((record, at) => {
      const entry = entries[from + at];
      const before = earlier.get(record.filename);
      return entry && !entry.fault ? { record, before, ...maker.prepare(entry) } : [];
    });
    await keep(wanted, room);
    const unmade = wanted.filter(({ record }) => !record.file);
    async function complete(): Promise<void> {
      const made = await make(index, unmade, room);
      for (const { filename, file } of records)
        if (earlier.get(filename)?.file?.sha256 === file?.sha256) earlier.delete(filename);
      const chunk = { records, ms: made.ms, at: new Date().toISOString() };
      // Recorded first, so that after a crash no file is in the folder that the task does not know as its own.
      await context.saveChunk(index, chunk);
      await made.save?.();
      if (records.some(({ savedAs }) => savedAs)) await context.saveChunk(index, chunk);
    }
    await (unmade.length > 0 ? asOnePiece(maker, context, complete) : complete());
    done += records.filter(({ file }) => file).length;
    await context.report({ done, total: entries.length, failures });
  }

  const count = Math.ceil(entries.length / maker.chunkSize);
  // The first chunks are the holder's at once. One with files from an earlier run is its to sort out.
  const spare = Array.from({ length: count }, (_, index) => index).filter((index) => {
    const sound = entries.slice(index * maker.chunkSize, (index + 1) * maker.chunkSize).filter(({ fault }) => !fault);
    return index >= maker.chunksAtOnce && sound.length > 0 && !sound.some(({ filename }) => earlier.has(filename));
  });
  if (spare.length > 0) await holder?.offer(spare);
  let next = 0;
  await inLanes(Math.min(count, maker.chunksAtOnce), signal, async (room) => {
    if (next >= count) return false;
    await makeChunk(next++, room);
    return true;
  });
  setAside([...earlier.values()], batch, context);
  await context.dropChunks(count);
  return ledger;
}
