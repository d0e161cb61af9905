import { createClient } from '@libsql/client';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { modelPullSchema } from '@/lib/core/model-pull';
import { statsSchema } from '@/lib/core/stats';
import { serverListSchema } from '@/lib/core/status';
import { layers } from '@/lib/core/trace';
import { getPull, startPull, stopPull } from '@/lib/server/operations/background-pull';
import { deleteTask } from '@/lib/server/operations/delete-task';
import { getHealth } from '@/lib/server/operations/get-health';
import { getStats } from '@/lib/server/operations/get-stats';
import { getTrace } from '@/lib/server/operations/get-trace';
import { listExperience } from '@/lib/server/operations/list-experience';
import { listProviders } from '@/lib/server/operations/list-providers';
import { listServers } from '@/lib/server/operations/list-servers';
import { rateTask } from '@/lib/server/operations/rate-task';
import { testProvider } from '@/lib/server/operations/test-provider';
import { installScriptedRuntime } from '../models/local/fixtures';
import { startModelHub } from '../support/model-hub';
import { startModelServer } from '../support/model-server';
import { office } from '../support/servers/mcp-servers';
import { salesCsv } from '../support/sheets';
import { testApp } from '../support/test-app';

const report = ['Make a sales report', { attach: { 'sales.csv': salesCsv } }] as const;

describe('the embedded model, pulled by the server', () => {
  async function withHub(env = {}) {
    const hub = await startModelHub();
    onTestFinished(hub.close);
    const { app } = await testApp({ env: { HF_ENDPOINT: hub.url, ...env } });
    installScriptedRuntime(app.config.models);
    const reaches = (expected) => vi.waitFor(async () => expect(await getPull(app)).toMatchObject(expected), 60_000);
    return { hub, app, reaches };
  }

  it('states its size unasked, downloads once however often it is started, and goes on after a stop', async () => {
    const { hub, app, reaches } = await withHub();
    expect(modelPullSchema.parse(await getPull(app))).toMatchObject({ state: 'absent', size: 2_823_000_000 });
    expect(hub.starts).toEqual([]);
    await Promise.all([startPull(app), startPull(app)]);
    await reaches({ state: 'pulling', stage: 'weights', done: hub.half, total: hub.size });
    expect(await stopPull(app)).toMatchObject({ state: 'absent', done: hub.half, error: null });

    hub.finish();
    await startPull(app);
    await reaches({ state: 'installed', is_chosen: true });
    expect(hub.starts).toEqual([0, hub.half]);
    expect((await getHealth(app)).model?.provider).toBe('local');
  });

  it('keeps the cause of a failure until the next try, and says when the settings would not use it', async () => {
    const { hub, app, reaches } = await withHub({ PROVIDER: 'none', LOCAL_MODEL: 'hf:maker/repo/tiny.gguf' });
    hub.status = 503;
    await startPull(app);
    await reaches({ state: 'failed', size: null, error: { message: expect.stringContaining('HTTP 503') } });
    hub.status = 200;
    hub.finish();
    await startPull(app);
    await reaches({ state: 'installed', error: null, is_chosen: false });
  });
});

describe('providers', () => {
  const key = 'sk-invented-4f9a7c21d6e8b305';

  it('tests each by itself, and shows no key even when a provider echoes it', async () => {
    const refusing = await startModelServer(() => ({ status: 401, body: { error: { message: `Bad key ${key}` } } }));
    onTestFinished(() => refusing.close());
    const env = { DEEPSEEK_API_KEY: key, DEEPSEEK_BASE_URL: refusing.url, FALLBACK_PROVIDER: 'deepseek,openai' };
    const { app, requests } = await testApp({ script: () => 'Yes', env });
    const listed = await listProviders(app);
    expect(listed.providers.map(({ provider, state, needs }) => [provider, state, needs])).toEqual([
      ['zhipu', 'not set', 'ZHIPU_API_KEY'],
      ['deepseek', 'fallback', null],
      ['dashscope', 'not set', 'DASHSCOPE_API_KEY'],
      ['agnes', 'not set', 'AGNES_API_KEY'],
      ['openai', 'in use', null],
      ['ollama', 'not set', 'PROVIDER=ollama'],
      ['local', 'not set', null],
    ]);

    const refused = await testProvider(app, 'deepseek');
    expect(refused.error?.message).toContain('did not accept the key');
    expect(JSON.stringify([listed, refused])).not.toContain(key.slice(-8));
    expect(requests).toHaveLength(0);
    expect((await testProvider(app, 'openai')).error).toBeNull();
    expect(requests).toHaveLength(1);
  });

  it('refuses to test one that is unknown or not set up', async () => {
    const { url, close } = await startModelServer(() => 'Yes');
    onTestFinished(close);
    const { app } = await testApp({ env: { ZHIPU_BASE_URL: url } });
    await expect(testProvider(app, 'acme')).rejects.toMatchObject({ code: 'not_found' });
    await expect(testProvider(app, 'zhipu')).rejects.toThrow('zhipu cannot be tested: ZHIPU_API_KEY is not set');
  });
});

it('lists MCP servers with their tools, permissions and problems', async () => {
  const mcp_servers = [
    { ...office, tools: { save: 'deny' } },
    { ...office, name: 'off', permission: 'deny' },
    { name: 'broken', command: process.execPath, args: ['-e', 'process.exit(3)'] },
  ];
  const { app } = await testApp({ config: { mcp_servers, tool_permissions: { generate_image: 'ask' } } });
  expect(serverListSchema.parse(await listServers(app))).toMatchObject({
    servers: [
      {
        tools: [
          { name: 'office__stock', description: 'Units in stock.', permission: 'allow', read_only: true },
          { name: 'office__send', permission: 'ask' },
        ],
        denied_tools: ['save'],
      },
      { name: 'off', denied: true, tools: [] },
      { name: 'broken', problems: [expect.stringContaining('was skipped')] },
    ],
    tool_permissions: { generate_image: 'ask' },
  });
});

it('says which request an entry of experience came from, until that task is deleted', async () => {
  const { app, run } = await testApp();
  const { task_id } = await run(...report);
  await rateTask(app, task_id, { rating: -1, note: 'Lead with cost' });
  expect((await listExperience(app, {})).entries[0]).toMatchObject({ task_id, task_message: 'Make a sales report' });
  await deleteTask(app, task_id);
  expect((await listExperience(app, {})).entries[0]).toMatchObject({ task_id, task_message: null });
});

describe('stats', () => {
  it('counts real tasks by how they ended, with the working time of their traces', async () => {
    const { app, run } = await testApp();
    const { task_id } = await run(...report);
    await run('Write a remote work policy');
    const worked = (await getTrace(app, task_id)).filter(({ node }) => layers.includes(node));
    const { total, days } = statsSchema.parse(await getStats(app, {}));
    expect(total).toMatchObject({ passed: 1, failed: 1, median_ms: worked.reduce((sum, { ms }) => sum + ms, 0) });
    expect(days).toHaveLength(30);
    expect((await getStats({ ...app, namespace: 'other' }, {})).total).toMatchObject({ passed: 0, median_ms: null });
    await expect(getStats(app, { days: '0' })).rejects.toThrow(/^days:/);
  });

  it('adds up 10,000 tasks, in the days of the caller', async () => {
    const { app } = await testApp();
    const db = createClient({ url: app.config.databaseUrl });
    onTestFinished(() => db.close());
    // Task n ended at 20:00 UTC on 1 March if n is even, else at 10:00 on the 2nd, and took n ms.
    await db.executeMultiple(`
      WITH RECURSIVE each(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < 10000)
      INSERT INTO Task (id, namespace, status, request, progress, finishedAt)
      SELECT n, 'default', CASE WHEN n > 9900 THEN 'cancelled' WHEN n > 9000 THEN 'failed' ELSE 'done' END, '{}',
        json_object('quality', json_object('verdict', iif(n <= 500, 'needs_review', 'passed')),
          'usage', json_object('input_tokens', 3, 'output_tokens', 2)),
        iif(n % 2, '2026-03-02T10:00:00.000+00:00', '2026-03-01T20:00:00.000+00:00') FROM each;
      INSERT INTO TraceEvent (taskId, node, ms, detail) SELECT id, 'execute', id, '' FROM Task;
      INSERT INTO TraceEvent (taskId, node, ms, detail) SELECT id, 'step:s1', id, '' FROM Task;`);
    const now = Date.parse('2026-03-02T12:00:00Z');
    const passed = async (query) => (await getStats(app, query, now)).days.map((day) => [day.date, day.passed]);

    expect((await getStats(app, {}, now)).total).toEqual({
      passed: 8500,
      needs_review: 500,
      failed: 900,
      cancelled: 100,
      median_ms: 4500,
      p90_ms: 8100,
      input_tokens: 30_000,
      output_tokens: 20_000,
    });
    expect(await passed({ days: 1 })).toEqual([['2026-03-02', 4250]]);
    expect(await passed({ days: 2, utc_offset: 480 })).toEqual([
      ['2026-03-01', 0],
      ['2026-03-02', 8500],
    ]);
  });
});
