import { type PullOptions, pullModel } from '@/lib/models/local/pull-model';
import { resolveModel } from '@/lib/models/resolve-model';
import type { Config } from '../config';

export type { PullOptions };

/** `in_use` is false when the settings choose another provider over the embedded model. */
export async function pullLocalModel(
  { models }: Config,
  options: PullOptions,
): Promise<{ runtime: string; weights: string; in_use: boolean }> {
  const installed = await pullModel(models, options);
  return { ...installed, in_use: resolveModel(models)?.provider === 'local' };
}
