import { access, constants, mkdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, sep } from 'node:path';
import { codeOf, refusal } from '@/lib/system/file-errors';
import { refuseIfTooLarge } from './operations/upload-file';

export interface LocalFile {
  name: string;
  bytes: Uint8Array;
}

/** `shown` is the path as the user gave it. */
export async function readLocalFile(path: string, shown = path): Promise<LocalFile> {
  const refuse = refusal(`Cannot read ${shown}`);
  refuseIfTooLarge(shown, (await stat(path).catch(refuse)).size);
  return { name: basename(shown), bytes: await readFile(path).catch(refuse) };
}

/** Done before the task, so that no work is spent on a file that cannot be saved. */
export async function prepareFolder(folder: string, shown = folder): Promise<void> {
  const refuse = refusal(`Cannot save to ${shown}`);
  await mkdir(folder, { recursive: true }).catch(refuse);
  await access(folder, constants.W_OK).catch(refuse);
}

/** Refuses what `prepareFolder` would, but makes nothing, for a task that may have no file to save. */
export async function checkFolder(folder: string, shown = folder): Promise<void> {
  try {
    // With the separator, a file of that name is no folder.
    await access(folder + sep, constants.W_OK);
  } catch (cause) {
    const isMissing = codeOf(cause) === 'ENOENT' && dirname(folder) !== folder;
    await (isMissing ? checkFolder(dirname(folder), shown) : refusal(`Cannot save to ${shown}`)(cause));
  }
}
