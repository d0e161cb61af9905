import { access, constants, mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { messageOf, OctavoError } from '@/lib/core/errors';
import { extensionOf, stemOf } from '@/lib/core/formats';
import { refuseIfTooLarge } from '@/lib/server/operations/upload-file';

const reasons: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'part of that path is a file, not a folder',
};

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

function refusal(what: string): (cause: unknown) => never {
  return (cause) => {
    throw new OctavoError('invalid_input', `${what}: ${reasons[codeOf(cause)] ?? messageOf(cause)}.`, { cause });
  };
}

export async function readInputFile(path: string): Promise<Uint8Array> {
  const refuse = refusal(`Cannot read ${path}`);
  refuseIfTooLarge(path, (await stat(path).catch(refuse)).size);
  return readFile(path).catch(refuse);
}

/** Done before the task, so that no work is spent on a file that cannot be saved. */
export async function prepareFolder(folder: string): Promise<void> {
  const refuse = refusal(`Cannot save to ${folder}`);
  await mkdir(folder, { recursive: true }).catch(refuse);
  await access(folder, constants.W_OK).catch(refuse);
}

/** Saves under the name, or under "name (2)" and so on when it is taken. Returns the path. */
export async function saveFile(
  folder: string,
  filename: string,
  bytes: Uint8Array,
  overwrite: boolean,
): Promise<string> {
  for (let copy = 1; ; copy++) {
    const path = resolve(folder, copy === 1 ? filename : `${stemOf(filename)} (${copy}).${extensionOf(filename)}`);
    try {
      await writeFile(path, bytes, { flag: overwrite ? 'w' : 'wx' });
      return path;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}
