import type { ProviderList } from '@/lib/core/status';
import { settingName } from '@/lib/models/providers';
import { describeProviders, type ProviderStatus } from '@/lib/models/resolve-model';
import type { App } from '../app';

function settingNeeded({ provider, detail }: ProviderStatus): string | null {
  const key = settingName(provider, 'API_KEY');
  if (detail === `${key} is not set`) return key;
  return detail.includes('PROVIDER=ollama') ? 'PROVIDER=ollama' : null;
}

export async function listProviders({ config }: App): Promise<ProviderList> {
  return { providers: describeProviders(config.models).map((each) => ({ ...each, needs: settingNeeded(each) })) };
}
