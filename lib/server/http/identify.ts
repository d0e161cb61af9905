import { defaultNamespace } from '@/lib/core/access';
import { OctavoError } from '@/lib/core/errors';
import type { App } from '../app';
import { holderOfKey, needsKey } from '../operations/keys';
import { readSession } from './session';

export const bearerOf = ({ headers }: Request): string | undefined =>
  /^Bearer +(.+)$/i.exec(headers.get('authorization') ?? '')?.[1];

/** Who calls: the holder of the key that was sent, else of the sign-in, else the operator where no key is needed. */
export async function identify(app: App, request: Request): Promise<{ namespace: string; isSignedIn: boolean }> {
  const key = bearerOf(request);
  const holder = key ? await holderOfKey(app, key) : await readSession(app, request);
  if (holder) return { namespace: holder.namespace, isSignedIn: !key };
  if (!(await needsKey(app))) return { namespace: defaultNamespace, isSignedIn: false };
  throw new OctavoError(
    'unauthorized',
    key
      ? 'This key is unknown, or was revoked.'
      : 'This server needs a key, sent as "Authorization: Bearer KEY". Its operator makes one with "octavo key create".',
  );
}
