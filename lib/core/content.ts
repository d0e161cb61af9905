import { z } from 'zod';
import { inputLimits } from './limits';

const linesSchema = z.union([z.string(), z.array(z.string())]);

/** Markdown, or a slide by its parts. */
const slideSchema = z.union([
  z.string(),
  z.strictObject({
    title: z.string().optional(),
    bullets: linesSchema.optional(),
    content: linesSchema.optional(),
    notes: z.string().optional(),
  }),
]);

/** The first row is the header. A cell that starts with `=` is a formula. */
const sheetSchema = z.strictObject({
  name: z.string().trim().min(1).optional(),
  rows: z.array(z.array(z.union([z.string(), z.number(), z.boolean(), z.null()]))).min(1),
});

/** A file's finished text, which its caller wrote: Markdown, slides or sheets. */
export const contentSchema = z
  .union([
    z.string().refine((text) => text.trim() !== '', 'it is empty'),
    z.strictObject({ slides: z.array(slideSchema).min(1) }),
    z.strictObject({ sheets: z.array(sheetSchema).min(1) }),
  ])
  .refine(
    (content) => (typeof content === 'string' ? content : JSON.stringify(content)).length <= inputLimits.contentChars,
    `it holds at most ${inputLimits.contentChars} characters; split it, or convert a file`,
  );
export type Content = z.infer<typeof contentSchema>;

export const shapeSchema = z.enum(['square', 'landscape', 'portrait']);
export type Shape = z.infer<typeof shapeSchema>;
