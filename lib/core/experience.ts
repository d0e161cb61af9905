import { z } from 'zod';
import { pageQuerySchema } from './page';
import { sheetOptionsSchema } from './sheet-options';

export const experienceKindSchema = z.enum(['outline', 'mapping', 'repair', 'correction']);
export type ExperienceKind = z.infer<typeof experienceKindSchema>;

const experienceEntrySchema = z.object({
  id: z.string(),
  kind: experienceKindSchema,
  /** What it holds, in a line. */
  text: z.string(),
  scope: z.string(),
  user: z.string(),
  recipe: z.string(),
  format: z.string(),
  keywords: z.array(z.string()),
  /** The task that left it, which may have been deleted since. */
  task_id: z.string(),
  /** The start of that task's request, or null once it is deleted. */
  task_message: z.string().nullable(),
  helped: z.number(),
  harmed: z.number(),
  /** It has harmed too often, and is no longer used. */
  retired: z.boolean(),
  created_at: z.string(),
});
export type ExperienceEntry = z.infer<typeof experienceEntrySchema>;

export const experiencePageSchema = z.object({
  entries: z.array(experienceEntrySchema),
  next_cursor: z.string().nullable(),
});
export type ExperiencePage = z.infer<typeof experiencePageSchema>;

/** Whose entries, within the caller's namespace. A field that is left out does not narrow them. */
export const ownerSchema = z.object({ scope: z.string().optional(), user: z.string().optional() });
export type Owner = z.infer<typeof ownerSchema>;
export const experienceQuerySchema = pageQuerySchema.extend(ownerSchema.shape);

export const ratingSchema = z.union([z.literal(1), z.literal(-1)], { error: 'expected 1 or -1' });
export const feedbackRequestSchema = z.strictObject({
  rating: ratingSchema,
  /** What to do differently, or keep doing, in similar tasks. */
  note: z.string().trim().max(500).nullish(),
});

export const repeatRequestSchema = z.strictObject({
  /** The new sheet. Each file takes the place of the task's own of that kind. */
  files: z.array(z.string()).min(1).max(10),
  ...sheetOptionsSchema.shape,
});

/** What a task keeps of its plan, so that it can be corrected or repeated. */
export const patternSchema = z.object({
  keywords: z.array(z.string()),
  outline: z.unknown(),
  /** Of its sheet, if it had one. `role` is empty where the columns were not profiled. */
  columns: z.array(z.object({ heading: z.string(), role: z.string() })),
});
export type Pattern = z.infer<typeof patternSchema>;

/** One poor result retires an outline. A note stands for the user's word or a repair that worked, so it takes three. */
export function isRetired({ kind, helped, harmed }: Pick<ExperienceEntry, 'kind' | 'helped' | 'harmed'>): boolean {
  return harmed - helped >= (kind === 'outline' || kind === 'mapping' ? 1 : 3);
}
