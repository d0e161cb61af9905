import { McpError } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { messageOf } from '@/lib/core/errors';
import { hideSecrets } from './hide-secrets';
import { noTimeout, openSession, type Session } from './open-session';
import type { McpSettings, ServerEntry } from './settings';
import { unlessAborted } from './unless-aborted';

type Request = { method: 'tools/list' | 'tools/call'; params: Record<string, unknown> };

/** `refusal` is the server's own JSON-RPC error. After a `fault`, only `isSent` says whether the request may have run. */
export type Reply = { result: Record<string, unknown> } | { refusal: string } | { fault: string; isSent: boolean };

/** The way to one server, which outlives its crashes. */
export interface Link {
  entry: ServerEntry;
  /** Sends the request once at most. It rejects only when the signal aborts. */
  ask(request: Request, timeoutS: number, signal?: AbortSignal): Promise<Reply>;
  close(): Promise<void>;
}

/** Since the last call that was answered. */
const maxRestarts = 3;
const pingMs = 1000;
/** The SDK's schemas would lose a whole list or result over one odd item. */
const anyResult = z.looseObject({});

/** The signal that `work` gets never aborts after it has ended, since the SDK would then cancel a finished request. */
async function within<T>(seconds: number, outer: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  outer.throwIfAborted();
  const controller = new AbortController();
  const follow = (): void => controller.abort(outer.reason);
  const timer = setTimeout(() => controller.abort(new Error(`it did not answer in ${seconds} s`)), seconds * 1000);
  outer.addEventListener('abort', follow);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    outer.removeEventListener('abort', follow);
  }
}

export function openLink(entry: ServerEntry, settings: McpSettings): Link {
  const lifetime = new AbortController();
  const started: Promise<Session>[] = [];
  let current: Promise<Session> | undefined;
  let starts = 0;
  let lastFault = '';

  function connect(): Promise<Session> {
    if (current) return current;
    if (starts > maxRestarts) {
      return Promise.reject(new Error(`it keeps failing, and is not started again. The last time, ${lastFault}`));
    }
    starts += 1;
    const starting = within(entry.startTimeoutS, lifetime.signal, (signal) => openSession(entry, settings, signal));
    const forget = (fault: string): void => {
      lastFault = fault;
      if (current === starting) current = undefined;
    };
    void starting.then(
      (session) => {
        session.client.onclose = () => forget(session.explain(new Error('it stopped answering')));
      },
      (error) => forget(messageOf(error)),
    );
    started.push(starting);
    current = starting;
    return starting;
  }

  /** One that is only slow keeps its state, and the other calls that it is serving. */
  async function dropIfStuck(session: Session): Promise<void> {
    const isAlive = await within(pingMs / 1000, lifetime.signal, (signal) =>
      session.client.ping({ signal }).then(
        () => true,
        (error) => error instanceof McpError && !signal.aborted,
      ),
    ).catch(() => false);
    if (!isAlive) await session.close();
  }

  function send(session: Session, request: Request, timeoutS: number, outer: AbortSignal): Promise<Reply> {
    return within(timeoutS, outer, async (signal) => {
      try {
        return { result: await session.client.request(request, anyResult, { ...noTimeout, signal }) };
      } catch (error) {
        outer.throwIfAborted();
        if (error instanceof McpError && !signal.aborted && session.client.transport) {
          return { refusal: hideSecrets(error.message.replace(/^(?:MCP error -?\d+: )+/, ''), entry.secrets) };
        }
        const fault = session.explain(signal.aborted ? signal.reason : error);
        await dropIfStuck(session);
        return { fault, isSent: true };
      }
    });
  }

  return {
    entry,
    async ask(request, timeoutS, signal = new AbortController().signal) {
      signal.throwIfAborted();
      const session = await unlessAborted(connect().catch(messageOf), signal);
      if (typeof session === 'string') return { fault: session, isSent: false };
      const reply = await send(session, request, timeoutS, signal);
      if (!('fault' in reply)) starts = 1;
      return reply;
    },
    async close() {
      lifetime.abort(new Error('its task has ended'));
      await Promise.allSettled(started.map(async (session) => (await session).close()));
    },
  };
}
