import { existsSync } from 'node:fs';
import type { ModelSettings } from '../settings';
import { locateRuntime, locateWeights } from './locate-files';
import { readGgufHeader } from './read-gguf-header';

/** All that the model's process needs to start. */
export interface LocalInstall {
  runtime: string;
  weights: string;
  contextTokens: number;
  env: ModelSettings['childEnv'];
}

/** A pull moves each part into place only when it is whole, so whatever is there is installed. */
export function inspectInstall(
  settings: ModelSettings,
  most: number,
): { problem: string } | { problem: null; install: LocalInstall; contextTokens: number } {
  const weights = locateWeights(settings);
  if ('problem' in weights) return weights;
  const header = readGgufHeader(weights.path);
  if (!header && !weights.url) return { problem: describeBadFile(weights.path) };
  if (!header) return { problem: 'its weights are not downloaded; run "octavo model pull"' };
  const runtime = locateRuntime(settings);
  if (!existsSync(/* turbopackIgnore: true */ runtime)) {
    return { problem: 'its runtime is not installed; run "octavo model pull"' };
  }
  const contextTokens = Math.min(most, header.contextTokens || most);
  const install = { runtime, weights: weights.path, contextTokens, env: settings.childEnv };
  return { problem: null, install, contextTokens };
}

export function describeBadFile(path: string): string {
  const fault = existsSync(/* turbopackIgnore: true */ path) ? 'is not a readable GGUF file' : 'does not exist';
  return `LOCAL_MODEL names ${path}, which ${fault}`;
}
