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
import { asksConversion, beyondConversion, namesConversion } from '../request/read-conversion';
import { asksEdit, asksFill, inQuotes, ownWords } from '../request/read-file-work';
import { type Attachment, ofKind } from './attachment';

/** `template` is a batch from the user's own file, and `rows` one that a model words. `new` is a report or a piece of writing. */
export type Work = 'template' | 'rows' | 'convert' | 'edit' | 'new';

function hasFields({ bytes, filename }: Attachment): boolean {
  const { slots, sections } = compileTemplate(bytes, filename).scope;
  return slots.length + sections.length > 0;
}

const sourceWords = /(?:\b(?:from|using|match|(?:figures|data|numbers|text) in)|根据|按照|依据|参[考照]|用) ?$/i;

/** The file that an edit changes: the one that is named, but not as a source, else the only one that is no mere text. */
export function targetAmong(files: readonly Attachment[], message: string): Attachment | undefined {
  const said = message.replace(inQuotes, (quote) =>
    files.some(({ filename }) => filename === quote.slice(1, -1)) ? quote.slice(1, -1) : '',
  );
  const isNamed = ({ filename }: Attachment) => said.includes(filename);
  const others = files.filter(
    (file) => !isNamed(file) || !sourceWords.test(said.slice(0, said.indexOf(file.filename))),
  );
  const named = others.filter(isNamed);
  const mere = [...textExtensions, ...pictureExtensions];
  const [only, second] =
    named.length > 0 ? named : others.filter(({ filename }) => !mere.includes(extensionOf(filename)));
  return files.length === 1 ? files[0] : second ? undefined : only;
}

function isEdit(files: readonly Attachment[], message: string, asked: string): boolean {
  const target = targetAmong(files, message);
  // Of several files with none named, the edit will ask which.
  const candidates = ofKind(target ? [target] : files, [...sheetExtensions, ...templateExtensions, 'pdf']);
  const isSheet = ofKind(candidates, sheetExtensions).length > 0;
  return candidates.length > 0 && asksEdit(asked, isSheet);
}

/** What is to be done with the attached files: fields first, then plain rules. */
export function chooseWork(request: TaskRequest, files: readonly Attachment[], wording: string): Work {
  const templates = ofKind(files, templateExtensions);
  const hasSheet = ofKind(files, sheetExtensions).length > 0;
  const intent = request.intent ?? (request.content ? 'typeset' : request.edits && 'edit');
  if (intent === 'fill') return templates.length > 0 ? 'template' : 'rows';
  if (intent) return intent === 'convert' || intent === 'edit' ? intent : 'new';

  const isPerRow = asksPerRow(wording, hasSheet);
  if (templates.length > 0 && hasSheet && (asksFill(wording) || templates.some(hasFields))) return 'template';
  if (isPerRow) return hasSheet || templates.length === 0 ? 'rows' : 'template';
  const converts =
    asksConversion(ownWords(wording)) || (wording === '' && request.format && files.length > 0 && !hasSheet);
  const beyond = beyondConversion(wording, { logo: true, lender: true });
  const asked = namesConversion(wording) ? beyond.join(', ') : wording;
  if (!(converts && beyond.length === 0) && isEdit(files, request.message, asked)) return 'edit';
  if (converts && (files.length > 0 || namesConversion(wording))) return 'convert';
  if (templates.length > 0 && asksFill(wording) && templates.some(hasFields)) return 'template';
  if (wording === '' && files[0] && !hasSheet) {
    throw new OctavoError(
      'invalid_input',
      `Say what to do with ${files[0].filename}, or choose a format to convert it to.`,
    );
  }
  return 'new';
}
