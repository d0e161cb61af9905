import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf, OctavoError } from '@/lib/core/errors';
import type { Environment } from './find-office';

export interface OfficeRun {
  program: string;
  env: Environment;
  signal: AbortSignal;
  /** Holds the inputs, and the folders `profile`, `out` and `tmp`. */
  folder: string;
  stallMs: number;
}

export type Ending = 'finished' | 'crashed' | 'stalled';

/** Has one LibreOffice process write a PDF into `out` for each file named. Nothing of it outlives the call. */
export async function runOffice(args: readonly string[], run: OfficeRun): Promise<Ending> {
  const { program, signal, folder, stallMs } = run;
  throwIfCancelled(signal);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  const temp = join(folder, 'tmp');
  const harmless = Object.entries(run.env).filter(([name]) => !/KEY|TOKEN|SECRET|PASSWORD/i.test(name));
  const child = spawn(
    program,
    [profile, '--headless', '--norestore', '--convert-to', 'pdf', '--outdir', join(folder, 'out'), ...args],
    {
      cwd: folder,
      env: { ...Object.fromEntries(harmless), NODE_ENV: 'production', TMPDIR: temp, TMP: temp, TEMP: temp },
      stdio: 'ignore',
      // The program is a script that starts others, so it gets a process group that can be ended as one.
      detached: process.platform !== 'win32',
      windowsHide: true,
    },
  );

  const end = () => endTree(child);
  let stalled = false;
  const count = () => (existsSync(join(folder, 'out')) ? readdirSync(join(folder, 'out')).length : 0);
  let written = count();
  const watch = setInterval(() => {
    const before = written;
    written = count();
    stalled ||= written === before;
    if (stalled) end();
  }, stallMs);
  signal.addEventListener('abort', end);
  process.prependListener('exit', end);
  try {
    const [code] = await once(child, 'exit').catch((cause) => {
      const message = `LibreOffice could not be started (${messageOf(cause)}). Install it again, or ask for the files as they are.`;
      throw new OctavoError('unsupported', message, { cause });
    });
    throwIfCancelled(signal);
    return stalled ? 'stalled' : code === 0 ? 'finished' : 'crashed';
  } finally {
    clearInterval(watch);
    signal.removeEventListener('abort', end);
    process.off('exit', end);
    end();
  }
}

function throwIfCancelled(signal: AbortSignal): void {
  if (signal.aborted) throw new OctavoError('cancelled', 'Making the PDFs was cancelled.', { cause: signal.reason });
}

function endTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The whole group has already ended.
  }
}
