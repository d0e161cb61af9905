import { z } from 'zod';

export const layers = ['boundary', 'understand', 'plan', 'select', 'execute', 'assets', 'quality', 'feedback'] as const;
export type Layer = (typeof layers)[number];

export const traceEventSchema = z.object({
  /** A layer's name, `step:ID`, `model`, `repair`, `retry`, or one of a batch's. An event is written when its work ends. */
  node: z.string(),
  ms: z.number(),
  detail: z.string(),
  at: z.string(),
  /** Of a model call, and of its retries and fallbacks: the id of the step that it served. */
  step: z.string().optional(),
  input_tokens: z.number().optional(),
  output_tokens: z.number().optional(),
  /** What a model or tool was given, and gave. A long one loses its middle. Only in a `full` trace. */
  input: z.string().optional(),
  output: z.string().optional(),
});
export type TraceEvent = z.infer<typeof traceEventSchema>;
export type NewEvent = Omit<TraceEvent, 'at'>;

export const traceQuerySchema = z.object({
  full: z.stringbool().default(false).describe('Adds each call’s input and output'),
});

export function withoutTexts({ input: _, output: __, ...event }: TraceEvent): TraceEvent {
  return event;
}
