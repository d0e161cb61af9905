import { z } from 'zod';
import { type BatchDraft, batchDraftSchema } from '@/lib/core/batch-preview';

export const steps = ['sheet', 'template', 'columns', 'rows'] as const;

/** What the user has said so far. */
export const answersSchema = batchDraftSchema.partial().extend({
  step: z.enum(steps),
  /** Whether the description is used, and not the template. Both are kept. */
  describes: z.boolean(),
  task_template: z.string().optional(),
});
export type Answers = z.infer<typeof answersSchema>;

export const noAnswers: Answers = { step: 'sheet', describes: false };

/** These name the sheet's columns or the template's fields, and so do not outlast either. */
export const unmatched = { map: undefined, allow_blank: undefined, group_by: undefined, name: undefined };

export interface StepProps {
  answers: Answers;
  change(changes: Partial<Answers>): void;
}

/** The request, once there is a sheet and something to make of it. */
export function draftOf({
  step: _,
  describes,
  sheet,
  template,
  task_template,
  mode,
  ...options
}: Answers): BatchDraft | null {
  if (!sheet) return null;
  if (describes) return task_template?.trim() ? { ...options, sheet, task_template, mode } : null;
  return template ? { ...options, sheet, template } : null;
}
