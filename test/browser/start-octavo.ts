import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../support/free-port';

export interface Octavo {
  url: string;
  /** Where it was started. Its data is in `data` there. */
  folder: string;
  /** Ends the server at once, as a crash would. */
  kill(): Promise<void>;
  /** Starts it again, on the same port and data. */
  start(settings?: Record<string, string>): Promise<void>;
  close(): Promise<void>;
}

const bin = join(import.meta.dirname, '../../bin/octavo.mjs');

/** The built server, with a data folder of its own and no model. */
export async function startOctavo(): Promise<Octavo> {
  const folder = mkdtempSync(join(tmpdir(), 'octavo-browser-'));
  const envFile = join(folder, 'empty.env');
  writeFileSync(envFile, '');
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  let server: ChildProcess | undefined;
  const isAlive = (): boolean => server?.exitCode === null && server.signalCode === null;

  async function start(settings: Record<string, string> = {}): Promise<void> {
    // Nothing else is passed on, so that no key in the developer's environment reaches a real provider.
    const { PATH, SystemRoot } = process.env;
    const own = { OCTAVO_DATA_DIR: join(folder, 'data'), OCTAVO_ENV_FILE: envFile, ...settings };
    const env = { PATH, SystemRoot, NODE_ENV: 'production' as const, ...own };
    server = spawn(process.execPath, [bin, 'serve', '--port', String(port)], { cwd: folder, env });
    let output = '';
    for (const stream of [server.stdout, server.stderr]) stream?.on('data', (chunk) => (output += chunk));
    const deadline = Date.now() + 60_000;
    while (isAlive() && Date.now() < deadline) {
      if ((await fetch(`${url}/api/health`).catch(() => null))?.ok) return;
      await sleep(100);
    }
    await close();
    throw new Error(`The server did not start:\n${output}`);
  }

  async function kill(): Promise<void> {
    if (!server || !isAlive()) return;
    server.kill('SIGKILL');
    await once(server, 'exit');
  }

  async function close(): Promise<void> {
    await kill();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }

  await start();
  return { url, folder, start, kill, close };
}
