import { type Session, signInSchema } from '@/lib/core/access';
import { OctavoError, parseInput } from '@/lib/core/errors';
import type { App } from '../app';
import { type Holder, holderOfId, holderOfKey, settingKeyId } from '../operations/keys';
import { originOf } from './guard';
import { isSameSecret, sign } from './signatures';

const name = 'octavo_session';
const lifeS = 30 * 24 * 60 * 60;

/** A sign-in with OCTAVO_API_KEY ends when that setting changes. */
function signatureOf({ store, config }: App, keyId: string, expires: string): Promise<string> {
  return sign(store, 'sessions', [keyId, expires, (keyId === settingKeyId && config.apiKey) || '']);
}

function headersWith(value: string, maxAge: number, request: Request, { config }: App): HeadersInit {
  const secure = (request.headers.get('origin') ?? originOf(request, config)).startsWith('https:') ? '; Secure' : '';
  const cookie = `${name}=${value}; Path=/; Max-Age=${maxAge}; HttpOnly; SameSite=Lax${secure}`;
  return { 'set-cookie': cookie, 'cache-control': 'no-store' };
}

/** The cookie names the key and does not hold it, so revoking the key signs its users out. */
export async function signIn(app: App, request: Request, input: unknown): Promise<Response> {
  const holder = await holderOfKey(app, parseInput(signInSchema, input).key);
  if (!holder) throw new OctavoError('unauthorized', 'This key is unknown, or was revoked.');
  const expires = String(Math.floor(Date.now() / 1000) + lifeS);
  const value = [holder.id, expires, await signatureOf(app, holder.id, expires)].join('.');
  const session: Session = { namespace: holder.namespace, signed_in: true };
  return Response.json(session, { headers: headersWith(value, lifeS, request, app) });
}

export function signOut(app: App, request: Request): Response {
  return new Response(null, { status: 204, headers: headersWith('', 0, request, app) });
}

export async function readSession(app: App, { headers }: Request): Promise<Holder | null> {
  const cookie = new RegExp(`(?:^|; *)${name}=(\\w+)\\.(\\d+)\\.(\\w+)`).exec(headers.get('cookie') ?? '');
  const [, keyId = '', expires = '', signature = ''] = cookie ?? [];
  if (Number(expires) * 1000 < Date.now()) return null;
  return isSameSecret(signature, await signatureOf(app, keyId, expires)) ? holderOfId(app, keyId) : null;
}
