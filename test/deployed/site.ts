import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { test as base, expect } from '@playwright/test';
import { newPostgres } from '../support/database';
import { freePort } from '../support/free-port';
import { startModelServer } from '../support/model-server';
import { needsSetting } from '../support/outside';

export const root = join(import.meta.dirname, '../..');
export const databases = ['SQLite', 'PostgreSQL'];

/** Waits until `read` gives something, and gives that. */
export async function until(read, pauseMs = 50) {
  for (const deadline = Date.now() + 150_000; Date.now() < deadline; await sleep(pauseMs)) {
    const found = await read();
    if (found) return found;
  }
  throw new Error(`This never came true: ${read}`);
}

/** One installation: a folder, its settings, its processes, and a client. Nothing else of the environment is passed on. */
async function openSite(atEnd) {
  const folder = mkdtempSync(join(tmpdir(), 'octavo-site-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const env = { PATH: process.env.PATH, OCTAVO_DATA_DIR: join(folder, 'data') };

  /** In a group of its own, so that a kill also takes the worker that it forked. */
  function start(command, args, options = {}) {
    const child = spawn(command, args, { cwd: folder, env, detached: true, ...options });
    const started = { child, output: '', ended: once(child, 'close').then(([status]) => status), kill };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (started.output += chunk));
    async function kill() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
      await started.ended;
    }
    atEnd(kill);
    return started;
  }

  async function answering(started) {
    await until(async () => started.child.exitCode !== null || (await site.send('/api/health').catch(() => null)));
    expect(started.child.exitCode, started.output).toBeNull();
    return started;
  }

  const site = {
    folder,
    port,
    url,
    env,
    key: '',
    bin: join(root, 'bin/octavo.mjs'),
    start,
    answering,
    octavo: (...args) => start(process.execPath, [site.bin, ...args]),
    serve: (...args) => answering(site.octavo('serve', '--port', String(port), ...args)),
    async use(database) {
      if (database === 'SQLite') return;
      base.skip(!needsSetting('OCTAVO_TEST_POSTGRES'));
      const made = await newPostgres();
      atEnd(made.drop);
      env.DATABASE_URL = made.url;
    },
    async model(script) {
      const model = await startModelServer(script);
      atEnd(model.close);
      Object.assign(env, { PROVIDER: 'openai', OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'scripted' });
      return model;
    },
    send(path, body = undefined) {
      const headers = { connection: 'close', ...(site.key && { authorization: `Bearer ${site.key}` }) };
      const isSent = body instanceof FormData || typeof body === 'string';
      return fetch(url + path, {
        headers,
        ...(body && { method: 'POST', body: isSent ? body : JSON.stringify(body) }),
      });
    },
    async json(path, body = undefined) {
      const response = await site.send(path, body);
      const text = await response.text();
      expect(response.ok, text).toBe(true);
      return JSON.parse(text);
    },
    async upload(name, bytes) {
      const form = new FormData();
      form.set('file', new File([bytes], name));
      return (await site.json('/api/artifacts', form)).file_id;
    },
    bytes: async ({ url: path }) => new Uint8Array(await (await site.send(path)).arrayBuffer()),
    task: (id) => site.json(`/api/tasks/${id}`),
    ended: (id) => until(() => site.task(id).then((task) => task.finished_at && task)),
  };
  return site;
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async site({}, provide) {
    const endings = [];
    await provide(await openSite((ending) => endings.unshift(ending)));
    for (const ending of endings) await ending();
  },
});
