import { basename } from 'node:path';
import { inspectInstall, type LocalInstall } from './local/inspect-install';
import {
  compatibleProfile,
  type ProviderName,
  type ProviderProfile,
  providerNames,
  providerProfiles,
  settingName,
} from './providers';
import type { ModelSettings } from './settings';

/** A provider's profile with the user's settings laid over it. */
export interface Endpoint extends ProviderProfile {
  provider: ProviderName;
  apiKey?: string;
  /** Every provider's key: a gateway may echo one that it was never sent in this call. */
  secrets: string[];
  /** The setting that names `model`. */
  modelSetting: string;
  /** The retired name that was set, when `model` is its successor. */
  retiredName?: string;
  /** The context that the user set, which `contextTokens` then is too. */
  givenContext?: number;
  maxRetries: number;
  /** Only for the embedded model. */
  install?: LocalInstall;
  /** Why it cannot be called, as far as can be told without the network. */
  problem: string | null;
}

export function endpointOf(settings: ModelSettings, provider: ProviderName): Endpoint {
  const given = settings.providers[provider];
  const standard = providerProfiles[provider];
  const baseUrl = given.baseUrl?.replace(/\/+$/, '').replace(/\/chat\/completions$/, '') || standard.baseUrl;
  const profile = provider === 'openai' && baseUrl !== standard.baseUrl ? compatibleProfile : standard;
  const named = given.model || profile.model;
  const successor = Object.entries(profile.successors ?? {}).find(([retired]) => retired === named.toLowerCase())?.[1];
  const model = successor ?? named;
  const variant = profile.variants?.find(([names]) => names.test(named.toLowerCase()))?.[1];
  const givenContext =
    given.contextTokens ?? (provider === namedProvider(settings) ? settings.contextTokens : undefined);
  const shared = {
    ...profile,
    ...variant,
    ...(givenContext && { givenContext, contextTokens: givenContext }),
    provider,
    secrets: Object.values(settings.providers).flatMap(secretsIn),
    modelSetting: settingName(provider, 'MODEL'),
    retiredName: successor && named,
    timeoutS: settings.timeoutS ?? profile.timeoutS,
    maxRetries: settings.maxRetries,
  };
  if (provider === 'local') {
    return {
      ...shared,
      baseUrl: standard.baseUrl,
      model: basename(model, '.gguf'),
      ...inspectInstall(settings, shared.contextTokens),
    };
  }
  const endpoint = { ...shared, baseUrl, model, apiKey: given.apiKey?.trim() || undefined };
  return { ...endpoint, problem: problemOf(endpoint) };
}

/** Some gateways take their key in the address. */
function secretsIn({ apiKey, baseUrl = '' }: ModelSettings['providers'][ProviderName]): string[] {
  const inQuery = [...new URLSearchParams(baseUrl.split('?')[1]).values()].filter((value) => value.length >= 12);
  return apiKey?.trim() ? [apiKey.trim(), ...inQuery] : inQuery;
}

function problemOf({ provider, needsKey, apiKey, baseUrl }: Omit<Endpoint, 'problem'>): string | null {
  const keyName = settingName(provider, 'API_KEY');
  if (needsKey && !apiKey) return `${keyName} is not set`;
  if (apiKey && /[^ -~]/.test(apiKey)) return `${keyName} holds a character that no key has; paste it again`;
  const urlName = settingName(provider, 'BASE_URL');
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : null;
  if (!url || !/^https?:$/.test(url.protocol))
    return `${urlName} is not an address that starts with http:// or https://`;
  if (url.username || url.password) return `${urlName} holds a user name or password; use ${keyName} instead`;
  return null;
}

function namedProvider(settings: ModelSettings): ProviderName | 'none' {
  if (settings.provider) return settings.provider;
  const keyed = providerNames.find((name) => {
    const { apiKey, baseUrl } = settings.providers[name];
    return providerProfiles[name].needsKey && (apiKey || (name === 'openai' && baseUrl));
  });
  return keyed ?? 'local';
}

/** The main provider and then its fallbacks, usable or not. */
export function chooseProviders(settings: ModelSettings): Endpoint[] {
  const main = namedProvider(settings);
  if (main === 'none' || (main === 'local' && !settings.provider && endpointOf(settings, main).problem)) return [];
  return [...new Set([main, ...settings.fallbacks])].map((name) => endpointOf(settings, name));
}

/** The base URL without its query, where some gateways take a key. */
export function addressOf({ baseUrl, secrets }: Endpoint): string {
  const address = baseUrl.replace(/[?#].*/, '');
  return secrets.reduce((shown, key) => (key.length < 12 ? shown : shown.replaceAll(key, '[key]')), address);
}
