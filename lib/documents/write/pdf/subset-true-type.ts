import { metricsOf, type Tables, tableOf } from '../text/true-type';
import type { Piece } from './deflate-pieces';

/** Hinting programs, which glyphs call. */
const copiedTables = ['cvt ', 'fpgm', 'prep'];

/**
 * The pieces of a TrueType font of just these glyphs, in this order, followed by any that they are built from.
 * Outlines are copied as they are. fontkit decodes each one, which takes longer than all the rest of a short document.
 */
export function subsetTrueType(name: string, tables: Tables, glyphs: readonly number[]): Piece[] {
  const ids = [...glyphs];
  const { pieces, ends } = outlinesOf(name, tables, ids);
  const [loca, hmtx] = [Buffer.alloc(4 * ids.length + 4), Buffer.alloc(4 * ids.length)];
  for (const [at, id] of ids.entries()) {
    const { advance, bearing } = metricsOf(tables, id);
    loca.writeUInt32BE(ends[at] ?? 0, 4 * at + 4);
    hmtx.writeUInt16BE(advance, 4 * at);
    hmtx.writeInt16BE(bearing, 4 * at + 2);
  }
  const copy = (tag: string) => Buffer.from(tableOf(tables, tag));
  const [head, hhea, maxp] = [copy('head'), copy('hhea'), copy('maxp')];
  const [longOffsets, metricCount, glyphCount] = [50, 34, 4];
  head.writeInt16BE(1, longOffsets);
  hhea.writeUInt16BE(ids.length, metricCount);
  maxp.writeUInt16BE(ids.length, glyphCount);
  const made = Object.entries({ head, hhea, hmtx, loca, maxp });
  const copied = [...tables].filter(([tag]) => copiedTables.includes(tag));
  const lengths = [...made, ...copied].map(([tag, { length }]) => ({ tag, length }));
  const directory = directoryOf([...lengths, { tag: 'glyf', length: ends.at(-1) ?? 0 }]);
  const join = (some: [string, Buffer][]) =>
    Buffer.concat(some.map(([, bytes]) => Buffer.concat([bytes], padded(bytes.length))));
  return [
    { read: () => Buffer.concat([directory, join(made)]) },
    { key: `${name} hints`, read: () => join(copied) },
    ...pieces,
  ];
}

/** Adds to `ids` the parts of composite glyphs. `ends` says where each outline ends. */
function outlinesOf(name: string, tables: Tables, ids: number[]): { pieces: Piece[]; ends: number[] } {
  const [glyf, loca] = [tableOf(tables, 'glyf'), tableOf(tables, 'loca')];
  const isLong = tableOf(tables, 'head').readInt16BE(50) === 1;
  const startOf = (id: number) => (isLong ? loca.readUInt32BE(id * 4) : loca.readUInt16BE(id * 2) * 2);
  const outlineOf = (id: number) => glyf.subarray(startOf(id), startOf(id + 1));
  const pieces: Piece[] = [];
  const ends: number[] = [];
  let open: number[] = [];
  const close = () => {
    const held = open;
    if (held.length > 0) pieces.push({ key: `${name} ${held}`, read: () => Buffer.concat(held.map(outlineOf)) });
    open = [];
  };
  for (const id of ids) {
    const start = startOf(id);
    const length = startOf(id + 1) - start;
    ends.push((ends.at(-1) ?? 0) + length);
    // A composite has a negative count of contours.
    if (length > 0 && (glyf[start] ?? 0) > 127) {
      close();
      const composite = renumberParts(outlineOf(id), (part) => ids.push(part) - 1);
      pieces.push({ key: `bytes ${composite.toString('hex')}`, read: () => composite });
      continue;
    }
    open.push(id);
    // A piece ends by its glyph and not by its place, so that one glyph more changes only one piece.
    if (id % 13 === 0) close();
  }
  close();
  return { pieces, ends };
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

function padded(length: number): number {
  return Math.ceil(length / 4) * 4;
}

/** For tables that follow it in the order given. Checksums stay zero, as in fontkit's subsets: no viewer reads them. */
function directoryOf(tables: readonly { tag: string; length: number }[]): Buffer {
  const directory = Buffer.alloc(12 + 16 * tables.length);
  const power = Math.floor(Math.log2(tables.length));
  const header = [1, 0, tables.length, 16 * 2 ** power, power, 16 * (tables.length - 2 ** power)];
  for (const [at, value] of header.entries()) directory.writeUInt16BE(value, 2 * at);
  const order = tables.map(({ tag }) => tag).sort();
  let start = directory.length;
  for (const { tag, length } of tables) {
    const at = 12 + 16 * order.indexOf(tag);
    directory.write(tag, at, 'latin1');
    directory.writeUInt32BE(start, at + 8);
    directory.writeUInt32BE(length, at + 12);
    start += padded(length);
  }
  return directory;
}
