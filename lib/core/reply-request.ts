import { z } from 'zod';
import { inputLimits } from './limits';

/** What a user says to a waiting task. */
export const replyRequestSchema = z.object({
  answer: z
    .string()
    .max(inputLimits.requestChars, `an answer holds at most ${inputLimits.requestChars} characters; attach the rest`)
    .optional(),
  approve: z.boolean().optional(),
  /** The material that was missing. With it, an answer needs no text. */
  files: z.array(z.string()).max(inputLimits.files).default([]),
  /** The question that the user saw. The reply is refused if the task now asks another. */
  question_id: z.string().optional(),
});
export type ReplyRequest = z.input<typeof replyRequestSchema>;
