import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { parseInput } from '@/lib/core/errors';

const word = z.union([z.string(), z.number()]).transform(String);
/** Any one of them will do. */
const choice = z.union([word, z.array(word)]).transform((given) => [given].flat());
const range = z.tuple([z.number(), z.number()]);
const value = z.union([z.string(), z.number()]);
const cell = z.union([value, z.null(), z.strictObject({ formula: z.string(), value })]);

const textSchema = z.strictObject({
  has: z.array(choice).default([]),
  lacks: z.array(word).default([]),
  in_order: z.array(choice).default([]),
  numbers: z.array(z.number()).default([]),
});
export type WantedText = z.infer<typeof textSchema>;

const fileSchema = textSchema.extend({
  format: choice,
  name: word.optional(),
  headings: z.array(choice).default([]),
  length: range.optional(),
  slides: range.optional(),
  rows: z.array(z.array(value)).default([]),
  cells: z.record(z.string(), value).default({}),
  language: z.enum(['zh', 'en', 'any']).optional(),
});
export type WantedFile = z.infer<typeof fileSchema>;

const attachmentSchema = z.union([
  z.strictObject({ text: z.string() }),
  z.strictObject({ markdown: z.string() }),
  z.strictObject({ sheets: z.record(z.string(), z.array(z.array(cell))) }),
]);
export type Attachment = z.infer<typeof attachmentSchema>;

const taskSchema = z.strictObject({
  id: z.string().regex(/^(?:zh|en)-[\w-]+$/),
  kind: z.string(),
  request: z.string(),
  files: z.record(z.string(), attachmentSchema).default({}),
  directory: z.array(z.array(value)).optional(),
  expect: z.strictObject({
    files: z.array(fileSchema).default([]),
    no_other_files: z.boolean().optional(),
    answer: textSchema.optional(),
    question: z.literal(true).optional(),
    refusal: z.literal(true).optional(),
  }),
});
export type EvalTask = z.infer<typeof taskSchema>;

export const sets = ['tuning', 'set-aside'] as const;

export const languageOf = ({ id }: EvalTask): 'zh' | 'en' => (id.startsWith('zh') ? 'zh' : 'en');

export const parseTask = (given: unknown): EvalTask => parseInput(taskSchema, given);

export function readTasks(set: (typeof sets)[number]): EvalTask[] {
  const folder = join('eval/harness/tasks', set);
  return readdirSync(folder)
    .sort()
    .flatMap((name) => parseInput(z.array(taskSchema), parse(readFileSync(join(folder, name), 'utf8')), name));
}
