import type { z } from 'zod';
import { templateNames, themeNames } from '@/lib/core/look';
import { list, text } from '../arguments';

export interface Spec {
  title: string;
  description: string;
  /** Only the first is required. */
  input: z.ZodRawShape;
  /** It `adds` tasks and files, `stops` a task, or `acts` through the MCP servers that Octavo is given. */
  effect: 'reads' | 'adds' | 'stops' | 'acts';
  /** Whether it may call a model or an image provider. */
  callsOut: boolean;
}

export const fileHint = 'a file_id from an earlier result or upload_file, or a path in a folder that Octavo may read';

export const shared = {
  style: text(`A theme (${themeNames.join(', ')}), a colour, or free words`).optional(),
  template: text(`One of ${templateNames.join(', ')}; or a .docx that lends its styles, as ${fileHint}`).optional(),
  files: list(`Source files, each ${fileHint}`).optional(),
  topics: list('Sections that it must have', /[\n,，、;；]/).optional(),
};
