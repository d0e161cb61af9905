import type { Quality } from '@/lib/core/quality';
import { checkFile, type Standard } from '@/lib/harness/check-file';
import { readLocalFile } from '../local-files';

/** Reviews a file on this machine against sources that are on it too. */
export async function checkLocalFile(
  path: string,
  sourcePaths: readonly string[],
  standard: Omit<Standard, 'sources'>,
): Promise<Quality> {
  const read = async (each: string) => {
    const { name, bytes } = await readLocalFile(each);
    return { filename: name, bytes };
  };
  return checkFile(await read(path), { ...standard, sources: await Promise.all(sourcePaths.map(read)) });
}
