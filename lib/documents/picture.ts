import { imageMeta } from 'image-meta';
import type { Picture } from './tree';

/** Null for anything but a PNG or a JPEG, the two kinds that every format can hold. */
export function pictureOf(bytes: Uint8Array): Picture | null {
  try {
    const { type, width, height } = imageMeta(bytes);
    const format = type === 'png' ? 'png' : type === 'jpg' ? 'jpeg' : null;
    return format && width && height ? { bytes, format, width, height } : null;
  } catch {
    return null;
  }
}

/** The largest size in the picture's own proportions that fits the box. */
export function fitPicture({ width, height }: Picture, box: { width: number; height: number }): typeof box {
  const scale = Math.min(box.width / width, box.height / height);
  return { width: width * scale, height: height * scale };
}
