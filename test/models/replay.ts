import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { endpointOf } from '@/lib/models/choose-providers';
import { generateWithFallback } from '@/lib/models/generate-with-fallback';
import { call, settingsWith } from './fixtures';

export const completion = (message, finish_reason = 'stop') => [200, { choices: [{ message, finish_reason }] }];
export const hello = completion({ content: 'Hello.' });
export const error = (status, code, message, headers = {}) => [status, { error: { code, message } }, headers];

/** Answers `[status, body, headers]` in order, the last one from then on. A function is given the request's body. */
export async function replay(...answers) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const body = JSON.parse((await text(incoming)) || '{}');
    const answer = answers[requests.length] ?? answers.at(-1);
    requests.push({ body, headers: incoming.headers, path: incoming.url, at: Date.now() });
    const [status, content, headers] = typeof answer === 'function' ? await answer(body) : answer;
    response.writeHead(status, headers);
    response.end(typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  // What is learned of an address lasts for the process, and ports are used again.
  return { url: `http://127.0.0.1:${server.address().port}/${randomUUID()}`, requests };
}

/** OpenAI's profile belongs to its own address, so the endpoint is moved to loopback after it is chosen. */
export function endpointAt(provider, url, given = {}) {
  const name = provider === 'llama.cpp' ? 'openai' : provider;
  const baseUrl = provider === 'openai' ? undefined : url;
  const settings = settingsWith({ [name]: { apiKey: 'key', baseUrl, ...given } }, { maxRetries: 3, dataDir: 'unused' });
  return { ...endpointOf(settings, name), baseUrl: url };
}

/** A provider that replays `answers`, and behind it a fallback that works. `ask` gives the reply or the error. */
export async function withFallback(provider, answers, { fallbackContext = 2_000_000, ...given } = {}) {
  const [main, spare] = await Promise.all([replay(...answers), replay(hello)]);
  const fallback = endpointAt('llama.cpp', spare.url, { model: 'spare', contextTokens: fallbackContext });
  const chain = [endpointAt(provider, main.url, given), fallback];
  const events = [];
  const ask = (fields = {}) =>
    generateWithFallback(chain, { ...call, onEvent: (event) => events.push(event), ...fields }).catch(
      (thrown) => thrown,
    );
  return { ask, events, requests: main.requests, counts: () => [main.requests.length, spare.requests.length] };
}
