import type { Health } from '@/lib/core/health';
import { resolveModel } from '@/lib/models/resolve-model';
import type { App } from '../app';
import { version } from '../version';

export async function getHealth({ store, config }: App): Promise<Health> {
  await store.ping();
  const model = resolveModel(config.models);
  return { status: 'ok', version, model: model && { provider: model.provider, name: model.name } };
}
