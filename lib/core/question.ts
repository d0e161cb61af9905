import { z } from 'zod';

/** What a waiting task needs from its user. */
export const questionSchema = z.object({
  /** The same question has the same id. That of an approval covers its exact arguments. */
  id: z.string(),
  kind: z.enum(['clarify', 'approve']),
  text: z.string(),
  /** For an approval: the call that would be made. */
  tool: z.string().optional(),
  arguments: z.record(z.string(), z.unknown()).optional(),
});
export type UserQuestion = z.infer<typeof questionSchema>;

/** A question with what the user said to it: an `answer` to clarify, or `approve`. */
export const replySchema = z.object({
  question: questionSchema,
  answer: z.string().optional(),
  approve: z.boolean().optional(),
});
export type Reply = z.infer<typeof replySchema>;
