import type { SheetEdit } from '@/lib/core/sheet-edit';
import { counted } from '@/lib/core/text';
import { attributeOf, hasFlag } from '../../../package/parse-xml';
import { setAttribute } from '../../../package/xml-tree';
import { type Book, quoted, refuse, type Sheet, say, sheetNamed } from '../book/book';
import { child } from '../book/elements';
import { sheetEntries, sheetNames } from '../book/list-objects';
import { openBook } from '../book/open-book';
import { saveSheets } from '../book/save-book';
import { followRename, outdateSpelt } from '../follow/follow-rename';
import { flagOldName, refuseIndirect } from '../follow/unfollowed-names';
import { recalculate } from '../formulas/recalculate';
import { renamer, sameName } from '../formulas/sheet-names';
import { type Editing, type EditOf, sheetMeant } from '../records/editing';
import { renameFaults, strayChanges } from '../rename-faults';

const longestName = 31;

function refuseBadName(book: Book, sheet: Sheet, name: string): void {
  const fail = (en: string, zh: string) =>
    refuse(book, `the name ${quoted(book, name)} ${en}`, `名称${quoted(book, name)}${zh}`);
  if (name.trim() === '') refuse(book, 'a sheet’s name cannot be empty', '工作表名称不能为空');
  if (name.length > longestName) {
    fail(
      `has ${name.length} characters, and Excel allows ${longestName}`,
      `有 ${name.length} 个字符，Excel 最多允许 ${longestName} 个`,
    );
  }
  const [mark] = /[:\\/?*[\]]/.exec(name) ?? [];
  if (mark)
    fail(`has ${mark} in it, and Excel allows none of : \\ / ? * [ ]`, `含有 ${mark}，Excel 不允许使用 : \\ / ? * [ ]`);
  if (/^'|'$/.test(name))
    fail('starts or ends with an apostrophe, which Excel refuses', '以单引号开头或结尾，Excel 不允许');
  if (/[\p{Cc}\p{Cs}\ufffe\uffff]|_x[\da-f]{4}_/iu.test(name))
    fail('has a control character, or what Excel reads as the code of one', '含有控制字符或其转义写法');
  if (sameName(name, 'History')) fail('is one that Excel keeps for itself', '是 Excel 的保留名称');
  if (name === sheet.name) fail('is the one that the sheet already has', '与该工作表现有的名称相同');
  const taken = sheetNames(book).find((each) => each !== sheet.name && sameName(each, name));
  if (taken) fail(`is taken by the sheet ${quoted(book, taken)}`, `已被工作表${quoted(book, taken)}占用`);
}

/** Lets an edit call a sheet by the name that a later one will give it. */
export function foreseeNames(book: Book, main: Sheet, edits: readonly SheetEdit[]): void {
  for (const edit of edits) {
    if (edit.op !== 'rename_sheet' || sheetMeant(book, edit.name)) continue;
    (edit.sheet ? sheetMeant(book, edit.sheet) : main)?.aliases.push(edit.name);
  }
}

export function renameSheet(editing: Editing, sheet: Sheet, { name }: EditOf<'rename_sheet'>): string {
  const { book } = editing;
  const old = sheet.name;
  if (hasFlag(child(book.root, 'workbookProtection'), 'lockStructure')) {
    refuse(
      book,
      'the workbook is protected against renaming its sheets. Remove the protection in Excel first',
      '工作簿结构受保护，不能重命名工作表。请先在 Excel 中撤销保护',
    );
  }
  refuseBadName(book, sheet, name);
  // Excel finds a sheet whatever the case of its name.
  const isGone = !sameName(old, name);
  if (isGone) refuseIndirect(book, old);

  const reopen = () => openBook({ filename: book.file.filename, bytes: saveSheets(book) }, book.language);
  const before = reopen();
  const count = followRename(book, renamer(old, name));
  for (const entry of sheetEntries(book)) if (attributeOf(entry, 'name') === old) setAttribute(entry, 'name', name);
  sheet.name = name;
  sheet.aliases.push(old);
  editing.faults.push(...strayChanges(before, reopen(), old, name));
  outdateSpelt(book, sheet, old);
  recalculate(book);

  editing.watchers.push(() => {
    if (sheetNamed(book, old) !== sheet) flagOldName(book, old);
  });
  editing.checks.push((saved) => renameFaults(saved, sheetNames(book), old));
  const [from, to] = [quoted(book, old), quoted(book, name)];
  return say(
    book,
    `Renamed the sheet ${from} to ${to}${count > 0 ? `, and with it the references in ${counted(count, 'formula')}` : ''}.`,
    `已将工作表${from}改名为${to}${count > 0 ? `，并同步更新了 ${count} 个公式中的引用` : ''}。`,
  );
}
