import { constants, crc32, deflateRawSync } from 'node:zlib';
import { OctavoError } from '@/lib/core/errors';
import type { PackedEntry } from '@/lib/system/zip/read-zip';
import { mostPartBytes } from '../package/open-source';

export type Packed = Omit<PackedEntry, 'name'>;

export interface GrowingPart {
  append: (xml: string) => void;
  close: (xml: string) => Packed;
}

export const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** A part that is compressed as it grows, so that its text is never in memory whole. */
export function growingPart(opening = ''): GrowingPart {
  const chunks: Buffer[] = [];
  let [waiting, size, crc] = [opening, 0, 0];
  const flush = (finishFlush: number) => {
    const bytes = Buffer.from(waiting);
    [waiting, size, crc] = ['', size + bytes.length, crc32(bytes, crc)];
    if (size > mostPartBytes) {
      throw new OctavoError('too_large', 'The joined file would hold more than 500 MB of text. Join fewer rows.');
    }
    chunks.push(deflateRawSync(bytes, { finishFlush }));
  };
  return {
    append: (xml) => {
      waiting += xml;
      if (waiting.length > 500_000) flush(constants.Z_SYNC_FLUSH);
    },
    close: (xml) => {
      waiting += xml;
      flush(constants.Z_FINISH);
      const packed = Buffer.concat(chunks);
      return { method: 8, crc, size, packedSize: packed.length, packed };
    },
  };
}

export function packXml(root: string): Packed {
  return growingPart(declaration).close(root);
}
