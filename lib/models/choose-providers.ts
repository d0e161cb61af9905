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
  const model = given.model || profile.model;
  const shared = { ...profile, provider, timeoutS: settings.timeoutS ?? profile.timeoutS };
  if (provider === 'local') {
    return { ...shared, baseUrl: standard.baseUrl, model: basename(model, '.gguf'), ...inspectInstall(settings) };
  }
  const endpoint = { ...shared, baseUrl, model, apiKey: given.apiKey?.trim() || undefined };
  return { ...endpoint, problem: problemOf(endpoint) };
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

function pickProvider(settings: ModelSettings): ProviderName | null {
  if (settings.provider) return settings.provider === 'none' ? null : settings.provider;
  const keyed = providerNames.find((name) => {
    const { apiKey, baseUrl } = settings.providers[name];
    return providerProfiles[name].needsKey && (apiKey || (name === 'openai' && baseUrl));
  });
  return keyed ?? (endpointOf(settings, 'local').problem ? null : 'local');
}

/** The main provider and then its fallbacks, usable or not. */
export function chooseProviders(settings: ModelSettings): Endpoint[] {
  const main = pickProvider(settings);
  if (!main) return [];
  return [...new Set([main, ...settings.fallbacks])].map((name) => endpointOf(settings, name));
}

/** The base URL without its query, where some gateways take a key. */
export function addressOf({ baseUrl }: Endpoint): string {
  return baseUrl.replace(/[?#].*/, '');
}
