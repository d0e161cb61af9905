import { safeStem } from '@/lib/core/filename';
import { counted, fold } from '@/lib/core/text';
import { remember } from '@/lib/tables/read/remember';
import { checkPackage } from '../../../package/check-package';
import { emptyCopy } from '../book/add-sheet';
import { type Book, cellAt, isFilled, listSome, quoted, refuse, type Sheet, say, sheetNamed } from '../book/book';
import { mergesOf } from '../book/list-objects';
import { openBook } from '../book/open-book';
import { saveSheets } from '../book/save-book';
import { shownText } from '../book/shown';
import { packageFaults, sheetFaults } from '../find-faults';
import { recalculate, reportResults } from '../formulas/recalculate';
import { type Editing, type EditOf, findColumn } from '../records/editing';
import { columnReader, type Layout, languageOf } from '../records/layout';
import { refuseUnknown, selectRows } from '../records/select-rows';
import { sumOf } from '../records/totals';
import { recordCopier } from './copy-records';

const mostParts = 500;

interface Tally {
  records: number;
  /** Of each column that holds no formulas. */
  sums: number[];
}

function tally(sheet: Sheet | undefined, rows: readonly number[], columns: readonly number[]): Tally {
  const records = rows.filter((row) => sheet?.grid.rows[row]?.cells.some(isFilled)).length;
  return { records, sums: columns.map((column) => (sheet ? sumOf(sheet, rows, column) : 0)) };
}

function addsUp(parts: readonly Tally[], whole: Tally): boolean {
  const total = (figure: (part: Tally) => number | undefined) =>
    parts.reduce((sum, part) => sum + (figure(part) ?? 0), 0);
  const isNear = (sum: number, at: number) =>
    Math.abs(total(({ sums }) => sums[at]) - sum) <= 1e-6 + 1e-9 * Math.abs(sum);
  return total(({ records }) => records) === whole.records && whole.sums.every(isNear);
}

function freeFilename({ book, others }: Editing, label: string): string {
  const own = [...book.file.filename.replace(/\.\w+$/, '')].slice(0, 25).join('');
  for (let copy = 1; ; copy++) {
    const filename = `${safeStem(`${own}-${label}`)}${copy > 1 ? ` (${copy})` : ''}.xlsx`;
    if (!others.some((other) => fold(other.filename) === fold(filename))) return filename;
  }
}

/** Gives each part's name, as it came to be, and its size. */
function makeParts(
  editing: Editing,
  layout: Layout,
  parts: ReadonlyMap<string, number[]>,
  into: 'sheets' | 'files',
): string {
  const { book, sheet } = layout;
  const copy = recordCopier(layout);
  const all = [...parts.values()].flat();
  const merged = mergesOf(sheet).flatMap(({ top, bottom, left }) => (bottom > top ? [left] : []));
  const plain = layout.columns
    .map(({ column }) => column)
    .filter((column) => !merged.includes(column) && !all.some((row) => cellAt(sheet, row, column)?.formula));
  const faultsOf = remember(checkPackage);
  const whole = tally(sheet, all, plain);
  const made = [...parts].map(([label, rows]) => {
    const target = into === 'files' ? emptyCopy(book, editing.original) : book;
    const part = copy(target, label, rows);
    const [records, steps] = [[...part.records], part.sheet.steps.length];
    const tallyIn = (saved: Book) => tally(sheetNamed(saved, part.sheet.name), records, plain);
    if (into === 'sheets') {
      editing.layouts.set(part.sheet, part);
      const isEdited = () => part.sheet.steps.slice(steps).some(({ kind }) => kind !== 'result');
      const first = tallyIn(book);
      return { name: part.sheet.name, rows, tallyIn: (saved: Book) => (isEdited() ? first : tallyIn(saved)) };
    }
    recalculate(target);
    reportResults(target);
    const file = { filename: freeFilename(editing, label), bytes: saveSheets(target) };
    const saved = openBook(file, book.language);
    const faults = [
      ...packageFaults(file.bytes, () => faultsOf(editing.original)),
      ...sheetFaults(undefined, saved, part.sheet),
    ];
    editing.faults.push(...faults.map((fault) => `${file.filename}: ${fault}`));
    editing.others.push(file);
    const found = tallyIn(saved);
    return { name: file.filename, rows, tallyIn: () => found };
  });
  const fault = say(
    book,
    `The parts of ${sheet.name} do not add up to the records that they were made from.`,
    `${sheet.name} 拆出的各部分与原记录对不上。`,
  );
  editing.checks.push((saved) =>
    addsUp(
      made.map(({ tallyIn }) => tallyIn(saved)),
      whole,
    )
      ? []
      : [fault],
  );
  return listSome(
    book,
    made.map(({ name, rows }) => `${quoted(book, name)} (${rows.length})`),
    12,
  );
}

export function filterRecords(editing: Editing, layout: Layout, edit: EditOf<'filter'>): string {
  const { book, sheet, records } = layout;
  const rows = selectRows(editing, layout, edit.where);
  const isPlain = edit.where.every(({ test }) => test === 'is');
  const fallback = languageOf(layout) === 'zh' ? '筛选结果' : 'Filtered';
  const name = edit.name ?? (isPlain ? edit.where.map(({ value }) => value).join(' ') : fallback);
  const made = makeParts(editing, layout, new Map([[name.replace(/\.xlsx$/i, ''), rows]]), edit.into);
  const [en, zh] = edit.into === 'files' ? ['file', '文件'] : ['sheet', '工作表'];
  return say(
    book,
    `Copied ${rows.length} of the ${counted(records.length, 'record')} of ${sheet.name} into the new ${en} ${made}.`,
    `从 ${sheet.name} 的 ${records.length} 条记录中筛选出 ${rows.length} 条，放入新${zh}${made}。`,
  );
}

export function splitRecords(editing: Editing, layout: Layout, edit: EditOf<'split'>): string {
  const { book, sheet, records } = layout;
  const { name, column } = findColumn(editing, layout, edit.by);
  const read = columnReader(layout, column);
  const none = languageOf(layout) === 'zh' ? '（空白）' : '(blank)';
  const groups = new Map<string, [string, number[]]>();
  const keyOf = remember((label: string) => label.normalize('NFKC').toLowerCase());
  for (const row of records) {
    if (read(row)?.formula && read(row)?.value === undefined) refuseUnknown(layout, row, column);
    const label = shownText(book, read(row)) || none;
    if (!groups.has(keyOf(label))) groups.set(keyOf(label), [label, []]);
    groups.get(keyOf(label))?.[1].push(row);
  }
  const heading = quoted(book, name);
  if (groups.size === 0) refuse(book, `${sheet.name} has no records`, `${sheet.name} 没有数据行`);
  if (groups.size > mostParts) {
    refuse(
      book,
      `${heading} has ${groups.size} different values, and a split makes at most ${mostParts} parts`,
      `${heading}列有 ${groups.size} 个不同的值，最多只能拆成 ${mostParts} 份`,
    );
  }
  const made = makeParts(editing, layout, new Map(groups.values()), edit.into);
  const [en, zh] = edit.into === 'files' ? ['file', '文件'] : ['sheet', '工作表'];
  return say(
    book,
    `Split the ${counted(records.length, 'record')} of ${sheet.name} by ${heading} into ${counted(groups.size, `new ${en}`)}: ${made}.`,
    `按${heading}把 ${sheet.name} 的 ${records.length} 条记录拆分为 ${groups.size} 个新${zh}：${made}。`,
  );
}
