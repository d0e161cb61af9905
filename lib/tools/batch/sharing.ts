import { z } from 'zod';
import { chunkSchema, rowRecordSchema } from '@/lib/core/batch';

const placeSchema = z.object({ start: z.number(), length: z.number(), crc: z.number(), sha256: z.string() });

/** A chunk as another worker made, stored and verified it. */
export const helpedSchema = z.object({
  /** A digest of the files' names and of all that they were made from. */
  key: z.string(),
  id: z.string(),
  length: z.number(),
  outcomes: z.array(
    rowRecordSchema
      .pick({ status: true, note: true, failedAt: true, events: true })
      .extend({ place: placeSchema.optional() }),
  ),
  ms: chunkSchema.shape.ms,
});
export type Helped = z.infer<typeof helpedSchema>;

export interface Holder {
  role: 'holder';
  offer(indexes: readonly number[]): Promise<void>;
  /** Waits while a helper has the chunk. Null when the holder is to make it. */
  collect(index: number, signal: AbortSignal): Promise<Helped | null>;
}

export interface Helper {
  role: 'helper';
  take(): Promise<number | null>;
  handIn(index: number, made: Helped): Promise<void>;
}

export type Sharing = Holder | Helper;
