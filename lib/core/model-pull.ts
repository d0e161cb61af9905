import { z } from 'zod';
import { errorSchema } from './task';

/** Where the embedded model stands. */
export const modelPullSchema = z.object({
  state: z.enum(['absent', 'pulling', 'failed', 'installed']),
  name: z.string(),
  /** About how many bytes it takes in all. Null for weights other than the default ones. */
  size: z.number().nullable(),
  /** Null unless it is being pulled. The runtime comes first, and reports no bytes. */
  stage: z.enum(['runtime', 'weights']).nullable(),
  /** Bytes of the weights in hand, from which a pull that was stopped goes on. */
  done: z.number(),
  total: z.number().nullable(),
  error: errorSchema.nullable(),
  /** False when the settings choose another provider, or none. */
  is_chosen: z.boolean(),
});
export type ModelPull = z.infer<typeof modelPullSchema>;
