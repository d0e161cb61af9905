import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished } from 'vitest';
import * as content from '@/app/api/artifacts/[id]/content/route';
import * as mcp from '@/app/api/mcp/route';
import * as tool from '@/app/api/tools/[id]/route';
import * as tools from '@/app/api/tools/route';
import { envelopeSchema } from '@/lib/core/tool-result';
import { openApp } from '@/lib/server/app';
import { loadConfig } from '@/lib/server/config';
import { startWorker } from '@/lib/server/worker';
import { share } from './call-route';

async function connect(transport) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  onTestFinished(() => client.close());

  /** Holds every call to the envelope's form. */
  async function call(name, args = {}, options = undefined) {
    const { content, structuredContent, isError } = await client.callTool(
      { name, arguments: args },
      undefined,
      options,
    );
    const envelope = JSON.parse(content[0].text);
    expect(structuredContent).toEqual(envelope);
    expect(envelopeSchema.parse(envelope)).toMatchObject({ tool: name, status: isError ? 'error' : 'success' });
    return { ...envelope, links: content.slice(1) };
  }

  async function use(name, args, options = undefined) {
    const { result, error } = await call(name, args, options);
    expect(error).toBeUndefined();
    return result;
  }
  return { client, call, use };
}

/** The official client, with the built command as its child. */
export async function connectStdio({ folder, env }, launch = undefined) {
  const command = launch ?? { command: process.execPath, args: [resolve('bin/octavo.mjs'), 'mcp'], env };
  const transport = new StdioClientTransport({ ...command, cwd: folder, stderr: 'ignore' });
  return { ...(await connect(transport)), pid: transport.pid };
}

const routes = [
  [/^\/api\/mcp$/, mcp],
  [/^\/api\/tools$/, tools],
  [/^\/api\/tools\/([^/]+)$/, tool],
  [/^\/api\/artifacts\/([^/]+)\/content$/, content],
];

/** The routes of the tools on a loopback port, with a worker, as Next would run them. */
export async function serveTools({ env }) {
  const app = share(await openApp(loadConfig(env)));
  const worker = await startWorker(app);
  const server = createServer(async (incoming, outgoing) => {
    const { method, headers } = incoming;
    const url = new URL(incoming.url, 'http://localhost');
    const [pattern, route] = routes.find(([each]) => each.test(url.pathname));
    const body = method === 'POST' ? Readable.toWeb(incoming) : undefined;
    const request = new Request(url, { method, headers, body, duplex: 'half' });
    const response = await route[method](request, { params: Promise.resolve({ id: pattern.exec(url.pathname)[1] }) });
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    await pipeline(response.body ?? [], outgoing).catch(() => outgoing.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await worker.stop();
    await app.store.close();
  });
  return { app, url: `http://127.0.0.1:${server.address().port}` };
}

export async function connectHttp(settings, headers = {}) {
  const { app, url } = await serveTools(settings);
  const transport = new StreamableHTTPClientTransport(new URL(`${url}/api/mcp`), { requestInit: { headers } });
  return { ...(await connect(transport)), app, url };
}

export const transports = [
  { name: 'stdio', connect: connectStdio },
  { name: 'HTTP', connect: connectHttp },
];
