import type { Readable } from 'node:stream';
import { setTimeout as sleep, setImmediate as yieldTurn } from 'node:timers/promises';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { type JSONRPCMessage, JSONRPCMessageSchema } from '@modelcontextprotocol/sdk/types.js';
import type { Child } from './start-child';

export const maxMessageBytes = 32 * 1024 * 1024;
export const tooLarge = 'it sent more than 32 MB at once';
const keptCharacters = 16_000;

export interface ChildTransport extends Transport {
  /** Why the child stopped of itself, once it has. */
  fault?: string;
  /** The end of its stderr, and of the noise on its stdout. */
  printed: string;
}

/** A server may print words without a line break just before its message. */
function messageIn(line: string): JSONRPCMessage | null {
  if (!line.includes('"jsonrpc"')) return null;
  try {
    return JSONRPCMessageSchema.parse(JSON.parse(line.slice(line.search(/\{\s*"/))));
  } catch {
    return null;
  }
}

/** Yields after each piece, so that a flood starves no timer. */
async function drain(stream: Readable, take: (piece: string) => void): Promise<void> {
  try {
    for await (const piece of stream.setEncoding('utf8')) {
      take(piece);
      await yieldTurn();
    }
  } catch {
    // The child was stopped.
  }
}

/** The SDK's own transport ends only the process that it started, and waits for pipes that a grandchild may hold open. */
export function childTransport(child: Child): ChildTransport {
  const { stdin, stdout, stderr } = child.process;
  let unfinished = '';
  let isClosed = false;

  const keep = (text: string): void => {
    transport.printed = (transport.printed + text).slice(-keptCharacters);
  };

  function end(fault?: string): Promise<void> {
    if (!isClosed) {
      isClosed = true;
      transport.fault = fault;
      transport.onclose?.();
    }
    return child.stop();
  }

  function takeOutput(piece: string): void {
    if (isClosed) return;
    const lines = piece.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    let noise = '';
    for (const line of lines) {
      const message = messageIn(line);
      if (message) transport.onmessage?.(message);
      else noise += `${line}\n`;
    }
    keep(noise);
    if (Math.max(unfinished.length, stdin.writableLength) > maxMessageBytes) void end(tooLarge);
  }

  const transport: ChildTransport = {
    printed: '',
    async start() {
      const drained = Promise.all([drain(stdout, takeOutput), drain(stderr, keep)]);
      void child.ended.then(async (how) => {
        await Promise.race([drained, sleep(500, null, { ref: false })]);
        await end(`it stopped (${how})`);
      });
    },
    async send(message) {
      stdin.write(`${JSON.stringify(message)}\n`);
    },
    close: () => end(),
  };
  return transport;
}
