import { deflateSync, inflateSync } from 'node:zlib';
import { contentLimits } from '@/lib/core/limits';
import { pngChunk } from '../../png-chunk';

/** By colour type: grey, RGB, palette, grey with alpha, RGBA. */
const channelCounts: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** The first column and row of each pass of an interlaced picture, and its steps across and down. */
const adam7 = ['0088', '4088', '0448', '2044', '0224', '1022', '0112'];

type Png = ReturnType<typeof readPng>;

/** Throws unless every row is there. pdfkit garbles most kinds of transparency and interlacing, so those become plain RGBA. */
export function soundPng(bytes: Buffer): Buffer {
  const png = readPng(bytes);
  const isPlain = !png.transparent && !png.isInterlaced;
  const pixels = isPlain ? undefined : Buffer.alloc(png.height * (1 + png.width * 4));
  let at = 0;
  for (const { left, top, across, down, columns, rows, length } of png.passes) {
    let above: Buffer = Buffer.alloc(length);
    for (let row = 0; row < rows; row++, at += 1 + length) {
      const filter = png.data.readUInt8(at);
      if (filter > 4) throw new Error('A row is damaged.');
      if (!pixels) continue;
      above = unfilter(filter, png.data.subarray(at + 1, at + 1 + length), above, Math.ceil(png.bits / 8));
      const start = (top + row * down) * (1 + png.width * 4) + 1 + left * 4;
      for (let column = 0; column < columns; column++)
        pixels.set(rgbaOf(png, above, column), start + column * across * 4);
    }
  }
  if (at !== png.data.length) throw new Error('It is cut short.');
  if (!pixels) return bytes;
  const header = Buffer.concat([bytes.subarray(16, 24), Buffer.from([8, 6, 0, 0, 0])]);
  const chunks = [pngChunk('IHDR', header), pngChunk('IDAT', deflateSync(pixels)), pngChunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([bytes.subarray(0, 8), ...chunks]);
}

function readPng(bytes: Buffer) {
  const chunks: { name: string; data: Buffer }[] = [];
  for (let at = 8; chunks.at(-1)?.name !== 'IEND'; at += 12 + bytes.readUInt32BE(at)) {
    const data = bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at));
    chunks.push({ name: bytes.toString('latin1', at + 4, at + 8), data });
  }
  const named = (wanted: string) => chunks.filter(({ name }) => name === wanted).map(({ data }) => data);
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  const [depth, type, isInterlaced] = [bytes.readUInt8(24), bytes.readUInt8(25), bytes.readUInt8(28) === 1];
  const channels = channelCounts[type];
  const [[palette], [transparent]] = [named('PLTE'), named('tRNS')];
  if (!channels || (type === 3 && !palette) || width * height > contentLimits.pngPixels)
    throw new Error('Its header is unusable.');
  const bits = channels * depth;
  const passes = (isInterlaced ? adam7 : ['0011'])
    .map((digits) => {
      const [left = 0, top = 0, across = 1, down = 1] = [...digits].map(Number);
      const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
      return { left, top, across, down, columns, rows, length: Math.ceil((columns * bits) / 8) };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  const size = passes.reduce((sum, { rows, length }) => sum + rows * (1 + length), 0);
  const data = inflateSync(Buffer.concat(named('IDAT')), { maxOutputLength: size + 65_536 }).subarray(0, size);
  return { width, height, depth, type, channels, bits, isInterlaced, palette, transparent, passes, data };
}

function unfilter(filter: number, row: Buffer, above: Buffer, step: number): Buffer {
  for (let at = 0; at < row.length && filter > 0; at++) {
    const [left, up, corner] =
      at < step ? [0, above[at] ?? 0, 0] : [row[at - step] ?? 0, above[at] ?? 0, above[at - step] ?? 0];
    const guess = filter === 1 ? left : filter === 2 ? up : filter === 3 ? (left + up) >> 1 : paeth(left, up, corner);
    row[at] = (row[at] ?? 0) + guess;
  }
  return row;
}

function paeth(left: number, up: number, corner: number): number {
  const off = (value: number) => Math.abs(left + up - corner - value);
  return off(left) <= off(up) && off(left) <= off(corner) ? left : off(up) <= off(corner) ? up : corner;
}

function rgbaOf({ depth, type, channels, palette, transparent }: Png, row: Buffer, column: number): number[] {
  const most = 2 ** depth - 1;
  const samples: number[] = [];
  for (let bit = column * channels * depth; samples.length < channels; bit += depth) {
    samples.push(
      depth === 16 ? row.readUInt16BE(bit / 8) : (row.readUInt8(bit >> 3) >> (8 - depth - (bit & 7))) & most,
    );
  }
  const [index = 0] = samples;
  if (type === 3) return [0, 1, 2].map((at) => palette?.[index * 3 + at] ?? 0).concat(transparent?.[index] ?? 255);
  const [first = 0, second = 0, third = 0, fourth = 0] = samples.map((sample) => Math.round((sample * 255) / most));
  if (type === 4) return [first, first, first, second];
  if (type === 6) return [first, second, third, fourth];
  const alpha = transparent && samples.every((sample, at) => sample === transparent.readUInt16BE(at * 2)) ? 0 : 255;
  return type === 0 ? [first, first, first, alpha] : [first, second, third, alpha];
}
