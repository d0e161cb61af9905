import type { ProviderName } from './providers';

export interface ModelSettings {
  /** Unset picks the first provider that is set up. */
  provider: ProviderName | 'none' | undefined;
  fallbacks: ProviderName[];
  /** The wait for one call. Unset leaves it to each provider's profile. */
  timeoutS: number | undefined;
  /** Further tries at one provider after an error that may pass. */
  maxRetries: number;
  /** The main provider's context, unless it has a setting of its own. */
  contextTokens?: number;
  /** The model of `local` is an `hf:` address or an absolute path. */
  providers: Record<
    ProviderName,
    { apiKey?: string; model?: string; imageModel?: string; baseUrl?: string; contextTokens?: number }
  >;
  dataDir: string;
  hfEndpoint?: string;
  /** The environment for child processes, with the keys removed. */
  childEnv: Record<string, string | undefined>;
}
