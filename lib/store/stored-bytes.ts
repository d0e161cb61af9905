import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** An id may be `group/name`. Removing the group removes all that it holds. */
export interface StoredBytes {
  put(id: string, bytes: Uint8Array): Promise<void>;
  /** Shorter than asked when the bytes end early, and ENOENT when there are none. It reads into `room` if they fit. */
  slice(id: string, start: number, length: number, room?: Uint8Array): Promise<Uint8Array>;
  remove(id: string): Promise<void>;
}

/** Files are named by id alone, so no user's text reaches a path. */
export function bytesInFolder(folder: string): StoredBytes {
  return {
    async put(id, bytes) {
      const partial = join(folder, `${id}.part`);
      await mkdir(dirname(partial), { recursive: true, mode: 0o700 });
      try {
        await writeFile(partial, bytes, { flush: true });
        await rename(partial, join(folder, id));
      } finally {
        await rm(partial, { force: true });
      }
    },
    async slice(id, start, length, room) {
      const file = await open(join(folder, id));
      try {
        const buffer = room && room.length >= length ? room : Buffer.allocUnsafeSlow(length);
        const { bytesRead } = await file.read(buffer, 0, length, start);
        return buffer.subarray(0, bytesRead);
      } finally {
        await file.close();
      }
    },
    remove: (id) => rm(join(folder, id), { force: true, recursive: true }),
  };
}

/** The group that holds a batch's packs. */
export function packsOf(taskId: string): string {
  return `${taskId}.packs`;
}
