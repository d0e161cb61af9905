import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { expect, it, onTestFinished } from 'vitest';
import { testServers } from '../../support/servers/mcp-servers';
import { officeServer } from '../../support/servers/office.mjs';

const headers = { Authorization: 'Bearer t0ken-of-crm' };
const inStock = { text: 'B-200: 7 units in stock' };

async function listen(handle) {
  const server = createServer((request, response) => {
    const { authorization } = request.headers;
    if (authorization === headers.Authorization) void handle(request, response);
    else response.writeHead(401).end(`Who is ${authorization} at ${request.url}?`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, stop };
}

async function streamable() {
  const sessions = new Map();
  const server = await listen(async (request, response) => {
    const id = request.headers['mcp-session-id'];
    if (id) return sessions.get(id)?.handleRequest(request, response) ?? response.writeHead(404).end();
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (made) => void sessions.set(made, transport),
      onsessionclosed: (closed) => void sessions.delete(closed),
    });
    await officeServer().connect(transport);
    await transport.handleRequest(request, response);
  });
  return { ...server, sessions };
}

it('calls a server over Streamable HTTP, replaces a lost session, and ends its own', async () => {
  const { url, sessions } = await streamable();
  const { call, servers } = testServers([{ name: 'crm', url, headers }]);
  const stock = () => call('crm__stock', { sku: 'B-200' });
  expect(await stock()).toMatchObject(inStock);
  sessions.clear();
  expect(await stock()).toMatchObject({ isError: true, text: expect.stringContaining('HTTP 404') });
  expect(await stock()).toMatchObject(inStock);
  expect(sessions.size).toBe(1);
  await servers.close();
  expect(sessions.size).toBe(0);
});

it('falls back to SSE for an old server', async () => {
  let transport;
  const { url } = await listen((request, response) => {
    if (request.url.startsWith('/messages')) return transport.handlePostMessage(request, response);
    if (request.method !== 'GET') return response.writeHead(405).end();
    transport = new SSEServerTransport('/messages', response);
    return officeServer().connect(transport);
  });
  expect(await testServers([{ name: 'old', url, headers }]).call('old__stock', { sku: 'B-200' })).toMatchObject(
    inStock,
  );
});

it('says why a server was skipped, and shows no secret', async () => {
  const [silent, wrong] = await Promise.all([listen(() => {}), listen((_, response) => response.writeHead(404).end())]);
  const { discover } = testServers([
    { name: 'a', url: `${wrong.url}?key=k3y-in-url`, headers: { Authorization: 'Bearer wrong-t0ken' } },
    { name: 'b', url: silent.url, headers, timeout_s: 0.2 },
    { name: 'c', url: wrong.url, headers },
  ]);
  expect((await discover()).problems.map((problem) => problem.split('skipped: ')[1])).toEqual([
    'it answered HTTP 401 (check its headers): Who is Bearer [hidden] at /mcp?key=[hidden]?',
    'it did not answer in 0.2 s.',
    'it answered HTTP 404.',
  ]);
});

it('reports a server that goes away', async () => {
  const { url, stop } = await streamable();
  const { discover, call } = testServers([{ name: 'crm', url, headers }]);
  await discover();
  stop();
  expect(await call('crm__stock', { sku: 'B-200' })).toMatchObject({ isError: true });
  expect((await call('crm__stock', { sku: 'B-200' })).text).toContain('ECONNREFUSED');
});
