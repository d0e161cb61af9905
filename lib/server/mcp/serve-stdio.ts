import { Transform, Writable } from 'node:stream';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { ErrorCode, isInitializeRequest } from '@modelcontextprotocol/sdk/types.js';
import { ZodError } from 'zod';
import { messageOf } from '@/lib/core/errors';
import { inputLimits } from '@/lib/core/limits';
import { keepHeapSmall } from '@/lib/system/tune-v8';
import type { App } from '../app';
import { createServer } from './create-server';

/** From here on, whatever a library prints goes to stderr. */
function claimStdout(): Writable {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  // A client that has gone reads nothing more, and its tasks still end.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  return new Writable({ write: (chunk, _, done) => void write(chunk, () => done()) }).setMaxListeners(0);
}

/** A last message counts even if no line break ends it. */
function endingInBreak(): Transform {
  let last = 10;
  return new Transform({
    transform(chunk: Buffer, _, done) {
      last = chunk.at(-1) ?? last;
      done(null, chunk);
    },
    flush: (done) => done(null, last === 10 ? undefined : '\n'),
  });
}

/** The process ends by itself, once its input is closed and its calls and tasks have ended. */
export async function serveStdio(folder: string | undefined): Promise<void> {
  const stdout = claimStdout();
  keepHeapSmall();
  const settings = async () => (await import('../config')).loadConfigIn(folder);
  let app: Promise<App> | undefined;
  let revision = '';
  const server = createServer({
    open() {
      app ??= (async () => (await import('../app')).openApp(await settings()))();
      // Once the user has mended a setting, the next call works.
      app.catch(() => (app = undefined));
      return app;
    },
    origin: null,
    runner: async () => (await import('./local-runner')).localRunner,
    // A client shows the error of a call, but seldom that of a start, so a bad setting waits for the first call.
    hasServers: () =>
      settings().then(
        ({ mcp }) => mcp.servers.length > 0,
        (error: unknown) => {
          console.error(`octavo: ${messageOf(error)}`);
          return true;
        },
      ),
    revision: () => revision,
  });
  server.onerror = (error) => {
    const code =
      error instanceof SyntaxError ? ErrorCode.ParseError : error instanceof ZodError && ErrorCode.InvalidRequest;
    const message = code ? 'A line of input is not a JSON-RPC message.' : error.message;
    console.error(`octavo: ${message}`);
    if (code) stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id: null, error: { code, message } })}\n`);
  };
  const input = process.stdin.pipe(endingInBreak());
  const transport = new StdioServerTransport(input, stdout, { maxBufferSize: inputLimits.callBytes });
  transport.onmessage = (message) => {
    if (isInitializeRequest(message)) revision = message.params.protocolVersion;
  };
  // The transport closes on a message that is too long. A server that stayed would be deaf.
  transport.onclose = () => process.exit(1);
  await server.connect(transport);
}
