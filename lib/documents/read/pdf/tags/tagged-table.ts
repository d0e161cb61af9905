import { plainText } from '../../../tree';
import type { Tag } from '../file/read-tags';
import { hasInk } from '../page/page';
import { type Cell, emptyCell, isBold, type TablePiece } from '../piece';
import { contentOf, find, placeOf, runsOf, type Tagged } from './tagged-content';

/** Nothing when the tags do not make a grid, as when blank cells were left out: the table is then read by position. */
export function taggedTable(table: Tag, tagged: Tagged): TablePiece[] {
  const tagRows = find(table, /^TR$/)
    .map((row) => find(row, /^T[HD]$/))
    .filter((row) => row.length > 0);
  const grid = toGrid(tagRows);
  const width = grid[0]?.length;
  if (!tagged.isOurs && grid.some((row) => row.length !== width || row.includes(undefined))) {
    for (const [first] of tagRows.flat().map((cell) => runsOf(cell, tagged).filter(hasInk)))
      if (first) first.opensCell = true;
    return [];
  }
  const runs = runsOf(table, tagged);
  const { page = 1, top = 0 } = runs[0] ?? {};
  if (grid.length === 0 || (runs.length === 0 && !tagged.isOurs)) return [];
  if (tagRows.flat().some((cell) => cell.rows > 1)) tagged.losses.add('merged_rows', page);
  for (const run of tagRows
    .slice(0, 2)
    .flat()
    .flatMap((cell) => runsOf(cell, tagged)))
    tagged.headerRuns.add(placeOf(run));
  const toCell = (cell: Tag | null | undefined): Cell =>
    cell
      ? { text: plainText(contentOf(cell, tagged)), isBold: isBold(runsOf(cell, tagged)), span: cell.columns }
      : emptyCell();
  const rows = grid.map((row) => Array.from(row, toCell));
  const pageOf = (index: number) => tagRows[index]?.flatMap((cell) => runsOf(cell, tagged))[0]?.page;
  const wording = (row: readonly Cell[] = []) => row.map((cell) => cell.text).join('\t');
  const repeatsHeader = (row: Cell[], index: number) =>
    !tagged.isOurs && index > 0 && wording(row) === wording(rows[0]) && pageOf(index) !== pageOf(index - 1);
  const isHeaded = tagRows[0]?.every((cell) => cell.role === 'TH');
  return [
    {
      kind: 'table',
      page,
      top,
      lastPage: runs.at(-1)?.page ?? page,
      rows: rows.filter((row, index) => !repeatsHeader(row, index)),
      hasHeader: isHeaded || (tagged.isOurs ? false : undefined),
      look: 'form',
    },
  ];
}

/** Null stands where a merged cell covers the place. */
function toGrid(rows: readonly Tag[][]): (Tag | null | undefined)[][] {
  const grid = rows.map((): (Tag | null)[] => []);
  for (const [top, cells] of rows.entries()) {
    let left = 0;
    for (const cell of cells) {
      while (grid[top]?.[left] !== undefined) left++;
      for (const [down, row] of grid.slice(top, top + cell.rows).entries()) {
        for (let across = 0; across < cell.columns; across++) row[left + across] = down + across === 0 ? cell : null;
      }
    }
  }
  return grid;
}
