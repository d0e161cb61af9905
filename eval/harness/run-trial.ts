import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { chooseProviders } from '@/lib/models/choose-providers';
import type { ModelSettings } from '@/lib/models/settings';
import { openApp } from '@/lib/server/app';
import { type Config, loadConfig } from '@/lib/server/config';
import type { Arm } from './arm';
import { bareLoop } from './bare-loop';
import { makeAttachment } from './make-attachment';
import { octavoArm } from './octavo-arm';
import type { Result } from './results';
import { score } from './score';
import { openTap, type Tap } from './tap';
import type { EvalTask } from './task';

/** Each attempt has a store of its own, so only `experienced`, which does its task twice, has anything to recall. */
export const arms: Record<string, { arm: Arm; review?: Partial<Config['review']>; rehearses?: boolean }> = {
  octavo: { arm: octavoArm },
  loop: { arm: bareLoop },
  'no-repair': { arm: octavoArm, review: { max_repairs: 0 } },
  'no-judge': { arm: octavoArm, review: { judge: false } },
  experienced: { arm: octavoArm, rehearses: true },
};

/** The user's first provider alone, reached through a tap unless it is the embedded model. */
async function tapped(models: ModelSettings, seed: string | null): Promise<{ models: ModelSettings; tap?: Tap }> {
  const [endpoint] = chooseProviders(models);
  if (!endpoint || endpoint.provider === 'local') return { models };
  const { provider, baseUrl } = endpoint;
  const tap = await openTap(baseUrl, seed);
  const providers = { ...models.providers, [provider]: { ...models.providers[provider], baseUrl: tap.url } };
  return { models: { ...models, provider, fallbacks: [], providers }, tap };
}

type Trial = Pick<Result, 'set' | 'arm' | 'seed'>;

/** One task in one arm. What it delivered is kept in `keptIn`, to look at. */
export async function runTrial(task: EvalTask, trial: Trial, own: Config, keptIn: string): Promise<Result> {
  const { arm = octavoArm, review, rehearses } = arms[trial.arm] ?? {};
  const folder = mkdtempSync(join(tmpdir(), 'octavo-eval-'));
  const args = [resolve('eval/harness/directory-server.mjs'), JSON.stringify(task.directory)];
  const mcp_servers = task.directory ? [{ name: 'directory', command: process.execPath, args }] : [];
  writeFileSync(join(folder, 'config.yaml'), JSON.stringify({ mcp_servers, review }));
  const { models, tap } = await tapped(own.models, trial.seed === null ? null : `${trial.seed} ${task.id}`);
  const settings = loadConfig({ PATH: own.childEnv.PATH, OCTAVO_START_DIR: folder, OCTAVO_DATA_DIR: 'data' });
  const app = await openApp({ ...settings, models });
  try {
    const attached = await Promise.all(
      Object.entries(task.files).map(async ([filename, given]) => ({ filename, bytes: await makeAttachment(given) })),
    );
    if (rehearses) await arm(app, task.request, attached);
    const before = { at: performance.now(), characters: tap?.characters ?? 0 };
    const attempt = await arm(app, task.request, attached);
    const seconds = (performance.now() - before.at) / 1000;
    rmSync(keptIn, { recursive: true, force: true });
    mkdirSync(keptIn, { recursive: true });
    for (const { filename, bytes } of attempt.files) writeFileSync(join(keptIn, basename(filename)), bytes);
    writeFileSync(join(keptIn, 'details.json'), JSON.stringify(attempt.details, null, 1));
    return {
      ...trial,
      id: task.id,
      kind: task.kind,
      faults: await score(task, attempt),
      claim: attempt.claim,
      seconds,
      calls: attempt.usage.model_calls,
      tokens: attempt.usage.input_tokens + attempt.usage.output_tokens,
      characters: (tap?.characters ?? 0) - before.characters,
      damages: tap?.damages ?? [],
    };
  } finally {
    tap?.close();
    await app.store.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
