import { isOctavoError, OctavoError } from '@/lib/core/errors';
import type { SheetEdit } from '@/lib/core/sheet-edit';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { readTable } from '@/lib/tables/read/read-table';
import { openPackage } from '../../package/open-package';
import type { NamedFile } from '../../read/reader';
import type { EditOptions, Editor } from '../editor';
import { noteSignature } from '../note-signature';
import { cellArea } from './book/area';
import { isFilled, notify, refuse, type Sheet, say, sheetNamed, widthOf } from './book/book';
import { openBook } from './book/open-book';
import { refuseLargeBook } from './book/refuse-large-book';
import { saveBook, saveSheets } from './book/save-book';
import { findFaults } from './find-faults';
import { flagPivots } from './follow/refuse-unfollowed';
import { findMissingResults, markSteps, recalculate, reportResults } from './formulas/recalculate';
import { addColumn } from './ops/add-column';
import { addRows } from './ops/add-rows';
import { addTotal } from './ops/add-total';
import { deleteColumns, sortColumns, swapColumns } from './ops/move-columns';
import { deleteRows, sortRows, swapRows } from './ops/move-rows';
import { fitColumns } from './ops/new-cells';
import { foreseeNames, renameSheet } from './ops/rename-sheet';
import { replaceText } from './ops/replace-text';
import { setCells, setWhere } from './ops/set-cells';
import { filterRecords, splitRecords } from './ops/split-rows';
import { outlineBook } from './outline-book';
import { type Editing, findSheet, layoutIfAny } from './records/editing';
import { type Layout, layoutOfTable } from './records/layout';
import { watchQuotedTotals, watchTypedTotals } from './records/totals';

/** Opens the workbook, and finds the sheet that an edit means when it names none. */
async function startEditing(file: NamedFile, options: EditOptions): Promise<{ editing: Editing; main: Sheet }> {
  await refuseLargeBook(openPackage(file, 'xlsx'));
  const book = openBook(file, options.language);
  const filename = `${file.filename.replace(/\.\w+$/, '')}.xlsx`;
  const filled = book.sheets.filter((sheet) => sheet.grid.rows.some((line) => line?.cells.some(isFilled)));
  const chosen = options.sheet === undefined ? undefined : findSheet(book, options.sheet);
  const isReadable = chosen ? filled.includes(chosen) : filled.some(({ isHidden }) => !isHidden);
  const table = isReadable
    ? await readTable(file.bytes, filename, { sheet: chosen?.name, header_row: options.header_row })
    : undefined;
  const main =
    chosen ?? sheetNamed(book, table?.sheet ?? '') ?? book.sheets.find(({ isHidden }) => !isHidden) ?? book.sheets[0];
  if (!main) refuse(book, `${file.filename} has no worksheet.`, `${file.filename} 中没有工作表。`);
  findMissingResults(book);
  const editing: Editing = {
    book,
    original: file.bytes,
    layouts: new Map(table ? [[main, layoutOfTable(book, main, table)]] : []),
    given: new Map(book.sheets.map((sheet) => [sheet, cellArea(sheet.grid.rows.length - 1, widthOf(sheet))])),
    async readLayout(sheet, headerRow) {
      const bytes = sheet.isChanged || sheet.aliases.length > 0 ? saveSheets(book) : file.bytes;
      return layoutOfTable(book, sheet, await readTable(bytes, filename, { sheet: sheet.name, header_row: headerRow }));
    },
    others: [],
    faults: [],
    watchers: [],
    checks: [],
  };
  return { editing, main };
}

function editTable(
  editing: Editing,
  layout: Layout,
  edit: Exclude<SheetEdit, { op: 'set_cells' | 'rename_sheet' }>,
): string | Promise<string> {
  switch (edit.op) {
    case 'set_where':
      return setWhere(editing, layout, edit);
    case 'replace':
      return replaceText(editing, layout, edit);
    case 'add_rows':
      return addRows(editing, layout, edit);
    case 'delete_rows':
      return deleteRows(editing, layout, edit);
    case 'swap_rows':
      return swapRows(editing, layout, edit);
    case 'sort_rows':
      return sortRows(editing, layout, edit);
    case 'add_column':
      return addColumn(editing, layout, edit);
    case 'delete_columns':
      return deleteColumns(editing, layout, edit);
    case 'swap_columns':
      return swapColumns(editing, layout, edit);
    case 'sort_columns':
      return sortColumns(editing, layout, edit);
    case 'add_total':
      return addTotal(editing, layout, edit);
    case 'filter':
      return filterRecords(editing, layout, edit);
    case 'split':
      return splitRecords(editing, layout, edit);
  }
}

async function makeEdit(editing: Editing, main: Sheet, edit: SheetEdit): Promise<string> {
  const { book } = editing;
  const [first] = edit.op === 'set_cells' ? tokenize(edit.cells[0]?.cell ?? '') : [];
  const name = edit.sheet || (first?.type === 'reference' ? first.sheet : undefined);
  const sheet = name ? findSheet(book, name) : main;
  if (edit.op === 'rename_sheet') return renameSheet(editing, sheet, edit);
  const layout = await layoutIfAny(editing, sheet);
  const marks = markSteps(book);
  const updateTypedTotals = layout && watchTypedTotals(layout);
  const noteQuotedTotals = layout && watchQuotedTotals(layout);
  const change =
    edit.op === 'set_cells'
      ? await setCells(editing, sheet, edit)
      : await editTable(editing, layout ?? refuse(book, `${sheet.name} is empty`, `${sheet.name} 是空的`), edit);
  recalculate(book);
  const after = editing.layouts.get(sheet);
  if (after) updateTypedTotals?.(after);
  recalculate(book);
  if (after) noteQuotedTotals?.(after);
  flagPivots(book, marks);
  for (const each of book.sheets) fitColumns(editing, each, marks.get(each));
  return change;
}

/** Keeps no sheet's cells beyond its end, so that checking the saved file has the memory. */
async function makeEdits(file: NamedFile, edits: readonly SheetEdit[], options: EditOptions) {
  const { editing, main } = await startEditing(file, options);
  const { book, others, faults, checks } = editing;
  const changes: string[] = [];
  for (const [at, edit] of edits.entries()) {
    try {
      foreseeNames(book, main, edits.slice(at));
      changes.push(await makeEdit(editing, main, edit));
    } catch (cause) {
      if (!isOctavoError(cause)) throw cause;
      const reason = cause.message.replace(/[.。]$/, '');
      const message = say(
        book,
        `Edit ${at + 1} (${edit.op}) was refused: ${reason}. Nothing was changed.`,
        `第 ${at + 1} 项修改（${edit.op}）无法完成：${reason}。文件未作任何改动。`,
      );
      throw new OctavoError(cause.code, message, { cause });
    }
  }
  for (const watch of editing.watchers) watch();
  reportResults(book);
  const isEdited = others.length === 0 || edits.some((edit) => !('into' in edit) || edit.into !== 'files');
  if (isEdited) noteSignature(book.file, (...notice) => notify(book, ...notice));
  const bytes = isEdited ? saveBook(book) : null;
  const changed = book.sheets
    .filter(({ isChanged }) => isChanged)
    .map(({ name, path, steps }) => ({ name, path, steps }));
  for (const sheet of book.sheets) sheet.grid.rows = [];
  return { bytes, others, changes, notices: book.notices, faults, checks, changed };
}

export const xlsxEditor: Editor<SheetEdit> = {
  async outline(file, options) {
    const { editing, main } = await startEditing(file, { ...options, language: 'en' });
    return outlineBook(editing, main);
  },
  async apply(file, edits, options) {
    const { checks, changed, ...edited } = await makeEdits(file, edits, options);
    const { bytes } = edited;
    const saved = openBook({ ...file, bytes: bytes ?? file.bytes }, options.language);
    const faults = [
      ...(bytes ? findFaults(file, saved, bytes, changed) : []),
      ...checks.flatMap((check) => check(saved)),
    ];
    return { ...edited, faults: [...edited.faults, ...faults] };
  },
};
