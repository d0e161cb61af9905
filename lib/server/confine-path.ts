import { resolve } from 'node:path';
import { OctavoError } from '@/lib/core/errors';
import { locatePath } from '@/lib/system/locate-path';
import type { Config } from './config';

/** The real place of a path that a caller over HTTP or MCP gave, if it is one that such a caller may use. */
export async function confinePath(config: Config, path: string): Promise<string> {
  const { place, standing } = await locatePath(resolve(/* turbopackIgnore: true */ config.startDir, path), config);
  if (standing === 'outside') {
    throw new OctavoError(
      'forbidden',
      `"${path}" is outside the folders that this server may use. Upload the file, or list the folder under allowed_dirs in config.yaml.`,
    );
  }
  if (standing === 'private') {
    throw new OctavoError('forbidden', `"${path}" is hidden, or holds Octavo’s own data. Use another folder.`);
  }
  return place;
}
