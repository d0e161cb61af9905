import { z } from 'zod';

/** Something the user should know that did not stop the work: a fallback, a guess, a loss. */
export const noticeSchema = z.object({ code: z.string(), message: z.string() });
export type Notice = z.infer<typeof noticeSchema>;
