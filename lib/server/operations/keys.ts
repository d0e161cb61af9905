import { z } from 'zod';
import { defaultNamespace, namespaceSchema } from '@/lib/core/access';
import { parseInput } from '@/lib/core/errors';
import type { StoredKey } from '@/lib/store/keys';
import type { App } from '../app';
import { isSameSecret } from '../http/signatures';

export type Holder = Pick<StoredKey, 'id' | 'namespace'>;

export interface Key {
  id: string;
  namespace: string;
  name: string;
  created_at: string;
  revoked_at: string | null;
}

/** Stands for OCTAVO_API_KEY, which is not stored. */
export const settingKeyId = 'setting';
const settingHolder: Holder = { id: settingKeyId, namespace: defaultNamespace };

const newKeySchema = z.object({
  namespace: namespaceSchema.default(defaultNamespace),
  name: z
    .string()
    .regex(/^\P{Cc}{0,100}$/u, 'expected one line of up to 100 characters')
    .default(''),
});

function present({ id, namespace, name, createdAt, revokedAt }: StoredKey): Key {
  return { id, namespace, name, created_at: createdAt.toISOString(), revoked_at: revokedAt?.toISOString() ?? null };
}

export async function createKey({ store }: App, input: unknown): Promise<Key & { key: string }> {
  const { namespace, name } = parseInput(newKeySchema, input);
  const made = await store.keys.create(namespace, name);
  return { key: made.key, ...present(made) };
}

export const listKeys = async ({ store }: App): Promise<Key[]> => (await store.keys.list()).map(present);

export const revokeKey = async ({ store }: App, given: string): Promise<Key> => present(await store.keys.revoke(given));

export async function hasLiveKey(app: App): Promise<boolean> {
  return app.config.apiKey !== undefined || (await listKeys(app)).some(({ revoked_at }) => revoked_at === null);
}

/** Revoked keys count too: revoking the last one must not open the server to everyone. */
export async function needsKey({ config, store }: App): Promise<boolean> {
  return config.isExposed || config.apiKey !== undefined || store.keys.wereEverMade();
}

export async function holderOfKey({ config, store }: App, key: string): Promise<Holder | null> {
  return config.apiKey && isSameSecret(key, config.apiKey) ? settingHolder : store.keys.find({ key });
}

export async function holderOfId({ config, store }: App, id: string): Promise<Holder | null> {
  return id === settingKeyId && config.apiKey ? settingHolder : store.keys.find({ id });
}
