import { realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

export interface Location {
  /** With every link followed. */
  place: string;
  /** A `private` place is in an allowed folder, but is hidden or holds Octavo's own data. */
  standing: 'allowed' | 'outside' | 'private';
}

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

export async function locatePath(
  path: string,
  { allowedDirs, dataDir }: { allowedDirs: readonly string[]; dataDir: string },
): Promise<Location> {
  const place = await realPlace(path);
  const ways = await Promise.all(allowedDirs.map(async (folder) => stepsInto(await realPlace(folder), place)));
  if (ways.every((steps) => steps === null)) return { place, standing: 'outside' };
  const isHidden = ways.every((steps) => steps?.some((name) => name.startsWith('.')) ?? true);
  // The data folder may itself be the allowed one, as in a container. Its own files stay out of reach.
  const inData = stepsInto(await realPlace(dataDir), place)?.[0] ?? '';
  const isOwn = /^(?:files|models|runtime|octavo\.db.*)$/i.test(inData);
  return { place, standing: isHidden || isOwn ? 'private' : 'allowed' };
}
