import { describe, expect, it, vi } from 'vitest';
import type { Reply } from '../support/model-server';
import { call, modelFor, never, serve, settingsWith } from './fixtures';

async function withFallback(main: () => Reply | Promise<Reply>, spare: () => Reply) {
  const [first, second] = await Promise.all([serve(main), serve(spare)]);
  const providers = { deepseek: { apiKey: 'key', baseUrl: first.url }, ollama: { baseUrl: second.url } };
  return { first, second, model: modelFor(settingsWith(providers, { fallbacks: ['deepseek', 'ollama'] })) };
}

describe('fallback', () => {
  it('stands in for a named provider that has no key', async () => {
    const { url } = await serve(() => 'Hello.');
    const providers = { zhipu: { baseUrl: url }, ollama: { baseUrl: url } };
    const model = modelFor(settingsWith(providers, { provider: 'zhipu', fallbacks: ['ollama'] }));
    expect(model.provider).toBe('ollama');
    expect((await model.generate(call)).notices[0]?.message).toContain('ZHIPU_API_KEY is not set');
  });

  it('reports every failure', async () => {
    const { model } = await withFallback(
      () => ({ status: 429 }),
      () => ({ status: 404 }),
    );
    const message = expect.stringMatching(/deepseek .*429.*ollama .*404.*ollama pull/);
    await expect(model.generate(call)).rejects.toMatchObject({ code: 'model_failed', retryable: false, message });
  });

  it('is not tried after an abort', async () => {
    const { model, first, second } = await withFallback(never, () => 'Hello.');
    const controller = new AbortController();
    const reply = model.generate({ ...call, signal: controller.signal });
    await vi.waitUntil(() => first.requests.length === 1, 60_000);
    controller.abort('enough');
    await expect(reply).rejects.toBe('enough');
    expect(second.requests).toEqual([]);
  });
});

it("shares a provider's limit between copies of the module, and lets a queued call leave", async () => {
  let release = () => {};
  const held = new Promise<string>((resolve) => {
    release = () => resolve('Done.');
  });
  const { url, requests } = await serve(() => held);
  const settings = settingsWith({ ollama: { baseUrl: url } }, { provider: 'ollama' });
  const running = modelFor(settings).generate({ ...call, prompt: 'first' });
  await vi.waitUntil(() => requests.length === 1, 60_000);

  vi.resetModules();
  const copy = (await import('@/lib/models/resolve-model')).resolveModel(settings);
  const controller = new AbortController();
  const leaving = copy?.generate({ ...call, prompt: 'leaves', signal: controller.signal });
  const staying = copy?.generate({ ...call, prompt: 'stays' });
  // A whole call elsewhere gives the two time to go out, were they not held.
  const elsewhere = await serve(() => 'Hello.');
  await modelFor(settingsWith({ openai: { baseUrl: elsewhere.url } })).generate(call);
  controller.abort('enough');
  await expect(leaving).rejects.toBe('enough');
  expect(requests).toHaveLength(1);

  release();
  await Promise.all([running, staying]);
  expect(requests.map(({ prompt }) => prompt)).toEqual(['first', 'stays']);
});
