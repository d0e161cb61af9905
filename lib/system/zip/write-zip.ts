import type { PackedEntry } from './read-zip';
import { centralRecord, endRecords, localHeader } from './zip-records';

/** An archive of entries that are already compressed. */
export function writeZip(entries: readonly PackedEntry[]): Uint8Array {
  const [files, records]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const entry of entries) {
    const header = localHeader(entry);
    records.push(centralRecord(entry, offset));
    files.push(header, entry.packed);
    offset += header.length + entry.packed.length;
  }
  const directory = Buffer.concat(records);
  return Buffer.concat([...files, directory, endRecords({ count: entries.length, offset, length: directory.length })]);
}
