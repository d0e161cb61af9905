import { crc32, deflateRawSync } from 'node:zlib';
import { OctavoError } from '@/lib/core/errors';
import { type Placed, spliceDeflate, splicedSize } from '@/lib/system/zip/splice-deflate';
import { centralRecord, endRecords, localHeader, type ZipEntry } from '@/lib/system/zip/zip-records';
import { ByteWriter } from './byte-writer';
import type { Content } from './scope';
import { isPresent, type Joints, type Piece, type Template } from './template';

/** How much larger than plain deflate a file may be, for the sake of not deflating it. */
const mostGrowth = 0.22;

interface Filling {
  xml: ByteWriter;
  segments: Placed[];
  written: Set<Piece>;
  lastId: number;
  takenIds: ReadonlySet<number>;
}

let writer: ByteWriter | undefined;

/** The same template and content always give the same bytes. */
export function fillTemplate({ layout }: Template, content: Content): Buffer {
  const { head, directory, kept, parts, takenIds } = layout;
  writer ??= new ByteWriter();
  writer.length = 0;
  const filling: Filling = { xml: writer, segments: [], written: new Set(), lastId: 100_000, takenIds };
  let slack = mostGrowth * parts.reduce((sum, part) => sum + part.plainSize, head.length + directory.length);

  const files = [head];
  const records = [directory];
  let offset = head.length;
  for (const { name, pieces, plainSize } of parts) {
    filling.segments = [];
    writePieces(pieces, content, filling);
    const xml = writer.take();
    const growth = splicedSize(xml.length, filling.segments) - plainSize;
    const splices = growth <= slack;
    if (splices) slack -= Math.max(growth, 0);
    const packed = splices ? spliceDeflate(xml, filling.segments) : deflateRawSync(xml);
    const entry: ZipEntry = { name, method: 8, crc: crc32(xml), size: xml.length, packedSize: packed.length };
    const header = localHeader(entry);
    files.push(header, packed);
    records.push(centralRecord(entry, offset));
    offset += header.length + packed.length;
  }
  const length = records.reduce((sum, record) => sum + record.length, 0);
  return Buffer.concat([...files, ...records, endRecords({ count: kept.length + parts.length, offset, length })]);
}

function writePieces(pieces: readonly Piece[], content: Content, filling: Filling): void {
  const { xml } = filling;
  for (const piece of pieces) {
    switch (piece.type) {
      case 'fixed': {
        const { bytes, packed } = piece.xml;
        if (packed) filling.segments.push({ at: xml.length, length: bytes.length, packed });
        xml.add(bytes);
        break;
      }
      case 'value':
        xml.write(escapeValue(content.values[piece.slot] ?? misfit(), piece.joints));
        break;
      case 'section':
        for (const each of content.sections[piece.section] ?? misfit()) writePieces(piece.pieces, each, filling);
        break;
      case 'guard':
        if (isPresent(piece.presence, content) === piece.when) writePieces(piece.pieces, content, filling);
        break;
      case 'once':
        if (!filling.written.has(piece)) xml.write(piece.xml);
        filling.written.add(piece);
        break;
      case 'id':
        do filling.lastId += 1;
        while (filling.takenIds.has(filling.lastId));
        xml.write(String(filling.lastId));
        break;
      default:
        piece satisfies never;
    }
  }
}

function misfit(): never {
  throw new OctavoError('internal', 'The content lacks a value or a section that the template asks for.');
}

const special = /\r\n|[&<>]|_(?=x[\dA-Fa-f]{4}_)|[^ -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

function escapeValue(value: string, joints: Joints): string {
  return value.replace(special, (found) => {
    switch (found) {
      case '&':
        return '&amp;';
      case '<':
        return '&lt;';
      case '>':
        return '&gt;';
      case '\t':
        return joints.tab;
      case '\n':
      case '\r':
      case '\r\n':
        return joints.lineBreak;
      // Some programs read _x0041_ as "A", and the others would show its escape. None reads it across a seam.
      case '_':
        return `_${joints.seam}`;
      default: {
        const code = found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
        throw new OctavoError('invalid_input', `A value holds U+${code}, which no document can hold. Remove it.`);
      }
    }
  });
}
