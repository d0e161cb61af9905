import { z } from 'zod';
import { artifactSchema } from './artifact';
import { errorSchema, taskSchema } from './task';

export const toolListingSchema = z.object({
  name: z.string(),
  title: z.string(),
  description: z.string(),
  inputSchema: z.object({
    type: z.literal('object'),
    properties: z.record(z.string(), z.record(z.string(), z.unknown())),
    required: z.array(z.string()),
  }),
  annotations: z.record(z.string(), z.union([z.string(), z.boolean()])),
});
export type ToolListing = z.infer<typeof toolListingSchema>;

/** A tool that runs a task adds that task's fields, and some add fields of their own. */
const toolResultSchema = taskSchema.partial().extend({
  /** A file's extension, else `text`, or `task` while there is no outcome yet. */
  type: z.string(),
  /** A text result, or the text of a Markdown or text file. */
  content: z.string(),
  url: z.string().optional(),
  file_id: z.string().optional(),
  artifact: artifactSchema.optional(),
  /** What the caller should do now, where that is more than to hand the result on. */
  next: z.string().optional(),
  manifest: z.string().optional(),
  content_b64: z.string().optional(),
  filename: z.string().optional(),
  mime: z.string().optional(),
  /** Of `read_document`. */
  fields: z.array(z.string()).optional(),
  next_offset: z.number().nullable().optional(),
});
export type ToolResult = z.infer<typeof toolResultSchema>;

export const envelopeSchema = z.object({
  status: z.enum(['success', 'error']),
  tool: z.string(),
  /** Beside an error, it is the task that failed. */
  result: toolResultSchema.optional(),
  error: errorSchema.optional(),
});
export type Envelope = z.infer<typeof envelopeSchema>;
