import { isIP } from 'node:net';
import { OctavoError } from '@/lib/core/errors';
import type { Config } from '../config';
import { isLoopback } from '../hosting';

const hostOf = ({ headers, url }: Request): string => (headers.get('host') ?? new URL(url).host).toLowerCase();

function isOwnHost(host: string, { publicUrl, otherHosts, isExposed }: Config): boolean {
  const name = host.replace(/:\d+$/, '');
  // Another site can point a name of its own at this server, but not a bare address.
  const isAddress = isExposed && isIP(name.replace(/^\[|\]$/g, '')) > 0;
  return isLoopback(name) || isAddress || host === publicUrl?.host || otherHosts.includes(host);
}

/** Without this, any web page that the user opens could use a server on loopback, or the user's sign-in. */
export function refuseForeign(request: Request, config: Config): void {
  const host = hostOf(request);
  if (!isOwnHost(host, config)) {
    throw new OctavoError(
      'forbidden',
      `The host "${host}" is not allowed. Set OCTAVO_PUBLIC_URL to the address that users reach.`,
    );
  }
  const origin = request.headers.get('origin');
  if (origin !== null && ![`http://${host}`, `https://${host}`, config.publicUrl?.origin].includes(origin)) {
    throw new OctavoError('forbidden', `Pages from "${origin}" may not call this server.`);
  }
}

/** Another site's picture, script or frame sends no Origin. A link that the user follows is fine. */
export function refuseEmbedding({ headers }: Request): void {
  const isForeign = ['cross-site', 'same-site'].includes(headers.get('sec-fetch-site') ?? '');
  if (isForeign && !headers.has('origin') && headers.get('sec-fetch-dest') !== 'document')
    throw new OctavoError('forbidden', 'Pages from other sites may not call this server.');
}

/** The address at which the caller reaches this server. */
export function originOf(request: Request, { publicUrl, otherHosts }: Config): string {
  const host = hostOf(request);
  return publicUrl?.href.replace(/\/$/, '') ?? `${otherHosts.includes(host) ? 'https' : 'http'}://${host}`;
}
