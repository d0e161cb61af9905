import { addressOf, chooseProviders, type Endpoint, endpointOf } from './choose-providers';
import { generateWithFallback } from './generate-with-fallback';
import type { Model } from './model';
import { contextOf, inOrderOfHealth } from './provider-state';
import { type ProviderName, providerNames, providerProfiles, settingName } from './providers';
import type { ModelSettings } from './settings';
import { longestWaitS } from './try-providers';

/** Longer prompts would spend a task's budget of tokens in a few calls, so they take a setting. */
const mostUsedContext = 128_000;

/** Cheap enough for every request: it looks at the settings and the data folder, and loads no client. */
export function resolveModel(settings: ModelSettings): Model | null {
  const chain = chooseProviders(settings);
  const usable = chain.filter(({ problem }) => !problem);
  const [first] = usable;
  if (!first) return null;
  // When all the calls in flight fall back to a provider that serves fewer, they queue for it.
  const longestS = ({ timeoutS, concurrency, maxRetries }: Endpoint) =>
    (timeoutS + longestWaitS) * (maxRetries + 1) * Math.ceil(first.concurrency / concurrency);
  return {
    provider: first.provider,
    name: first.model,
    timeoutMs: usable.reduce((sum, endpoint) => sum + longestS(endpoint) * 1000, 0),
    concurrency: first.concurrency,
    // It changes when a server states its size, and while a fallback stands in.
    get contextTokens() {
      const [next = first] = inOrderOfHealth(usable);
      return Math.min(contextOf(next), next.givenContext ?? mostUsedContext);
    },
    generate: (call) => generateWithFallback(chain, call),
  };
}

/** Why `resolveModel` gives null, and how to get a model. */
export function explainMissingModel(settings: ModelSettings): string {
  const keys = providerNames
    .filter((name) => providerProfiles[name].needsKey)
    .map((name) => settingName(name, 'API_KEY'));
  const ways = [
    `set a key (${keys.join(', ')})`,
    'set OPENAI_BASE_URL and OPENAI_MODEL for any OpenAI-compatible server',
    'set PROVIDER=ollama and OLLAMA_MODEL for Ollama',
    'or run "octavo model pull" for a model that runs on this machine',
  ];
  const lead = settings.provider ? 'For another model, remove PROVIDER and' : 'To get one,';
  return `${whyMissing(settings)} ${lead} ${ways.join('; ')}. Settings go in the environment or in .env.`;
}

function whyMissing(settings: ModelSettings): string {
  if (settings.provider === 'none') return 'PROVIDER=none turns the model off.';
  const chain = chooseProviders(settings);
  if (chain.length === 0 && settings.providers.local.model) chain.push(endpointOf(settings, 'local'));
  const reasons = chain.flatMap(({ provider, problem }) =>
    problem ? [`The provider ${provider} cannot be used: ${problem}.`] : [],
  );
  return reasons.join(' ') || 'No model is set up.';
}

export interface ProviderStatus {
  provider: ProviderName;
  model: string;
  state: 'in use' | 'fallback' | 'ready' | 'not set';
  detail: string;
}

/** What the settings say of each provider. It calls none of them, and never shows a key. */
export function describeProviders(settings: ModelSettings): ProviderStatus[] {
  const order = chooseProviders(settings).flatMap(({ provider, problem }) => (problem ? [] : [provider]));
  return providerNames.map((provider) => {
    const endpoint = endpointOf(settings, provider);
    const { model, problem, install } = endpoint;
    if (problem) return { provider, model, state: 'not set', detail: problem };
    const detail = install?.weights ?? addressOf(endpoint);
    const place = order.indexOf(provider);
    if (place >= 0) return { provider, model, state: place === 0 ? 'in use' : 'fallback', detail };
    // Ollama needs no setting, so only a setting can suggest that it is there.
    const unmentioned = provider === 'ollama' && !Object.values(settings.providers.ollama).some(Boolean);
    if (unmentioned) return { provider, model, state: 'not set', detail: 'set PROVIDER=ollama to use it' };
    return { provider, model, state: 'ready', detail };
  });
}
