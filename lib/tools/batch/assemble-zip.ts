import { createHash } from 'node:crypto';
import type { Range, RowFile, RowRecord } from '@/lib/core/batch';
import { OctavoError } from '@/lib/core/errors';
import type { Language } from '@/lib/core/language';
import { centralRecord, endRecords, localHeaderLength } from '@/lib/system/zip/zip-records';
import { type BatchContext, describeRow } from './batch';
import { isIntact, packFiles, storedEntry } from './pack';
import { changedInStore } from './pack-jobs';
import { manifestName } from './write-manifest';

interface Stretch extends Range {
  files: { record: RowRecord; file: RowFile }[];
}

/** Files that lie end to end in a pack are one stretch. */
function stretchesOf(records: readonly RowRecord[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const record of records) {
    const { file, filename } = record;
    if (!file) continue;
    const start = file.start - localHeaderLength(filename);
    let last = stretches.at(-1);
    if (last?.pack !== file.pack || last.start + last.length !== start) {
      last = { pack: file.pack, start, length: 0, files: [] };
      stretches.push(last);
    }
    last.length = file.start + file.length - last.start;
    last.files.push({ record, file });
  }
  return stretches;
}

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
  const stretches = stretchesOf(records);
  let offset = 0;
  let count = 0;
  const room = Buffer.allocUnsafeSlow(stretches.reduce((most, { length }) => Math.max(most, length), 0));
  for (const { files, ...range } of stretches) {
    const bytes = await context.read(range, room);
    const listed = files.map(({ record, file }) => {
      const start = file.start - range.start;
      if (!isIntact(bytes, record.filename, { ...file, start })) {
        throw new OctavoError(
          'internal',
          `${describeRow({ ...record, note: changedInStore }, language)}. Retry the task.`,
        );
      }
      return centralRecord(storedEntry(record.filename, file), offset + start - localHeaderLength(record.filename));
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
