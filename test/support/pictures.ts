import { crc32, deflateSync } from 'node:zlib';
import type { Picture } from '@/lib/documents/tree';

type Color = [red: number, green: number, blue: number, alpha: number];

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  const whole = Buffer.alloc(body.length + 8);
  whole.writeUInt32BE(data.length);
  body.copy(whole, 4);
  whole.writeUInt32BE(crc32(body), body.length + 4);
  return whole;
}

export function png(width: number, height: number, colorAt: (x: number, y: number) => Color): Picture {
  const stride = 1 + width * 4;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) rows.set(colorAt(x, y), y * stride + 1 + x * 4);
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [chunk('IHDR', header), chunk('IDAT', deflateSync(rows)), chunk('IEND', Buffer.alloc(0))];
  return { bytes: Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]), format: 'png', width, height };
}

const covers = (depth: number) => Math.max(0, Math.min(1, depth + 0.5));
const blend = (under: Color, over: Color, share: number) =>
  under.map((value, at) => Math.round(value + (over[at] - value) * share)) as Color;

/** Three rings on a clear ground, twice as wide as it is high. */
export const logo = () =>
  png(320, 160, (x, y) => {
    const ring = (centre: number) => covers(11 - Math.abs(Math.hypot(x - centre, y - 80) - 56));
    const color = blend([11, 110, 90, 255], [232, 163, 61, 255], ring(160));
    return [color[0], color[1], color[2], Math.round(255 * Math.max(ring(72), ring(160), ring(248)))];
  });

/** Hills under a low sun. */
export const landscape = (width = 960, height = 540) =>
  png(width, height, (x, y) => {
    const [across, down] = [x / width, y / height];
    let color = blend([168, 204, 228, 255], [252, 232, 200, 255], Math.min(1, down * 1.7));
    color = blend(color, [250, 196, 110, 255], covers(height * 0.09 - Math.hypot(x - width * 0.7, y - height * 0.34)));
    for (const hill of [0, 1, 2, 3]) {
      const ridge =
        0.48 + hill * 0.12 + Math.sin(across * (5 + hill) + hill * 2) * 0.05 + Math.sin(across * 13 + hill) * 0.012;
      color = blend(color, [132 - hill * 34, 170 - hill * 28, 168 - hill * 28, 255], covers((down - ridge) * height));
    }
    return color;
  });
