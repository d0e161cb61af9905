import { isUtf8 } from 'node:buffer';
import { OctavoError } from '@/lib/core/errors';
import { extensionOf, sheetExtensions } from '@/lib/core/formats';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { fold } from '@/lib/core/text';
import type { NamedFile } from '@/lib/documents/read/reader';
import { readTable } from '@/lib/tables/read/read-table';
import type { Table } from '@/lib/tables/table';
import type { AgentContext } from './agent-tool';
import { findFile } from './find-file';
import { oncePerFile } from './reading/once-per-file';

type Context = Pick<AgentContext, 'files' | 'tables' | 'sheetOptions'>;

export function isSheetFile({ filename }: NamedFile): boolean {
  return sheetExtensions.includes(extensionOf(filename));
}

/** Empty for any file but a workbook. */
export async function sheetsOf(file: NamedFile): Promise<{ name: string; hidden: boolean }[]> {
  if (!extensionOf(file.filename).startsWith('xls')) return [];
  return oncePerFile(file, 'sheets', async () => {
    const { openWorkbook } = await import('@/lib/tables/read/open-workbook');
    return (await openWorkbook(file.bytes, file.filename)).sheets.map(({ name, hidden }) => ({ name, hidden }));
  });
}

async function sheetNamed(file: NamedFile, wanted: string): Promise<string | undefined> {
  const names = (await sheetsOf(file)).map(({ name }) => name);
  return names.find((name) => name === wanted) ?? names.find((name) => fold(name) === fold(wanted));
}

/** The user's `sheet` and `header_row` are about one file: the first that has such a sheet. Attachments come first. */
async function isChosenFile({ files, sheetOptions: { sheet } }: Context, file: NamedFile): Promise<boolean> {
  for (const each of [...files.values()].filter(isSheetFile)) {
    const fits = sheet === undefined || (await sheetNamed(each, sheet).catch(() => undefined)) !== undefined;
    if (fits) return each.filename === file.filename;
  }
  return false;
}

/** Those of the user's options that are about this file and sheet. A file with no named sheets ignores `sheetName`. */
export async function optionsFor(context: Context, file: NamedFile, sheetName?: string): Promise<SheetOptions> {
  const given = context.sheetOptions;
  const sheets = await sheetsOf(file);
  const asked = sheetName === undefined ? undefined : await sheetNamed(file, sheetName);
  if (sheetName !== undefined && asked === undefined && sheets.length > 0) {
    const names = sheets.map(({ name }) => name).join(', ');
    throw new OctavoError('not_found', `${file.filename} has no sheet "${sheetName}". Its sheets are: ${names}.`);
  }
  const isChosen = (given.sheet ?? given.header_row) !== undefined && (await isChosenFile(context, file));
  const chosen = isChosen && given.sheet !== undefined ? await sheetNamed(file, given.sheet) : undefined;
  const hasHeaderRow = async () =>
    asked === undefined || asked === (chosen ?? (await tableOf(file, { header_row: given.header_row })).sheet);
  // What Octavo writes itself is UTF-8.
  const isEncoded = sheets.length === 0 && (isSheetFile(file) || !isUtf8(file.bytes));
  return {
    sheet: asked ?? chosen,
    header_row: isChosen && given.header_row !== undefined && (await hasHeaderRow()) ? given.header_row : undefined,
    encoding: isEncoded ? given.encoding : undefined,
  };
}

function tableOf(file: NamedFile, options: SheetOptions): Promise<Table> {
  return oncePerFile(file, `table ${JSON.stringify(options)}`, () => readTable(file.bytes, file.filename, options));
}

/** An earlier result such as `table1`, or a sheet of one of the task's files. The table is shared: never change it. */
export async function findTable(context: Context, name: string, sheetName?: string): Promise<Table> {
  const result = context.files.has(name) ? undefined : context.tables.get(fold(name));
  if (result) return result;
  const [, filename = name, sheet = sheetName] = context.files.has(name)
    ? []
    : (/^(.+\.xlsx?)[!#:](.+)$/i.exec(name) ?? []);
  const sheetFiles = [...context.files.values()].filter(isSheetFile);
  const known = [...sheetFiles.map((file) => file.filename), ...context.tables.keys()].join(', ');
  const choices = known ? `The tables are: ${known}.` : 'The task has no sheets.';
  let file: NamedFile;
  try {
    file = findFile(context, filename);
  } catch (cause) {
    const holders: NamedFile[] = [];
    for (const each of sheetFiles) if (await sheetNamed(each, name).catch(() => undefined)) holders.push(each);
    const [holder, another] = holders;
    if (holder && !another) return tableOf(holder, await optionsFor(context, holder, name));
    throw new OctavoError('not_found', `There is no table "${name}". ${choices}`, { cause });
  }
  if (!isSheetFile(file)) throw new OctavoError('invalid_input', `${file.filename} is not a sheet. ${choices}`);
  return tableOf(file, await optionsFor(context, file, sheet));
}
