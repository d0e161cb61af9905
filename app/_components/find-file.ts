import { extensionOf } from '@/lib/core/formats';

export function findFile<T extends { filename: string }>(
  files: readonly T[],
  extensions: readonly string[],
): T | undefined {
  return files.find(({ filename }) => extensions.includes(extensionOf(filename)));
}
