import { OctavoError } from '@/lib/core/errors';
import { extensionOf, pictureExtensions, sheetExtensions, stemOf } from '@/lib/core/formats';
import { lookSchema } from '@/lib/core/look';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { editorFor } from '@/lib/documents/edit/editor-for';
import { readFile } from '@/lib/documents/read/read-file';
import type { Loss } from '@/lib/documents/read/reader';
import type { EditInput, Original } from '../brief';
import type { Run } from '../run';
import { type Attachment, ofKind } from './attachment';
import { targetAmong } from './choose-work';

/** The files to convert, read: those that the request names, else all. */
export async function readOriginals(run: Run, files: readonly Attachment[]): Promise<Original[]> {
  if (files.length === 0) throw new OctavoError('invalid_input', 'Attach the file to convert.');
  const named = files.filter(({ filename }) => run.task.request.message.includes(filename));
  const originals: Original[] = [];
  for (const file of named.length > 0 ? named : files)
    originals.push({ file, ...(await readFile(file, run.task.request)) });
  return originals;
}

/** A CSV or an old workbook has no place for formulas or formats, so it is edited as .xlsx. */
async function asWorkbook(file: Attachment, options: SheetOptions): Promise<{ file: Attachment; losses: Loss[] }> {
  const extension = extensionOf(file.filename);
  if (extension === 'xlsx' || !sheetExtensions.includes(extension)) return { file, losses: [] };
  const { toWorkbook } = await import('@/lib/documents/convert/to-workbook');
  const { bytes, losses } = await toWorkbook(file, {}, options);
  const message = {
    en: `${file.filename} was edited as an .xlsx workbook.`,
    zh: `${file.filename} 已转为 .xlsx 工作簿后再修改。`,
  };
  return {
    file: { ...file, filename: `${stemOf(file.filename)}.xlsx`, bytes },
    losses: [{ code: 'as_xlsx', message, isContent: false }, ...losses],
  };
}

export async function openForEdit(target: Attachment, sheetOptions: SheetOptions): Promise<Omit<EditInput, 'given'>> {
  const { file, losses } = await asWorkbook(target, sheetOptions);
  const { sheet, header_row } = sheetOptions;
  const options = file === target ? { sheet, header_row } : {};
  const outline = await (await editorFor(file)).outline(file, { ...options, language: 'en' });
  return { file, name: target.filename, losses, options, outline };
}

/** The file to edit. `rest` is material for the model. */
export async function readEditInput(
  run: Run,
  files: readonly Attachment[],
): Promise<{ edit: EditInput; rest: Attachment[] }> {
  const { request } = run.task;
  const target = targetAmong(files, request.message);
  if (!target)
    throw new OctavoError('invalid_input', 'An edit changes one file. Attach it, and name it if there are several.');
  const [picture] = ofKind(files, pictureExtensions);
  if (picture)
    throw new OctavoError('unsupported', `An edit cannot add a picture, so ${picture.filename} would go unused.`);
  const [unused] = Object.entries(lookSchema.parse(request)).find(([, value]) => value !== undefined) ?? [];
  if (unused) {
    throw new OctavoError(
      'invalid_input',
      `An edit keeps the file’s own look, so it takes no ${unused}. Convert the file to give it another.`,
    );
  }
  return {
    edit: { ...(await openForEdit(target, request)), given: request.edits ?? null },
    rest: files.filter((each) => each !== target),
  };
}
