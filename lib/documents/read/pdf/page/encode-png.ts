import { deflateSync } from 'node:zlib';
import { pngChunk } from '../../../png-chunk';

/** As PDF.js decodes a picture: `kind` 1 is a bit a pixel, 2 is RGB and 3 is RGBA. */
export interface Pixels {
  width: number;
  height: number;
  kind: 1 | 2 | 3;
  data: Uint8Array | Uint8ClampedArray;
}

const kinds = { 1: { bits: 1, header: [1, 0] }, 2: { bits: 24, header: [8, 2] }, 3: { bits: 32, header: [8, 6] } };

export function encodePng({ width, height, kind, data }: Pixels): Uint8Array {
  const { bits, header } = kinds[kind];
  const stride = Math.ceil((width * bits) / 8);
  const rows = new Uint8Array((stride + 1) * height);
  for (let row = 0; row < height; row++)
    rows.set(data.subarray(row * stride, (row + 1) * stride), row * (stride + 1) + 1);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([...header, 0, 0, 0])])),
    pngChunk('IDAT', deflateSync(rows)),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
