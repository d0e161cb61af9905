/** Hinting programs, which glyphs call. */
const copiedTables = ['cvt ', 'fpgm', 'prep'];

/**
 * A TrueType font of just these glyphs, in this order, followed by any that they are built from.
 * Outlines are copied as they are. fontkit decodes each one, which takes longer than all the rest of a short document.
 */
export function subsetTrueType(file: Buffer, glyphs: readonly number[]): Buffer {
  const tables = readTables(file);
  const table = (tag: string) => tables.get(tag) ?? Buffer.alloc(0);
  const copy = (tag: string) => Buffer.from(table(tag));
  const [head, hhea, maxp] = [copy('head'), copy('hhea'), copy('maxp')];
  const [glyf, loca, hmtx] = [table('glyf'), table('loca'), table('hmtx')];
  const isLong = head.readInt16BE(50) === 1;
  const startOf = (id: number) => (isLong ? loca.readUInt32BE(id * 4) : loca.readUInt16BE(id * 2) * 2);

  const ids = [...glyphs];
  const outlines: Buffer[] = [];
  for (const id of ids) {
    const outline = glyf.subarray(startOf(id), startOf(id + 1));
    const isComposite = outline.length > 0 && outline.readInt16BE(0) < 0;
    outlines.push(isComposite ? renumberParts(outline, (part) => ids.push(part) - 1) : outline);
  }

  const advances = hhea.readUInt16BE(34);
  const [offsets, metrics] = [Buffer.alloc(4 * ids.length + 4), Buffer.alloc(4 * ids.length)];
  let end = 0;
  for (const [at, id] of ids.entries()) {
    end += outlines[at]?.length ?? 0;
    offsets.writeUInt32BE(end, 4 * at + 4);
    // The last glyphs of a font may share one advance, and list only their bearings.
    metrics.writeUInt16BE(hmtx.readUInt16BE(4 * Math.min(id, advances - 1)), 4 * at);
    metrics.writeInt16BE(hmtx.readInt16BE(id < advances ? 4 * id + 2 : 2 * (advances + id)), 4 * at + 2);
  }
  head.writeUInt32BE(0, 8);
  head.writeInt16BE(1, 50);
  hhea.writeUInt16BE(ids.length, 34);
  maxp.writeUInt16BE(ids.length, 4);
  const kept = [...tables].filter(([tag]) => copiedTables.includes(tag));
  const made = { glyf: Buffer.concat(outlines), head, hhea, hmtx: metrics, loca: offsets, maxp };
  return writeTables([...kept, ...Object.entries(made)].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function readTables(file: Buffer): Map<string, Buffer> {
  const tables = new Map<string, Buffer>();
  for (let at = 12; at < 12 + 16 * file.readUInt16BE(4); at += 16) {
    const start = file.readUInt32BE(at + 8);
    tables.set(file.toString('latin1', at, at + 4), file.subarray(start, start + file.readUInt32BE(at + 12)));
  }
  return tables;
}

function renumberParts(outline: Buffer, include: (id: number) => number): Buffer {
  const [wideOffsets, oneScale, morePartsFollow, twoScales, matrix] = [0x1, 0x8, 0x20, 0x40, 0x80];
  const copy = Buffer.from(outline);
  for (let at = 10, flags = morePartsFollow; flags & morePartsFollow; ) {
    flags = copy.readUInt16BE(at);
    copy.writeUInt16BE(include(copy.readUInt16BE(at + 2)), at + 2);
    at += (flags & wideOffsets ? 8 : 6) + (flags & oneScale ? 2 : flags & twoScales ? 4 : flags & matrix ? 8 : 0);
  }
  return copy;
}

function writeTables(tables: [tag: string, bytes: Buffer][]): Buffer {
  const padded = (bytes: Buffer) => Math.ceil(bytes.length / 4) * 4;
  let start = 12 + 16 * tables.length;
  const file = Buffer.alloc(tables.reduce((size, [, bytes]) => size + padded(bytes), start));
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const power = Math.floor(Math.log2(tables.length));
  const header = [1, 0, tables.length, 16 * 2 ** power, power, 16 * (tables.length - 2 ** power)];
  for (const [at, value] of header.entries()) view.setUint16(2 * at, value);
  for (const [index, [tag, bytes]] of tables.entries()) {
    bytes.copy(file, start);
    const end = start + padded(bytes);
    let checksum = 0;
    for (let at = start; at < end; at += 4) checksum = (checksum + view.getInt32(at)) | 0;
    file.write(tag, 12 + 16 * index, 'latin1');
    for (const [at, value] of [checksum, start, bytes.length].entries()) view.setInt32(16 + 16 * index + 4 * at, value);
    start = end;
  }
  return file;
}
