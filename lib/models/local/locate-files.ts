import { join } from 'node:path';
import { providerProfiles } from '../providers';
import type { ModelSettings } from '../settings';

export const runtimeVersion = '3.21.1';

/** Named for what it holds, so that an upgrade or a data folder moved to another machine asks for a new pull. */
export function locateRuntime({ dataDir }: ModelSettings): string {
  const name = `node-llama-cpp-${runtimeVersion}-${process.platform}-${process.arch}`;
  return join(/* turbopackIgnore: true */ dataDir, 'runtime', name);
}

/** `url` is null for the user's own file. */
export function locateWeights(settings: ModelSettings): { path: string; url: string | null } | { problem: string } {
  const model = settings.providers.local.model || providerProfiles.local.model;
  if (!model.startsWith('hf:')) return { path: model, url: null };
  const parts = model.slice('hf:'.length).split('/');
  const plain = parts.every((part) => /^\w[\w.+-]*$/.test(part));
  if (parts.length < 3 || !plain || !/\.gguf$/i.test(model)) {
    return { problem: `LOCAL_MODEL must name one file, as in hf:USER/REPO/FILE.gguf, and it is ${model}` };
  }
  if (/-\d{5}-of-\d{5}\.gguf$/i.test(model)) {
    return {
      problem: 'LOCAL_MODEL names one part of a split model; download all the parts and give the path of the first',
    };
  }
  const hub = (settings.hfEndpoint || 'https://huggingface.co').replace(/\/+$/, '');
  return {
    path: join(/* turbopackIgnore: true */ settings.dataDir, 'models', ...parts),
    url: [hub, ...parts.slice(0, 2), 'resolve', 'main', ...parts.slice(2)].join('/'),
  };
}
