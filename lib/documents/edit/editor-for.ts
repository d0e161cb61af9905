import { z } from 'zod';
import { documentEditSchema } from '@/lib/core/document-edit';
import { OctavoError, parseInput } from '@/lib/core/errors';
import { extensionOf } from '@/lib/core/formats';
import { sheetEditSchema } from '@/lib/core/sheet-edit';
import type { NamedFile } from '../read/reader';
import type { Editor } from './editor';

/** Takes edits as they came from outside, and names each field that is wrong. */
function checking<Edit>(editor: Editor<Edit>, schema: z.ZodType<Edit>): Editor<unknown> {
  const listSchema = z.object({ edits: z.array(schema).min(1) });
  return {
    outline: editor.outline,
    apply: async (file, edits, options) => editor.apply(file, parseInput(listSchema, { edits }).edits, options),
  };
}

export async function editorFor({ filename }: NamedFile): Promise<Editor<unknown>> {
  switch (extensionOf(filename)) {
    case 'docx':
      return checking((await import('./docx/docx-editor')).docxEditor, documentEditSchema);
    case 'pptx':
      return checking((await import('./pptx/pptx-editor')).pptxEditor, documentEditSchema);
    case 'xlsx':
      return checking((await import('./xlsx/xlsx-editor')).xlsxEditor, sheetEditSchema);
    default:
      throw new OctavoError(
        'unsupported',
        `Octavo edits .docx, .pptx and .xlsx files in place, and not ${filename}. Convert it to one of them first.`,
      );
  }
}
