import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OctavoError } from '@/lib/core/errors';
import { perProcess } from '@/lib/core/per-process';

const heartbeatMs = 5000;

/** Keeps two pulls from writing one file. Returns the function that unlocks. */
export async function lockPull(dataDir: string): Promise<() => Promise<void>> {
  const path = join(/* turbopackIgnore: true */ dataDir, 'pull.lock');
  const held = perProcess('pull locks', () => new Set<string>());
  const busy = new OctavoError('download_failed', 'Another pull of the model is running. Wait for it to end.');
  if (held.has(path)) throw busy;
  held.add(path);
  try {
    await mkdir(dataDir, { recursive: true });
    // A pull that was killed a moment ago still has its process id, until the system clears it.
    for (let waits = 0; waits < 12 && (await isHeld(path)); waits++) await sleep(250);
    if (await isAbandoned(path)) await rm(path, { force: true });
    await writeFile(path, String(process.pid), { flag: 'wx' }).catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'EEXIST' ? busy : error;
    });
  } catch (error) {
    held.delete(path);
    throw error;
  }
  const heartbeat = setInterval(() => utimes(path, new Date(), new Date()).catch(() => {}), heartbeatMs).unref();
  return async () => {
    clearInterval(heartbeat);
    await rm(path, { force: true }).finally(() => held.delete(path));
  };
}

async function isHeld(path: string): Promise<boolean> {
  return existsSync(/* turbopackIgnore: true */ path) && !(await isAbandoned(path));
}

/** A process id alone would not tell: ids are used again, and in a container always the same one. */
async function isAbandoned(path: string): Promise<boolean> {
  const found = await stat(/* turbopackIgnore: true */ path).catch(() => null);
  if (!found) return false;
  if (Date.now() - found.mtimeMs > 6 * heartbeatMs) return true;
  const pid = Number(await readFile(/* turbopackIgnore: true */ path, 'utf8'));
  if (!(pid > 0) || pid === process.pid) return true;
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
