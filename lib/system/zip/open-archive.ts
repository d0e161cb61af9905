import { tooMany, tooManyBytes } from '@/lib/core/beyond-limit';
import { contentLimits } from '@/lib/core/limits';
import { listZip, locateDirectory, type PackedEntry } from './read-zip';

/** Lists a user's archive, unless it declares too much. No entry unpacks to more than it declares. */
export function openArchive(bytes: Uint8Array, filename: string): PackedEntry[] {
  const { parts, unpackedBytes } = contentLimits;
  if (locateDirectory(bytes).count > parts) throw tooMany(filename, parts, 'parts');
  const entries = listZip(bytes);
  const total = (key: 'size' | 'packedSize') => entries.reduce((sum, entry) => sum + entry[key], 0);
  if (total('size') > unpackedBytes) throw tooManyBytes(`${filename} unpacks to`, unpackedBytes);
  if (total('packedSize') > bytes.length) throw new Error('its parts overlap');
  return entries;
}
