import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Store } from '@/lib/store/open-store';
import { sha256Of } from '@/lib/system/digest';

/** Takes as long whether the texts differ early or late. */
export function isSameSecret(given: string, right: string): boolean {
  return timingSafeEqual(Buffer.from(sha256Of(given)), Buffer.from(sha256Of(right)));
}

/** Each purpose has a secret of its own, which every process on the database shares. */
export async function sign(store: Store, purpose: 'links' | 'sessions', values: readonly string[]): Promise<string> {
  return createHmac('sha256', await store.secret(purpose))
    .update(JSON.stringify(values))
    .digest('hex')
    .slice(0, 32);
}
