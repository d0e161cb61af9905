import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { query } from '../support/database';
import { policyRequest, scriptedWriter } from '../support/scripted-writer';
import { docxTemplate } from '../support/templates';
import { root, test, until } from './site';

const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};

/** Only the files that the build traced, outside the checkout, where the process can write none. */
function deploy(site) {
  const folder = join(site.folder, 'task');
  cpSync(join(root, '.next/standalone'), folder, { recursive: true, verbatimSymlinks: true });
  execFileSync('chmod', ['-R', 'a+rX,a-w', folder]);
  chmodSync(site.folder, 0o555);
  site.key = 'a-key-for-the-test';
  const env = { VERCEL: '1', VERCEL_URL: 'octavo.vercel.test', OCTAVO_API_KEY: site.key, CRON_SECRET: 'tick' };
  const own = { PORT: String(site.port), HOSTNAME: '127.0.0.1', TMPDIR: folder, PATH: '', OCTAVO_DATA_DIR: '' };
  Object.assign(site.env, env, own);
  return () => site.answering(site.start(process.execPath, ['server.js'], { cwd: folder, ...nobody }));
}

test.afterEach(({ site }) => void execFileSync('chmod', ['-R', 'u+w', site.folder]));

test('as on Vercel, tasks end though each process serves one request and is then stopped', async ({ site }) => {
  await site.use('PostgreSQL');
  const writer = scriptedWriter();
  // A reply comes only in the second half of a slice, so the task is handed over however quick the machine is.
  site.env.OCTAVO_SLICE_S = '12';
  await site.model((request) => sleep(site.env.OCTAVO_SLICE_S ? 6000 : 0).then(() => writer(request)));
  const boot = deploy(site);
  const pauses = `(SELECT count(*) FROM "TraceEvent" WHERE node = 'pause')`;
  const isLetGo = `SELECT 1 FROM "Task" WHERE "leaseToken" IS NULL AND ("finishedAt" IS NOT NULL OR ${pauses} = $1)`;
  let invocations = 0;
  /** The process lives until it has let go of the task. */
  async function invoke(request) {
    const instance = await boot();
    const answer = await request();
    invocations++;
    await until(async () => (await query(site.env.DATABASE_URL, isLetGo, [invocations])).length > 0, 200);
    await instance.kill();
    return answer;
  }

  const { task_id } = await invoke(() => site.json('/api/tasks', { message: policyRequest, format: 'pdf' }));
  const [{ path }] = JSON.parse(readFileSync(join(root, 'vercel.json'), 'utf8')).crons;
  const tick = await invoke(() => fetch(site.url + path, { headers: { authorization: 'Bearer tick' } }));
  expect(tick.status).toBe(204);
  delete site.env.OCTAVO_SLICE_S;
  expect((await invoke(() => site.task(task_id))).status).toBe('running');

  await boot();
  const task = await site.task(task_id);
  expect(task).toMatchObject({ error: null, status: 'done', degraded: null, quality: { verdict: 'passed' } });
  const trace = await site.json(`/api/traces/${task_id}`);
  expect(trace.filter(({ node }) => node === 'pause')).toHaveLength(2);
  expect(Buffer.from(await site.bytes(task.artifacts[0])).toString('latin1', 0, 5)).toBe('%PDF-');
});

test('as on Vercel, a tool makes a Chinese PDF, a large batch ends, and the limit is stated', async ({ site }) => {
  await site.use('PostgreSQL');
  await deploy(site)();
  const { result } = await site.json('/api/tools/create_pdf', { title: '通知', content: '**周五**放假。😀' });
  expect(result).toMatchObject({ type: 'pdf', quality: { verdict: 'passed' } });
  expect((await fetch(result.url)).status).toBe(200);

  const params = { name: 'create_word', arguments: { title: 'Note', content: 'Shut.' }, _meta: { progressToken: 1 } };
  const events = await fetch(`${site.url}/api/mcp`, {
    method: 'POST',
    headers: { authorization: `Bearer ${site.key}`, accept: 'text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
  });
  expect(await events.text()).toMatch(/^data: .*Note\.docx/m);

  const sheet = await site.upload('rows.csv', `name\n${Array.from({ length: 1200 }, (_, at) => `P${at}`).join('\n')}`);
  const template = await site.upload('offer.docx', docxTemplate(['Dear {{name}}']));
  const { artifacts } = await site.ended((await site.json('/api/batch', { sheet, template })).task_id);
  expect(Object.keys(unzipSync(await site.bytes(artifacts[0])))).toHaveLength(1201);

  await expect(site.upload('big.csv', Buffer.alloc(4.2 * 2 ** 20, 'a'))).rejects.toThrow('limit of 4 MB');
  site.key = '';
  expect((await site.send('/api/tasks')).status).toBe(401);
});

test('as on Vercel, SQLite is refused with the reason', async ({ site }) => {
  await deploy(site)();
  expect((await (await site.send('/api/health')).json()).error.message).toMatch(/keeps no file.*postgres:\/\//);
});
