import { OctavoError } from '@/lib/core/errors';
import { extensionOf } from '@/lib/core/formats';
import type { App } from '../app';
import { confinePath } from '../confine-path';
import { readLocalFile } from '../local-files';
import { uploadFile } from './upload-file';

/** Stores a copy of a file in the allowed folders, so that the task does not change if the file does. Gives its id. */
export async function attachPath(app: App, path: string, extensions: readonly string[]): Promise<string> {
  const place = await confinePath(app.config, path);
  // Whatever is stored can be downloaded, so a path must not reach a settings file.
  if (![path, place].every((name) => extensions.includes(extensionOf(name)))) {
    throw new OctavoError(
      'invalid_input',
      `${path} must be one of: ${extensions.map((each) => `.${each}`).join(', ')}.`,
    );
  }
  const { name, bytes } = await readLocalFile(place, path);
  return (await uploadFile(app, name, bytes)).file_id;
}
