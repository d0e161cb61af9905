import { OctavoError } from '@/lib/core/errors';
import { extensionOf, pictureExtensions, stemOf } from '@/lib/core/formats';
import { fold } from '@/lib/core/text';
import { pictureOf } from '@/lib/documents/picture';
import type { Image } from '@/lib/documents/tree';
import type { Workspace } from '../agent-tool';
import { withoutFolders } from './name-file';

/** In points. As wide as the text, a square picture would take most of a page. */
const tallest = 290;

/** A generated picture may be a JPEG where the model asked for a PNG, so the extension need not match. */
export function placePicture(name: string, alt: string, { files }: Workspace, isSlide: boolean): Image {
  const pictures = [...files.values()].filter(({ filename }) => pictureExtensions.includes(extensionOf(filename)));
  const wanted = /^(?:[a-z][\w+.-]+:|\/\/)/i.test(name) ? '' : fold(withoutFolders(name).replaceAll('%20', ' '));
  const file =
    pictures.find(({ filename }) => fold(filename) === wanted) ??
    pictures.find(({ filename }) => fold(stemOf(filename)) === wanted.replace(/\.(?:png|jpe?g)$/, ''));
  if (!file) {
    const names = pictures.map(({ filename }) => filename).join(', ');
    const known = names ? `The pictures are: ${names}.` : 'The task has no pictures, so leave it out.';
    throw new OctavoError('not_found', `There is no picture "${name.slice(0, 80)}". ${known}`);
  }
  const picture = pictureOf(file.bytes);
  if (!picture) throw new OctavoError('invalid_input', `${file.filename} is damaged. Leave it out, and tell the user.`);
  const width = Math.min(picture.width * 0.75, (tallest * picture.width) / picture.height);
  return { type: 'image', picture, alt, ...(!isSlide && { width }) };
}
