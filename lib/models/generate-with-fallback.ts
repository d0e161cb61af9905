import pLimit from 'p-limit';
import { isOctavoError, OctavoError } from '@/lib/core/errors';
import { perProcess } from '@/lib/core/per-process';
import type { Endpoint } from './choose-providers';
import type { ModelCall, ModelReply } from './model';

/** Gives each provider one try, in order. */
export async function generateWithFallback(chain: readonly Endpoint[], call: ModelCall): Promise<ModelReply> {
  const failures: OctavoError[] = [];
  for (const endpoint of chain) {
    if (endpoint.problem) {
      failures.push(new OctavoError('model_failed', `${endpoint.provider} cannot be used: ${endpoint.problem}.`));
      continue;
    }
    try {
      const reply = await callInTurn(endpoint, call);
      if (failures.length === 0) return reply;
      const message = `The fallback ${reply.from} answered. ${joinMessages(failures)}`;
      return { ...reply, notices: [{ code: 'fallback', message }] };
    } catch (error) {
      call.signal?.throwIfAborted();
      if (!isOctavoError(error)) throw error;
      failures.push(error);
    }
  }
  if (failures.length === 1) throw failures[0];
  const code = failures.every((failure) => failure.code === 'timeout') ? 'timeout' : 'model_failed';
  throw new OctavoError(code, joinMessages(failures), { retryable: failures.some(({ retryable }) => retryable) });
}

function joinMessages(failures: readonly OctavoError[]): string {
  return failures.map(({ message }) => message).join(' ');
}

/** Waits for a free place at the provider. An abort does not wait for the calls ahead. */
async function callInTurn(endpoint: Endpoint, call: ModelCall): Promise<ModelReply> {
  const { callProvider } = await import('./call-provider');
  const limit = perProcess(`limit ${endpoint.provider} ${endpoint.baseUrl}`, () => pLimit(endpoint.concurrency));
  const { signal } = call;
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const leave = () => reject(signal?.reason);
    signal?.addEventListener('abort', leave);
    limit(() => callProvider(endpoint, call))
      .finally(() => signal?.removeEventListener('abort', leave))
      .then(resolve, reject);
  });
}
