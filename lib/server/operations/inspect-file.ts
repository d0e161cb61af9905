import { OctavoError } from '@/lib/core/errors';
import { extensionOf, sheetExtensions, templateExtensions, textExtensions } from '@/lib/core/formats';
import type { Notice } from '@/lib/core/notice';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { readDocument } from '@/lib/documents/read/read-document';
import { readPackageText } from '@/lib/documents/read/read-package-text';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { sectionsIn } from '@/lib/documents/template/scope';
import { passagesOf, textOf } from '@/lib/quality/passages';
import { decodeText } from '@/lib/tables/read/decode-text';
import { readTable } from '@/lib/tables/read/read-table';
import type { LocalFile } from '../local-files';

export type Inspection = { notices: Notice[] } & (
  | { kind: 'table'; sheet: string | null; header_row: number; columns: string[]; rows: string[][] }
  | { kind: 'document'; text: string; fields: string[] }
);

/** What a task would read in a file. A template's fields include the columns that its conditions ask about. */
export async function inspectFile({ name, bytes }: LocalFile, options: SheetOptions): Promise<Inspection> {
  const extension = extensionOf(name);
  if (sheetExtensions.includes(extension)) {
    const { sheet, headerRow, columns, rows, notices } = await readTable(bytes, name, options);
    return {
      kind: 'table',
      sheet,
      header_row: headerRow,
      columns,
      rows: rows.map(({ cells }) => cells.map(({ text }) => text)),
      notices,
    };
  }
  if (templateExtensions.includes(extension)) {
    const { fields, scope, singleBraces, notices } = compileTemplate(bytes, name);
    const conditions = sectionsIn(scope).filter(
      ({ field, spansCells }) => field !== 'rows' && !(singleBraces && spansCells),
    );
    return {
      kind: 'document',
      text: readPackageText(bytes),
      fields: [...new Set([...fields, ...conditions.map(({ field }) => field)])],
      notices,
    };
  }
  if (textExtensions.includes(extension)) {
    const { text, notices } = decodeText(bytes, name, options.encoding);
    return { kind: 'document', text, fields: [], notices };
  }
  if (extension !== 'pdf') {
    const readable = [...sheetExtensions, ...templateExtensions, 'pdf', ...textExtensions]
      .map((each) => `.${each}`)
      .join(', ');
    throw new OctavoError('unsupported', `Octavo cannot read ${name}. Save it as one of: ${readable}.`);
  }
  return {
    kind: 'document',
    text: textOf(passagesOf(await readDocument(bytes, 'pdf'))).trim(),
    fields: [],
    notices: [],
  };
}
