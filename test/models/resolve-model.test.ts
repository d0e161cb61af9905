import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { describeProviders, explainMissingModel, resolveModel } from '@/lib/models/resolve-model';
import { settingsWith, tempFolder } from './fixtures';
import { ggufBytes, installScriptedRuntime, scriptedLocalSettings } from './local/fixtures';

// Nothing here calls a model, so these addresses are never dialled.
const key = { apiKey: 'secret-key' };

describe('choosing a provider', () => {
  it('takes the first with a key, unless one is named', () => {
    const providers = { openai: key, dashscope: key, deepseek: key };
    expect(resolveModel(settingsWith(providers))).toMatchObject({ provider: 'deepseek', name: 'deepseek-flash' });
    expect(resolveModel(settingsWith(providers, { provider: 'openai' }))?.name).toBe('gpt-6-luna');
    expect(resolveModel(settingsWith(providers, { provider: 'none', fallbacks: ['openai'] }))).toBeNull();
  });

  it('takes a compatible server without a key, and assumes a modest context', () => {
    const model = resolveModel(settingsWith({ openai: { baseUrl: 'http://models.invalid/v1', model: 'mine' } }));
    expect(model).toMatchObject({ provider: 'openai', name: 'mine', contextTokens: 16_384 });
  });

  it('notices the embedded model once it is pulled, and still prefers a key', () => {
    const model = join(tempFolder(), 'own.gguf');
    writeFileSync(model, ggufBytes());
    const settings = settingsWith({ local: { model } });
    expect(resolveModel(settings)).toBeNull();
    expect(explainMissingModel(settings)).toContain('runtime is not installed');
    installScriptedRuntime(settings);
    expect(resolveModel(settings)).toMatchObject({ provider: 'local', concurrency: 1, contextTokens: 8192 });
    settings.providers.agnes = key;
    expect(resolveModel(settings)?.provider).toBe('agnes');
  });

  it("takes the embedded model's own context when that is less", () => {
    expect(resolveModel(scriptedLocalSettings(2048))?.contextTokens).toBe(2048);
  });

  it('allows for the time of each retry and fallback, and for the queue at a narrower one', () => {
    const settings = settingsWith({ zhipu: key }, { timeoutS: 10, maxRetries: 1 });
    expect(resolveModel(settings)?.timeoutMs).toBe(140_000);
    expect(resolveModel({ ...settings, fallbacks: ['deepseek', 'ollama'] })?.timeoutMs).toBe(420_000);
  });
});

describe('a missing model', () => {
  it.each([
    [undefined, {}, 'No model is set up'],
    ['none', { zhipu: key }, 'PROVIDER=none'],
    ['zhipu', { deepseek: key }, 'ZHIPU_API_KEY is not set'],
    ['zhipu', { zhipu: { apiKey: '“secret-key”' } }, 'ZHIPU_API_KEY holds a character'],
    ['openai', { openai: { baseUrl: 'https://api.openai.com/v1/' } }, 'OPENAI_API_KEY is not set'],
    ['openai', { openai: { baseUrl: 'models.invalid:8080' } }, 'OPENAI_BASE_URL is not an address'],
    ['openai', { openai: { baseUrl: 'http://me:secret-key@models.invalid' } }, 'user name or password'],
    ['local', {}, 'not downloaded'],
    ['local', { local: { model: '/no/such.gguf' } }, '/no/such.gguf, which does not exist'],
    ['local', { local: { model: import.meta.filename } }, 'not a readable GGUF file'],
  ] as const)('with PROVIDER=%s and %j is explained, with every way to get one', (provider, providers, reason) => {
    const settings = settingsWith(providers, { provider });
    expect(resolveModel(settings)).toBeNull();
    const message = explainMissingModel(settings);
    expect(message).toContain(reason);
    expect(message).toMatch(/DEEPSEEK_API_KEY.*OPENAI_BASE_URL.*PROVIDER=ollama.*octavo model pull/);
    expect(message).not.toContain('secret-key');
  });
});

it("describes each provider's state without its key", () => {
  const described = describeProviders(
    settingsWith({ zhipu: key, deepseek: key, agnes: key }, { fallbacks: ['agnes'] }),
  );
  expect(described.map(({ provider, state }) => `${provider}: ${state}`)).toEqual([
    'zhipu: in use',
    'deepseek: ready',
    'dashscope: not set',
    'agnes: fallback',
    'openai: not set',
    'ollama: not set',
    'local: not set',
  ]);
  expect(JSON.stringify(described)).not.toContain('secret-key');
});
