import type { Endpoint } from './choose-providers';
import type { ModelCall, ModelReply } from './model';
import { tryProviders } from './try-providers';

export async function generateWithFallback(chain: readonly Endpoint[], call: ModelCall): Promise<ModelReply> {
  const { callProvider } = await import('./call-provider');
  const { value, ...source } = await tryProviders(chain, call, (endpoint, signal) =>
    callProvider(endpoint, { ...call, signal }),
  );
  return { ...value, ...source };
}
