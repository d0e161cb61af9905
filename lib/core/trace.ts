import { z } from 'zod';

export const layers = ['boundary', 'understand', 'plan', 'select', 'execute', 'assets', 'quality', 'feedback'] as const;
export type Layer = (typeof layers)[number];

export const traceEventSchema = z.object({
  /** A layer's name, `step:ID`, `model`, `repair`, `retry`, or one of a batch's. An event is written when its work ends. */
  node: z.string(),
  ms: z.number(),
  detail: z.string(),
  at: z.string(),
});
export type TraceEvent = z.infer<typeof traceEventSchema>;
