import { z } from 'zod';

export const themeNames = ['business', 'academic', 'official'] as const;
export type ThemeName = (typeof themeNames)[number];

export const templateNames = ['report', 'proposal', 'minutes', 'notice', 'letter', 'contract', 'plan'] as const;
export type TemplateName = (typeof templateNames)[number];

/** How the files that Octavo writes or converts look. */
export const lookSchema = z.object({
  theme: z.enum(themeNames).optional(),
  brand_color: z
    .string()
    .regex(/^#?[\da-f]{6}$/i, 'a colour is six hex digits, as in #0B5CAD')
    .optional(),
  logo: z.string().optional().describe('The file id of a PNG or JPEG'),
  template: z
    .string()
    .optional()
    .describe('A built-in template’s name, or the file id of a .docx that lends its styles, headers and footers'),
  cover: z
    .boolean()
    .optional()
    .describe('Whether there is a cover page. By default the template and the length decide'),
  contents: z.boolean().optional().describe('Whether there is a table of contents'),
  issuer: z.string().trim().min(1).max(100).optional().describe('Who it is from'),
  reference: z.string().trim().min(1).max(100).optional(),
});
