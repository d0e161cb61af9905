import { defaultNamespace } from '@/lib/core/access';
import { OctavoError } from '@/lib/core/errors';
import type { App } from '../app';
import { isSameSecret, sign } from './signatures';

const lifeS = 24 * 60 * 60;

/** A link to one file that needs no key, for a day. */
export async function signLink({ store, namespace }: App, origin: string, id: string): Promise<string> {
  const expires = String(Math.floor(Date.now() / 1000) + lifeS);
  const signature = await sign(store, 'links', [namespace, id, expires]);
  const query = new URLSearchParams({ ...(namespace !== defaultNamespace && { namespace }), expires, signature });
  return `${origin}/api/artifacts/${id}/content?${query}`;
}

/** The namespace of the file that a link is for. */
export async function readLink({ store }: App, id: string, query: Record<string, string>): Promise<string> {
  const { namespace = defaultNamespace, expires = '', signature = '' } = query;
  if (!isSameSecret(signature, await sign(store, 'links', [namespace, id, expires])))
    throw new OctavoError('forbidden', 'This link is not one that this server gave out. Copy it whole.');
  if (Number(expires) * 1000 < Date.now())
    throw new OctavoError('gone', 'This link has expired. Ask for the task again, which gives a new one.');
  return namespace;
}
