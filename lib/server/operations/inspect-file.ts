import { extensionOf, sheetExtensions, templateExtensions, textExtensions } from '@/lib/core/formats';
import type { Notice } from '@/lib/core/notice';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { readFile } from '@/lib/documents/read/read-file';
import { compileTemplate } from '@/lib/documents/template/compile-template';
import { sectionsIn } from '@/lib/documents/template/scope';
import { toText } from '@/lib/documents/to-text';
import { decodeText } from '@/lib/tables/read/decode-text';
import { readTable } from '@/lib/tables/read/read-table';
import type { LocalFile } from '../local-files';

export type Inspection = { notices: Notice[] } & (
  | { kind: 'table'; sheet: string | null; header_row: number; columns: string[]; rows: string[][] }
  | { kind: 'document'; text: string; fields: string[] }
);

/** A template's fields include the columns that its conditions ask about. */
export function fieldsOf({ name, bytes }: LocalFile): { fields: string[]; notices: Notice[] } {
  const { fields, scope, singleBraces, notices } = compileTemplate(bytes, name);
  const conditions = sectionsIn(scope).filter(
    ({ field, spansCells }) => field !== 'rows' && !(singleBraces && spansCells),
  );
  return { fields: [...new Set([...fields, ...conditions.map(({ field }) => field)])], notices };
}

/** What a task would read in a file. */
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
  if (textExtensions.includes(extension)) {
    const { text, notices } = decodeText(bytes, name, options.encoding);
    return { kind: 'document', text, fields: [], notices };
  }
  const { document, losses } = await readFile({ filename: name, bytes }, { textOnly: true });
  const unread = losses.flatMap(({ isContent, message }) => (isContent ? { code: 'unread', message: message.en } : []));
  const { fields, notices } = templateExtensions.includes(extension)
    ? fieldsOf({ name, bytes })
    : { fields: [], notices: [] };
  return { kind: 'document', text: toText(document), fields, notices: [...notices, ...unread] };
}
