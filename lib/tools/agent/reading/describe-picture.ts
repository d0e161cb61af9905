import { OctavoError } from '@/lib/core/errors';
import { extensionOf, pictureExtensions } from '@/lib/core/formats';
import { pictureOf } from '@/lib/documents/picture';
import type { NamedFile } from '@/lib/documents/read/reader';

/** Undefined for a file that is not named as a picture. */
export function describePicture({ filename, bytes }: NamedFile): string | undefined {
  if (!pictureExtensions.includes(extensionOf(filename))) return undefined;
  const picture = pictureOf(bytes);
  if (!picture) throw new OctavoError('invalid_input', `${filename} is damaged, or is not a PNG or JPEG picture.`);
  return `${filename}: a picture of ${picture.width}×${picture.height} pixels. You can place it in a file, but cannot see it.`;
}
