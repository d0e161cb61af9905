import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Agent, fetch } from 'undici';
import { messageOf } from '@/lib/core/errors';
import { type Choice, damage, pickerFor } from './damage';

export interface Tap {
  url: string;
  /** Of the requests and replies, as JSON. */
  characters: number;
  damages: string[];
  close(): void;
}

const oneIn = 5;
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

/** Stands between one attempt and the provider, on loopback. With a seed, it damages one reply in five. */
export async function openTap(upstream: string, seed: string | null): Promise<Tap> {
  const timesSent = new Map<string, number>();

  async function forward(incoming: IncomingMessage): Promise<{ status: number; body: string }> {
    const sent = await text(incoming);
    const { authorization } = incoming.headers;
    const headers = { 'content-type': 'application/json', ...(authorization && { authorization }) };
    const response = await fetch(upstream.replace(/\/$/, '') + incoming.url, {
      method: 'POST',
      headers,
      body: sent,
      dispatcher,
    });
    const body = (await response.text()).trim();
    tap.characters += sent.length + body.length;
    // By the request and not by its place in line, since calls run side by side.
    timesSent.set(sent, (timesSent.get(sent) ?? 0) + 1);
    const pick = pickerFor(seed, sent, timesSent.get(sent));
    if (seed === null || !response.ok || pick(oneIn) > 0) return { status: response.status, body };
    const completion: { choices: [Choice] } = JSON.parse(body);
    const way = damage(completion.choices[0], pick);
    tap.damages.push(way);
    const refusal = { error: { message: 'Rate limit reached for requests', code: 'rate_limit_exceeded' } };
    return way === '429'
      ? { status: 429, body: JSON.stringify(refusal) }
      : { status: 200, body: JSON.stringify(completion) };
  }

  const server = createServer(async (incoming, response) => {
    const { status, body } = await forward(incoming).catch((error) => ({ status: 502, body: messageOf(error) }));
    response.writeHead(status, { 'content-type': 'application/json' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const tap: Tap = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    characters: 0,
    damages: [],
    close: () => server.close().closeAllConnections(),
  };
  return tap;
}
