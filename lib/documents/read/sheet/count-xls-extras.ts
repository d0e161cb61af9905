import { xlsRecords } from '@/lib/tables/read/xls-records';
import type { SheetLosses } from './losses';

const [note, object] = [0x1c, 0x5d];
const objectKinds: Record<number, 'charts' | 'objects' | 'pictures'> = { 5: 'charts', 6: 'objects', 8: 'pictures' };

/** SheetJS passes over the drawings of an .xls, so they are counted among its records. */
export async function countXlsExtras(bytes: Uint8Array, losses: SheetLosses): Promise<void> {
  const stream = await xlsRecords(bytes);
  for (let at = 0; at + 10 <= stream.length; at += 4 + stream.readUInt16LE(at + 2)) {
    const type = stream.readUInt16LE(at);
    const kind = type === object ? objectKinds[stream.readUInt16LE(at + 8)] : undefined;
    if (kind) losses.add(kind);
    if (type === note) losses.add('comments');
    // The list of sheets marks one that is only a chart.
    if (type === 0x85 && stream[at + 9] === 2) losses.add('charts');
  }
}
