import { z } from 'zod';

export const healthSchema = z.object({
  status: z.literal('ok'),
  version: z.string(),
  /** The model that writes, or null when none is set. */
  model: z.object({ provider: z.string(), name: z.string() }).nullable(),
});
export type Health = z.infer<typeof healthSchema>;
