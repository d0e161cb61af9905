import { realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { OctavoError } from '@/lib/core/errors';
import type { Config } from './config';

/** Follows links as far as the path exists. */
async function realPlace(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await realPlace(dirname(path)), basename(path)),
  );
}

/** The names that lead from a folder to a place inside it, or null for a place outside. */
function stepsInto(folder: string, place: string): string[] | null {
  const way = relative(folder, place);
  return isAbsolute(way) || way.split(sep)[0] === '..' ? null : way.split(sep);
}

/** The real place of a path that a caller over HTTP gave, if it is one that such a caller may use. */
export async function confinePath({ startDir, allowedDirs, dataDir }: Config, path: string): Promise<string> {
  const place = await realPlace(resolve(/* turbopackIgnore: true */ startDir, path));
  const ways = await Promise.all(allowedDirs.map(async (folder) => stepsInto(await realPlace(folder), place)));
  if (ways.every((steps) => steps === null)) {
    throw new OctavoError(
      'forbidden',
      `"${path}" is outside the folders that this server may use. Upload the file, or list the folder under paths.allowed_dirs in config.yaml.`,
    );
  }
  const isHidden = ways.every((steps) => steps?.some((name) => name.startsWith('.')) ?? true);
  // The data folder may itself be the allowed one, as in a container. Its own files stay out of reach.
  const inData = stepsInto(await realPlace(dataDir), place)?.[0] ?? '';
  if (isHidden || /^(?:files|models|runtime|octavo\.db.*)$/i.test(inData)) {
    throw new OctavoError('forbidden', `"${path}" is hidden, or holds Octavo’s own data. Use another folder.`);
  }
  return place;
}
