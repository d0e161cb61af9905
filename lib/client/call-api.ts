import { z } from 'zod';
import { isOctavoError, OctavoError } from '@/lib/core/errors';
import { errorSchema } from '@/lib/core/task';

const refusalSchema = z.object({ error: errorSchema });

function unreachable(cause: unknown): OctavoError {
  return new OctavoError('internal', 'The server did not answer.', { cause, retryable: true });
}

/** Whether no answer came, as opposed to a refusal. */
export function isUnreachable(error: unknown): boolean {
  return isOctavoError(error) && error.retryable;
}

export function isNotFound(error: unknown): boolean {
  return isOctavoError(error) && error.code === 'not_found';
}

export function isUnauthorized(error: unknown): boolean {
  return isOctavoError(error) && error.code === 'unauthorized';
}

/** Fetches from this server, and throws its refusal as an `OctavoError`. */
export async function send(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, init).catch((cause: unknown) => {
    throw unreachable(cause);
  });
  if (response.ok) return response;
  const refusal = refusalSchema.safeParse(await response.json().catch(() => null));
  if (refusal.success) throw new OctavoError(refusal.data.error.code, refusal.data.error.message);
  // A proxy answers with these while Octavo is down.
  if ([502, 503, 504].includes(response.status)) throw unreachable(response.status);
  throw new OctavoError('internal', `The server answered ${path} with status ${response.status}.`);
}

/** The path with a query, less what is empty. */
export function withQuery(path: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${path}?${new URLSearchParams(given)}`;
}

export function asJson(method: string, body: object): RequestInit {
  return { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
}

export async function callApi<T>(schema: z.ZodType<T>, path: string, init?: RequestInit): Promise<T> {
  const response = await send(path, init);
  const parsed = schema.safeParse(await response.json().catch(() => null));
  if (parsed.success) return parsed.data;
  throw new OctavoError('internal', `The answer from ${path} could not be read. Reload the page.`, {
    cause: parsed.error,
  });
}
