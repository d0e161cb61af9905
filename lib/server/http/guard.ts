import { createHash, timingSafeEqual } from 'node:crypto';
import { OctavoError } from '@/lib/core/errors';
import type { Config } from '../config';

export function isLoopback(hostname: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

/** Without this, any web page that the user opens could use a server on loopback. */
export function refuseForeign({ headers, url }: Request, { publicUrl }: Config): void {
  const host = headers.get('host') ?? new URL(url).host;
  if (!isLoopback(host.replace(/:\d+$/, '')) && host !== publicUrl?.host) {
    throw new OctavoError(
      'forbidden',
      `The host "${host}" is not allowed. Set OCTAVO_PUBLIC_URL to the address that users reach.`,
    );
  }
  const origin = headers.get('origin');
  if (origin !== null && origin !== `http://${host}` && origin !== publicUrl?.origin) {
    throw new OctavoError('forbidden', `Pages from "${origin}" may not call this server.`);
  }
}

/** The address at which the caller reaches this server. */
export function originOf({ headers, url }: Request, { publicUrl }: Config): string {
  return publicUrl?.href.replace(/\/$/, '') ?? `http://${headers.get('host') ?? new URL(url).host}`;
}

export function requireKey({ headers }: Request, { apiKey }: Config): void {
  if (!apiKey) return;
  const digest = (key: string): Buffer => createHash('sha256').update(key).digest();
  const given = /^Bearer (.+)$/i.exec(headers.get('authorization') ?? '')?.[1] ?? '';
  if (timingSafeEqual(digest(given), digest(apiKey))) return;
  throw new OctavoError('unauthorized', 'This server needs its key, sent as "Authorization: Bearer KEY".');
}
