import { existsSync } from 'node:fs';
import { isOctavoError, messageOf, OctavoError } from '@/lib/core/errors';
import type { ModelSettings } from '../settings';
import { downloadWeights } from './download-weights';
import { describeBadFile } from './inspect-install';
import { installRuntime } from './install-runtime';
import { locateRuntime, locateWeights } from './locate-files';
import { lockPull } from './lock-pull';
import { readGgufHeader } from './read-gguf-header';

export interface PullOptions {
  /** Weights are counted in bytes. npm reports no progress, so the runtime goes from 0 of null to 1 of 1. */
  onProgress(event: { stage: 'runtime' | 'weights'; done: number; total: number | null }): void;
  signal?: AbortSignal;
}

/** Installs whichever of the runtime and the weights is missing, and returns their paths. */
export async function pullModel(
  settings: ModelSettings,
  { onProgress, signal }: PullOptions,
): Promise<{ runtime: string; weights: string }> {
  const runtime = locateRuntime(settings);
  const weights = locateWeights(settings);
  if ('problem' in weights) throw new OctavoError('download_failed', `${weights.problem}.`);
  const { path, url } = weights;
  const hasRuntime = () => existsSync(/* turbopackIgnore: true */ runtime);
  const hasWeights = () => readGgufHeader(path) !== null;
  if (!url && !hasWeights()) {
    throw new OctavoError(
      'download_failed',
      `${describeBadFile(path)}. Correct it, or unset it for the default model.`,
    );
  }
  if (hasRuntime() && hasWeights()) return { runtime, weights: path };

  let unlock: (() => Promise<void>) | undefined;
  try {
    unlock = await lockPull(settings.dataDir);
    if (!hasRuntime()) {
      onProgress({ stage: 'runtime', done: 0, total: null });
      await installRuntime(runtime, settings.childEnv, signal);
      onProgress({ stage: 'runtime', done: 1, total: 1 });
    }
    if (url && !hasWeights()) {
      await downloadWeights({
        url,
        path,
        signal,
        onProgress: (done, total) => onProgress({ stage: 'weights', done, total }),
      });
    }
    return { runtime, weights: path };
  } catch (error) {
    signal?.throwIfAborted();
    if (isOctavoError(error)) throw error;
    const message = `The local model could not be saved (${messageOf(error)}). Check the free space and permissions of ${settings.dataDir}, or set OCTAVO_DATA_DIR.`;
    throw new OctavoError('download_failed', message, { cause: error });
  } finally {
    await unlock?.();
  }
}
