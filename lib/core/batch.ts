import { z } from 'zod';
import { artifactSchema } from './artifact';
import { traceEventSchema } from './trace';

const columnSchema = z.string().trim().min(1).max(300);

/** How a sheet becomes one document a row. */
export const batchOptionsSchema = z.object({
  name: z.string().trim().min(1).max(300).optional().describe('The files’ names, as in contract_{name}.docx'),
  group_by: columnSchema.optional().describe('One document for each value of this column'),
  allow_blank: z.array(columnSchema).max(500).optional(),
  map: z.record(columnSchema, columnSchema).optional().describe('From a field to the column that fills it'),
  accept_mapping: z.boolean().optional().describe('Takes the columns that a model matches to fields as right'),
  join: z.boolean().optional().describe('Also make one file of all the documents, to print'),
  mode: z
    .enum(['template', 'per_row'])
    .optional()
    .describe('With no template file: one drafted wording for all rows, or fresh writing for each'),
});

/** Where a batch saves its files, besides the store. Octavo works it out; no caller can send one. */
export const destinationSchema = z.object({
  folder: z.string(),
  /** The folder as the user named it. */
  shown: z.string(),
  overwrite: z.boolean(),
  /** Whether each row's file is saved, the ZIP, and a drafted template. The manifest and a joined file always are. */
  files: z.boolean(),
  zip: z.boolean(),
  template: z.boolean(),
});
export type Destination = z.infer<typeof destinationSchema>;

/** Counts documents: rows, or groups of rows. */
export const batchProgressSchema = z.object({ done: z.number(), failed: z.number(), total: z.number() });
export type BatchProgress = z.infer<typeof batchProgressSchema>;

/** A stretch of a pack: one stored run of ZIP entries. */
export const rangeSchema = z.object({ pack: z.string(), start: z.number(), length: z.number() });
export type Range = z.infer<typeof rangeSchema>;

/** The range is the file's own bytes. Its ZIP header stands right before them. */
const rowFileSchema = rangeSchema.extend({
  crc: z.number(),
  sha256: z.string(),
  /** A digest of all that the file was made from. A row with the same key is not made again. */
  key: z.string(),
});
export type RowFile = z.infer<typeof rowFileSchema>;

export const rowStatusSchema = z.enum(['ok', 'needs_review', 'failed']);

export const rowRecordSchema = z.object({
  /** The sheet's numbers of the rows in this document. */
  rows: z.array(z.number()),
  name: z.string(),
  filename: z.string(),
  status: rowStatusSchema,
  /** What is wrong or left to do; else empty. */
  note: z.string(),
  /** For a row that failed: what stopped it. */
  failedAt: z.enum(['check', 'make', 'verify']).optional(),
  file: rowFileSchema.optional(),
  /** Set when the name was taken in the destination. */
  savedAs: z.string().optional(),
  /** The timeline of a row that was written by a task of its own. */
  events: z.array(traceEventSchema).optional(),
});
export type RowRecord = z.infer<typeof rowRecordSchema>;

/** Rows that were made together. A batch stores its progress a chunk at a time. */
export const chunkSchema = z.object({
  records: z.array(rowRecordSchema),
  /** The time that each phase took, for one file. */
  ms: z.object({ make: z.number(), verify: z.number() }),
  at: z.string(),
});
export type Chunk = z.infer<typeof chunkSchema>;

const batchRowSchema = z.object({
  row: z.number(),
  name: z.string(),
  status: rowStatusSchema,
  note: z.string(),
  artifact: artifactSchema.nullable(),
});
export type BatchRow = z.infer<typeof batchRowSchema>;

export const batchRowPageSchema = z.object({ rows: z.array(batchRowSchema), next_cursor: z.string().nullable() });
export type BatchRowPage = z.infer<typeof batchRowPageSchema>;
