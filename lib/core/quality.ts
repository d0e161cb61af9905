import { z } from 'zod';

export const dimensions = ['relevance', 'completeness', 'accuracy', 'structure'] as const;
export type Dimension = (typeof dimensions)[number];

/** One fault that a failed check found. */
export const problemSchema = z.object({
  expected: z.string(),
  found: z.string(),
  /** The heading of the section at fault; null when it is the file as a whole. */
  where: z.string().nullable(),
  fix: z.string(),
});
export type Problem = z.infer<typeof problemSchema>;

export const checkSchema = z.object({
  id: z.string(),
  dimension: z.enum(dimensions),
  status: z.enum(['pass', 'fail', 'unchecked']),
  by: z.enum(['code', 'judge']),
  /** One sentence for the user, in the task's language. */
  detail: z.string(),
  /** The request asked for this, so the task cannot pass while it is unchecked. */
  required: z.boolean(),
  problems: z.array(problemSchema),
});
export type Check = z.infer<typeof checkSchema>;

export function isBlocking({ status, required }: Check): boolean {
  return status === 'fail' || (status === 'unchecked' && required);
}

/** The checks behind a verdict of `needs_review`. The judge is not asked while one fails, so what is unchecked then is no news. */
export function checksToReview(checks: readonly Check[]): Check[] {
  const hasFailed = checks.some(({ status }) => status === 'fail');
  return checks.filter(
    (check) => isBlocking(check) && !(hasFailed && check.by === 'judge' && check.status === 'unchecked'),
  );
}

const score = z.number().min(0).max(1).nullable();

export const qualitySchema = z.object({
  verdict: z.enum(['passed', 'needs_review']),
  confidence: z.number().min(0).max(1),
  /** Reviews made: one, and one more for each repair. */
  rounds: z.number(),
  scores: z.object({ relevance: score, completeness: score, accuracy: score, structure: score }),
  checks: z.array(checkSchema),
  /** Checks that failed in an earlier round and pass in the delivered file, as they read when they failed. */
  repaired: z.array(checkSchema),
});
export type Quality = z.infer<typeof qualitySchema>;
