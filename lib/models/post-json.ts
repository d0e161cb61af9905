import { Agent, fetch as undiciFetch } from 'undici';
import { isOctavoError, messageOf } from '@/lib/core/errors';
import { perProcess } from '@/lib/core/per-process';
import type { Endpoint } from './choose-providers';
import { classifyError } from './classify-error';
import type { Failure, Outcome } from './failure';
import { localFetch } from './local/local-fetch';
import { rootCause } from './root-cause';

const mostBodyBytes = 32 * 2 ** 20;

/** One request. `read` gives null for a body that is not what was asked for, which is then read as an error. */
export async function postJson<T>(
  endpoint: Endpoint,
  request: { path: string; body: object; signal: AbortSignal | undefined },
  read: (body: unknown) => T | null,
): Promise<Outcome<T>> {
  const { provider, baseUrl, apiKey, install } = endpoint;
  const url = baseUrl.replace(/\/*(?:\/chat\/completions)?(?=[?#]|$)/, request.path);
  let response: Response;
  let bytes: Buffer | null;
  try {
    response = await (install ? localFetch(install) : patientFetch())(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
      body: JSON.stringify(request.body, wellFormed),
      signal: request.signal,
    });
    bytes = await readBody(response, mostBodyBytes);
  } catch (error) {
    request.signal?.throwIfAborted();
    return { failure: failureOf(error) };
  }
  if (!bytes) return { failure: { cause: 'broken', said: `its reply is over ${mostBodyBytes / 2 ** 20} MB` } };
  // A busy server keeps the connection open with blank lines and comments.
  const text = bytes.toString().replace(/^(?:\s|:.*)+/, '');
  const body = parseJson(text);
  const value = response.ok ? read(body) : null;
  if (value !== null) return { value };
  const retryAfterS = secondsUntil(response.headers.get('retry-after'));
  return { failure: { ...classifyError(provider, response.status, body, text), retryAfterS } };
}

/** Null when there are more than `mostBytes`. */
export async function readBody({ body }: Response, mostBytes: number): Promise<Buffer | null> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > mostBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Node's own fetch gives up after 300 s of silence, and a slow machine needs longer than that. */
export function patientFetch(): typeof fetch {
  const dispatcher = perProcess('dispatcher', () => new Agent({ headersTimeout: 0, bodyTimeout: 0 }));
  // undici declares its own copies of the fetch types.
  const send = undiciFetch as unknown as (url: unknown, init: object) => Promise<Response>;
  return (url, init) => send(url, { ...init, dispatcher });
}

/** An excerpt may end in half an emoji, which strict servers refuse as invalid JSON. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/\p{Cs}/gu, '\uFFFD') : value;
}

function failureOf(error: unknown): Failure {
  if (!isOctavoError(error)) return { cause: 'unreachable', said: messageOf(rootCause(error)) };
  // The embedded model explains itself.
  const cause = error.code === 'context_exceeded' ? 'context' : error.retryable ? 'server' : 'broken';
  return { cause, said: '', message: error.message };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function secondsUntil(retryAfter: string | null): number | undefined {
  if (!retryAfter) return undefined;
  const seconds = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  return seconds > 0 ? seconds : undefined;
}
