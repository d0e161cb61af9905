import { clip } from '@/lib/core/text';
import { isError } from '@/lib/tables/formula/coerce';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { hasFlag } from '../../../package/parse-xml';
import { setAttribute } from '../../../package/xml-tree';
import { cellArea, holds, overlaps } from '../book/area';
import {
  type Book,
  cellAt,
  freshWrites,
  listSome,
  notify,
  placeOf,
  refuse,
  type Sheet,
  sameValue,
  writeCell,
} from '../book/book';
import { addChild, child } from '../book/elements';
import { matchTables } from '../follow/follow-tables';
import { openCalculator } from './calculator';
import { openResolver, type Region } from './resolver';
import {
  changed,
  formulasOf,
  indexByColumn,
  indexHas,
  type Located,
  reached,
  untouched,
  walkFormulas,
} from './walk-formulas';

/** Some libraries store no results, or 0 for each, and leave it to Excel. Edits need the real ones. */
export function findMissingResults(book: Book): void {
  const formulas = book.sheets.flatMap(formulasOf);
  if (hasFlag(child(book.root, 'calcPr'), 'fullCalcOnLoad') && formulas.every(({ cell }) => cell.value === 0)) {
    for (const { formula } of formulas) book.stale.add(formula);
    recalculate(book);
  } else if (formulas.some(({ cell }) => cell.value === undefined)) {
    const resolver = openResolver(book);
    const calculate = openCalculator(book, resolver);
    const visit = ({ sheet, row, column, cell, formula }: Located) => {
      const cells = sheet.grid.rows[row]?.cells;
      if (cells && cell.value === undefined) cells[column] = { ...cell, value: calculate(sheet, row, column, formula) };
      return untouched;
    };
    walkFormulas(book, resolver, { isWritten: () => false, visit, onCircle: () => {} });
  }
}

/** Brings every stored result up to date with what was written. A result that is not sure is removed. */
export function recalculate(book: Book): void {
  for (const sheet of book.sheets) matchTables(book, sheet);
  for (let isFirst = true; ; isFirst = false) {
    const active = book.sheets.filter(({ steps, settled }) => steps.length > settled);
    const writes = new Map(
      active.map((sheet) => {
        const steps = freshWrites(sheet);
        sheet.settled = sheet.steps.length;
        return [sheet, indexByColumn(steps)];
      }),
    );
    const hasWork = book.stale.size > 0 || [...writes.values()].some(({ size }) => size > 0);
    if (isFirst ? !hasWork : active.length === 0) return;
    if (!recalculateOnce(book, writes)) break;
  }
  for (const sheet of book.sheets) sheet.settled = sheet.steps.length;
}

/** Says whether formulas such as INDIRECT are left, which may read the results that it changed. */
function recalculateOnce(book: Book, writes: ReadonlyMap<Sheet, Map<number, number[]>>): boolean {
  const resolver = openResolver(book);
  const calculate = openCalculator(book, resolver);
  const isWritten = (region: Region) => indexHas(writes.get(region.sheet), region);
  let hasWatchers = false;

  const visit = ({ sheet, row, column, cell, formula }: Located, level: number, watched: readonly Sheet[]) => {
    const isNew = isWritten({ ...cellArea(row, column), sheet });
    const isDue = isNew || level === changed || book.stale.has(formula) || watched.some((each) => writes.has(each));
    hasWatchers ||= !isDue && watched.length > 0;
    if (!isDue) return level;
    const value = calculate(sheet, row, column, formula);
    if (value === undefined && (isNew || cell.value !== undefined)) book.lost.add(formula);
    if (isError(value) && !isError(cell.value)) book.failing.add(formula);
    if (value === cell.value || (isError(value) && sameValue(value, cell.value))) {
      return value === undefined ? changed : reached;
    }
    writeCell(sheet, row, column, { style: cell.style, value, formula }, 'result');
    return changed;
  };
  const onCircle = ({ sheet, row, column, formula }: Located) =>
    refuse(
      book,
      `the formula in ${placeOf(sheet, row, column)} (=${clip(formula.text, 60)}) depends on its own result`,
      `${placeOf(sheet, row, column)} 的公式（=${clip(formula.text, 60)}）是循环引用`,
    );
  walkFormulas(book, resolver, { isWritten, visit, onCircle });
  book.stale.clear();
  return hasWatchers;
}

/** Tells of the results that are gone or are now errors, and has Excel find the former. */
export function reportResults(book: Book): void {
  if (book.lost.size + book.failing.size === 0) return;
  const formulas = book.sheets.flatMap(formulasOf);
  const list = (found: readonly Located[]) =>
    listSome(
      book,
      found.map(({ sheet, row, column }) => placeOf(sheet, row, column)),
    );
  const lost = formulas.filter(({ cell, formula }) => cell.value === undefined && book.lost.has(formula));
  if (lost[0]) {
    const before =
      /^(?:fileVersion|fileSharing|workbookPr|AlternateContent|revisionPtr|workbookProtection|bookViews|sheets|functionGroups|externalReferences|definedNames)$/;
    setAttribute(child(book.root, 'calcPr') ?? addChild(book.root, 'calcPr', {}, before), 'fullCalcOnLoad', 1);
    const example = clip(lost[0].formula.text, 60);
    notify(
      book,
      'lost_results',
      `Octavo cannot calculate ${list(lost)} (=${example}), so no result is stored there. Excel calculates it on opening; a preview shows it blank until the file is saved again.`,
      `Octavo 无法计算 ${list(lost)}（=${example}），因此未保存其结果。用 Excel 打开时会自动重算；重新保存之前，预览中显示为空。`,
    );
  }
  const failing = formulas.filter(({ cell, formula }) => isError(cell.value) && book.failing.has(formula));
  const error = failing[0]?.cell.value;
  if (typeof error !== 'object' || !error) return;
  notify(
    book,
    'formula_errors',
    `After the edits, there is an error such as ${error.error} in ${list(failing)}.`,
    `修改后，${list(failing)} 的公式结果是错误值（如 ${error.error}）。`,
  );
}

/** The formulas that read these cells from outside them, and whose results an edit since `marks` has changed. */
export function disturbedReaders(book: Book, region: Region, marks: ReadonlyMap<Sheet, number>): Located[] {
  const resolver = openResolver(book);
  return book.sheets.flatMap((sheet) =>
    sheet.steps.slice(marks.get(sheet)).flatMap((step) => {
      if (step.kind !== 'result' || (sheet === region.sheet && holds(region, step.row, step.column))) return [];
      const cell = cellAt(sheet, step.row, step.column);
      const home = cell?.formula && { sheet, row: step.row, column: step.column, cell, formula: cell.formula };
      const reads = home ? resolver.readsOf(tokenize(home.formula.text), home).regions : [];
      return home && reads.some((each) => each.sheet === region.sheet && overlaps(each, region)) ? [home] : [];
    }),
  );
}

export const markSteps = (book: Book) => new Map(book.sheets.map((sheet) => [sheet, sheet.steps.length]));
