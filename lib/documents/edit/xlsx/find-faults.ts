import type { Address } from '@/lib/tables/formula/address';
import type { Value } from '@/lib/tables/formula/value';
import { checkPackage } from '../../package/check-package';
import type { NamedFile } from '../../read/reader';
import { within } from './book/area';
import {
  type Book,
  cellAt,
  eachCell,
  listSome,
  placeOf,
  type Sheet,
  type Step,
  sameValue,
  say,
  sheetNamed,
} from './book/book';
import { openBook } from './book/open-book';
import { movePoint } from './follow/move';
import { openCalculator } from './formulas/calculator';
import { openResolver } from './formulas/resolver';
import { formulasOf } from './formulas/walk-formulas';

/** What was done to a sheet. */
export type Journal = Pick<Sheet, 'name' | 'path' | 'steps'>;

/** A sheet keeps its part when it is renamed. */
const sheetAt = (book: Book, path: string) => book.sheets.find((each) => each.path === path);

interface Expected {
  value: Value | undefined;
  isFormula: boolean;
  /** Where an original formula stood. */
  origin?: Address;
}

type Expectations = ((Expected | undefined)[] | undefined)[];

/** Plays the steps on bare values, apart from the code that edits cells, formulas and XML. */
function replay(original: Sheet | undefined, steps: readonly Step[]): Expectations {
  let rows: Expectations = [];
  const put = (row: number, column: number, expected: Expected) => {
    const cells = rows[row] ?? [];
    rows[row] = cells;
    cells[column] = expected;
  };
  if (original) {
    eachCell(original, ({ value, formula }, row, column) => {
      if (formula || value !== null)
        put(row, column, { value, isFormula: Boolean(formula), origin: formula && { row, column } });
    });
  }
  for (const step of steps) {
    if (!('axis' in step)) {
      put(step.row, step.column, {
        value: step.value,
        isFormula: step.isFormula,
        origin: step.kind === 'result' ? rows[step.row]?.[step.column]?.origin : undefined,
      });
      continue;
    }
    const before = rows;
    rows = [];
    before.forEach((cells, row) => {
      cells?.forEach((expected, column) => {
        const [along, other] = step.axis === 'row' ? [row, column] : [column, row];
        const to = step.kind === 'reorder' && !within(step.reach, other) ? along : movePoint(step, along);
        if (expected && to) put(step.axis === 'row' ? to : row, step.axis === 'row' ? column : to, expected);
      });
    });
  }
  return rows;
}

/** Calculates a spread of the saved formulas again. One that was wrong in the original is not the edits' fault. */
function wrongResults(original: Book | undefined, saved: Book, sheet: Sheet, rows: Expectations): Address[] {
  const isWrong = (book: Book) => {
    const calculate = openCalculator(book, openResolver(book));
    return ({ row, column }: Address) => {
      const owner = sheetAt(book, sheet.path);
      const cell = owner && cellAt(owner, row, column);
      const result =
        owner && cell?.formula && cell.value !== undefined ? calculate(owner, row, column, cell.formula) : undefined;
      return result !== undefined && !sameValue(result, cell?.value);
    };
  };
  const [isWrongNow, wasWrong] = [isWrong(saved), original && isWrong(original)];
  const formulas = formulasOf(sheet);
  const every = Math.ceil(formulas.length / 300);
  return formulas.filter((place, at) => {
    if ((at % every > 0 && at < formulas.length - 30) || !isWrongNow(place)) return false;
    const origin = rows[place.row]?.[place.column]?.origin;
    return !(origin && wasWrong?.(origin));
  });
}

/** Compares every cell of a saved sheet with what the steps should have left there. */
export function sheetFaults(original: Book | undefined, saved: Book, { name, path, steps }: Journal): string[] {
  const sheet = sheetNamed(saved, name);
  if (!sheet) return [say(saved, `The sheet ${name} is missing.`, `缺少工作表 ${name}。`)];
  const source = original && sheetAt(original, path);
  const rows = replay(source, steps);
  const wrong: Address[] = [];
  for (let row = 1; row < Math.max(rows.length, sheet.grid.rows.length); row++) {
    for (let column = 1; column < Math.max(rows[row]?.length ?? 0, sheet.grid.rows[row]?.cells.length ?? 0); column++) {
      const [{ value, isFormula, origin } = { value: null, isFormula: false }, cell] = [
        rows[row]?.[column],
        cellAt(sheet, row, column),
      ];
      const hadNoResult = origin && source && cellAt(source, origin.row, origin.column)?.value === undefined;
      const isSame = sameValue(value, cell ? cell.value : null) || (hadNoResult && value === undefined);
      if (!isSame || isFormula !== Boolean(cell?.formula)) wrong.push({ row, column });
    }
  }
  const list = (places: readonly Address[]) =>
    listSome(
      saved,
      places.map(({ row, column }) => placeOf(sheet, row, column)),
    );
  const [unexpected, stale] = [list(wrong), list(wrongResults(original, saved, sheet, rows))];
  return [
    unexpected &&
      say(
        saved,
        `The saved file does not hold what the edits should have left in ${unexpected}.`,
        `保存后的文件中，${unexpected} 的内容与预期不符。`,
      ),
    stale &&
      say(saved, `The stored result is not what the formula gives in ${stale}.`, `${stale} 保存的结果与公式不符。`),
  ].filter(Boolean);
}

/** What is wrong with a package that was not wrong with the one that it came from. */
export function packageFaults(bytes: Uint8Array, inherited: () => string[]): string[] {
  const found = checkPackage(bytes);
  const known = found.length > 0 ? inherited() : [];
  return found.filter((fault) => !known.includes(fault));
}

/** Reopens both files. `changed` names the sheets that the edits had to write. */
export function findFaults(given: NamedFile, saved: Book, bytes: Uint8Array, changed: readonly Journal[]): string[] {
  const original = openBook(given, saved.language);
  const altered = original.sheets.filter(({ path }) => {
    const now = sheetAt(saved, path);
    const isSame = now && Buffer.compare(saved.file.entry(now.path).packed, original.file.entry(path).packed) === 0;
    return !isSame && !changed.some((each) => each.path === path);
  });
  return [
    ...packageFaults(bytes, () => checkPackage(given.bytes)),
    ...altered.map(({ name }) =>
      say(saved, `The sheet ${name} changed, although no edit touched it.`, `工作表 ${name} 不应改变，却发生了变化。`),
    ),
    ...changed.flatMap((journal) => sheetFaults(original, saved, journal)),
  ];
}
