import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { messageOf } from '@/lib/core/errors';
import { clip } from '@/lib/core/text';
import { rootCause } from '@/lib/models/root-cause';
import manifest from '@/package.json' with { type: 'json' };
import { type ChildTransport, childTransport, maxMessageBytes, tooLarge } from './child-transport';
import { hideSecrets } from './hide-secrets';
import type { Endpoint, McpSettings, ServerEntry } from './settings';
import { startChild } from './start-child';
import { unlessAborted } from './unless-aborted';

/** One run of a child, or one session over HTTP. */
export interface Session {
  client: Client;
  /** What went wrong and what the child printed, to follow a colon. */
  explain(error: unknown): string;
  close(): Promise<void>;
}

/** Longer than any of our own deadlines, which take the place of the SDK's. */
export const noTimeout = { timeout: 2 ** 31 - 1 };

async function cappedFetch(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (init?.method !== 'POST' || !response.body) return response;
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, controller) {
      size += piece.length;
      if (size > maxMessageBytes) throw new Error(tooLarge);
      controller.enqueue(piece);
    },
  });
  return new Response(response.body.pipeThrough(meter), response);
}

function reasonOf(error: unknown): string {
  if (!(error instanceof StreamableHTTPError) || (error.code ?? 0) < 300) return messageOf(rootCause(error));
  const advice = error.code === 401 || error.code === 403 ? ' (check its headers)' : '';
  const body = error.message.replace(/^.*?endpoint:|<[^>]*>/g, ' ').trim();
  return `it answered HTTP ${error.code}${advice}${body && `: ${body}`}`;
}

/** When it cannot connect, it leaves nothing running, and its error is already explained. */
export async function openSession(entry: ServerEntry, settings: McpSettings, signal: AbortSignal): Promise<Session> {
  const { target, secrets } = entry;
  const client = new Client({ name: 'octavo', version: manifest.version });
  let child: ChildTransport | undefined;
  let transport: Transport | undefined;

  const session: Session = {
    client,
    explain(error) {
      const reason = clip(hideSecrets(child?.fault ?? reasonOf(error), secrets).slice(0, 2000), 300);
      const lines = hideSecrets(child?.printed ?? '', secrets).split(/[\r\n]+/);
      const tail = lines.slice(-9).join('\n').slice(-600).toWellFormed();
      // Colours and other control codes would garble a terminal.
      const printed = tail.replace(/\p{Cc}\[[\d;]*[A-Za-z]|[^\P{Cc}\n]/gu, '').trim();
      return `${reason.replace(/(?<![.?!。])$/, '.')}${printed && ` It printed: ${printed}`}`;
    },
    async close() {
      if (transport instanceof StreamableHTTPClientTransport) {
        await Promise.race([transport.terminateSession().catch(() => {}), sleep(1000, null, { ref: false })]);
      }
      await transport?.close().catch(() => {});
    },
  };

  function connect(over: Transport): Promise<void> {
    transport = over;
    return unlessAborted(client.connect(over, noTimeout), signal);
  }

  async function connectOverHttp({ url, headers }: Endpoint): Promise<void> {
    if (!/^https?:/i.test(url) || !URL.canParse(url)) throw new Error('its url is no http:// or https:// address');
    const options = { requestInit: { headers }, fetch: cappedFetch };
    try {
      await connect(new StreamableHTTPClientTransport(new URL(url), options));
    } catch (error) {
      // This is how a server from before Streamable HTTP answers.
      if (!(error instanceof StreamableHTTPError && [400, 404, 405].includes(error.code ?? 0))) throw error;
      await client.close();
      await connect(new SSEClientTransport(new URL(url), options)).catch(() => Promise.reject(error));
    }
  }

  try {
    if (entry.unset.length > 0) throw new Error(`set ${entry.unset.join(' and ')} in the environment or in .env`);
    if ('url' in target) await connectOverHttp(target);
    else {
      child = childTransport(await startChild(target, settings));
      await connect(child);
    }
    return session;
  } catch (error) {
    const reason = session.explain(error);
    await session.close();
    throw new Error(reason);
  }
}
