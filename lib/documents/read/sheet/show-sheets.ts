import type { SheetOptions } from '@/lib/core/sheet-options';
import { rangeBetween } from '@/lib/tables/formula/address';
import { tokenize } from '@/lib/tables/formula/tokenize';
import { blank, cellAt, flawOf, type Grid, isFilled } from '@/lib/tables/read/grid';
import { sniffContent } from '@/lib/tables/read/sniff-content';
import { openPackage } from '../../package/open-package';
import type { NamedFile } from '../reader';
import { countXlsExtras } from './count-xls-extras';
import type { LoadedSheet } from './load-sheets';
import type { SheetLosses } from './losses';
import { type Extras, listSheetParts, readExtras, readRoles } from './read-extras';

export interface Shown {
  name: string;
  grid: Grid;
  hiddenRows: ReadonlySet<number>;
  extras: Extras;
}

/** The visible sheets that hold anything, in the order of their tabs, with only their visible cells. */
export async function showSheets(
  file: NamedFile,
  sheets: readonly LoadedSheet[],
  options: SheetOptions,
  losses: SheetLosses,
): Promise<Shown[]> {
  const content = sheets[0]?.grid.separator ? undefined : sniffContent(file.bytes);
  if (content === 'compound') await countXlsExtras(file.bytes, losses);
  const source = content === 'zip' ? openPackage(file, 'xlsx') : undefined;
  const parts = source ? listSheetParts(source) : [];
  const context = source && {
    styleRoles: readRoles(source),
    resolve: (reference: string) => cellsAt(reference, sheets),
    losses,
  };
  const empty: Grid = {
    sheet: '',
    rows: [],
    merges: [],
    hiddenColumns: new Set(),
    summingRows: new Set(),
    separator: null,
    notices: [],
  };
  const charts = parts
    .filter(({ isChart }) => isChart && options.sheet === undefined)
    .map((part): LoadedSheet => ({ ...part, grid: empty, hiddenRows: new Set(), stored: [] }));
  const place = ({ name }: LoadedSheet) => parts.findIndex((part) => part.name === name);

  return [...sheets, ...charts]
    .sort((a, b) => place(a) - place(b))
    .flatMap((sheet): Shown[] => {
      const part = parts[place(sheet)];
      if (sheet.hidden) {
        if (sheet.grid.rows.length > 0 || part?.isChart) losses.add('hidden_sheets', sheet.name);
        return [];
      }
      const extras =
        source && context && part
          ? readExtras(source, part, context)
          : { drawings: [], roles: new Map(), links: new Map() };
      const grid = visiblePart(sheet, losses);
      return grid.rows.length + extras.drawings.length > 0 ? [{ ...sheet, grid, extras }] : [];
    });
}

function visiblePart({ name, grid, stored }: LoadedSheet, losses: SheetLosses): Grid {
  const columns = [...grid.hiddenColumns].filter((column) => grid.rows.some((row) => isFilled(cellAt(row, column))));
  let rows = grid.rows.filter(({ hidden }) => !hidden);
  losses.add('hidden_rows', name, grid.rows.length - rows.length);
  losses.add('hidden_columns', name, columns.length);
  if (columns.length > 0) {
    rows = rows
      .map((row) => ({
        ...row,
        cells: row.cells.map((cell, column) => (grid.hiddenColumns.has(column) ? blank : cell)),
      }))
      .filter(({ cells }) => cells.some(isFilled));
  }
  const uncomputed = rows.reduce(
    (count, { cells }) => count + cells.filter((cell) => flawOf(cell) === 'uncomputed').length,
    0,
  );
  losses.add('uncomputed', name, uncomputed);
  losses.add('formulas', name, stored.length - uncomputed);
  return { ...grid, rows };
}

/** For a chart that was saved without its values. */
function cellsAt(reference: string, sheets: readonly LoadedSheet[]): string[] | undefined {
  const [token, other] = tokenize(reference);
  const grid = token?.type === 'reference' && !other && sheets.find(({ name }) => name === token.sheet)?.grid;
  if (!grid) return undefined;
  const { top, left, bottom, right } = rangeBetween(token.from, token.to);
  const rows = new Map(grid.rows.map((row) => [row.number, row]));
  const length = top === bottom ? right - left + 1 : Math.min(bottom, grid.rows.at(-1)?.number ?? 0) - top + 1;
  return Array.from({ length }, (_, at) => {
    const cell = rows.get(top === bottom ? top : top + at)?.cells[left - 1 + (top === bottom ? at : 0)] ?? blank;
    return cell.type === 'number' ? String(cell.value) : cell.text;
  });
}
