import type { Picture } from '../../tree';
import { drawImage, openImage } from './pdfkit-parts';
import type { Pen } from './pen';
import { soundPng } from './sound-png';

export interface OpenPicture {
  /** Its width, as it stands upright. */
  pixels: number;
  /** Width over height. */
  ratio: number;
  draw: (x: number, y: number, height: number) => void;
}

/** A damaged picture is noted under `name`, and left out. pdfkit would copy it in unread, or stop half-way through the file. */
export function openPicture(pen: Pen, { bytes, format }: Picture, name: string): OpenPicture | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const image = openImage(pen.pdf, format === 'png' ? soundPng(buffer) : wholeJpeg(buffer));
    const [width, height] = (image.orientation ?? 1) > 4 ? [image.height, image.width] : [image.width, image.height];
    if (!(width > 0 && height > 0)) throw new Error('It has no size.');
    const ratio = width / height;
    return { pixels: width, ratio, draw: (x, y, tall) => drawImage(pen.pdf, image, x, y, tall * ratio) };
  } catch {
    const { pictures } = pen.troubles;
    pictures.add(name && !pictures.has(name) ? name : `${name || format.toUpperCase()} ${pictures.size + 1}`);
    return undefined;
  }
}

function wholeJpeg(bytes: Buffer): Buffer {
  const [startOfScan, endOfImage] = [0xffda, Buffer.from([0xff, 0xd9])];
  let at = 2;
  while (bytes.readUInt16BE(at) !== startOfScan) {
    at += bytes[at] !== 0xff || bytes[at + 1] === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  if (!bytes.includes(endOfImage, at)) throw new Error('It is cut short.');
  return bytes;
}
