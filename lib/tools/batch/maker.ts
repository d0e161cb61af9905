import type { Chunk, RowRecord } from '@/lib/core/batch';
import type { Saved } from '@/lib/system/save-file';
import type { BatchContext, Entry } from './batch';
import type { Packed } from './pack';
import type { SaveJob } from './pack-jobs';

export type Outcome = Pick<RowRecord, 'status' | 'note' | 'failedAt' | 'events'> & { place?: Packed };

export interface StoredPack {
  id: string;
  /** As read back from the store. */
  pack: Uint8Array;
}

/** One outcome for each input. A place is given only for a file that was verified. */
export interface Made extends StoredPack {
  outcomes: Outcome[];
  /** For all the files together. */
  ms: Chunk['ms'];
}

/** One way to turn entries into files. */
export interface Maker<Input> {
  chunkSize: number;
  chunksAtOnce: number;
  usesModel: boolean;
  /** What the entry's file is made from, and a digest of that. */
  prepare(entry: Entry): { key: string; input: Input };
  /** `room` is shared memory that the pack may use, until it has been saved. */
  make(inputs: readonly Input[], room: Uint8Array): Promise<Made>;
  save(job: SaveJob): Promise<Saved[]>;
}

/** A model's replies are stored one by one, so a chunk that it writes may be stopped between them. */
export function asOnePiece<Input, T>(maker: Maker<Input>, context: BatchContext, work: () => Promise<T>): Promise<T> {
  return maker.usesModel ? work() : context.inOnePiece(work);
}

/** What is verified is what the store gives back, never what was handed to it. */
export async function storePack(pack: Uint8Array, context: BatchContext): Promise<StoredPack> {
  const id = await context.addPack(pack);
  return { id, pack: await context.read({ pack: id, start: 0, length: pack.length }, pack) };
}

export function verified(place: Packed, fault: string | null, language: 'en' | 'zh'): Outcome {
  if (fault === null) return { status: 'ok', note: '', place };
  const note = { en: `its file failed verification: ${fault}`, zh: `文件未通过核对：${fault}` }[language];
  return { status: 'failed', failedAt: 'verify', note };
}
