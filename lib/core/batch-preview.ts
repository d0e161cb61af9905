import { z } from 'zod';
import { batchOptionsSchema } from './batch';
import { searchSchema } from './list-queries';
import { noticeSchema } from './notice';
import { pageQuerySchema } from './page';
import { sheetOptionsSchema } from './sheet-options';
import { taskRequestSchema } from './task';

export const inspectionQuerySchema = sheetOptionsSchema.extend({
  header_row: z.coerce.number().int().min(1).optional(),
});

/** What Octavo reads in a stored sheet or template. */
export const inspectionSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('table'),
    sheet: z.string().nullable(),
    /** The workbook's sheets that hold something. */
    sheets: z.array(z.string()),
    header_row: z.number(),
    columns: z.array(z.string()),
    /** The records below the header, less hidden ones. */
    row_count: z.number(),
    /** The first rows that hold something, as they stand, with the header and whatever is above it. */
    top: z.array(z.object({ row: z.number(), cells: z.array(z.string()) })),
    notices: z.array(noticeSchema),
  }),
  z.object({ kind: z.literal('template'), fields: z.array(z.string()), notices: z.array(noticeSchema) }),
]);
export type StoredInspection = z.infer<typeof inspectionSchema>;

/** The part of a batch's request that settles what its documents hold. The same body starts the batch. */
export const batchDraftSchema = z.strictObject({
  ...batchOptionsSchema.omit({ accept_mapping: true }).shape,
  ...sheetOptionsSchema.omit({ sheet: true }).shape,
  ...taskRequestSchema.pick({ format: true, language: true }).shape,
  sheet: z.string(),
  sheet_name: sheetOptionsSchema.shape.sheet,
  template: z.string().optional(),
  task_template: taskRequestSchema.shape.message.optional(),
});
export type BatchDraft = z.infer<typeof batchDraftSchema>;

export const previewQuerySchema = pageQuerySchema.extend({
  /** A row's number, or words in its name or its problem. */
  q: searchSchema.optional(),
  only: z.enum(['problems']).optional(),
});

export const previewContentQuerySchema = z.object({
  /** The body of a preview, as JSON. */
  batch: z.string(),
  row: z.coerce.number().int().min(1),
});

const previewRowSchema = z.object({
  row: z.number(),
  name: z.string(),
  filename: z.string(),
  /** Why its document cannot be made, or null. */
  problem: z.string().nullable(),
  /** One for each of the sheet's columns. For a group, those of its first row. */
  cells: z.array(z.string()),
});
export type PreviewRow = z.infer<typeof previewRowSchema>;

const previewFieldSchema = z.object({
  field: z.string(),
  column: z.string().nullable(),
  /** No heading matched, and the column that names the rows was taken. */
  is_guess: z.boolean(),
  /** The column's first value. */
  example: z.string(),
  /** How many rows leave its column blank. */
  blanks: z.number(),
  /** It stands outside any condition, so a blank fails the row unless its column may be blank. */
  is_required: z.boolean(),
});
export type PreviewField = z.infer<typeof previewFieldSchema>;

export const batchPreviewSchema = z.object({
  columns: z.array(z.string()),
  fields: z.array(previewFieldSchema),
  /** The template has a list or a sum, so it may be meant for groups of rows. */
  gathers_rows: z.boolean(),
  /** What stops the whole batch. With one, no row was checked. */
  obstacle: z.string().nullable(),
  /** Documents, and how many of them cannot be made. */
  total: z.number(),
  failed: z.number(),
  /** What would leave the task in need of review. */
  doubts: z.array(z.string()),
  notices: z.array(noticeSchema),
  /** In the sheet's order. */
  rows: z.array(previewRowSchema),
  next_cursor: z.string().nullable(),
});
export type BatchPreview = z.infer<typeof batchPreviewSchema>;
