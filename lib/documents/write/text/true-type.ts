/** The tables of a TrueType file, by their tags. */
export type Tables = Map<string, Buffer>;

export function readTables(file: Buffer): Tables {
  const tables: Tables = new Map();
  for (let at = 12; at < 12 + 16 * file.readUInt16BE(4); at += 16) {
    const start = file.readUInt32BE(at + 8);
    tables.set(file.toString('latin1', at, at + 4), file.subarray(start, start + file.readUInt32BE(at + 12)));
  }
  return tables;
}

export function tableOf(tables: Tables, tag: string): Buffer {
  const table = tables.get(tag);
  if (!table) throw new Error(`The font has no "${tag}" table.`);
  return table;
}

/** In the font's units. The last glyphs of a font may share one advance, and list only their bearings. */
export function metricsOf(tables: Tables, glyph: number): { advance: number; bearing: number } {
  const [hmtx, advances] = [tableOf(tables, 'hmtx'), tableOf(tables, 'hhea').readUInt16BE(34)];
  return {
    advance: hmtx.readUInt16BE(4 * Math.min(glyph, advances - 1)),
    bearing: hmtx.readInt16BE(glyph < advances ? 4 * glyph + 2 : 2 * (advances + glyph)),
  };
}
