import { expect, it, onTestFinished, vi } from 'vitest';
import { connectHttp, serveTools } from '../support/mcp-client';
import { testSettings } from '../support/test-app';

const memo = { title: 'Memo', content: 'The office is closed on Friday for repairs.' };
const post = (url, body, headers = {}) => fetch(url, { method: 'POST', body: JSON.stringify(body), headers });

it('gives a link that needs no key, opens only its own file, and expires', async () => {
  const settings = await testSettings({ env: { OCTAVO_API_KEY: 'key' } });
  const { use, url } = await connectHttp(settings, { authorization: 'Bearer key' });
  const [first, second] = [await use('create_word', memo), await use('create_pdf', memo)];
  expect(JSON.stringify(first)).not.toContain(settings.folder);
  const statusOf = async (link) => (await fetch(link)).status;
  const altered = [
    first.url.replace(first.file_id, second.file_id),
    first.url.replace('expires=', 'expires=9'),
    first.url.slice(0, -1),
    first.url.split('?')[0],
  ];
  expect(await Promise.all([first.url, ...altered].map(statusOf))).toEqual([200, 403, 403, 403, 401]);
  expect((await post(`${url}/api/mcp${new URL(first.url).search}`, {})).status).toBe(401);

  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 25 * 3600_000);
  onTestFinished(() => clock.mockRestore());
  expect(await statusOf(first.url)).toBe(410);
  expect(await statusOf((await use('get_task', { task_id: first.task_id })).url)).toBe(200);
});

it('bases links on the public address', async () => {
  const { use } = await connectHttp(await testSettings({ env: { OCTAVO_PUBLIC_URL: 'https://octavo.example/' } }));
  expect((await use('create_word', memo)).url).toMatch(/^https:\/\/octavo\.example\/api\/artifacts\/\w+\/content\?/);
});

it('serves a bare client, and refuses a foreign page, a stream and a broken body', async () => {
  const address = `${(await serveTools(await testSettings())).url}/api/mcp`;
  const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };
  expect(await (await post(address, ping)).json()).toEqual({ jsonrpc: '2.0', id: 1, result: {} });
  expect((await post(address, { jsonrpc: '2.0', method: 'notifications/initialized' })).status).toBe(202);
  expect((await post(address, ping, { origin: 'http://other.example' })).status).toBe(403);
  expect((await fetch(address)).status).toBe(405);
  const broken = await fetch(address, { method: 'POST', body: '{' });
  expect([broken.status, (await broken.json()).error.code]).toEqual([400, -32700]);
});

it('offers the same tools and envelopes over REST', async () => {
  const { url, client } = await connectHttp(await testSettings());
  expect(await (await fetch(`${url}/api/tools`)).json()).toEqual(await client.listTools());
  async function call(name, body) {
    const response = await post(`${url}/api/tools/${name}`, body);
    return [response.status, await response.json()];
  }
  expect(await call('create_word', memo)).toMatchObject([200, { status: 'success', result: { type: 'docx' } }]);
  expect(await call('create_word', {})).toMatchObject([400, { status: 'error', error: { code: 'invalid_input' } }]);
  expect(await call('constructor', {})).toMatchObject([404, { error: { code: 'not_found' } }]);
  expect(await call('generate_document', { request: 'Write a leave policy' })).toMatchObject([
    422,
    { status: 'error', error: { code: 'model_required' }, result: { status: 'failed' } },
  ]);
});
