import { z } from 'zod';

/** Lists come newest first. `cursor` is the previous page's `next_cursor`. */
export const pageQuerySchema = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(20),
  cursor: z
    .string()
    .regex(/^\d{1,9}$/, 'pass the next_cursor of the previous page')
    .optional(),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;
