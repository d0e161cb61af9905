import { describeError, type ErrorInfo, OctavoError } from '@/lib/core/errors';
import type { ModelPull } from '@/lib/core/model-pull';
import { perProcess } from '@/lib/core/per-process';
import { chooseProviders, endpointOf } from '@/lib/models/choose-providers';
import { measurePull } from '@/lib/models/local/measure-pull';
import { type App, requireOperator } from '../app';

interface Pull {
  progress: Pick<ModelPull, 'stage' | 'done' | 'total'> | null;
  controller: AbortController;
  ended?: Promise<void>;
  /** Why it failed. A pull that succeeds or is stopped is forgotten. */
  error?: ErrorInfo;
}

/** By data folder. The server holds them, so a pull outlives the page that began it. */
const pulls = (): Map<string, Pull> => perProcess('background pulls', () => new Map());

export async function getPull({ config: { models } }: App): Promise<ModelPull> {
  const measured = await measurePull(models);
  const pull = pulls().get(models.dataDir);
  const { model, problem } = endpointOf(models, 'local');
  const chain = chooseProviders(models).map(({ provider }) => provider);
  const standing = {
    name: model,
    ...measured,
    stage: null,
    total: null,
    error: null,
    is_chosen: chain.includes('local') || (chain.length === 0 && models.provider !== 'none'),
  };
  if (pull && !pull.error) return { ...standing, ...pull.progress, state: 'pulling' };
  if (!problem) return { ...standing, state: 'installed' };
  return { ...standing, state: pull ? 'failed' : 'absent', error: pull?.error ?? null };
}

/** Begins the download, or joins the one under way, and answers at once. */
export async function startPull(app: App): Promise<ModelPull> {
  requireOperator(app);
  if (app.config.isServerless)
    throw new OctavoError('unsupported', 'Vercel has no disk for the embedded model. Set a provider’s key instead.');
  const { pullModel } = await import('@/lib/models/local/pull-model');
  const { models } = app.config;
  const earlier = pulls().get(models.dataDir);
  if (earlier && !earlier.error) return getPull(app);

  const pull: Pull = { progress: null, controller: new AbortController() };
  const { signal } = pull.controller;
  pulls().set(models.dataDir, pull);
  pull.ended = pullModel(models, {
    signal,
    onProgress(event) {
      pull.progress = event.stage === 'weights' ? event : { stage: 'runtime', done: 0, total: null };
    },
  })
    .catch((error) => {
      if (!signal.aborted) pull.error = describeError(error);
    })
    .then(() => {
      if (!pull.error) pulls().delete(models.dataDir);
    });
  return getPull(app);
}

/** What has been downloaded stays, for the next pull to go on from. */
export async function stopPull(app: App): Promise<ModelPull> {
  requireOperator(app);
  const pull = pulls().get(app.config.models.dataDir);
  pull?.controller.abort();
  await pull?.ended;
  return getPull(app);
}
