import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Model } from '@/lib/models/model';
import { providerNames } from '@/lib/models/providers';
import { resolveModel } from '@/lib/models/resolve-model';
import type { ModelSettings } from '@/lib/models/settings';
import { startModelServer } from '../support/model-server';

export const call = { system: 'Be brief.', prompt: 'Say hello.', maxTokens: 100 };
export const tools = [
  {
    name: 'write',
    description: 'Writes a file.',
    parameters: {
      type: 'object',
      properties: { content: { type: 'string' }, title: { type: 'string', maxLength: 40 } },
      required: ['content'],
    },
  },
];

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'octavo-models-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function settingsWith(
  providers: Partial<ModelSettings['providers']> = {},
  rest: Partial<Omit<ModelSettings, 'providers'>> = {},
): ModelSettings {
  const unset = Object.fromEntries(providerNames.map((name) => [name, {}])) as ModelSettings['providers'];
  return {
    provider: undefined,
    fallbacks: [],
    timeoutS: undefined,
    maxRetries: 0,
    providers: { ...unset, ...providers },
    dataDir: rest.dataDir ?? tempFolder(),
    childEnv: {},
    ...rest,
  };
}

export function modelFor(settings: ModelSettings): Model {
  const model = resolveModel(settings);
  if (!model) throw new Error('These settings give no model.');
  return model;
}

/** A scripted server that closes with the test. */
export async function serve(script: Parameters<typeof startModelServer>[0]) {
  const server = await startModelServer(script);
  onTestFinished(server.close);
  return server;
}

export async function compatibleModel(script: Parameters<typeof startModelServer>[0]) {
  const server = await serve(script);
  return { ...server, model: modelFor(settingsWith({ openai: { baseUrl: server.url } })) };
}

/** Stands for a reply that never comes. */
export function never(): Promise<never> {
  return new Promise(() => {});
}
