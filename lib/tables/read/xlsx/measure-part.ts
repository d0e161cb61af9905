import { contentLimits } from '@/lib/core/limits';
import type { PackedEntry } from '@/lib/system/zip/read-zip';
import type { SheetGauge, SheetSize } from '../sheet-gauge';
import { prefix } from './markup';
import { unpackAsUtf8 } from './stream-part';

/** `<row><c><v>1</v></c></row>`. */
const leastBytes = { row: 26, cell: 15 };
/** What a part has beyond this may be long texts, which are kept. */
const usualCellBytes = 60;

/**
 * Counts the end tags of each name, many times faster than the elements can be read. It stops once one is past its
 * most, and misses the odd tag that lies across two chunks.
 */
export async function countEndTags(part: PackedEntry, most: Record<string, number>): Promise<number[]> {
  const tallies = Object.entries(most).map(([name, limit]) => ({
    tag: new RegExp(`</${prefix}${name}>`, 'g'),
    limit,
    count: 0,
  }));
  for await (const chunk of unpackAsUtf8(part)) {
    const xml = chunk.toString('latin1');
    for (const tally of tallies) while (tally.tag.test(xml)) tally.count++;
    if (tallies.some(({ count, limit }) => count > limit)) break;
  }
  return tallies.map(({ count }) => count);
}

/** Nothing is counted in a part that is too short to hold more than may pass. */
export async function measureSheet(part: PackedEntry, { most }: SheetGauge): Promise<SheetSize> {
  if (part.size <= Math.min(most.rows * leastBytes.row, most.cells * leastBytes.cell)) return { rows: 0, cells: 0 };
  const [rows = 0, cells = 0] = await countEndTags(part, { row: contentLimits.rows, c: contentLimits.cells });
  return { rows, cells, bytes: Math.max(0, part.size - cells * usualCellBytes) };
}
