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

/** A figure in the delivered text, and what it rests on. */
const figureLinkSchema = z.object({
  /** As it is written. */
  text: z.string(),
  /** The heading that it stands under. */
  where: z.string().nullable(),
  /** `computed` by code; else it is copied from the `request`, or from `material`: an attached file or a tool's result. */
  source: z.enum(['computed', 'request', 'material']),
  /** Set for a computed figure. `sheet` and `range` are null for a sum on figures that came from no sheet. */
  fact: z
    .object({
      label: z.string(),
      value: z.number(),
      sheet: z.string().nullable(),
      range: z.string().nullable(),
      query: z.string(),
    })
    .nullable(),
});
export type FigureLink = z.infer<typeof figureLinkSchema>;

/** Text that a repair took out of a section, and what it put there. Either may be empty. */
const changeSchema = z.object({
  /** 1 for the first repair. */
  repair: z.number(),
  where: z.string().nullable(),
  before: z.string(),
  after: z.string(),
});
export type Change = z.infer<typeof changeSchema>;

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
  changes: z.array(changeSchema).default([]),
  figures: z.array(figureLinkSchema).default([]),
});
export type Quality = z.infer<typeof qualitySchema>;
