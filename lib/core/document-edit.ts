import { z } from 'zod';

/**
 * A number counts from 1 in the file as it was given, as its outline lists it, and -1 is the last.
 * Text is looked for in the file as the edits before have left it, and must single out one place.
 */
const placeSchema = z.union([z.number().int(), z.string().min(1)]);

/** A section is a heading and all under it. On a slide, a paragraph is one line or bullet. */
const unitSchema = z.enum(['paragraph', 'section', 'row', 'slide']);

const within = {
  /** Narrows the search to one slide, or to one table. */
  slide: placeSchema.optional(),
  table: placeSchema.optional(),
};

/** With neither, it goes at the end. */
const destination = { before: placeSchema.optional(), after: placeSchema.optional() };

const content = {
  /** The heading of a section or the title of a slide. */
  title: z.string().optional(),
  /** Plain text. Each line is a paragraph, and one that starts with "- " is an item of a list. */
  text: z.string().optional(),
  cells: z.array(z.string()).optional(),
  notes: z.string().optional(),
};

export const documentEditSchema = z.discriminatedUnion('op', [
  z.strictObject({
    op: z.literal('replace'),
    find: z.string().min(1),
    with: z.string(),
    /** Only this one, from 1. By default, all. */
    occurrence: z.number().int().min(1).optional(),
    ...within,
  }),
  z.strictObject({
    op: z.literal('insert'),
    what: unitSchema,
    ...content,
    /** Of a section's heading. By default, that of the section beside it. */
    level: z.number().int().min(1).max(9).optional(),
    ...destination,
    ...within,
  }),
  z.strictObject({ op: z.literal('rewrite'), what: unitSchema, at: placeSchema, ...content, ...within }),
  z.strictObject({ op: z.literal('move'), what: unitSchema, at: placeSchema, ...destination, ...within }),
  z.strictObject({ op: z.literal('delete'), what: unitSchema, at: placeSchema, ...within }),
  z.strictObject({
    op: z.literal('format'),
    /** `text` is the words in `at`, wherever they stand. The last four take no `at`. */
    what: z.enum([...unitSchema.options, 'text', 'title', 'headings', 'body', 'all']),
    at: placeSchema.optional(),
    bold: z.boolean().optional(),
    italic: z.boolean().optional(),
    underline: z.boolean().optional(),
    align: z.enum(['left', 'center', 'right', 'justify']).optional(),
    /** In characters. */
    first_line_indent: z.number().min(0).max(10).optional(),
    /** A multiple of single spacing. */
    line_spacing: z.number().min(0.5).max(5).optional(),
    /** In points. */
    size: z.number().min(4).max(200).optional(),
    color: z
      .string()
      .regex(/^#?[\da-f]{6}$/i)
      .optional(),
    font: z.string().min(1).max(60).optional(),
    ...within,
  }),
]);
export type DocumentEdit = z.infer<typeof documentEditSchema>;
