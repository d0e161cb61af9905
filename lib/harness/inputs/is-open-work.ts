import { extensionOf, sheetExtensions, templateExtensions } from '@/lib/core/formats';
import { readEdits } from '../edit/read-edits';
import { asksAnswer, asksLookUp, asksPicture, asksSteps } from '../request/read-open-work';
import { asksCsv, readOutputs } from '../request/read-outputs';
import { beyondReach } from '../request/refusals';
import type { Run } from '../run';
import { type Attachment, ofKind } from './attachment';
import { targetAmong, type Work } from './choose-work';

/** Whether plain rules show that no fixed recipe can do the task. Without a model, the nearest one does what it can. */
export function isOpenWork(
  { task, model, servers, painter }: Run,
  files: readonly Attachment[],
  wording: string,
  work: Work,
): boolean {
  const { intent, edits, content, format, parent, message } = task.request;
  if (intent || edits || content) return intent === 'open';
  if (!model || work === 'template' || work === 'rows') return false;

  const sheets = ofKind(files, sheetExtensions).length;
  const target = extensionOf(targetAmong(files, message)?.filename ?? '');
  const isEditable = [...sheetExtensions, ...templateExtensions].includes(target);
  if (parent && work !== 'convert' && !(work === 'edit' && isEditable)) return true;
  if (work === 'edit' && isEditable && readEdits(wording, sheetExtensions.includes(target))) return false;
  return (
    readOutputs(wording).length > 1 ||
    asksCsv(wording) ||
    asksSteps(wording, { hasSheet: sheets > 0, hasFiles: files.length > 0 }) ||
    (servers.names.length > 0 &&
      (asksLookUp(wording, servers.names) || (work === 'new' && beyondReach(wording) !== null))) ||
    (work === 'new' && (sheets > 1 || (!format && asksAnswer(wording)) || (painter !== null && asksPicture(wording))))
  );
}
