/** What a ZIP archive records of one file. */
export interface ZipEntry {
  name: string;
  /** 0 is stored, 8 is deflated. */
  method: 0 | 8;
  crc: number;
  size: number;
  packedSize: number;
}

const most32 = 0xffff_ffff;
const utf8Names = 0x0800;
// 1 January 1980, the format's first day: the same content then always gives the same bytes.
const firstDay = 0x0021;

/** The fields that a local header and a central record have in common. */
function writeShared(record: Buffer, at: number, { name, method, crc, size, packedSize }: ZipEntry): void {
  record.writeUInt16LE(20, at);
  record.writeUInt16LE(utf8Names, at + 2);
  record.writeUInt16LE(method, at + 4);
  record.writeUInt16LE(firstDay, at + 8);
  record.writeUInt32LE(crc, at + 10);
  record.writeUInt32LE(packedSize, at + 14);
  record.writeUInt32LE(size, at + 18);
  record.writeUInt16LE(Buffer.byteLength(name), at + 22);
}

export function localHeaderLength(name: string): number {
  return 30 + Buffer.byteLength(name);
}

/** Goes right before the file's bytes. */
export function localHeader(entry: ZipEntry): Buffer {
  const header = Buffer.allocUnsafe(localHeaderLength(entry.name)).fill(0);
  header.writeUInt32LE(0x04034b50, 0);
  writeShared(header, 4, entry);
  header.write(entry.name, 30);
  return header;
}

/** `offset` is where the entry's local header starts. */
export function centralRecord(entry: ZipEntry, offset: number): Buffer {
  const end = 46 + Buffer.byteLength(entry.name);
  const isFar = offset >= most32;
  const record = Buffer.allocUnsafe(end + (isFar ? 12 : 0)).fill(0);
  record.writeUInt32LE(0x02014b50, 0);
  record.writeUInt16LE(45, 4);
  writeShared(record, 6, entry);
  record.writeUInt32LE(Math.min(offset, most32), 42);
  record.write(entry.name, 46);
  if (isFar) {
    record.writeUInt16LE(45, 6);
    record.writeUInt16LE(12, 30);
    record.writeUInt16LE(1, end);
    record.writeUInt16LE(8, end + 2);
    record.writeBigUInt64LE(BigInt(offset), end + 4);
  }
  return record;
}

/** Closes an archive whose central records start at `offset`. Past 65,534 files or 4 GB it takes the ZIP64 form. */
export function endRecords({ count, offset, length }: { count: number; offset: number; length: number }): Buffer {
  const end = Buffer.alloc(22);
  end.writeUInt32LE(0x06054b50, 0);
  for (const at of [8, 10]) end.writeUInt16LE(Math.min(count, 0xffff), at);
  end.writeUInt32LE(Math.min(length, most32), 12);
  end.writeUInt32LE(Math.min(offset, most32), 16);
  if (count < 0xffff && offset < most32) return end;

  const wide = Buffer.alloc(56 + 20);
  wide.writeUInt32LE(0x06064b50, 0);
  wide.writeBigUInt64LE(44n, 4);
  for (const at of [12, 14]) wide.writeUInt16LE(45, at);
  for (const [index, value] of [count, count, length, offset].entries()) {
    wide.writeBigUInt64LE(BigInt(value), 24 + 8 * index);
  }
  wide.writeUInt32LE(0x07064b50, 56);
  wide.writeBigUInt64LE(BigInt(offset + length), 64);
  wide.writeUInt32LE(1, 72);
  return Buffer.concat([wide, end]);
}
