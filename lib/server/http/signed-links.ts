import { createHmac, timingSafeEqual } from 'node:crypto';
import { OctavoError } from '@/lib/core/errors';
import type { App } from '../app';

const lifeS = 24 * 60 * 60;

async function signatureOf({ store, namespace }: App, id: string, expires: string): Promise<string> {
  const signed = JSON.stringify([namespace, id, expires]);
  return createHmac('sha256', await store.secret('links'))
    .update(signed)
    .digest('hex')
    .slice(0, 32);
}

/** A link to one file that needs no key, for a day. */
export async function signLink(app: App, origin: string, id: string): Promise<string> {
  const expires = String(Math.floor(Date.now() / 1000) + lifeS);
  const query = new URLSearchParams({ expires, signature: await signatureOf(app, id, expires) });
  return `${origin}/api/artifacts/${id}/content?${query}`;
}

export async function requireSignature(app: App, id: string, query: Record<string, string>): Promise<void> {
  const { expires = '', signature = '' } = query;
  const [given, right] = [Buffer.from(signature), Buffer.from(await signatureOf(app, id, expires))];
  if (given.length !== right.length || !timingSafeEqual(given, right))
    throw new OctavoError('forbidden', 'This link is not one that this server gave out. Copy it whole.');
  if (Number(expires) * 1000 < Date.now())
    throw new OctavoError('gone', 'This link has expired. Ask for the task again, which gives a new one.');
}
