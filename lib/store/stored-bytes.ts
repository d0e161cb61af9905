import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface StoredBytes {
  put(id: string, bytes: Uint8Array): Promise<void>;
  get(id: string): Promise<Uint8Array>;
  remove(id: string): Promise<void>;
}

/** Files are named by id alone, so no user's text reaches a path. */
export function bytesInFolder(folder: string): StoredBytes {
  return {
    async put(id, bytes) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const partial = join(folder, `${id}.part`);
      try {
        await writeFile(partial, bytes, { flush: true });
        await rename(partial, join(folder, id));
      } finally {
        await rm(partial, { force: true });
      }
    },
    get: (id) => readFile(join(folder, id)),
    remove: (id) => rm(join(folder, id), { force: true }),
  };
}
