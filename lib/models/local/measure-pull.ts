import { stat } from 'node:fs/promises';
import { providerProfiles } from '../providers';
import type { ModelSettings } from '../settings';
import { locateWeights } from './locate-files';

const runtimeBytes = 83_000_000;
const defaultWeightsBytes = 2_740_000_000;

/** About how large a pull is, and how much an earlier one left. It asks no hub, since only the user starts a download. */
export async function measurePull(settings: ModelSettings): Promise<{ size: number | null; done: number }> {
  const weights = locateWeights(settings);
  if ('problem' in weights) return { size: null, done: 0 };
  if (!weights.url) return { size: runtimeBytes, done: 0 };
  const { model } = settings.providers.local;
  const isDefault = !model || model === providerProfiles.local.model;
  const part = await stat(/* turbopackIgnore: true */ `${weights.path}.part`).catch(() => null);
  return { size: isDefault ? runtimeBytes + defaultWeightsBytes : null, done: part?.size ?? 0 };
}
