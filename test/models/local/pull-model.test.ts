import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { type PullOptions, pullModel } from '@/lib/models/local/pull-model';
import { resolveModel } from '@/lib/models/resolve-model';
import { settingsWith, tempFolder } from '../fixtures';
import { ggufBytes, installScriptedRuntime, startScript } from './fixtures';

const quiet = { onProgress: () => {} };
const half = 50_000;
const newWeights = () => Buffer.concat([ggufBytes(), randomBytes(2 * half)]);

/** A model hub on loopback that redirects to its file as the real one does, with the runtime already installed. */
async function startHub() {
  const hub = { bytes: newWeights(), etag: '"one"', status: 200, stall: false, drop: () => {}, starts: [] as number[] };
  const server = createServer(({ url, headers }, response) => {
    if (url === '/maker/repo/resolve/main/tiny.gguf') return void response.writeHead(302, { location: '/file' }).end();
    if (url !== '/file' || hub.status !== 200) return void response.writeHead(url === '/file' ? hub.status : 404).end();
    const start = headers['if-range'] === hub.etag ? Number(/\d+/.exec(headers.range ?? '0')) : 0;
    const { length } = hub.bytes;
    hub.starts.push(start);
    if (start > 0) response.setHeader('content-range', `bytes ${start}-${length - 1}/${length}`);
    response.writeHead(start > 0 ? 206 : 200, { etag: hub.etag, 'content-length': length - start });
    hub.drop = () => response.destroy();
    if (hub.stall) response.write(hub.bytes.subarray(0, half));
    else response.end(hub.bytes.subarray(start));
    hub.stall = false;
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const hfEndpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const settings = settingsWith({ local: { model: 'hf:maker/repo/tiny.gguf' } }, { hfEndpoint });
  installScriptedRuntime(settings);
  return { hub, settings };
}

function atHalf(act: () => void): PullOptions['onProgress'] {
  return ({ done }) => done === half && act();
}

describe('pulling the weights', () => {
  it('downloads them once, with progress, and makes the model usable', async () => {
    const { hub, settings } = await startHub();
    const onProgress = vi.fn();
    expect(resolveModel(settings)).toBeNull();
    const paths = await pullModel(settings, { onProgress });
    expect(readFileSync(paths.weights).equals(hub.bytes)).toBe(true);
    expect(onProgress).toHaveBeenLastCalledWith({ stage: 'weights', done: hub.bytes.length, total: hub.bytes.length });
    expect(resolveModel(settings)).toMatchObject({ provider: 'local', name: 'tiny' });

    expect(await pullModel(settings, quiet)).toEqual(paths);
    expect(hub.starts).toEqual([0]);
  });

  it.each(['a dropped connection', 'an abort', 'a kill'])('goes on from where %s left it', async (fault) => {
    const { hub, settings } = await startHub();
    hub.stall = true;
    if (fault === 'a dropped connection') {
      const pull = pullModel(settings, { onProgress: atHalf(() => hub.drop()) });
      await expect(pull).rejects.toMatchObject({ code: 'download_failed', message: expect.stringContaining('again') });
    } else if (fault === 'an abort') {
      const controller = new AbortController();
      const onProgress = atHalf(() => controller.abort('enough'));
      await expect(pullModel(settings, { onProgress, signal: controller.signal })).rejects.toBe('enough');
    } else {
      const { child, stdout, ended } = await startScript(`import { pullModel } from '@/lib/models/local/pull-model';
        await pullModel(${JSON.stringify(settings)}, { onProgress: ({ done }) => console.log(String(done)) });`);
      await vi.waitUntil(() => stdout().includes(String(half)), 60_000);
      await expect(pullModel(settings, quiet)).rejects.toThrow('Another pull');
      child.kill('SIGKILL');
      await ended;
    }
    expect(resolveModel(settings)).toBeNull();
    const { weights } = await pullModel(settings, quiet);
    expect(readFileSync(weights).equals(hub.bytes)).toBe(true);
    expect(hub.starts).toEqual([0, half]);
  });

  it('starts over when the file has changed since', async () => {
    const { hub, settings } = await startHub();
    hub.stall = true;
    await expect(pullModel(settings, { onProgress: atHalf(() => hub.drop()) })).rejects.toThrow('connection broke');
    Object.assign(hub, { bytes: newWeights(), etag: '"two"' });
    expect(readFileSync((await pullModel(settings, quiet)).weights).equals(hub.bytes)).toBe(true);
  });

  it.each([
    [{ status: 404 }, /HTTP 404.*LOCAL_MODEL/],
    [{ status: 503 }, /HTTP 503.*HF_ENDPOINT/],
    [{ bytes: Buffer.from('<html>Sign in to the network</html>') }, /not a GGUF file/],
  ])('explains a bad answer and installs nothing (%#)', async (fault, message) => {
    const { hub, settings } = await startHub();
    Object.assign(hub, fault);
    const error = { code: 'download_failed', message: expect.stringMatching(message) };
    await expect(pullModel(settings, quiet)).rejects.toMatchObject(error);
    expect(resolveModel(settings)).toBeNull();
  });

  it.each(['hf:maker/repo:Q4_K_M', 'hf:maker/../../tiny.gguf', 'hf:a/b/c-00001-of-00002.gguf', '/no/such.gguf'])(
    'refuses LOCAL_MODEL=%s before any download',
    async (model) => {
      const { hub, settings } = await startHub();
      settings.providers.local = { model };
      await expect(pullModel(settings, quiet)).rejects.toThrow(/^LOCAL_MODEL/);
      expect(hub.starts).toEqual([]);
    },
  );
});

describe.skipIf(process.platform === 'win32')('pulling the runtime', () => {
  const install = `for (const name of Object.keys(require(process.cwd() + '/package.json').dependencies))
    require('node:fs').mkdirSync('node_modules/' + name, { recursive: true });`;

  /** The only npm on the PATH is a script, and the weights are the user's own file. */
  function withNpm() {
    const folder = tempFolder();
    const model = join(folder, 'own.gguf');
    writeFileSync(model, ggufBytes());
    const script = (code: string) =>
      writeFileSync(join(folder, 'npm'), `#!${process.execPath}\n${code}`, { mode: 0o755 });
    return { folder, model, script, settings: settingsWith({ local: { model } }, { childEnv: { PATH: folder } }) };
  }

  it("is all that a user's own file needs", async () => {
    const { model, script, settings } = withNpm();
    script(install);
    const stages = new Set<string>();
    expect((await pullModel(settings, { onProgress: ({ stage }) => stages.add(stage) })).weights).toBe(model);
    expect([...stages]).toEqual(['runtime']);
    expect(resolveModel(settings)?.name).toBe('own');
  });

  it('leaves nothing behind when npm is missing, fails or is aborted, and then succeeds', async () => {
    const { folder, script, settings } = withNpm();
    await expect(pullModel(settings, quiet)).rejects.toThrow('Put npm on the PATH');

    script(`${install} console.error('npm error code ENOTFOUND'); process.exit(1);`);
    await expect(pullModel(settings, quiet)).rejects.toThrow(/code ENOTFOUND.*registry/);

    const started = join(folder, 'started');
    script(`${install} require('node:fs').writeFileSync(${JSON.stringify(started)}, ''); setInterval(() => {}, 1000);`);
    const controller = new AbortController();
    const pull = pullModel(settings, { ...quiet, signal: controller.signal });
    await vi.waitUntil(() => existsSync(started), 60_000);
    expect(resolveModel(settings)).toBeNull();
    controller.abort('enough');
    await expect(pull).rejects.toBe('enough');
    expect(readdirSync(join(settings.dataDir, 'runtime'))).toEqual([]);

    script(install);
    await pullModel(settings, quiet);
    expect(resolveModel(settings)?.provider).toBe('local');
  });
});
