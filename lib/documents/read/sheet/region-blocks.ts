import { displayWidth } from '@/lib/core/display-width';
import { isCaption, isLabel } from '@/lib/tables/read/cell-kinds';
import { filledCells, type Grid } from '@/lib/tables/read/grid';
import type { Row } from '@/lib/tables/table';
import type { Block } from '../../tree';
import { isTotalRow, type Region } from './find-regions';
import { toTable } from './to-table';

/** A block, with the number of the row where it starts. */
export interface Placed {
  row: number;
  block: Block;
}

export function lineOf(row: Row): string {
  return filledCells(row)
    .map(({ text }) => text)
    .join('\u2003');
}

/** The row at the top of a sheet that names it. */
export function titleRowOf([first, ...rest]: readonly Region[]): Row | undefined {
  const row = first?.type === 'lines' ? first.rows[0] : undefined;
  const [cell, other] = row ? filledCells(row) : [];
  if (!cell || other || (rest.length === 0 && first?.rows.length === 1)) return undefined;
  const isShort = displayWidth(cell.text) <= 80 && !/\n|[.。]$/.test(cell.text);
  return isShort && isLabel(cell) && !isCaption(cell) ? row : undefined;
}

export function regionBlocks(regions: readonly Region[], grid: Grid): Placed[] {
  return regions.flatMap((region, at): Placed[] => {
    if (region.type === 'lines') {
      const leadsIn = regions[at + 1]?.type === 'table';
      const isFootnote =
        at > 0 &&
        regions.slice(at).every(({ type }) => type === 'lines') &&
        regions.some(({ type }) => type === 'table');
      return region.rows.map((row) => ({
        row: row.number,
        block: {
          type: 'paragraph',
          content: [{ text: lineOf(row) }],
          ...(isFootnote && { style: 'note' }),
          ...(leadsIn && { keepWithNext: true }),
        },
      }));
    }
    const { header, rows } = region;
    const last = rows.at(-1);
    const total = header.length > 0 && rows.length > 1 && last && isTotalRow(last, grid) ? last : undefined;
    const block = toTable({ header, rows: total ? rows.slice(0, -1) : rows, total }, grid.merges);
    return [{ row: (header[0] ?? rows[0])?.number ?? 0, block }];
  });
}
