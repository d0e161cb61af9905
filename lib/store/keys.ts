import { randomBytes } from 'node:crypto';
import { OctavoError } from '@/lib/core/errors';
import { sha256Of } from '@/lib/system/digest';
import type { Database } from './database';
import { newId } from './new-id';

export interface StoredKey {
  id: string;
  namespace: string;
  name: string;
  createdAt: Date;
  revokedAt: Date | null;
}

export interface Keys {
  /** The only time that the key itself is known. */
  create(namespace: string, name: string): Promise<StoredKey & { key: string }>;
  /** Revoked ones too, oldest first. */
  list(): Promise<StoredKey[]>;
  /** One that is not revoked. */
  find(by: { key: string } | { id: string }): Promise<StoredKey | null>;
  /** Takes the key or its id. */
  revoke(given: string): Promise<StoredKey>;
  wereEverMade(): Promise<boolean>;
}

const omit = { hash: true } as const;

/** A key is 256 random bits, so a slow or salted hash would add nothing. */
export function createKeys(db: Database): Keys {
  return {
    async create(namespace, name) {
      const key = `oct_${randomBytes(32).toString('hex')}`;
      const data = { id: newId(), hash: sha256Of(key), namespace, name };
      return { ...(await db.apiKey.create({ data, omit })), key };
    },

    list: () => db.apiKey.findMany({ orderBy: { createdAt: 'asc' }, omit }),

    find: (by) =>
      db.apiKey.findFirst({ where: { ...('key' in by ? { hash: sha256Of(by.key) } : by), revokedAt: null }, omit }),

    async revoke(given) {
      const where = { OR: [{ id: given }, { hash: sha256Of(given) }] };
      await db.apiKey.updateMany({ where: { ...where, revokedAt: null }, data: { revokedAt: new Date() } });
      const found = await db.apiKey.findFirst({ where, omit });
      if (!found) throw new OctavoError('not_found', 'There is no such key. "octavo key list" shows their ids.');
      return found;
    },

    wereEverMade: async () => (await db.apiKey.findFirst({ select: { id: true } })) !== null,
  };
}
