import { z } from 'zod';
import { artifactSchema, artifactStateSchema } from './artifact';
import { rowStatusSchema } from './batch';
import { pictureExtensions, sheetExtensions, textExtensions } from './formats';
import { pageQuerySchema } from './page';
import { intentSchema, taskStatusSchema } from './task';

export const searchChars = 200;

/** Words that must all be found, whatever their case. */
export const searchSchema = z
  .string()
  .max(searchChars)
  .refine((text) => !text.includes('\0'), 'a search cannot hold a NUL character');

/** One of the names, or several with commas between. */
function anyOf(names: readonly string[]) {
  const one = `(?:${names.join('|')})`;
  return z
    .string()
    .regex(new RegExp(`^${one}(?:,${one}){0,9}$`), `give any of ${names.join(', ')}, with commas between`);
}

export const taskQuerySchema = pageQuerySchema.extend({
  /** Looks in the request, and in the names of the attached and the delivered files. */
  q: searchSchema.optional(),
  status: anyOf(taskStatusSchema.options).optional(),
  verdict: z.enum(['needs_review']).optional(),
  intent: intentSchema.optional(),
});
export type TaskQuery = z.infer<typeof taskQuerySchema>;

const fileTypeSchema = z.enum(['word', 'slides', 'sheet', 'pdf', 'zip', 'text', 'picture']);
export type FileType = z.infer<typeof fileTypeSchema>;

export const extensionsOfType: Record<FileType, readonly string[]> = {
  word: ['docx'],
  slides: ['pptx'],
  sheet: sheetExtensions,
  pdf: ['pdf'],
  zip: ['zip'],
  text: textExtensions,
  picture: pictureExtensions,
};

export const artifactQuerySchema = pageQuerySchema.extend({
  q: searchSchema.optional(),
  state: anyOf(artifactStateSchema.exclude(['created']).options).optional(),
  type: fileTypeSchema.optional(),
  origin: z.enum(['uploaded', 'made']).optional(),
});
export type ArtifactQuery = z.infer<typeof artifactQuerySchema>;

export const rowQuerySchema = pageQuerySchema.extend({
  /** A row's number, or words in its name or its note. */
  q: searchSchema.optional(),
  status: rowStatusSchema.optional(),
});

export const templatePageSchema = z.object({
  templates: z.array(artifactSchema.extend({ fields: z.array(z.string()) })),
  next_cursor: z.string().nullable(),
});
export type TemplatePage = z.infer<typeof templatePageSchema>;
