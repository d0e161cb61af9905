import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import type { Picture } from '@/lib/documents/tree';
import { soundPng } from '@/lib/documents/write/pdf/sound-png';
import { logo } from '../../../support/pictures';
import { openPdf } from './open-pdf';

function pngOf(width: number, height: number, kind: number[], rows: number[], more: Record<string, number[]> = {}) {
  const chunks = {
    IHDR: [0, 0, 0, width, 0, 0, 0, height, ...kind],
    ...more,
    IDAT: [...deflateSync(Buffer.from(rows))],
    IEND: [],
  };
  const long = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const parts = Object.entries(chunks).flatMap(([name, data]) => {
    const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
    return [long(data.length), body, long(crc32(body))];
  });
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...parts]);
}

describe('a picture in a PDF', () => {
  const sound = logo();

  it('is a figure with its description and caption', async () => {
    const { pages, notices } = await openPdf({
      blocks: [{ type: 'image', picture: sound, alt: '三个环', caption: '图一' }],
    });
    expect(notices).toEqual([]);
    expect(pages[0].text).toContain('图一');
    expect((await pages[0].page.getStructTree())?.children).toMatchObject([
      { children: [{ role: 'Figure', alt: '三个环' }, { role: 'Caption' }] },
    ]);
  });

  it.each<[string, Partial<Picture>]>([
    ['is cut short', { bytes: sound.bytes.subarray(0, 900) }],
    ['has garbled pixels', { bytes: Buffer.from(sound.bytes).fill(7, 60, 400) }],
    ['lacks rows', { bytes: pngOf(1, 2, [8, 2, 0, 0, 0], [0, 1, 2, 3]) }],
    ['has an unknown filter', { bytes: pngOf(1, 1, [8, 6, 0, 0, 0], [9, 1, 2, 3, 4]) }],
    ['is half a JPEG', { format: 'jpeg', bytes: Buffer.from('ffd8ffc0000b080001000101011100ffda0002', 'hex') }],
  ])('is left out with a notice when it %s', async (_, damage) => {
    const picture = { ...sound, ...damage };
    const { notices, text } = await openPdf(
      { blocks: [{ type: 'image', picture, alt: '', caption: '图一' }] },
      { logo: picture },
    );
    expect(notices).toEqual([{ code: 'lost_pictures', message: expect.stringContaining('徽标、图一') }]);
    expect(text).toContain('图一');
  });

  it('keeps the colours and transparency of a small, interlaced palette', () => {
    const palette = { PLTE: [255, 0, 0, 0, 0, 255], tRNS: [128] };
    const plain = soundPng(pngOf(2, 2, [1, 3, 0, 0, 1], [0, 0x00, 0, 0x80, 1, 0x80], palette));
    const [red, blue] = [
      [255, 0, 0, 128],
      [0, 0, 255, 255],
    ];
    expect([...inflateSync(plain.subarray(41, -16))]).toEqual([0, ...red, ...blue, 0, ...blue, ...red]);
  });
});
