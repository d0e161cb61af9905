import { crc32 } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { listZip } from '@/lib/system/zip/read-zip';
import { centralRecord, endRecords, localHeader } from '@/lib/system/zip/zip-records';

it('writes an archive of more files than a plain ZIP can count, with their names intact', () => {
  const count = 66_000;
  const [files, records] = [[], []];
  let offset = 0;
  for (let at = 0; at < count; at++) {
    const bytes = Buffer.from(String(at));
    const entry = {
      name: `合同_${at}.txt`,
      method: 0,
      crc: crc32(bytes),
      size: bytes.length,
      packedSize: bytes.length,
    };
    const file = Buffer.concat([localHeader(entry), bytes]);
    files.push(file);
    records.push(centralRecord(entry, offset));
    offset += file.length;
  }
  const directory = Buffer.concat(records);
  const zip = Buffer.concat([...files, directory, endRecords({ count, offset, length: directory.length })]);
  const read = unzipSync(zip);
  expect([Object.keys(read).length, Buffer.from(read['合同_65999.txt']).toString()]).toEqual([count, '65999']);
  expect(listZip(zip)).toHaveLength(count);
});
