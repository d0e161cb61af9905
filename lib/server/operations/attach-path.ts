import { OctavoError } from '@/lib/core/errors';
import { extensionOf } from '@/lib/core/formats';
import type { App } from '../app';
import type { Config } from '../config';
import { confinePath } from '../confine-path';
import { type LocalFile, readLocalFile } from '../local-files';
import { uploadFile } from './upload-file';

export async function readAllowedFile(config: Config, path: string, extensions: readonly string[]): Promise<LocalFile> {
  const place = await confinePath(config, path);
  // Whatever is stored can be downloaded, so a path must not reach a settings file.
  if (![path, place].every((name) => extensions.includes(extensionOf(name)))) {
    throw new OctavoError(
      'invalid_input',
      `${path} must be one of: ${extensions.map((each) => `.${each}`).join(', ')}.`,
    );
  }
  return readLocalFile(place, path);
}

/** Stores a copy of a file in the allowed folders, so that the task does not change if the file does. Gives its id. */
export async function attachPath(app: App, path: string, extensions: readonly string[]): Promise<string> {
  const { name, bytes } = await readAllowedFile(app.config, path, extensions);
  return (await uploadFile(app, name, bytes)).file_id;
}
