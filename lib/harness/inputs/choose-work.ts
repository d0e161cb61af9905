import { OctavoError } from '@/lib/core/errors';
import {
  extensionOf,
  pictureExtensions,
  sheetExtensions,
  templateExtensions,
  textExtensions,
} from '@/lib/core/formats';
import type { TaskRequest } from '@/lib/core/task';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { asksPerRow } from '../request/read-batch';
import { asksConversion, asksEdit, asksFill } from '../request/read-file-work';
import { type Attachment, ofKind } from './attachment';

/** `template` is a batch from the user's own file, and `rows` one that a model words. `new` is a report or a piece of writing. */
export type Work = 'template' | 'rows' | 'convert' | 'edit' | 'new';

function hasFields({ bytes, filename }: Attachment): boolean {
  const { slots, sections } = compileTemplate(bytes, filename).scope;
  return slots.length + sections.length > 0;
}

/** The file that an edit changes. Any text files beside it are material. */
export function targetAmong(files: readonly Attachment[], message: string): Attachment | undefined {
  const others = [...textExtensions, ...pictureExtensions];
  const candidates =
    files.length === 1 ? files : files.filter(({ filename }) => !others.includes(extensionOf(filename)));
  const named = candidates.filter(({ filename }) => message.includes(filename));
  return named.length === 1 ? named[0] : candidates.length === 1 ? candidates[0] : undefined;
}

/** What is to be done with the attached files: fields first, then plain rules. */
export function chooseWork(request: TaskRequest, files: readonly Attachment[], wording: string): Work {
  const templates = ofKind(files, templateExtensions);
  const hasSheet = ofKind(files, sheetExtensions).length > 0;
  const intent = request.intent ?? (request.edits && 'edit');
  if (intent === 'fill') return templates.length > 0 ? 'template' : 'rows';
  if (intent) return intent === 'convert' || intent === 'edit' ? intent : 'new';

  const isPerRow = asksPerRow(wording, hasSheet);
  if (templates.length > 0 && hasSheet && (asksFill(wording) || templates.some(hasFields))) return 'template';
  if (asksConversion(wording) || (wording === '' && request.format && files.length > 0 && !hasSheet)) return 'convert';
  const target = targetAmong(files, request.message);
  const extension = extensionOf(target?.filename ?? '');
  const isEditable = [...sheetExtensions, ...templateExtensions, 'pdf'].includes(extension);
  if (isPerRow) return hasSheet || templates.length === 0 ? 'rows' : 'template';
  if (isEditable && asksEdit(wording, sheetExtensions.includes(extension))) return 'edit';
  if (templates.length > 0 && asksFill(wording) && templates.some(hasFields)) return 'template';
  if (wording === '' && files[0] && !hasSheet) {
    throw new OctavoError(
      'invalid_input',
      `Say what to do with ${files[0].filename}, or choose a format to convert it to.`,
    );
  }
  return 'new';
}
