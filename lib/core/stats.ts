import { z } from 'zod';

export const statsQuerySchema = z.object({
  days: z.coerce.number().int().min(1).max(366).default(30),
  utc_offset: z.coerce
    .number()
    .int()
    .min(-720)
    .max(840)
    .default(0)
    .describe('Minutes ahead of UTC, which set where a day begins: 480 for Beijing'),
});

/** A task that is done counts as passed unless its verdict is `needs_review`. */
export const outcomes = ['passed', 'needs_review', 'failed', 'cancelled'] as const;
export type Outcome = (typeof outcomes)[number];

const tallySchema = z.object({
  passed: z.number(),
  needs_review: z.number(),
  failed: z.number(),
  cancelled: z.number(),
  /** The working time of the tasks that are done, without the queue or the wait for a reply. Null with none. */
  median_ms: z.number().nullable(),
  p90_ms: z.number().nullable(),
  input_tokens: z.number(),
  output_tokens: z.number(),
});
export type Tally = z.infer<typeof tallySchema>;

/** Tasks count on the day on which they ended. The days come oldest first, and end with today. */
export const statsSchema = z.object({
  total: tallySchema,
  days: z.array(tallySchema.extend({ date: z.iso.date() })),
});
export type Stats = z.infer<typeof statsSchema>;
