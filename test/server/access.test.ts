import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as content from '@/app/api/artifacts/[id]/content/route';
import * as batch from '@/app/api/batch/route';
import * as cron from '@/app/api/cron/route';
import * as mcp from '@/app/api/mcp/route';
import * as session from '@/app/api/session/route';
import * as tasks from '@/app/api/tasks/route';
import * as tool from '@/app/api/tools/[id]/route';
import { inNamespace } from '@/lib/server/app';
import { signLink } from '@/lib/server/http/signed-links';
import { createKey, revokeKey } from '@/lib/server/operations/keys';
import { rateTask } from '@/lib/server/operations/rate-task';
import { runTaskHere } from '@/lib/server/operations/run-task-here';
import { uploadFile } from '@/lib/server/operations/upload-file';
import { runtimeOf } from '@/lib/server/runtime-of';
import { specs } from '@/lib/server/toolbox/specs';
import { startWorker } from '@/lib/server/worker';
import { contract } from '../support/batch';
import { call, reply, share } from '../support/call-route';
import { scriptedWriter } from '../support/scripted-writer';
import { testApp } from '../support/test-app';

const secret = 'Zyxwv';
const rows = `name,部门,月薪\n${secret},${secret}部,9100\n${secret}b,${secret}科,9200\n`;
const bearer = (key) => ({ authorization: `Bearer ${key}` });
const upload = async (app, name, bytes) => (await uploadFile(app, name, Buffer.from(bytes))).file_id;

async function allRoutes() {
  const files = readdirSync('app/api', { recursive: true }).filter((name) => name.endsWith('route.ts'));
  const found = [];
  for (const file of files) {
    const path = file.replaceAll('\\', '/').replace('/route.ts', '');
    const module = await import(/* @vite-ignore */ `../../app/api/${file}`);
    for (const [method, handler] of Object.entries(module)) found.push({ name: `${method} ${path}`, method, handler });
  }
  return found;
}

/** A namespace with a batch, a report, a waiting task, experience and a folder, each holding the secret. */
async function office(owner) {
  const config = owner === 'default' ? {} : { namespaces: { [owner]: { allowed_dirs: ['.'] } } };
  const { app: root } = await testApp({ config, script: scriptedWriter(), env: { OCTAVO_MANIFEST_FORMAT: 'json' } });
  const app = inNamespace(share(root), owner);
  const path = join(root.config.startDir, 'staff.csv');
  writeFileSync(path, rows);
  const [sheet, template] = [await upload(app, `${secret}.csv`, rows), await upload(app, `${secret}.docx`, contract)];
  await app.store.artifacts.setState(owner, template, 'archived');
  const made = [
    await runTaskHere(app, { message: `Fill for ${secret}`, files: [sheet, template] }),
    await runTaskHere(app, { message: `Make a report, ${secret}`, files: [sheet], format: 'md' }),
    await runTaskHere(app, { message: `Summarise the attached file for ${secret}` }),
  ];
  expect(made.map(({ status }) => status)).toEqual(['done', 'done', 'waiting']);
  const { feedback } = await rateTask(app, made[1].task_id, { rating: -1, note: secret });
  const taskIds = made.map(({ task_id }) => task_id);
  const fileIds = [sheet, template, ...made.flatMap(({ artifacts }) => artifacts.map(({ file_id }) => file_id))];
  const ids = [...taskIds, ...fileIds, `${taskIds[0]}-2`, feedback.recorded.at(-1)];
  const state = () =>
    Promise.all([
      app.store.tasks.list(owner, { limit: 50 }),
      app.store.artifacts.list(owner, { limit: 50 }),
      app.store.experience.list(owner, { scope: 'default', user: 'default' }, { limit: 50 }),
    ]);
  const [own, other] = [await createKey(root, { namespace: owner }), await createKey(root, { namespace: 'other' })];
  return { root, app, path, sheet, template, taskIds, fileIds, ids, state, own: own.key, other: other.key };
}

/** Requests to a route that name everything in the office. */
function attempts({ name, method }, { ids, sheet, template, path, taskIds }) {
  const draft = { sheet, template };
  const bodies = [
    {},
    draft,
    { xlsx_path: path, task_template: 'Write to {name}' },
    { message: 'Make a report', files: [sheet] },
    { message: 'Make it shorter', parent: taskIds[1] },
    { message: 'Memo', content: 'Text', template },
    { answer: 'None' },
    { rating: 1 },
    { state: 'archived' },
    { files: [sheet] },
  ];
  const query = name.includes('preview/content')
    ? `?${new URLSearchParams({ batch: JSON.stringify(draft), row: 2 })}`
    : '';
  return (name.includes('[id]') ? ids : [undefined]).flatMap((id) =>
    (['GET', 'DELETE'].includes(method) ? [undefined] : bodies).map((json) => ({ id, json, method, query })),
  );
}

const seen = async (response) => `${response.headers.get('content-disposition')} ${await response.text()}`;

describe.each(['default', 'hr'])('what is in the namespace %s', (owner) => {
  it('is given by no route to a caller with no key, or with another namespace’s', async () => {
    const scene = await office(owner);
    const before = await scene.state();
    const routes = (await allRoutes()).filter(({ name }) => !['GET health', 'POST session'].includes(name));
    const toOwner = new Set();
    for (const route of routes) {
      for (const attempt of attempts(route, scene)) {
        const as = (key) => call(route.handler, { ...attempt, headers: key && bearer(key) });
        const label = `${route.name} ${JSON.stringify(attempt)}`;
        // The owner goes first, so that anything kept in memory for it would show.
        const isReading = route.method === 'GET' || route.name === 'POST batch/preview';
        if (isReading && (await seen(await as(scene.own))).includes(secret)) toOwner.add(route.name);
        expect((await as(undefined)).status, label).toBe(401);
        const response = await as(scene.other);
        expect(await seen(response), label).not.toContain(secret);
        expect(response.status, label).toBeLessThan(500);
        const isNaming = attempt.id || (attempt.json && route.name !== 'POST mcp');
        if (isNaming) expect(response.status, label).toBeGreaterThanOrEqual(400);
      }
    }
    expect(await scene.state()).toEqual(before);
    expect([...toOwner].sort()).toEqual([
      'GET artifacts',
      'GET artifacts/[id]',
      'GET artifacts/[id]/content',
      'GET artifacts/[id]/inspection',
      'GET batch/preview/content',
      'GET experience',
      'GET tasks',
      'GET tasks/[id]',
      'GET tasks/[id]/rows',
      'GET templates',
      'GET traces/[id]',
      'POST batch/preview',
    ]);
  });

  it('is given by no tool or resource either', async () => {
    const scene = await office(owner);
    const worker = await startWorker(scene.root);
    const before = await scene.state();
    const link = await signLink(scene.app, 'http://127.0.0.1:3000', scene.sheet);
    const references = [scene.sheet, scene.template, scene.taskIds[2], scene.ids.at(-2), scene.path, link];
    const naming = ['file', 'file_id', 'files', 'sources', 'template', 'sheet', 'task_id', 'parent'];
    const rpc = (key, method, params) =>
      call(mcp.POST, { json: { jsonrpc: '2.0', id: 1, method, params }, headers: key && bearer(key) });

    for (const [name, { input }] of Object.entries(specs)) {
      const fields = Object.keys(input).filter((field) => naming.includes(field));
      const [first] = Object.keys(input);
      for (const reference of fields.length > 0 ? references : references.slice(0, 1)) {
        const json = {
          ...(first && { [first]: 'A memo' }),
          ...Object.fromEntries(fields.map((field) => [field, reference])),
        };
        const ways = [
          (key) => call(tool.POST, { id: name, json, headers: key && bearer(key) }),
          (key) => rpc(key, 'tools/call', { name, arguments: json }),
        ];
        for (const way of ways) expect((await way(undefined)).status, name).toBe(401);
        for (const way of fields.length > 0 ? ways : [])
          expect(await seen(await way(scene.other)), `${name} ${reference}`).not.toContain(secret);
      }
    }
    const reads = [
      ['resources/list', {}],
      ['resources/read', { uri: `octavo://files/${scene.sheet}` }],
      ['tools/call', { name: 'get_task', arguments: { task_id: scene.taskIds[0] } }],
      ['tools/call', { name: 'read_document', arguments: { file: scene.path } }],
    ];
    for (const [method, params] of reads) {
      expect(await seen(await rpc(scene.own, method, params)), method).toContain(secret);
      expect(await seen(await rpc(scene.other, method, params)), method).not.toContain(secret);
    }
    await worker.stop();
    expect(await scene.state()).toEqual(before);
  });
});

describe('a key', () => {
  const status = async (headers) => (await call(tasks.GET, { headers })).status;

  it('is needed once one has been made, even after it is revoked, and is stored only as a hash', async () => {
    const app = share((await testApp()).app);
    expect(await status()).toBe(200);
    const { key, id } = await createKey(app, {});
    expect([await status(), await status(bearer(`${key}0`)), await status(bearer(key))]).toEqual([401, 401, 200]);
    const { dataDir } = app.config;
    const stored = readdirSync(dataDir).map((name) => readFileSync(join(dataDir, name), 'latin1'));
    expect([stored.join().includes(id), stored.join().includes(key.slice(4))]).toEqual([true, false]);
    await revokeKey(app, id);
    expect([await status(), await status(bearer(key))]).toEqual([401, 401]);
  });

  it('is needed by a built server that listens beyond loopback, however it was started', async () => {
    share((await testApp({ env: { NODE_ENV: 'production' } })).app);
    expect([await status(), await status({ host: '192.0.2.7:3000' }), await status({ host: 'evil.test' })]).toEqual([
      401, 401, 403,
    ]);
  });

  it('signs a browser in until it is revoked, with a cookie that cannot be altered or used by another site', async () => {
    const app = share((await testApp({ env: { OCTAVO_API_KEY: 'first' } })).app);
    const { key, id } = await createKey(app, { namespace: 'hr' });
    expect((await call(session.POST, { json: { key: 'wrong' } })).status).toBe(401);
    const given = (await call(session.POST, { json: { key } })).headers.get('set-cookie');
    expect([given.includes('HttpOnly'), given.includes(key)]).toEqual([true, false]);
    const [cookie] = given.split(';');
    expect((await reply(session.GET, { headers: { cookie } })).body).toEqual({ namespace: 'hr', signed_in: true });
    expect(await status({ cookie: cookie.replace(id, 'setting') })).toBe(401);
    expect(await status({ cookie, origin: 'http://127.0.0.1:4000' })).toBe(403);
    expect(await status({ cookie, 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'image' })).toBe(403);
    await revokeKey(app, key);
    expect(await status({ cookie })).toBe(401);
  });

  it('is not needed for a signed link, which holds for its own file and namespace alone', async () => {
    const app = share((await testApp({ env: { OCTAVO_API_KEY: 'first', CRON_SECRET: 'tick' } })).app);
    const hr = inNamespace(app, 'hr');
    const [id, another] = [await upload(hr, 'a.csv', rows), await upload(hr, 'b.csv', rows)];
    const { search } = new URL(await signLink(hr, 'http://127.0.0.1', id));
    const get = async (id, query) => (await call(content.GET, { id, query })).status;
    expect([await get(id, search), await get(another, search), await get(id, search.replace('hr', 'it'))]).toEqual([
      200, 403, 403,
    ]);
    expect([(await call(cron.GET, { headers: bearer('tick') })).status, await status(bearer('tick'))]).toEqual([
      204, 401,
    ]);
  });
});

it('gives another namespace only the folders and servers that the file grants it', async () => {
  const mcp_servers = ['crm', 'files'].map((name) => ({ name, command: 'none' }));
  const namespaces = { hr: { allowed_dirs: ['hr'], mcp_servers: ['crm'] } };
  const app = share((await testApp({ config: { mcp_servers, namespaces } })).app);
  const servers = (namespace) => runtimeOf(inNamespace(app, namespace)).servers.names;
  expect(['default', 'hr', 'constructor'].map(servers)).toEqual([['crm', 'files'], ['crm'], []]);

  mkdirSync(join(app.config.startDir, 'hr'));
  for (const name of ['hr/a.csv', 'b.csv']) writeFileSync(join(app.config.startDir, name), rows);
  async function send(namespace, xlsx_path, task_template = 'Fill it') {
    const template = await upload(inNamespace(app, namespace), 't.docx', contract);
    const headers = bearer((await createKey(app, { namespace })).key);
    return (await call(batch.POST, { json: { xlsx_path, template, task_template }, headers })).status;
  }
  expect([await send('hr', 'hr/a.csv'), await send('hr', 'b.csv'), await send('it', 'hr/a.csv')]).toEqual([
    202, 403, 403,
  ]);
  expect(await send('hr', 'hr/a.csv', 'Fill it and save to out/{name}.docx')).toBe(403);
});

it('refuses writes beyond the rate, for that namespace alone, and says how long to wait', async () => {
  const app = share((await testApp({ config: { limits: { requests_per_minute: 2 } } })).app);
  const [busy, calm] = [await createKey(app, { namespace: 'busy' }), await createKey(app, { namespace: 'calm' })];
  const post = ({ key }) => call(tasks.POST, { json: { message: 'Write a memo' }, headers: bearer(key) });
  const answers = [await post(busy), await post(busy), await post(busy), await post(calm)];
  expect(answers.map(({ status }) => status)).toEqual([202, 202, 429, 202]);
  expect(Number(answers[2].headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await reply(tasks.GET, { headers: bearer(busy.key) })).body.tasks).toHaveLength(2);
});
