import { tooMany } from '@/lib/core/beyond-limit';
import { contentLimits } from '@/lib/core/limits';
import type { Notice } from '@/lib/core/notice';
import type { Row } from '../table';
import { blank, cellAt, isFilled, type Merge } from './grid';
import { namesIds, namesPeriods } from './heading-kinds';
import type { Column } from './name-columns';
import { listSome, quote } from './wording';

/** Only ranges that overlap can cover many more cells than a sheet has, and each is gone through. */
export function refuseWideMerges(merges: readonly Merge[], rows: readonly Row[], filename: string): void {
  let covered = 0;
  for (const merge of merges) {
    for (const { cells } of rowsUnder(merge, rows)) {
      covered += Math.max(1, Math.min(cells.length, merge.right + 1) - merge.left);
    }
    if (covered > contentLimits.cells) {
      throw tooMany(filename, contentLimits.cells, 'cells under its merged ranges', 'Unmerge them');
    }
  }
}

/** A merge can cover cells that still hold old values, which the spreadsheet does not show. */
export function blankCoveredCells(rows: Row[], merges: readonly Merge[]): Row[] {
  if (merges.length === 0) return rows;
  for (const merge of merges) {
    for (const { number, cells } of rowsUnder(merge, rows)) {
      cells.fill(blank, number === merge.top ? merge.left + 1 : merge.left, merge.right + 1);
    }
  }
  return rows.filter((row) => row.cells.some(isFilled));
}

/**
 * Gives each record the name, date or id that is merged down beside it, in place.
 * An amount stays in its first row, or it would be added up once for each row.
 */
export function fillMergedCells(rows: readonly Row[], columns: readonly Column[], merges: readonly Merge[]): Notice[] {
  const places = new Map(columns.map((column, place) => [column.index, { place, name: column.name }]));
  const amounts: string[] = [];
  for (const merge of merges) {
    const column = places.get(merge.left);
    const [first, ...rest] = rowsUnder(merge, rows);
    if (!column || first?.number !== merge.top || rest.length === 0) continue;
    const { place, name } = column;
    const cell = cellAt(first, place);
    const isKey = place === 0 || namesIds(name) || namesPeriods(name);
    if (cell.type === 'number' && !isKey) amounts.push(`${quote(name)} in rows ${merge.top}–${merge.bottom}`);
    else for (const row of rest) row.cells[place] = cell;
  }
  if (amounts.length === 0) return [];
  const message = `A number that is merged over several rows counts once, in the first of them: ${listSome(amounts)}.`;
  return [{ code: 'merged_numbers', message }];
}

/** Searches by halves, as a long sheet can have a merge for every few rows. */
function rowsUnder({ top, bottom }: Merge, rows: readonly Row[]): Row[] {
  const firstFrom = (number: number) => {
    let [low, high] = [0, rows.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((rows[middle]?.number ?? number) < number) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return rows.slice(firstFrom(top), firstFrom(bottom + 1));
}
