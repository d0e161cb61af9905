import { z } from 'zod';
import { batchOptionsSchema } from './batch';
import { lookSchema } from './look';
import { sheetOptionsSchema } from './sheet-options';
import { taskRequestSchema } from './task';

const pathSchema = z
  .string()
  .min(1)
  .max(1000)
  .refine((path) => !path.includes('\0'), 'a path cannot hold a NUL character');

/** `sheet` and `template` are ids of uploaded files. The paths are on the server, inside its allowed folders. */
const batchFilesSchema = z.object({
  sheet: z.string().optional(),
  xlsx_path: pathSchema.optional(),
  template: z.string().optional(),
  template_path: pathSchema.optional(),
});
export type BatchFiles = z.infer<typeof batchFilesSchema>;

// A misspelt option must not pass for one that was left out.
export const retryChangesSchema = z.strictObject({
  ...sheetOptionsSchema.shape,
  ...batchOptionsSchema.omit({ join: true, mode: true }).shape,
  ...batchFilesSchema.shape,
  sheet_name: sheetOptionsSchema.shape.sheet,
});

export const batchRequestSchema = retryChangesSchema
  .extend({
    ...batchOptionsSchema.shape,
    // Here `template` is the file to fill.
    ...lookSchema.omit({ template: true }).shape,
    ...taskRequestSchema.pick({ format: true, language: true, scope: true, user: true }).shape,
    task_template: taskRequestSchema.shape.message.optional(),
  })
  .refine(
    ({ sheet, xlsx_path }) => (sheet ?? xlsx_path) !== undefined,
    'give the rows as xlsx_path, or as sheet with an uploaded file’s id',
  )
  .refine(
    ({ task_template, template, template_path }) => (task_template ?? template ?? template_path) !== undefined,
    'say what to write in task_template, or give template with an uploaded file’s id',
  );
