import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { idleMs } from '@/lib/models/local/start-host';
import type { ModelSettings } from '@/lib/models/settings';
import { modelFor } from '../fixtures';
import { scriptedLocalSettings, startScript } from './fixtures';

async function ask(settings: ModelSettings, prompt = 'answer', signal?: AbortSignal) {
  const reply = await modelFor(settings).generate({ system: '', prompt, maxTokens: 500, signal });
  return { ...reply, ...(JSON.parse(reply.text) as { pid: number; maxTokens: number }) };
}

/** The scripted runtime connects to this port when it starts on a prompt, and stays connected while it lives. */
async function watchHost() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const started = once(server, 'connection') as Promise<[Socket]>;
  const died = started.then(
    ([socket]) => new Promise((resolve) => socket.on('error', resolve).on('close', resolve).resume()),
  );
  return { port: (server.address() as AddressInfo).port, started, died: died.then(() => true) };
}

function scriptThatAsks(prompt: string): string {
  return `import { resolveModel } from '@/lib/models/resolve-model';
    const model = resolveModel(${JSON.stringify(scriptedLocalSettings())});
    console.log((await model.generate({ system: '', prompt: '${prompt}', maxTokens: 10 })).from);`;
}

describe('the embedded model', () => {
  it('answers calls in turn from one other process, with token counts and cut-offs', async () => {
    const settings = scriptedLocalSettings();
    const [first, second] = await Promise.all([ask(settings), ask(settings, 'ramble')]);
    expect(first).toMatchObject({ from: 'local/tiny', cutOff: false, inputTokens: 6, outputTokens: 3 });
    expect(second).toMatchObject({ cutOff: true, pid: first.pid });
    expect(first.pid).not.toBe(process.pid);
  });

  it('holds a JSON reply to a grammar', async () => {
    const call = { system: '', prompt: 'answer', maxTokens: 10, schema: { anyOf: [{ type: 'null' }] } };
    const { text } = await modelFor(scriptedLocalSettings()).generate(call);
    expect(JSON.parse(text).grammar).toEqual({ oneOf: [{ type: 'null' }] });
  });

  it('shortens the reply to fit the context, and refuses a prompt that leaves no room', async () => {
    const settings = scriptedLocalSettings(1000);
    expect((await ask(settings, 'x'.repeat(600))).maxTokens).toBeLessThanOrEqual(400);
    const message = expect.stringMatching(/too long.* 900 tokens.* 1000/);
    await expect(ask(settings, 'x'.repeat(900))).rejects.toMatchObject({ code: 'context_exceeded', message });
  });

  it('says why it crashed, and starts again on the next call', async () => {
    const settings = scriptedLocalSettings();
    const message = expect.stringContaining('status 70: out of memory');
    await expect(ask(settings, 'crash')).rejects.toMatchObject({ code: 'model_failed', message });
    expect((await ask(settings)).cutOff).toBe(false);
  });

  it('names the file that it could not load', async () => {
    await expect(ask(scriptedLocalSettings(1000, 'damaged.gguf'))).rejects.toThrow(
      /could not be loaded.*damaged\.gguf/,
    );
  });

  it('stops working when the call is aborted, and serves the next', async () => {
    const settings = scriptedLocalSettings();
    const { port, started, died } = await watchHost();
    const controller = new AbortController();
    const reply = ask(settings, `hang ${port}`, controller.signal);
    await started;
    controller.abort('enough');
    await expect(reply).rejects.toBe('enough');
    await died;
    expect((await ask(settings)).cutOff).toBe(false);
  });

  it('times out', async () => {
    await expect(ask({ ...scriptedLocalSettings(), timeoutS: 0.2 }, 'hang')).rejects.toMatchObject({ code: 'timeout' });
  });

  it('unloads when it has been idle', async () => {
    const settings = scriptedLocalSettings();
    const { port, started, died } = await watchHost();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { pid } = await ask(settings, `answer ${port}`);
    await started;
    vi.advanceTimersByTime(idleMs);
    await died;
    expect((await ask(settings)).pid).not.toBe(pid);
  });

  it('lets a command end, and adds nothing to its stdout', async () => {
    const { port, died } = await watchHost();
    const { ended, stdout } = await startScript(scriptThatAsks(`answer ${port}`));
    expect(await ended).toEqual([0, null]);
    expect(stdout()).toBe('local/tiny\n');
    await died;
  });

  it('dies with a parent that is killed in the middle of a call', async () => {
    const { port, started, died } = await watchHost();
    const { child } = await startScript(scriptThatAsks(`hang ${port}`));
    await started;
    child.kill('SIGKILL');
    expect(await died).toBe(true);
  });
});
