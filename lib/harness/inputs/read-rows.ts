import { OctavoError } from '@/lib/core/errors';
import { sheetExtensions, templateExtensions } from '@/lib/core/formats';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { readTable } from '@/lib/tables/read/read-table';
import type { Table } from '@/lib/tables/table';
import type { TemplateFile } from '@/lib/tools/batch/batch';
import type { BatchInput } from '../brief';
import type { Run } from '../run';
import { type Attachment, ofKind, onlyOne } from './attachment';

export const needsSheet = (): OctavoError =>
  new OctavoError('invalid_input', 'One document a row needs a sheet. Attach an .xlsx, .xls, .csv or .tsv file.');

type NamedBytes = Pick<Attachment, 'filename' | 'bytes'>;

export async function readRows({ filename, bytes }: NamedBytes, options: SheetOptions): Promise<Table> {
  const table = await readTable(bytes, filename, options);
  if (table.rows.length > 0) return table;
  throw new OctavoError('invalid_input', `${filename} has a header in row ${table.headerRow} but no rows below it.`);
}

export async function readShownRows(sheet: NamedBytes, options: SheetOptions): Promise<Table> {
  const table = await readRows(sheet, options);
  if (table.rows.some(({ hidden }) => !hidden)) return table;
  throw new OctavoError(
    'invalid_input',
    `Every row of ${table.filename} is hidden. Show the rows that need a document.`,
  );
}

export function readTemplate({ filename, bytes }: NamedBytes): TemplateFile {
  const compiled = compileTemplate(bytes, filename);
  if (compiled.scope.slots.length + compiled.scope.sections.length > 0) return { filename, bytes, compiled };
  throw new OctavoError(
    'invalid_input',
    `${filename} has no fields to fill. Type a column’s heading in double braces, as in {{name}}, wherever its value belongs.`,
  );
}

/** A batch takes the sheet row by row as it stands. `rest` is material for the model to write from. */
export async function readBatchInput(
  run: Run,
  files: readonly Attachment[],
  { name, template: isFilled, looksUp }: { name: string | undefined; template: boolean; looksUp: boolean },
): Promise<{ batch: BatchInput; rest: Attachment[] }> {
  const { request, delivered } = run.task;
  const sheet = onlyOne('sheet', ofKind(files, sheetExtensions));
  const own = isFilled ? onlyOne('template', ofKind(files, templateExtensions)) : undefined;
  const template = own ? readTemplate(own) : null;
  if (!sheet) throw needsSheet();
  const rest = files.filter((file) => file !== sheet && file !== own);
  if (own && rest[0]) {
    throw new OctavoError(
      'unsupported',
      `${own.filename} can only be filled from a sheet, so ${rest[0].filename} would go unused.`,
    );
  }
  const table = await readShownRows(sheet, request);
  const digests = delivered.map(({ sha256 }) => sha256);
  return { batch: { table, template, request, name, delivered: digests, office: run.office, looksUp }, rest };
}
