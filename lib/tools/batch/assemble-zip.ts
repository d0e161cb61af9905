import { createHash } from 'node:crypto';
import type { Range, RowRecord } from '@/lib/core/batch';
import { OctavoError } from '@/lib/core/errors';
import type { Language } from '@/lib/core/language';
import { centralRecord, endRecords, localHeaderLength } from '@/lib/system/zip/zip-records';
import { type BatchContext, describeRow } from './batch';
import { isIntact, packFiles, roomBytes, storedEntry } from './pack';
import { changedInStore } from './pack-jobs';
import { stretchesOf } from './stretches';
import { manifestName } from './write-manifest';

/** The ZIP is the packs as they are stored, then the manifest and a directory. Each file's checksum is tested on the way. */
export async function assembleZip(
  records: readonly RowRecord[],
  manifest: Uint8Array,
  language: Language,
  context: BatchContext,
): Promise<{ ranges: Range[]; sha256: string }> {
  const hash = createHash('sha256');
  const ranges: Range[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  let count = 0;
  const room = Buffer.allocUnsafeSlow(roomBytes);
  for (const { files, ...range } of stretchesOf(records)) {
    const bytes = await context.read(range, room);
    const listed = files.map(({ record, place }) => {
      if (!isIntact(bytes, record.filename, place)) {
        throw new OctavoError(
          'internal',
          `${describeRow({ ...record, note: changedInStore }, language)}. Retry the task.`,
        );
      }
      return centralRecord(
        storedEntry(record.filename, place),
        offset + place.start - localHeaderLength(record.filename),
      );
    });
    directory.push(Buffer.concat(listed));
    hash.update(bytes);
    ranges.push(range);
    offset += range.length;
    count += files.length;
  }

  const { pack, places } = packFiles([{ filename: manifestName, bytes: manifest }]);
  const listing = Buffer.concat([
    ...directory,
    ...places.map((place) => centralRecord(storedEntry(manifestName, place), offset)),
  ]);
  const tail = Buffer.concat([
    pack,
    listing,
    endRecords({ count: count + 1, offset: offset + pack.length, length: listing.length }),
  ]);
  ranges.push({ pack: await context.addPack(tail), start: 0, length: tail.length });
  return { ranges, sha256: hash.update(tail).digest('hex') };
}
