import { z } from 'zod';
import { parseInput } from '@/lib/core/errors';
import { inputLimits } from '@/lib/core/limits';

/** Where the server runs, and who can reach it. */
export interface Hosting {
  apiKey: string | undefined;
  publicUrl: URL | undefined;
  /** The further names under which the platform serves it. */
  otherHosts: string[];
  /** Other machines can connect to it. */
  isExposed: boolean;
  /** On Vercel: nothing on disk lasts, and a process runs only while it serves a request. */
  isServerless: boolean;
  cronSecret: string | undefined;
  /** The largest request that reaches it. */
  bodyBytes: number;
  leaseMs: number;
  /** How long a worker that is told to stop may go on. */
  drainMs: number;
  /** How long one request may work on tasks when there is no worker. */
  sliceMs: number;
}

export const urlSchema = z.url({ protocol: /^https?$/, error: 'expected an http:// or https:// address' }).optional();

export function isLoopback(hostname: string): boolean {
  return /^(?:localhost|127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}

export function readHosting(
  setting: (name: string) => string | undefined,
  env: Record<string, string | undefined>,
): Hosting {
  function msOf(name: string, least: number, otherwise: number): number {
    const hint = `expected a number of seconds from ${least} to 3600`;
    const schema = z.coerce.number(hint).min(least, hint).max(3600, hint).default(otherwise);
    return Math.round(1000 * parseInput(schema, setting(name), name));
  }
  const isServerless = Boolean(env.VERCEL);
  const otherHosts = [env.VERCEL_PROJECT_PRODUCTION_URL, env.VERCEL_BRANCH_URL, env.VERCEL_URL].flatMap((host) =>
    isServerless && host ? host : [],
  );
  const publicUrl = parseInput(urlSchema, setting('OCTAVO_PUBLIC_URL'), 'OCTAVO_PUBLIC_URL');
  return {
    apiKey: setting('OCTAVO_API_KEY'),
    publicUrl: publicUrl ? new URL(publicUrl) : undefined,
    otherHosts,
    // Next's built server listens on HOSTNAME, and without it on every address.
    isExposed: isServerless || (env.NODE_ENV === 'production' && !isLoopback(env.HOSTNAME ?? '')),
    isServerless,
    cronSecret: setting('CRON_SECRET'),
    // Vercel refuses more than 4.5 MB, with an error of its own.
    bodyBytes: isServerless ? 4 * 2 ** 20 : inputLimits.fileBytes,
    leaseMs: msOf('OCTAVO_LEASE_S', 2, 15),
    drainMs: msOf('OCTAVO_DRAIN_S', 0, 20),
    sliceMs: msOf('OCTAVO_SLICE_S', 1, 280),
  };
}
