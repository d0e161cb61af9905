import { z } from 'zod';
import { artifactSchema } from './artifact';
import { batchOptionsSchema, batchProgressSchema, destinationSchema } from './batch';
import { contentSchema, shapeSchema } from './content';
import { errorCodes } from './errors';
import { patternSchema, ratingSchema } from './experience';
import { outputFormatSchema } from './formats';
import { languageSchema } from './language';
import { inputLimits } from './limits';
import { lookSchema } from './look';
import { noticeSchema } from './notice';
import { qualitySchema } from './quality';
import { questionSchema, replySchema } from './question';
import { requirementSchema } from './requirement';
import { scheduleOptionsSchema } from './schedule-options';
import { sheetOptionsSchema } from './sheet-options';

export const intentSchema = z.enum([
  'write',
  'report',
  'fill',
  'convert',
  'edit',
  'schedule',
  'open',
  'typeset',
  'picture',
]);
export type Intent = z.infer<typeof intentSchema>;

export const taskRequestSchema = z.object({
  message: z
    .string()
    .max(inputLimits.requestChars, `a request holds at most ${inputLimits.requestChars} characters; attach the rest`)
    .refine((message) => message.trim() !== '', 'say what you need')
    .describe('The request, in Chinese or English'),
  files: z.array(z.string()).max(inputLimits.files).default([]).describe('The ids of uploaded files'),
  format: outputFormatSchema.optional(),
  required_topics: z
    .array(z.string().trim().min(1).max(100))
    .max(inputLimits.topics)
    .default([])
    .describe('Sections that the result must have'),
  scope: z.string().max(200).default('').describe('With user, whose experience is used'),
  user: z.string().max(200).default(''),
  stage: z
    .string()
    .max(2000)
    .optional()
    .describe('A layer’s name stops the task after that layer. Other text is context'),
  // Their shape depends on the file's kind, so they are checked once it is read.
  edits: z
    .array(z.record(z.string(), z.unknown()))
    .min(1)
    .max(inputLimits.edits)
    .optional()
    .describe('Exact edits of the attached file'),
  content: contentSchema
    .optional()
    .describe('Finished text, to set out and check with no model. The message is then its title'),
  title: z.string().trim().min(1).max(300).optional().describe('Of a report, or a document that the model writes'),
  shape: shapeSchema.optional().describe('Of a picture, whose prompt is the message'),
  parent: z
    .string()
    .max(100)
    .optional()
    .describe('The task that this one follows up. Its files come before any that are attached'),
  intent: intentSchema.optional().describe('With language, settles what would be read from the message'),
  language: languageSchema.optional(),
  ...lookSchema.shape,
  ...sheetOptionsSchema.shape,
  ...batchOptionsSchema.shape,
  ...scheduleOptionsSchema.shape,
});
export type TaskRequestInput = z.input<typeof taskRequestSchema>;

/** What Octavo adds to a request, and takes from no caller. */
export const storedRequestSchema = taskRequestSchema.extend({
  destination: destinationSchema.optional(),
  /** How many times it was retried after it was done. */
  retries: z.number().optional(),
  /** Names of attached files that a retry replaced. */
  former_files: z.array(z.string()).optional(),
  /** Set when the request named no parent, and the caller's latest task was taken for it. */
  is_parent_assumed: z.boolean().optional(),
  replies: z.array(replySchema).optional(),
  /** The task whose plan it runs on a new sheet. */
  repeat_of: z.string().optional(),
});
export type TaskRequest = z.infer<typeof storedRequestSchema>;

export const errorSchema = z.object({ code: z.enum(errorCodes), message: z.string() });

export const taskStatusSchema = z.enum(['queued', 'running', 'waiting', 'done', 'failed', 'cancelled']);
export type TaskStatus = z.infer<typeof taskStatusSchema>;

/** A file that the request asks for. */
export const outputSchema = z.object({ format: outputFormatSchema, name: z.string().nullable() });
export type Output = z.infer<typeof outputSchema>;

const understandingSchema = z.object({
  intent: intentSchema,
  language: languageSchema,
  formats: z.array(outputFormatSchema),
  /** Empty unless the request names its files, or asks for several. */
  outputs: z.array(outputSchema).default([]),
  requirements: z.array(requirementSchema),
  assumptions: z.array(z.string()),
});
export type Understanding = z.infer<typeof understandingSchema>;

const planStepSchema = z.object({
  id: z.string(),
  title: z.string(),
  tool: z.string(),
  reason: z.string(),
  needs: z.array(z.string()),
  status: z.enum(['pending', 'running', 'done', 'failed', 'skipped']),
  attempts: z.number(),
  ms: z.number(),
  input_tokens: z.number().default(0),
  output_tokens: z.number().default(0),
});
export type PlanStep = z.infer<typeof planStepSchema>;

export const usageSchema = z.object({ model_calls: z.number(), input_tokens: z.number(), output_tokens: z.number() });
export type Usage = z.infer<typeof usageSchema>;

/** A writer could not load or failed, and the file was delivered in a plain format instead of `from`. */
const degradedSchema = z.object({ from: outputFormatSchema, reason: z.string() });
export type Degraded = z.infer<typeof degradedSchema>;

/** What the harness has found out and done so far. */
export const progressSchema = z.object({
  understanding: understandingSchema.nullable(),
  plan: z.array(planStepSchema),
  /** Null unless the task makes one document a row. */
  batch: batchProgressSchema.nullable().default(null),
  /** Names of the artifacts that a batch has put in its destination. */
  saved: z.array(z.string()).default([]),
  errors: z.array(z.string()),
  /** Set while the task waits. */
  question: questionSchema.nullable().default(null),
  /** What a request that asked a question was told. */
  answer: z.string().nullable().default(null),
  quality: qualitySchema.nullable(),
  degraded: degradedSchema.nullable().default(null),
  feedback: z.object({ used: z.array(z.string()), recorded: z.array(z.string()), rating: ratingSchema.optional() }),
  pattern: patternSchema.nullable().default(null),
  notices: z.array(noticeSchema),
  usage: usageSchema,
});
export type Progress = z.infer<typeof progressSchema>;

export function emptyProgress(): Progress {
  return {
    understanding: null,
    plan: [],
    batch: null,
    saved: [],
    errors: [],
    question: null,
    answer: null,
    quality: null,
    degraded: null,
    feedback: { used: [], recorded: [] },
    pattern: null,
    notices: [],
    usage: { model_calls: 0, input_tokens: 0, output_tokens: 0 },
  };
}

export const taskSchema = progressSchema.omit({ saved: true, pattern: true }).extend({
  task_id: z.string(),
  status: taskStatusSchema,
  message: z.string(),
  done: z.number(),
  total: z.number(),
  error: errorSchema.nullable(),
  /** The task that this one follows up. */
  parent: z.string().nullable(),
  repeat_of: z.string().nullable(),
  /** Its earlier questions, with what the user said. */
  replies: z.array(replySchema),
  /** The files that were attached. */
  inputs: z.array(artifactSchema),
  /** The files that were delivered. */
  artifacts: z.array(artifactSchema),
  created_at: z.string(),
  finished_at: z.string().nullable(),
});
export type Task = z.infer<typeof taskSchema>;

export const taskPageSchema = z.object({ tasks: z.array(taskSchema), next_cursor: z.string().nullable() });
export type TaskPage = z.infer<typeof taskPageSchema>;

export function hasEnded(status: TaskStatus): boolean {
  return status === 'done' || status === 'failed' || status === 'cancelled';
}
