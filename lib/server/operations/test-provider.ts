import { describeError, OctavoError } from '@/lib/core/errors';
import type { ProviderTest } from '@/lib/core/status';
import { endpointOf } from '@/lib/models/choose-providers';
import { generateWithFallback } from '@/lib/models/generate-with-fallback';
import { providerNames } from '@/lib/models/providers';
import { describeProviders } from '@/lib/models/resolve-model';
import { type App, requireOperator } from '../app';

export const shortQuestion = { system: 'Answer in one word.', prompt: 'Are you there?', maxTokens: 16 };

/** One short call to this provider alone: a retry or a fallback would hide what the test is for. */
export async function testProvider(app: App, name: string, signal?: AbortSignal): Promise<ProviderTest> {
  requireOperator(app);
  const { config } = app;
  const found = describeProviders(config.models).find(({ provider }) => provider === name);
  if (!found) {
    throw new OctavoError('not_found', `No provider is named "${name}". They are: ${providerNames.join(', ')}.`);
  }
  if (found.state === 'not set') throw new OctavoError('conflict', `${name} cannot be tested: ${found.detail}.`);
  const endpoint = { ...endpointOf(config.models, found.provider), maxRetries: 0 };
  const started = performance.now();
  const error = await generateWithFallback([endpoint], { ...shortQuestion, signal }).then(() => null, describeError);
  return { ms: Math.round(performance.now() - started), error };
}
