import type { Range, RowFile, RowRecord } from '@/lib/core/batch';
import { localHeaderLength } from '@/lib/system/zip/zip-records';

export interface Stretch extends Range {
  /** Each file's `start` counts from the start of the stretch. */
  files: { record: RowRecord; place: RowFile }[];
}

/** Files that lie end to end in a pack, headers and all, are one stretch and are read at once. */
export function* stretchesOf(records: Iterable<RowRecord>): Iterable<Stretch> {
  let stretch: Stretch | undefined;
  for (const record of records) {
    const { file, filename } = record;
    if (!file) continue;
    const start = file.start - localHeaderLength(filename);
    if (stretch?.pack !== file.pack || stretch.start + stretch.length !== start) {
      if (stretch) yield stretch;
      stretch = { pack: file.pack, start, length: 0, files: [] };
    }
    stretch.length = file.start + file.length - stretch.start;
    stretch.files.push({ record, place: { ...file, start: file.start - stretch.start } });
  }
  if (stretch) yield stretch;
}
