import { OctavoError } from '@/lib/core/errors';
import { extensionOf, stemOf } from '@/lib/core/formats';
import type { SheetOptions } from '@/lib/core/sheet-options';
import { fold } from '@/lib/core/text';
import { resolveFormat } from '@/lib/tables/read/builtin-formats';
import { type Grid, isChinese } from '@/lib/tables/read/grid';
import { blankCoveredCells } from '@/lib/tables/read/merged-cells';
import { damagedWorkbook, openWorkbook } from '@/lib/tables/read/open-workbook';
import { readCells } from '@/lib/tables/read/read-cells';
import { sheetGauge } from '@/lib/tables/read/sheet-gauge';
import type { StoredCell, StoredSheet } from '@/lib/tables/read/stored-workbook';
import type { NamedFile } from '../reader';
import type { SheetLosses } from './losses';

export interface LoadedSheet {
  name: string;
  hidden: boolean;
  grid: Grid;
  hiddenRows: ReadonlySet<number>;
  /** The cells that `keeps` asked for, as a workbook stores them. */
  stored: StoredCell[];
}

/** Every sheet of a file, or the one that the options name, with its cells as they are displayed. */
export async function loadSheets(
  { bytes, filename }: NamedFile,
  options: SheetOptions,
  losses: SheetLosses,
  keeps: (cell: StoredCell) => boolean,
): Promise<{ sheets: LoadedSheet[]; date1904: boolean }> {
  if (bytes.length === 0) throw emptyFile(filename);
  if (['csv', 'tsv'].includes(extensionOf(filename))) {
    const grid = (await import('@/lib/tables/read/read-delimited')).readDelimited(bytes, filename, options, 'document');
    for (const { code, message } of grid.notices)
      if (code === 'ambiguous' || code === 'encoding') losses.add(code, message);
    return {
      sheets: [{ name: stemOf(filename), hidden: false, grid, hiddenRows: new Set(), stored: [] }],
      date1904: false,
    };
  }
  const { sheets: all, date1904, recalculates } = await openWorkbook(bytes, filename);
  const chosen = options.sheet === undefined ? all : [{ ...sheetNamed(all, options.sheet, filename), hidden: false }];
  for (const { name } of all) if (!chosen.some((each) => each.name === name)) losses.add('other_sheets', name);

  const gauge = sheetGauge(filename, 'document');
  const load = async (sheet: StoredSheet): Promise<LoadedSheet> => {
    // Before its first rows are looked at, which may be all that it has.
    if (sheet.measure) gauge.check(await sheet.measure(gauge));
    const chinese = await opensInChinese(sheet);
    const stored: StoredCell[] = [];
    let hiddenRows = new Set<number>();
    let formulaChars = 0;
    const scan: StoredSheet['scan'] = async (visit) => {
      const layout = await sheet.scan((cell) => {
        // A formula that many cells share is stored once, and kept for each.
        formulaChars += cell.formula?.length ?? 0;
        if (cell.formula) gauge.check({ rows: 0, cells: 0, characters: formulaChars });
        if (keeps(cell))
          stored.push(
            /^(?:builtin:|\[\$-)/.test(cell.format) ? { ...cell, format: resolveFormat(cell.format, chinese) } : cell,
          );
        return visit(cell);
      });
      ({ hiddenRows } = layout);
      return layout;
    };
    const cells = await readCells(
      { name: sheet.name, hidden: sheet.hidden, scan },
      { chinese, date1904 },
      recalculates,
      gauge,
    );
    // Some libraries store 0 for every formula, and ask Excel for the real results.
    const formulas = stored.filter(({ formula }) => formula !== undefined);
    if (recalculates && formulas.every(({ value }) => !value)) for (const cell of formulas) cell.value = undefined;
    const grid = {
      ...cells,
      rows: blankCoveredCells(cells.rows, cells.merges),
      sheet: sheet.name,
      separator: null,
      notices: [],
    };
    return { name: sheet.name, hidden: sheet.hidden, grid, hiddenRows, stored };
  };
  const sheets: LoadedSheet[] = [];
  try {
    for (const sheet of chosen) sheets.push(await load(sheet));
  } catch (cause) {
    throw damagedWorkbook(filename, cause);
  }
  return { sheets, date1904 };
}

export function emptyFile(filename: string): OctavoError {
  return new OctavoError('invalid_input', `${filename} is empty. Add something to it, or choose another file.`);
}

function sheetNamed(sheets: readonly StoredSheet[], name: string, filename: string): StoredSheet {
  const sheet = sheets.find((each) => each.name === name) ?? sheets.find((each) => fold(each.name) === fold(name));
  if (sheet) return sheet;
  const names = sheets.map((each) => `"${each.name}"`).join(', ');
  throw new OctavoError(
    'invalid_input',
    `${filename} has no sheet named "${name}". It has ${names}; choose one with --sheet.`,
  );
}

async function opensInChinese(sheet: StoredSheet): Promise<boolean> {
  const texts: string[] = [];
  let first: number | undefined;
  await sheet.scan(({ row, value }) => {
    first ??= row;
    if (row >= first + 30) return false;
    if (typeof value === 'object') texts.push(value.text);
    return true;
  });
  return isChinese(texts);
}
